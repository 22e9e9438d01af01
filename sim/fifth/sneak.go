package fifth

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// sneak adds dice to the first hit of each turn. It is always earned.
var sneak = rule{
	has: func(f *Fighter) bool { return !f.Sneak.IsZero() },
	hooks: func(f *sim.Fight, me combatant) hooks {
		used, damage := f.RoundMark(me.Who, "sneak attack used"), onHit(me.Fighter.Sneak)
		return hooks{Extra: func(t sim.Table, a attack) dice.Expr {
			if t.Get(used) != 0 {
				return dice.Expr{}
			}
			t.Set(used, 1)
			t.Note(me.Who, "adds a sneak attack")
			return damage(a)
		}}
	},
}
