package trait

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// hurt begins the fight with hit points lost, which healing can restore.
func (g *Game[F]) hurt() trait[F] {
	return trait[F]{
		keys: []keys.Key[F]{
			keys.Number("hurt", "begins with this many hit points lost, keeping at least 1", 0, sim.MaxHP,
				func(f *F) *int { return &g.Set(f).Hurt }),
		},
		has: func(s *Set) bool { return s.Hurt > 0 },
		hooks: func(f *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F] {
			f.BeginHurt(me.Who, s.Hurt)
			return sim.Hooks[F]{}
		},
	}
}
