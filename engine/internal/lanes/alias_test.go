package lanes

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// Counts exactly how many of the 2^32 draws give each outcome.
func TestRowsHoldEachChanceTo32Bits(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var alias aliaser[uint32]
	for trial := range 2000 {
		outcomes, total := make([]outcome[uint32], 1+trial%70), 0.0
		for i := range outcomes {
			p := []float64{1, random.Float64(), 0, 1e-12, math.Exp(-30 * random.Float64())}[random.IntN(1+min(i, trial%5))]
			outcomes[i], total = outcome[uint32]{p, uint32(i)}, total+p
		}
		row := newColumns[uint32](widthFor(len(outcomes)) << (trial % 3))
		alias.fill(row, outcomes)

		draws := make([]float64, len(outcomes))
		for _, c := range row {
			below := (float64(c.cut) - math.MinInt32) / float64(len(row))
			draws[c.below] += below
			draws[c.above] += 1<<32/float64(len(row)) - below
		}
		for i, o := range outcomes {
			if want := o.p / total * (1 << 32); math.Abs(draws[i]-want) > 1.001 || o.p == 0 && draws[i] > 0 {
				t.Fatalf("trial %d: outcome %d has %v draws, want %v", trial, i, draws[i], want)
			}
		}
	}
}

func TestPlacesUnpack(t *testing.T) {
	for size := range 29 {
		for _, first := range []int{0, 1 << size, 1<<29 - 1<<size} {
			for _, flag := range []uint32{withinFlag, startFlag} {
				if got, mask := rowOf(flag | placeOf(first, 1<<size)); int(got) != first || mask != 1<<size-1 {
					t.Errorf("a row of %d at %d unpacks as one of %d at %d", 1<<size, first, mask+1, got)
				}
			}
		}
	}
}

// The values are from NumPy's SFC64, with its state set to 1, 2, 3 and a counter of 1.
func TestStreamsAreSFC64(t *testing.T) {
	want := []uint64{0x4, 0x1f, 0xcd527698dd821546}
	for _, k := range Kernels() {
		var s streams
		calls := uint64(0)
		s.seed(func() uint64 { calls++; return (calls-1)%3 + 1 })
		draws := make([]uint32, 20*drawsPerStep)
		passesOf(k).Roll(&s, draws[:drawsPerStep])
		passesOf(k).Roll(&s, draws[drawsPerStep:])
		for stream := range streamCount {
			var got []uint64
			for _, step := range []int{0, 1, 19} {
				halves := draws[step*drawsPerStep+2*stream:]
				got = append(got, uint64(halves[1])<<32|uint64(halves[0]))
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: stream %d gives %#x, want %#x", k, stream, got, want)
			}
		}
	}
}
