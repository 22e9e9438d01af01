package houserules

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

var dex = sim.NumberKey{Name: "dex", About: "modifier to initiative", Min: -5, Max: 5}

// IndividualInitiative has each fighter roll its own d6, in place of its side.
var IndividualInitiative = sim.HouseRule[bx.Fighter]{
	Name:  "individual",
	About: "each fighter rolls 1d6 plus dex for initiative, every round",
	Keys:  []sim.Key{dex},
	Hooks: func(_ *sim.Fight, me sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
		roll := dice.D(1, 6).Plus(dex.Of(me))
		return sim.Hooks[bx.Fighter]{
			Initiative: func(sim.Table, dice.Expr) dice.Expr { return roll },
		}
	},
}
