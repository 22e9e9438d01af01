package houserules

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Exploding makes damage dice explode. It reads nothing of a fighter, so it
// suits any system: name the system's own, as in Exploding[bx.Fighter]().
func Exploding[F any]() sim.HouseRule[F] {
	return sim.HouseRule[F]{
		Name:  "exploding",
		About: "a damage die that shows its highest face is rolled again, and adds",
		Hooks: func(*sim.Fight, sim.Combatant[F]) sim.Hooks[F] {
			return sim.Hooks[F]{
				Damage: func(_ sim.Table, _ sim.Combatant[F], roll dice.Expr) dice.Expr {
					return roll.Exploding()
				},
			}
		},
	}
}
