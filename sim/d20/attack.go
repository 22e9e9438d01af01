package d20

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var twenty = dice.D(1, 20)

// lowestHit is the lowest natural roll that hits, when the sums call for need:
// a 20 always hits, and a 1 never does.
func lowestHit(need int) int { return min(max(need, 2), 20) }

// strike gives the step for one attack.
func (x *fray) strike(who sim.Who, c *combatant, attack Attack) func(sim.Table) {
	policy, blow := c.Target, c.blows[attack.Weapon]
	return func(t sim.Table) {
		target := t.Target(who, policy)
		die, houseBonus := x.house.AttackRoll(t, who, target, twenty)
		need := lowestHit(x.armorClass(t, target) - attack.Bonus - houseBonus)
		roll := t.Roll("to hit", die)
		hit := roll.AtLeast(need)
		t.Attacked(who, hit)
		if !hit {
			return
		}
		damage := blow.normal
		if roll.AtLeast(blow.threat) && t.Roll("to confirm", die).AtLeast(need) {
			t.Note(who, "scores a critical hit")
			damage = blow.critical
		}
		dealt := t.Roll("damage", x.house.Damage(t, who, target, damage)).Total()
		if foe := &x.members[target]; foe.DR > 0 {
			t.Note(target, foe.reduces)
			dealt -= foe.DR
		}
		t.Hurt(target, x.house.Struck(t, who, target, max(0, dealt)))
	}
}
