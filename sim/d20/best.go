package d20

import (
	"math/bits"
	"slices"
)

// sameMean is how close two mean damages are when only rounding parts them.
const sameMean = 1e-9

// A draft is a routine in which some slots have been given a weapon.
type draft struct {
	progress
	mean    float64
	weapons [maxHands + maxFurther]uint8 // by slot
}

// progress is all that the rest of the search needs to know of a draft.
type progress struct {
	full    int  // how many slots at the full base attack bonus are taken
	further uint // a bit for each further base attack that is taken
	spare   int  // how many more slots may go to the main weapon or to repeats
	votes   int  // for the half-light rule
}

// beats prefers more damage, and between equals the earlier weapons first.
func (d *draft) beats(other *draft) bool {
	if gain := d.mean - other.mean; gain > sameMean || gain < -sameMean {
		return gain > 0
	}
	return slices.Compare(d.weapons[:], other.weapons[:]) < 0
}

// bestRoutine gives the legal routine with most mean damage against a foe.
//
// The slots cannot be filled one by one, since the weapons in all of them
// decide the column. So for each column it hands out slots weapon by weapon,
// keeps the best draft for each state of progress, and at the end takes those
// that are complete and qualify for that column.
func (c *combatant) bestRoutine(foe *Fighter) []int {
	slots := c.slots()
	full := 1 + c.bonus
	allFurther := uint(1)<<(len(slots)-full) - 1
	top := draft{mean: -1}
	for _, rate := range []column{light, nonLight} {
		drafts := []draft{{progress: progress{spare: len(slots) - c.bonus}}}
		for weapon := range c.weapons {
			means := make([]float64, len(slots))
			for i, slot := range slots {
				means[i] = c.blows[weapon].mean(foe.armorClass()-c.attack(slot, weapon, rate).Bonus, foe.DR)
			}
			drafts = c.handOut(drafts, weapon, means)
		}
		for _, d := range drafts {
			if d.full == full && d.further == allFurther && columnOf(d.votes) == rate && d.beats(&top) {
				top = d
			}
		}
	}
	routine := make([]int, len(slots))
	for i := range routine {
		routine[i] = int(top.weapons[i])
	}
	return routine
}

// handOut extends the drafts by every legal share of the free slots that one
// weapon can take. means is that weapon's mean damage in each slot.
func (c *combatant) handOut(drafts []draft, weapon int, means []float64) []draft {
	full := 1 + c.bonus
	var kept []draft
	index := map[progress]int{}
	for _, d := range drafts {
		for further := range uint(1) << (len(means) - full) {
			if further&d.further != 0 {
				continue
			}
			for n := 0; d.full+n <= full; n++ {
				next := c.take(d, weapon, n, further, means)
				if next.spare < 0 {
					break
				}
				if i, seen := index[next.progress]; !seen {
					index[next.progress] = len(kept)
					kept = append(kept, next)
				} else if next.beats(&kept[i]) {
					kept[i] = next
				}
			}
		}
	}
	return kept
}

// take gives a weapon the next n full slots, and a set of further ones.
func (c *combatant) take(d draft, weapon, n int, further uint, means []float64) draft {
	taken := n + bits.OnesCount(further)
	if taken == 0 {
		return d
	}
	fill := func(slot int) {
		d.weapons[slot] = uint8(weapon)
		d.mean += means[slot]
	}
	for range n {
		fill(d.full)
		d.full++
	}
	for i := range maxFurther {
		if further>>i&1 == 1 {
			fill(1 + c.bonus + i)
		}
	}
	d.further |= further
	d.votes += c.vote(weapon)
	d.spare -= taken
	if weapon != mainHand {
		d.spare++ // its first attack earns a bonus attack
	}
	return d
}
