package trait

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// rend is a bear's hug or a troll's rending: further damage, with no roll to hit,
// when the first two attacks of a turn both hit one foe.
func (g *Game[F]) rend() trait[F] {
	return trait[F]{
		keys: []keys.Key[F]{
			keys.Dice("rend", "further damage when its first two attacks both hit one foe",
				func(f *F) *dice.Expr { return &g.Set(f).Rend }).Alias("hug"),
		},
		has: func(s *Set) bool { return !s.Rend.IsZero() },
		check: func(f *F, s *Set) error {
			if !s.Rend.IsZero() && g.Attacks(f) < 2 {
				return keys.Refuse("rend", "rend does nothing without two attacks: give them, or drop it")
			}
			return nil
		},
		hooks: func(f *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F] {
			gripped := f.RoundMark(me.Who, "grips") // the foe, plus 1
			f.NameMembers(gripped, "grips")
			return sim.Hooks[F]{
				Miss: func(t sim.Table, _ sim.Attack[F]) { t.Set(gripped, 0) },
				Hit: func(t sim.Table, a sim.Attack[F]) {
					switch foe := a.Foe.Who; a.Number {
					case 0:
						t.Set(gripped, int(foe)+1)
					case 1:
						if t.Get(gripped) == int(foe)+1 && t.Standing(foe) {
							me.Deal(t, foe, t.Roll("rends for", s.Rend).Total())
						}
						t.Set(gripped, 0)
					}
				},
			}
		},
	}
}
