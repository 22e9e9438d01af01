package houserules

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Soak makes armour reduce damage, by 1 for each two steps that it is better
// than clothing. A shield or a parry still makes its bearer harder to hit.
var Soak = sim.HouseRule[bx.Fighter]{
	Name:  "soak",
	About: "armour stops no hits, but takes from their damage: leather 1, mail 2, plate 3",
	Hooks: func(_ *sim.Fight, me sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
		return sim.Hooks[bx.Fighter]{
			AttackRoll: func(_ sim.Table, foe sim.Combatant[bx.Fighter], roll dice.Expr) (dice.Expr, int) {
				return roll, steps(foe.Fighter.Armor)
			},
			Struck: func(_ sim.Table, _ sim.Combatant[bx.Fighter], damage int) int {
				return damage - steps(me.Fighter.Armor)/2
			},
		}
	},
}

func steps(armor bx.Armor) int { return max(0, bx.Clothing.AC()-armor.AC()) }
