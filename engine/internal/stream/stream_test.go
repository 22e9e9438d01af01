package stream

import (
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// Each fight has a stream of its own, so the first rolls of neighbouring streams
// must be as good as any: each is tested jointly with its neighbour's.
func TestNeighbouringStreamsAreIndependent(t *testing.T) {
	const streams, rolls, sides = 20_000, 64, 6
	for name, seed := range map[string]func(s *Stream, i int){
		"fights": func(s *Stream, i int) { s.Seed(1, int64(i)) },
		"seeds":  func(s *Stream, i int) { s.Seed(Mix(0, uint64(i)), 0) },
	} {
		var pairs [rolls][sides * sides]float64
		for i := 0; i < 2*streams; i += 2 {
			var a, b Stream
			seed(&a, i)
			seed(&b, i+1)
			for roll := range pairs {
				pairs[roll][(a.Face(sides)-1)*sides+b.Face(sides)-1]++
			}
		}
		for roll, counts := range pairs {
			const expected = float64(streams) / (sides * sides)
			var chi float64
			for _, n := range counts {
				chi += (n - expected) * (n - expected) / expected
			}
			if p := (distuv.ChiSquared{K: sides*sides - 1}).Survival(chi); p < 1e-6 {
				t.Errorf("adjacent %s: roll %d has p = %g", name, roll+1, p)
			}
		}
	}
}
