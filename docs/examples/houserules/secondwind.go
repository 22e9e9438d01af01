package houserules

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// SecondWind lets each fighter heal once, and leaves the moment to best play.
var SecondWind = sim.HouseRule[bx.Fighter]{
	Name:  "second-wind",
	About: "once a fight, at the start of a round, regain 1d6 hit points",
	Hooks: func(f *sim.Fight, me sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
		const breathe = 1
		moment := f.Choice(me.Who, "second wind", "wait", "breathe")
		spent := f.Mark(me.Who, "second wind spent")
		d6 := dice.D(1, 6)
		heal := f.Action(me.Who, "takes a second wind", func(t sim.Table) {
			t.Set(spent, 1)
			t.Heal(me.Who, t.Roll("healing", d6).Total())
		})
		return sim.Hooks[bx.Fighter]{
			Choose: func(t sim.Table) {
				if t.Get(spent) == 0 && t.Choose(moment) == breathe {
					t.Then(heal)
				}
			},
		}
	},
}
