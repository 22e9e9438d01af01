package houserules

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
)

var cleaves = sim.FlagKey{Name: "cleaves", About: "attacks again after felling a foe"}

// Cleave gives a fighter with the key cleaves another attack for each foe felled.
var Cleave = sim.HouseRule[bx.Fighter]{
	Name:  "cleave",
	About: "a fighter who cleaves attacks again after felling a foe",
	Keys:  []sim.Key{cleaves},
	Hooks: func(_ *sim.Fight, me sim.Combatant[bx.Fighter]) (hooks sim.Hooks[bx.Fighter]) {
		if cleaves.Of(me) {
			hooks.Hit = func(t sim.Table, a sim.Attack[bx.Fighter]) {
				if !t.Standing(a.Foe.Who) {
					me.Attack(t, a.Number)
				}
			}
		}
		return hooks
	},
}
