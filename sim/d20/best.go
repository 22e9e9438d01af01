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
	full     int8  // how many slots at the full base attack bonus are taken
	further  uint8 // a bit for each further base attack that is taken
	offHands int8  // how many different ones are used
	votes    int8  // for the half-light rule
}

// beats prefers more damage, and between equals the earlier weapons first.
func (d *draft) beats(other *draft) bool {
	if gain := d.mean - other.mean; gain > sameMean || gain < -sameMean {
		return gain > 0
	}
	return slices.Compare(d.weapons[:], other.weapons[:]) < 0
}

// bestRoutine returns the legal routine with most mean damage against a foe.
//
// The slots cannot be filled one by one, since the weapons in all of them
// decide the column. So for each column it hands out slots weapon by weapon,
// keeps the best draft for each state of progress, and at the end takes those
// that are complete and qualify for that column.
func (c *combatant) bestRoutine(foe *Fighter) []int {
	slots := c.slots()
	top := draft{mean: -1}
	for _, rate := range []column{light, nonLight} {
		drafts := []draft{{}}
		for weapon := range c.weapons {
			means := make([]float64, len(slots))
			for i, slot := range slots {
				means[i] = c.blows[weapon].mean(foe.armorClass() - c.attack(slot, weapon, rate).Bonus)
			}
			drafts = c.handOut(drafts, weapon, means)
		}
		for _, d := range drafts {
			if d.taken() == len(slots) && columnOf(int(d.votes)) == rate && d.beats(&top) {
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

func (p progress) taken() int { return int(p.full) + bits.OnesCount8(p.further) }

// handOut extends the drafts by each share of the free slots that one weapon can
// take, and still leave a legal routine. means is its mean damage in each slot.
func (c *combatant) handOut(drafts []draft, weapon int, means []float64) []draft {
	full := 1 + c.bonus
	var kept []draft
	index := make(map[progress]int, len(drafts))
	for _, d := range drafts {
		for further := range uint8(1) << (len(means) - full) {
			for n := 0; further&d.further == 0 && int(d.full)+n <= full; n++ {
				next := c.advance(d.progress, weapon, n, further)
				owed := c.bonus - int(next.offHands)
				if owed > len(means)-next.taken() {
					break // too few slots are left for the off hands that must attack
				}
				if owed > c.offHands()-weapon {
					continue // too few off hands are left
				}
				extended := d.extend(next, weapon, means[:full], means[full:])
				if i, seen := index[next]; !seen {
					index[next] = len(kept)
					kept = append(kept, extended)
				} else if extended.beats(&kept[i]) {
					kept[i] = extended
				}
			}
		}
	}
	return kept
}

// advance gives a weapon the next n full slots, and a set of further ones.
func (c *combatant) advance(p progress, weapon, n int, further uint8) progress {
	if n == 0 && further == 0 {
		return p
	}
	p.full += int8(n)
	p.further |= further
	p.votes += int8(c.vote(weapon))
	if weapon != mainHand {
		p.offHands++
	}
	return p
}

// extend puts a weapon in the slots that next has taken since d, given its mean
// damage in the full and the further slots.
func (d draft) extend(next progress, weapon int, full, further []float64) draft {
	for slot := d.full; slot < next.full; slot++ {
		d.weapons[slot] = uint8(weapon)
		d.mean += full[slot]
	}
	for i, mean := range further {
		if (next.further&^d.further)>>i&1 == 1 {
			d.weapons[len(full)+i] = uint8(weapon)
			d.mean += mean
		}
	}
	d.progress = next
	return d
}
