package trait

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// regen regains hit points while standing, up to the full total.
func (g *Game[F]) regen() trait[F] {
	return trait[F]{
		name: "regenerates",
		keys: []keys.Key[F]{
			keys.Number("regen", "regains this many hit points each round, while standing", 0, sim.MaxHP,
				func(f *F) *int { return &g.Set(f).Regen }).Alias("regeneration"),
		},
		has: func(s *Set) bool { return s.Regen > 0 },
		hooks: func(_ *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F] {
			regain := func(t sim.Table) { t.Heal(me.Who, s.Regen) }
			if g.RoundRegen {
				return sim.Hooks[F]{RoundStart: regain}
			}
			return sim.Hooks[F]{TurnStart: regain}
		},
	}
}
