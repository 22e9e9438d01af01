package fifth

import (
	"github.com/riposte-sim/riposte/sim"
)

// reckless is chosen before a turn's attacks. Until the fighter's next turn it has
// advantage, and so have attacks against it.
var reckless = rule{
	name: "takes a turn",
	has:  func(f *Fighter) bool { return f.Reckless != Off && f.attacks() > 0 },
	hooks: func(f *sim.Fight, me combatant) hooks {
		exposed := me.Declare(condition{Name: "reckless", Hooks: whileReckless}, me)
		chosen := me.Fighter.Reckless.decider(f, me.Who, "reckless")
		return hooks{Act: func(t sim.Table) bool {
			if chosen(t) {
				exposed.Put(t, me.Who)
			}
			return false
		}}
	},
}

func whileReckless(me combatant, it sim.Effect) hooks {
	return hooks{
		Attacking: always(sim.Modifier{Advantage: true}),
		Attacked:  always(sim.Modifier{Advantage: true}),
		TurnStart: func(t sim.Table) { it.Lift(t, me.Who) },
	}
}
