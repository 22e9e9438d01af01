package d20

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var twenty = dice.D(1, 20)

// lowestHit is the lowest natural roll that hits, when the sums call for need:
// a 20 always hits, and a 1 never does.
func lowestHit(need int) int { return min(max(need, 2), 20) }

// The blows that an attack can score, as indexes of sim.Strike.Blows.
const (
	normalBlow = iota
	criticalBlow
)

// strike returns one of a member's attacks.
func (x *fray) strike(who sim.Who, c *combatant, attack Attack) sim.Strike {
	blow := c.blows[attack.Weapon]
	return sim.Strike{
		Name: c.describe(attack),
		Blows: []sim.Blow{
			normalBlow:   {What: "damage", Damage: blow.normal},
			criticalBlow: {What: "damage", Damage: blow.critical, Critical: true},
		},
		Roll: func(t sim.Table, foe sim.Who, die dice.Expr, bonus int) (sim.Roll, int) {
			need := lowestHit(x.armorClass(t, foe) - attack.Bonus - bonus)
			roll := t.Roll("to hit", die)
			hit := roll.AtLeast(need)
			t.Attacked(who, hit)
			switch {
			case !hit:
				return roll, sim.Missed
			case roll.AtLeast(blow.threat) && t.Roll("to confirm", die).AtLeast(need):
				t.Note(who, "scores a critical hit")
				return roll, criticalBlow
			}
			return roll, normalBlow
		},
	}
}
