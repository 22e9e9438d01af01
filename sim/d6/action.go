package d6

import (
	"cmp"
	"fmt"

	"github.com/riposte-sim/riposte/sim/dice"
)

// defaultDifficulty is the number to hit with a weapon that has none of its own.
const defaultDifficulty = 10

// An attack is one of those that a combatant declares for each round.
type attack struct {
	action     int // from 1
	use        Use
	pool       dice.Code // before reactions, wounds and stuns
	difficulty int
	damage     dice.Code
}

// declare lists a combatant's attacks, in order.
func (c *combatant) declare() []attack {
	if c.Weapon.base == noWeapon || c.React == FullReaction {
		return nil
	}
	main := attack{use: MainHand, pool: c.Skill, damage: c.Weapon.damage(c.Strength)}
	main.difficulty = difficulty(c.Difficulty, c.Weapon, defaultDifficulty)
	off := attack{use: OffHand, pool: c.OffSkill, damage: c.OffHand.damage(c.Strength)}
	off.difficulty = difficulty(c.OffDifficulty, c.OffHand, main.difficulty)

	var attacks []attack
	for action := c.Moves + 1; action <= c.Actions; action++ {
		hands, penalty := []attack{main}, c.actionPenalty()
		if c.pairs(action) {
			hands, penalty = []attack{main, off}, penalty+c.pairPenalty()
		}
		for _, a := range hands {
			if pool, ok := shrink(a.pool, penalty); ok {
				a.action, a.pool = action, pool
				attacks = append(attacks, a)
			}
		}
	}
	return attacks
}

func difficulty(given *int, w Weapon, otherwise int) int {
	if given != nil {
		return *given
	}
	return cmp.Or(w.difficulty, otherwise)
}

// actionPenalty is the dice lost for declaring more than one action.
func (c *combatant) actionPenalty() int { return c.Actions - 1 }

// describe names an attack's step, for the log.
func (c *combatant) describe(a attack) string {
	weapon := c.Weapon.String()
	if a.use == OffHand {
		weapon = "off-hand " + c.OffHand.String()
	}
	if c.Actions == 1 {
		return fmt.Sprintf("attacks (%s)", weapon)
	}
	return fmt.Sprintf("attacks in action %d (%s)", a.action, weapon)
}
