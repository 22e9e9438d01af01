package houserules

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

var fumbleOn = sim.NumberKey{Name: "fumble-on", About: "the highest natural roll that fumbles", Min: 1, Max: 19, Default: 1}

var offBalance = sim.Condition[bx.Fighter]{
	Name:  "off balance",
	Turns: dice.Number(1),
	Hooks: func(sim.Combatant[bx.Fighter], sim.Effect) sim.Hooks[bx.Fighter] {
		return sim.Hooks[bx.Fighter]{SkipTurn: func(sim.Table) bool { return true }}
	},
}

// Fumbles costs a fighter who misses badly its next turn, unless it saves.
var Fumbles = sim.HouseRule[bx.Fighter]{
	Name:     "fumbles",
	About:    "on a natural 1, save against paralysis or lose the next turn",
	Settings: []sim.Key{fumbleOn},
	Hooks: func(_ *sim.Fight, me sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
		stumble, safe := me.Declare(offBalance, me), fumbleOn.Of(me)+1
		return sim.Hooks[bx.Fighter]{Miss: func(t sim.Table, a sim.Attack[bx.Fighter]) {
			if !a.Natural.AtLeast(safe) && !me.Saves(t, sim.Paralysis, 0) {
				stumble.Put(t, me.Who)
			}
		}}
	},
}
