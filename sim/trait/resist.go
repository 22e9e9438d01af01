package trait

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// resist halves the damage of each attack that is not magic, even to 0.
func (g *Game[F]) resist() trait[F] {
	return trait[F]{
		keys: []keys.Key[F]{
			keys.Flag("resist", "takes half damage from attacks, unless the attacker has magic",
				func(f *F) *bool { return &g.Set(f).Resist }),
		},
		has: func(s *Set) bool { return s.Resist },
		hooks: func(_ *sim.Fight, me sim.Combatant[F], _ *Set) sim.Hooks[F] {
			return sim.Hooks[F]{Struck: func(t sim.Table, foe sim.Combatant[F], damage int) int {
				if g.Set(foe.Fighter).Magic {
					return damage
				}
				t.Note(me.Who, "resists")
				return damage / 2
			}}
		},
	}
}
