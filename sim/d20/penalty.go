package d20

// A column is one of the two rates in the text's tables: what each bonus attack
// costs every attack of the round.
type column int

const (
	light    column = 2
	nonLight column = 4
)

// columnOf applies the half-light rule to the sum of the votes of the different
// weapons in a routine.
func columnOf(votes int) column {
	if votes >= 0 {
		return light
	}
	return nonLight
}

// vote is 1 for a light weapon, which is one smaller than its wielder, and
// otherwise -1.
func (c *combatant) vote(weapon int) int {
	if c.weapons[weapon].largerThan(c.size) < 0 {
		return 1
	}
	return -1
}

// columnFor returns the column that a routine qualifies for.
func (c *combatant) columnFor(routine []int) column {
	votes := 0
	for _, weapon := range different(routine) {
		votes += c.vote(weapon)
	}
	return columnOf(votes)
}

// penalty is what an attack with one of the combatant's weapons loses.
func (c *combatant) penalty(weapon int, rate column) int {
	penalty := c.bonus*int(rate) - styleReduction(c.Style)
	if weapon != mainHand {
		penalty += offHandPenalty(c.weapons[weapon].largerThan(c.size))
	}
	return max(0, penalty)
}

// offHandPenalty is for a weapon so many sizes larger than its wielder.
func offHandPenalty(larger int) int {
	switch {
	case larger <= -2:
		return 0
	case larger == -1:
		return 2
	}
	return 4 + 4*larger
}

// styleReduction is what a level of Multi-Weapon Style takes off a penalty: 2
// for each of the first three levels, and 1 for each after.
func styleReduction(level int) int { return level + min(level, 3) }
