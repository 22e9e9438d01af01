package d20

import (
	"fmt"
	"slices"
)

// maxFurther is how many base attacks can follow the first.
const maxFurther = 3

// An Attack is one attack of a fighter's round.
type Attack struct {
	Slot    int // the base attack bonus that it is made at; 0 if it is printed
	Weapon  int // 0 is the main weapon, and 1 the first off-hand weapon; natural and printed ones follow
	Penalty int // for bonus attacks and the off hand, after style, or for being secondary; 0 or more
	Bonus   int // all that is added to the d20, with the penalty taken off
}

// Attacks lists, in order, the attacks that f makes in each round of a fight,
// from which that fight's steps are made. The first foe decides the [BestRoutine]
// routine. It refuses what a duel of the two would refuse.
func (f Fighter) Attacks(firstFoe Fighter) ([]Attack, error) {
	if err := spec.Validate([]Fighter{f}, []Fighter{firstFoe}, Rules{}); err != nil {
		return nil, err
	}
	return f.combatant().attacks(&firstFoe), nil
}

func (c *combatant) attacks(firstFoe *Fighter) []Attack {
	routine := c.routine(firstFoe)
	rate := c.columnFor(routine)
	attacks := make([]Attack, len(routine))
	for i, slot := range c.slots() {
		attacks[i] = c.attack(slot, routine[i], rate)
	}
	for _, a := range c.listed {
		attacks = append(attacks, a.Attack)
	}
	return attacks
}

func (c *combatant) attack(slot, weapon int, rate column) Attack {
	penalty := c.penalty(weapon, rate)
	bonus := slot + c.Str + c.Hit + sizeToHit[c.size] - penalty
	return Attack{Slot: slot, Weapon: weapon, Penalty: penalty, Bonus: bonus}
}

// slots returns the base attack bonus of each attack: the first base attack, the
// bonus attacks, then the further base attacks.
func (c *combatant) slots() []int {
	if len(c.weapons) == 0 {
		return nil
	}
	slots := slices.Repeat([]int{c.bab}, 1+c.bonus)
	for i := 1; i <= maxFurther && c.bab > 5*i; i++ {
		slots = append(slots, c.bab-5*i)
	}
	return slots
}

// describe names an attack's step, for the log.
func (c *combatant) describe(a Attack) string {
	if i := slices.IndexFunc(c.listed, func(l listedAttack) bool { return l.Weapon == a.Weapon }); i >= 0 {
		return fmt.Sprintf("attacks at %+d (%s)", a.Bonus, c.listed[i].name)
	}
	hand := ""
	if a.Weapon != mainHand {
		hand = "off-hand "
	}
	return fmt.Sprintf("attacks at %+d (%s%v)", a.Bonus, hand, c.weapons[a.Weapon])
}
