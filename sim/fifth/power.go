package fifth

import (
	"github.com/riposte-sim/riposte/sim"
)

// power trades accuracy for damage, in any attack with the main weapon.
var power = rule{
	has: func(f *Fighter) bool { return f.Power != Off && f.mainAttacks() > 0 },
	hooks: func(f *sim.Fight, me combatant) hooks {
		chosen := me.Fighter.Power.decider(f, me.Who, "power")
		return hooks{Attacking: func(t sim.Table, a attack) sim.Modifier {
			if !withWeapon(a) || !chosen(t) {
				return sim.Modifier{}
			}
			t.Note(me.Who, "takes -5 to hit for +10 damage")
			return sim.Modifier{ToHit: -5, Damage: 10}
		}}
	},
}
