package fifth

import (
	"github.com/riposte-sim/riposte/sim"
)

// advantage is advantage or disadvantage that a fighter always has.
var advantage = rule{
	has: func(f *Fighter) bool { return f.Advantage || f.Disadvantage },
	hooks: func(_ *sim.Fight, me combatant) hooks {
		return hooks{Attacking: always(sim.Modifier{Advantage: me.Fighter.Advantage, Disadvantage: me.Fighter.Disadvantage})}
	},
}

// pack gives advantage while another of the side stands.
var pack = rule{
	has: func(f *Fighter) bool { return f.Pack },
	hooks: func(_ *sim.Fight, me combatant) hooks {
		return hooks{Attacking: func(t sim.Table, _ attack) sim.Modifier {
			return sim.Modifier{Advantage: t.Count(me.Side(), sim.Standing) > 1}
		}}
	},
}

// always returns a hook that gives every attack the same modifier.
func always(m sim.Modifier) func(sim.Table, attack) sim.Modifier {
	return func(sim.Table, attack) sim.Modifier { return m }
}
