package lanes

import "math/bits"

// passes are what a kernel supplies. Lists are as long as one another, and only
// those of LookUp, Sift and Count may be longer than blockSize.
type passes[W word] interface {
	// Roll fills draws from the streams.
	Roll(s *streams, draws []uint32)
	// Move sets after to base plus a draw from the row for before's mode. The
	// three may be the same list.
	Move(t *moves[W], after, base, before []W, draws []uint32)
	// End turns the states in which last rounds began into bins, or searches.
	End(t *endings[W], states []W, draws []uint32)
	// Search turns searches into bins. It overwrites the draws.
	Search(t *sums, states []W, draws []uint32)
	// LookUp sets found to the cell that each state, without its flags, is the
	// index of. The two may be the same list.
	LookUp(cells []uint32, states, found []W)
	// Walk adds to each state a draw from the row at its place. The two may be
	// the same list.
	Walk(columns []column[W], states, places []W, draws []uint32)
	// Sift keeps each of after that has none of the flags. For the others it
	// drops before's word. Both stay in order, and kept may overlap before or
	// after if it begins no later, as may dropped. It says how many it kept.
	Sift(flags W, after, before, kept, dropped []W) int
	// Count adds each fight to its bin's count. It says how many were won, and
	// how many of those by B.
	Count(b *bins, ended []W, counts []int64) (won, wonByB int)
}

// portable is the plain Go kernel, which defines what the others must do. It
// takes no branch that depends on a draw.
type portable[W word] struct{}

func (portable[W]) Roll(s *streams, draws []uint32) { s.fill(draws) }

func (portable[W]) Move(t *moves[W], after, base, before []W, draws []uint32) {
	after, base, before = after[:len(draws)], base[:len(draws)], before[:len(draws)]
	columns, width, modeShift := t.columns, uint64(t.width), t.modeShift&63
	for i, draw := range draws {
		mode := uint64(before[i]) >> modeShift
		after[i] = base[i] + columns[mode*width+uint64(draw)&(width-1)].pick(draw)
	}
}

func (portable[W]) End(t *endings[W], states []W, draws []uint32) {
	states = states[:len(draws)]
	for i, draw := range draws {
		state := uint64(states[i])
		a, b := int(state&t.masks[0]), int(state>>(t.shifts[1]&63)&t.masks[1])
		// Only the winner can have hit points in excess of its cap.
		excessA, excessB := positive(a+1-t.caps[0]), positive(b+1-t.caps[1])
		row := (int(state>>(t.modeShift&63))*t.caps[0]+a-excessA)*t.caps[1] + b - excessB
		states[i] = W(excessA+excessB) + t.columns[row*t.width+int(draw)&(t.width-1)].pick(draw)
	}
}

func (portable[W]) Search(t *sums, states []W, draws []uint32) {
	var room [blockSize]uint32
	states, places := states[:len(draws)], room[:len(draws)]
	rows, width := t.rows, int(t.width)
	for i, draw := range draws {
		row, bin := int(states[i]>>(t.binBits&63))*width, int(states[i]&(1<<(t.binBits&63)-1))
		// The most that the winner can have taken; anything if both fell.
		most := positive(bin - int(t.first[oneIf(bin >= int(t.first[1]))]))
		most -= positive(most + 1 - width)
		places[i], states[i], draws[i] = uint32(row), W(bin), uint32(uint64(draw)*uint64(rows[row+most])>>32)
	}
	// Taking each halving across the whole list lets the loads overlap.
	for half := t.width / 2; half > 0; half /= 2 {
		for i, place := range places {
			places[i] += half & -uint32(oneIf(rows[place+half-1] <= draws[i]))
		}
	}
	for i, place := range places {
		states[i] -= W(place & (t.width - 1))
	}
}

func (portable[W]) LookUp(cells []uint32, states, found []W) {
	found = found[:len(states)]
	for i, state := range states {
		found[i] = W(cells[state&(startFlag-1)])
	}
}

func (portable[W]) Walk(columns []column[W], states, places []W, draws []uint32) {
	states, places = states[:len(draws)], places[:len(draws)]
	for i, draw := range draws {
		first, mask := rowOf(uint32(places[i]))
		states[i] += columns[first+draw&mask].pick(draw)
	}
}

func (portable[W]) Sift(flags W, after, before, kept, dropped []W) int {
	before = before[:len(after)]
	n := 0
	for i, state := range after {
		kept[n], dropped[i-n] = state, before[i]
		n += oneIf(state&flags == 0)
	}
	return n
}

func (portable[W]) Count(b *bins, ended []W, counts []int64) (won, wonByB int) {
	firstA, firstB := W(b.first[0]), W(b.first[1])
	for _, bin := range ended {
		counts[bin]++
		won += oneIf(bin >= firstA)
		wonByB += oneIf(bin >= firstB)
	}
	return won, wonByB
}

// positive is max(n, 0), for which the compiler may branch.
func positive(n int) int { return n &^ (n >> (bits.UintSize - 1)) }

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
