package lanes

import (
	"math"
	"math/bits"

	"github.com/riposte-sim/riposte/engine/internal/chain"
)

// maxEndingColumns is the largest table that draws a whole ending at once. It
// grows as the cube of the caps, and those for a search only as the square.
const maxEndingColumns = 1 << 17

// endings have an alias row for each mode and pair of capped hit points. A draw
// from it, plus the winner's excess, is the fight's bin or the start of a search.
type endings[W word] struct {
	layout
	columns []column[W]
	width   int
}

// A lastRound is the state in which one began, with hit points capped.
type lastRound struct {
	mode int
	hp   [2]int
	// canFall is false for hit points that may stand for more, whatever rounding
	// has left in the race's chances.
	canFall [2]bool
}

// newEndings fills each row with the outcomes that list appends, at most so many.
func newEndings[W word](r *chain.DamageRace, most int, list func([]outcome[W], lastRound) []outcome[W]) *endings[W] {
	width := widthFor(most)
	t := &endings[W]{layoutOf(r), newColumns[W](len(r.Modes) * r.Cap[0] * r.Cap[1] * width), width}
	var alias aliaser[W]
	outcomes, rows := make([]outcome[W], 0, most), t.columns
	for mode := range r.Modes {
		for a := 1; a <= r.Cap[0]; a++ {
			for b := 1; b <= r.Cap[1]; b++ {
				canFall := [2]bool{a < r.Cap[0] || a == mostHP(r, 0), b < r.Cap[1] || b == mostHP(r, 1)}
				alias.fill(rows[:width], list(outcomes, lastRound{mode, [2]int{a, b}, canFall}))
				rows = rows[width:]
			}
		}
	}
	return t
}

func needsSearch(r *chain.DamageRace) bool {
	return len(r.Modes)*r.Cap[0]*r.Cap[1]*widthFor(r.Cap[0]+r.Cap[1]+1) > maxEndingColumns
}

// wholeEndings draw the winner and the damage that it took together.
func wholeEndings[W word](r *chain.DamageRace, b *bins) *endings[W] {
	return newEndings(r, r.Cap[0]+r.Cap[1]+1, func(row []outcome[W], last lastRound) []outcome[W] {
		wins, bothDown := r.Endings(last.mode, last.hp[0], last.hp[1])
		if last.canFall[0] && last.canFall[1] {
			row = append(row, outcome[W]{p: bothDown})
		}
		for side, first := range b.first {
			if last.canFall[1-side] {
				for taken, p := range wins[side] {
					row = append(row, outcome[W]{p, W(int(first) + last.hp[side] - taken - 1)})
				}
			}
		}
		return row
	})
}

// sums find the damage that a winner took, by binary search. One row of running
// sums serves whatever hit points it had, since those only say how much of the
// row counts. A search starts from a word that holds the row's number, above the
// bin for taking no damage.
type sums struct {
	// rows are those of Wins, each scaled to end at the largest uint32 and padded
	// with it to a power of two. Row 0 is all padding, for when both fall.
	rows    []uint32
	width   uint32
	binBits uint32
	first   [2]uint32 // as in bins
}

// searchBits returns the sizes of the two parts of a word that starts a search.
func searchBits(r *chain.DamageRace) (row, bin int) {
	return bits.Len(uint(len(r.Modes) * (r.Cap[0] + r.Cap[1]))), bits.Len(uint(mostHP(r, 0) + mostHP(r, 1)))
}

// roundingError is the least chance of both falling that chain.DamageRace takes as real.
const roundingError = 1e-14

// searchedEndings draw only the winner, and leave its damage to the sums.
func searchedEndings[W word](r *chain.DamageRace, b *bins) (*endings[W], *sums) {
	width := 1 << bits.Len(uint(max(r.Cap[0], r.Cap[1], 2)-1))
	_, binBits := searchBits(r)
	chances := runningWins(r, width)
	s := &sums{make([]uint32, len(chances)), uint32(width), uint32(binBits), b.first}
	for i, p := range chances {
		s.rows[i] = math.MaxUint32
		if all := chances[i|(width-1)]; all > 0 {
			s.rows[i] = uint32(float64(p/all*math.MaxUint32) + 0.5)
		}
	}
	return newEndings(r, 3, func(row []outcome[W], last lastRound) []outcome[W] {
		bothDown := 1 - r.Modes[last.mode].Goes[last.hp[0]][last.hp[1]]
		for side, first := range b.first {
			n := last.mode*(r.Cap[0]+r.Cap[1]) + side*r.Cap[1] + last.hp[1-side]
			at := n*width + last.hp[side] - 1
			bothDown -= chances[at]
			if last.canFall[1-side] && s.rows[at] > 0 {
				row = append(row, outcome[W]{chances[at], W(n)<<binBits + W(int(first)+last.hp[side]-1)})
			}
		}
		if last.canFall[0] && last.canFall[1] && bothDown >= roundingError {
			row = append(row, outcome[W]{p: bothDown})
		}
		return row
	}), s
}

// runningWins sums each row of Wins. After an empty row come, for each mode, A's
// by B's hit points from 1, and then B's by A's.
func runningWins(r *chain.DamageRace, width int) []float64 {
	chances := make([]float64, width, width*(1+len(r.Modes)*(r.Cap[0]+r.Cap[1])))
	for _, m := range r.Modes {
		for side, byFoe := range m.Wins {
			for _, wins := range byFoe[1 : r.Cap[1-side]+1] {
				sum := 0.0
				for taken := range width {
					if taken < r.Cap[side] {
						sum += max(wins[taken], 0)
					}
					chances = append(chances, sum)
				}
			}
		}
	}
	return chances
}
