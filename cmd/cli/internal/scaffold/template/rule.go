package main

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

var grudge = sim.HouseRule[bx.Fighter]{
	Name:  "grudge",
	About: "a fighter who is hit has +2 on the next attack",
	Hooks: func(f *sim.Fight, me sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
		// What one hook leaves for another goes in a mark, never in a variable.
		owed := f.Mark(me.Who, "grudge")
		return sim.Hooks[bx.Fighter]{
			Struck: func(t sim.Table, _ sim.Combatant[bx.Fighter], damage int) int {
				t.Set(owed, 2)
				return damage
			},
			AttackRoll: func(t sim.Table, _ sim.Combatant[bx.Fighter], roll dice.Expr) (dice.Expr, int) {
				bonus := t.Get(owed)
				t.Set(owed, 0)
				return roll, bonus
			},
		}
	},
}
