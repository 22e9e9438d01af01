package steps

import (
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
)

// minMeleeWidth is the fewest columns of a row, which leaves some for misses alone.
const minMeleeWidth = 32

// fillColumns makes the rows again, all of one width and with the misses last.
func (f *meleeFinder) fillColumns(m *melee) bool {
	width := minMeleeWidth
	for _, root := range f.strikes {
		for slot := range f.first[2] {
			width = max(width, len(f.rowAgainst(root, slot)))
		}
	}
	if len(f.strikes)*maxMeleeMembers*width > maxMeleeColumns {
		return false
	}
	m.logWidth, m.flags = uint32(bits.Len(uint(width-1))), f.flags
	m.columns = make([]shortColumn, len(f.strikes)*maxMeleeMembers*width)
	live := make([]int, len(f.strikes))
	for strike, root := range f.strikes {
		for slot := range f.first[2] {
			to := m.columns[(strike*maxMeleeMembers+int(slot))*width:][:width]
			live[strike] = max(live[strike], missesLast(to, f.rowAgainst(root, slot)))
		}
	}
	for slot, strikes := range f.strikers {
		for _, strike := range strikes {
			m.live[slot] = max(m.live[slot], uint32(live[strike]))
		}
	}
	return true
}

// missesLast fills zeroed columns with the damage of a row, using as few as it can.
// It returns how many.
func missesLast(to []shortColumn, row []column) (used int) {
	// Weights are in columns of to. They are exact, as multiples of 2^-32.
	weightOf, each := map[uint16]float64{0: 0}, float64(len(to))/float64(len(row))
	for _, c := range row {
		below := each * (float64(c.cut) - math.MinInt32) / (1 << 32)
		weightOf[c.damage[1]] += below
		weightOf[c.damage[0]] += each - below
	}
	damages := slices.Sorted(maps.Keys(weightOf))
	if len(damages) == 1 {
		return 0
	}
	weights := make([]float64, len(damages))
	for i, damage := range damages {
		weights[i] = weightOf[damage]
	}
	used = min(max(len(to)-int(weights[0]), len(damages)-1), len(to))
	weights[0] -= float64(len(to) - used)
	for i, c := range lanes.AliasPart(weights, used, len(to)) {
		to[i] = shortColumn{c.Cut, [2]uint16{damages[c.Above], damages[c.Below]}}
	}
	return used
}
