package trait

import (
	"cmp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// ongoing is a bite that holds on, or coils that crush. Once an attack has hit, it
// is rolled no more: in its place it deals this damage to that foe, each turn,
// until the foe no longer stands.
func (g *Game[F]) ongoing() trait[F] {
	return trait[F]{
		keys: []keys.Key[F]{
			keys.List("ongoing", "a hit holds on, and deals this each turn in place of that attack; none/2d4 gives one for each attack",
				func(f *F) *[]dice.Expr { return &g.Set(f).Ongoing }, parseOngoing,
				func(e dice.Expr) string { return cmp.Or(e.String(), none) }).Default(none).Suggest(none).Warn(keys.AttackWarnings),
		},
		has: (*Set).holdsOn,
		check: func(f *F, s *Set) error {
			if !s.holdsOn() {
				return nil
			}
			return checkEach("ongoing", len(s.Ongoing), g.Attacks(f))
		},
		hooks: func(f *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F] {
			held := make([]sim.Mark, g.Attacks(me.Fighter)) // by attack: the foe, plus 1
			for number := range held {
				if !forAttack(s.Ongoing, number).IsZero() {
					held[number] = f.Mark(me.Who, "holds")
					f.NameMembers(held[number], "holds")
				}
			}
			return sim.Hooks[F]{
				SkipAttack: func(t sim.Table, number int) bool {
					if held[number] == 0 {
						return false
					}
					foe := sim.Who(t.Get(held[number]) - 1)
					if foe == sim.Nobody || !t.Standing(foe) {
						t.Set(held[number], 0)
						return false
					}
					me.Deal(t, foe, t.Roll("holds on for", forAttack(s.Ongoing, number)).Total())
					return true
				},
				Hit: func(t sim.Table, a sim.Attack[F]) {
					if held[a.Number] != 0 && t.Standing(a.Foe.Who) {
						t.Set(held[a.Number], int(a.Foe.Who)+1)
						t.Note(me.Who, "holds on")
					}
				},
			}
		},
	}
}

func (s *Set) holdsOn() bool {
	return slices.ContainsFunc(s.Ongoing, func(e dice.Expr) bool { return !e.IsZero() })
}

func parseOngoing(text string) (dice.Expr, error) {
	if strings.EqualFold(text, none) {
		return dice.Expr{}, nil
	}
	return dice.Parse(text)
}
