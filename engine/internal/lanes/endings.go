package lanes

import (
	"fmt"
	"math"

	"github.com/riposte-sim/riposte/engine/internal/chain"
)

// maxEndingColumns is the largest table of ending rows. It grows as the cube of
// the caps, and running sums only as the square.
const maxEndingColumns = 1 << 17

// endings say how the last round of a race really went.
type endings[W word] interface {
	// draw turns the states in which last rounds began into bins.
	draw(b *batch[W], block []W)
	fmt.Stringer
}

func compileEndings[W word](r *chain.Race, l layout, b *bins) endings[W] {
	firstBins := [2]int{int(b.firstA), int(b.firstB)}
	width := widthFor(r.Cap[0] + r.Cap[1] + 1)
	if len(r.Modes)*r.Cap[0]*r.Cap[1]*width <= maxEndingColumns {
		return newEndingRows[W](r, l, firstBins, width)
	}
	return newEndingSums[W](r, l, firstBins)
}

// outOfReach says that a side's capped hit points may stand for more. It then
// cannot fall, whatever rounding has left in the race's chances.
func outOfReach(r *chain.Race, side, hp int) bool { return hp == r.Cap[side] && hp < mostHP(r, side) }

// endingRows have an alias row for each mode and pair of capped hit points. It
// gives the bin, but for the winner's excess.
type endingRows[W word] struct {
	layout
	columns []column[W]
	width   int
}

func newEndingRows[W word](r *chain.Race, l layout, firstBins [2]int, width int) *endingRows[W] {
	t := &endingRows[W]{l, newColumns[W](len(r.Modes) * r.Cap[0] * r.Cap[1] * width), width}
	var alias aliaser[W]
	outcomes, rows := make([]outcome[W], 0, width+1), t.columns
	for mode := range r.Modes {
		for a := range r.Cap[0] {
			for b := range r.Cap[1] {
				wins, bothDown := r.Endings(mode, a+1, b+1)
				safe := [2]bool{outOfReach(r, 0, a+1), outOfReach(r, 1, b+1)}
				if outcomes = outcomes[:0]; !safe[0] && !safe[1] {
					outcomes = append(outcomes, outcome[W]{p: bothDown})
				}
				for side, unhurt := range [2]int{firstBins[0] + a, firstBins[1] + b} {
					if safe[1-side] {
						continue
					}
					for taken, p := range wins[side] {
						outcomes = append(outcomes, outcome[W]{p, W(unhurt - taken)})
					}
				}
				alias.fill(rows[:width], outcomes)
				rows = rows[width:]
			}
		}
	}
	return t
}

func (t *endingRows[W]) draw(b *batch[W], block []W) { b.end(t, block, b.draw(block)) }

func (*endingRows[W]) String() string { return "ending rows" }

// endingSums find an ending by binary search, in plain Go on every kernel. One
// row of running sums serves whatever hit points the winner has, since those
// only say how much of the row counts.
type endingSums[W word] struct {
	layout
	firstBins [2]int
	// sums has rows of Wins, summed. For each mode come A's, by B's hit points,
	// and then B's. Each is padded with its last sum to a power of two.
	sums  []float64
	width int
	falls []float64 // by mode and capped hit points: the chance of any ending
}

func newEndingSums[W word](r *chain.Race, l layout, firstBins [2]int) *endingSums[W] {
	t := &endingSums[W]{layout: l, firstBins: firstBins, width: widthFor(max(r.Cap[0], r.Cap[1]) + 1)}
	t.sums = make([]float64, 0, len(r.Modes)*(r.Cap[0]+r.Cap[1])*t.width)
	t.falls = make([]float64, 0, len(r.Modes)*r.Cap[0]*r.Cap[1])
	for mode, m := range r.Modes {
		for side, byFoe := range m.Wins {
			for foe, wins := range byFoe[1 : r.Cap[1-side]+1] {
				sum := 0.0
				for taken := range t.width {
					if taken < r.Cap[side] && !outOfReach(r, 1-side, foe+1) {
						sum += max(wins[taken], 0)
					}
					t.sums = append(t.sums, sum)
				}
			}
		}
		for a := range r.Cap[0] {
			for b := range r.Cap[1] {
				rowA, rowB := t.rows(mode, a, b)
				fall := t.sums[rowA+a] + t.sums[rowB+b]
				all := 1 - m.Goes[a+1][b+1]
				if all-fall >= roundingError && !outOfReach(r, 0, a+1) && !outOfReach(r, 1, b+1) {
					fall = all
				}
				t.falls = append(t.falls, fall)
			}
		}
	}
	return t
}

// roundingError is the least chance of both falling that chain.Race takes as real.
const roundingError = 1e-14

// rows gives where each side's wins begin in sums.
func (t *endingSums[W]) rows(mode, a, b int) (rowA, rowB int) {
	first := mode * (t.caps[0] + t.caps[1])
	return (first + b) * t.width, (first + t.caps[1] + a) * t.width
}

// A search is one fight's way through a row of sums. The bits of floats that are
// not negative sort as the floats do, and compare without a branch.
type search struct {
	at   int
	bits int64
}

func (t *endingSums[W]) draw(b *batch[W], block []W) {
	searches, sums := b.searches[:len(block)], t.sums
	for i, draw := range b.draw(block) {
		mode, hpA, hpB, excess := t.capped(uint64(block[i]))
		rowA, rowB := t.rows(mode, hpA, hpB)
		u := float64((float64(draw) + 0.5) / (1 << 32) * t.falls[(mode*t.caps[0]+hpA)*t.caps[1]+hpB])
		pastA := u - sums[rowA+hpA]
		notA := oneIf(pastA >= 0)
		outcome := notA + notA&oneIf(pastA >= sums[rowB+hpB])
		// Both down searches for less than any sum, and so stays at bin 0.
		s := [3]search{{rowA, int64(math.Float64bits(u))}, {rowB, int64(math.Float64bits(pastA))}, {0, -1}}
		unhurt := [3]int{t.firstBins[0] + hpA + excess, t.firstBins[1] + hpB + excess, 0}
		searches[i], block[i] = s[outcome], W(unhurt[outcome])
	}
	// Taking each halving across the block lets the loads overlap.
	for half := t.width / 2; half > 0; half /= 2 {
		for i := range searches {
			s := &searches[i]
			s.at += half &^ int((s.bits-int64(math.Float64bits(sums[s.at+half-1])))>>63)
		}
	}
	for i, s := range searches {
		block[i] -= W(s.at & (t.width - 1))
	}
}

func (*endingSums[W]) String() string { return "ending search" }
