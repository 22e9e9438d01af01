package houserules

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
)

var arrows = sim.NumberKey{Name: "arrows", About: "shots in the quiver; 0 is no limit", Max: 100}

// Quiver makes an archer run out of arrows. Those shot stay shot in later fights.
var Quiver = sim.HouseRule[bx.Fighter]{
	Name:  "quiver",
	About: "a fighter with arrows makes only that many attacks",
	Keys:  []sim.Key{arrows},
	Hooks: func(f *sim.Fight, me sim.Combatant[bx.Fighter]) (hooks sim.Hooks[bx.Fighter]) {
		if quiver := arrows.Of(me); quiver > 0 {
			shot := f.LastingMark(me.Who, "arrows shot")
			hooks.SkipAttack = func(t sim.Table, _ int) bool {
				before := t.Get(shot)
				t.Set(shot, min(before+1, quiver))
				return before == quiver
			}
		}
		return hooks
	},
}
