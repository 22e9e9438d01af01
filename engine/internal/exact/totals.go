package exact

import (
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// collect weighs a graph's rewards by how often a fight plays each node.
func (s *Solution) collect(rewards []chain.Reward, visits []float64) {
	for _, r := range rewards {
		if gain := r.Mean * visits[r.Node]; r.Member == chain.OfMark {
			s.Mark += gain
		} else {
			tally.Bump(&s.Totals[r.Figure], int(r.Member), gain)
		}
	}
}

// countLost finds the hit points that each side of a duel lost, as those that it
// began with less those that it has left. Grids hold the fights that go on.
func (s *Solution) countLost(d *chain.Duel, grids []chain.Grid) {
	for side := range s.Lost {
		// Subtraction would leave rounding error in place of 0.
		if slices.ContainsFunc(d.Blows, func(b chain.Blow) bool { return b.Damage[side] > 0 }) {
			s.Lost[side] = meanIndex(d.HP[side]) - meanIndex(s.Left[side])
		}
	}
	for _, g := range grids {
		for a := g.Low[0]; a <= g.High[0]; a++ {
			for b := g.Low[1]; b <= g.High[1]; b++ {
				p := g.Row(a)[b]
				s.Lost[0] -= p * float64(a)
				s.Lost[1] -= p * float64(b)
			}
		}
	}
	s.Lost = [2]float64{max(0, s.Lost[0]), max(0, s.Lost[1])}
}

func meanIndex(chances []float64) (mean float64) {
	for i, p := range chances {
		mean += float64(i) * p
	}
	return mean
}
