package trait

import (
	"cmp"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Blast is the damage of a breath or a spell. Set one of its fields.
type Blast struct {
	Dice dice.Expr
	HP   bool // as much as its own hit points at that moment
}

func (b Blast) given() bool { return b.HP || !b.Dice.IsZero() }

func parseBlast(text string) (Blast, error) {
	if strings.EqualFold(text, "hp") {
		return Blast{HP: true}, nil
	}
	e, err := dice.Parse(text)
	return Blast{Dice: e}, err
}

func showBlast(b Blast) string {
	if b.HP {
		return "hp" + b.Dice.String() // which does not parse if both are set
	}
	return b.Dice.String()
}

// blast takes the place of the attacks while a use is left. Damage is rolled
// once, and each foe who is caught saves for half.
func (g *Game[F]) blast() trait[F] {
	return trait[F]{
		name: "blasts",
		keys: []keys.Key[F]{
			keys.Custom("blast", "breath or a spell in place of its attacks: dice, or hp for its own hit points; a save halves it",
				func(f *F) *Blast { return &g.Set(f).Blast }, parseBlast, showBlast).Suggest("hp").Alias("breath").Warn(dice.Warnings),
			keys.Optional("blasts", "how often it can blast", 0, maxUses,
				func(f *F) **int { return &g.Set(f).Blasts }).Default("1"),
			keys.Number("area", "how many foes a blast catches", 1, sim.MaxPerSide,
				func(f *F) *int { return &g.Set(f).Area }).Default("2"),
			keys.Number("recharge", "with no blast left, a d6 of this or more at the start of its turn restores one", 1, 6,
				func(f *F) *int { return &g.Set(f).Recharge }).Default("never"),
		},
		has: func(s *Set) bool { return s.Blast.given() },
		check: func(_ *F, s *Set) error {
			return cmp.Or(
				needsKey("blasts", s.Blasts != nil, "blast", s.Blast.given(), "3d6"),
				needsKey("area", s.Area != 0, "blast", s.Blast.given(), "3d6"),
				needsKey("recharge", s.Recharge != 0, "blast", s.Blast.given(), "3d6"))
		},
		hooks: func(f *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F] {
			spent, uses := f.LastingMark(me.Who, "blasts spent"), orElse(s.Blasts, 1)
			hooks := sim.Hooks[F]{Act: func(t sim.Table) bool {
				used := t.Get(spent)
				if used < uses {
					t.Set(spent, used+1)
					g.playBlast(t, me, s)
				}
				return used < uses
			}}
			if s.Recharge > 0 {
				hooks.TurnStart = func(t sim.Table) {
					if t.Get(spent) == uses && t.Roll("to recharge", d6).AtLeast(s.Recharge) {
						t.Set(spent, uses-1)
					}
				}
			}
			return hooks
		},
	}
}

func (g *Game[F]) playBlast(t sim.Table, me sim.Combatant[F], s *Set) {
	targets := t.Targets(me.Who, g.Target(me.Fighter), cmp.Or(s.Area, 2))
	var damage int
	if s.Blast.HP {
		damage = t.HP(me.Who)
	} else {
		damage = max(0, t.Roll("damage", s.Blast.Dice).Total())
	}
	for _, foe := range targets {
		if me.Member(foe).Saves(t, sim.Breath, s.Difficulty()) {
			t.Hurt(foe, damage/2)
		} else {
			t.Hurt(foe, damage)
		}
	}
}
