package fifth

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var d4 = dice.D(1, 4)

// bless adds 1d4 to attack rolls and saves, but not to death saves.
var bless = rule{
	has: func(f *Fighter) bool { return f.Bless },
	hooks: func(*sim.Fight, combatant) hooks {
		return hooks{
			AttackRoll: func(t sim.Table, _ combatant, die dice.Expr) (dice.Expr, int) {
				return die, t.Roll("bless", d4).Total()
			},
			Saving: func(t sim.Table, _ sim.Hazard) int { return t.Roll("bless", d4).Total() },
		}
	},
}
