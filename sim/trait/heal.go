package trait

import (
	"cmp"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// heal spends a turn on the most hurt of the side, once one has at most half of
// its hit points.
func (g *Game[F]) heal() trait[F] {
	return trait[F]{
		name: "heals",
		keys: []keys.Key[F]{
			keys.Dice("heal", "spends a turn healing this much, when one of its side is at half hit points or fewer",
				func(f *F) *dice.Expr { return &g.Set(f).Heal }),
			keys.Optional("heals", "how often it can heal", 0, maxUses,
				func(f *F) **int { return &g.Set(f).Heals }).Default("1"),
			keys.Flag("quick-heal", "heals and acts in the same turn", func(f *F) *bool { return &g.Set(f).QuickHeal }),
		},
		has: func(s *Set) bool { return !s.Heal.IsZero() && orElse(s.Heals, 1) > 0 },
		check: func(_ *F, s *Set) error {
			return cmp.Or(
				needsKey("heals", s.Heals != nil, "heal", !s.Heal.IsZero(), "1d6+1"),
				needsKey("quick-heal", s.QuickHeal, "heal", !s.Heal.IsZero(), "1d6+1"))
		},
		hooks: func(f *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F] {
			spent, uses := f.LastingMark(me.Who, "heals spent"), orElse(s.Heals, 1)
			return sim.Hooks[F]{Act: func(t sim.Table) bool {
				used := t.Get(spent)
				if used >= uses {
					return false
				}
				patient, restore := g.firstDying(t, me), sim.Table.Revive
				if patient == sim.Nobody {
					patient, restore = t.MostHurt(me.Side()), sim.Table.Heal
				}
				if patient == sim.Nobody {
					return false
				}
				t.Set(spent, used+1)
				restore(t, patient, max(0, t.Roll("healing", s.Heal).Total()))
				return !s.QuickHeal
			}}
		},
	}
}

func (g *Game[F]) firstDying(t sim.Table, healer sim.Combatant[F]) sim.Who {
	if g.Dying.Name == "" {
		return sim.Nobody
	}
	for _, ally := range healer.Allies() {
		if ally.Is(t, g.Dying) {
			return ally.Who
		}
	}
	return sim.Nobody
}
