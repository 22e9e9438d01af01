package d20

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim"
)

// damageReduction takes DR off each hit, before any resistance halves what is left.
var damageReduction = sim.HouseRule[Fighter]{
	Name: "damage reduction",
	Hooks: func(_ *sim.Fight, me sim.Combatant[Fighter]) sim.Hooks[Fighter] {
		dr := me.Fighter.DR
		if dr == 0 {
			return sim.Hooks[Fighter]{}
		}
		note := fmt.Sprintf("has damage reduction %d", dr)
		return sim.Hooks[Fighter]{Struck: func(t sim.Table, _ sim.Combatant[Fighter], damage int) int {
			t.Note(me.Who, note)
			return damage - dr
		}}
	},
}
