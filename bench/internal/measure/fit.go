package measure

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/engine"
)

// FalseAlarm is the chance that a right simulation fails one Fit.
const FalseAlarm = 1e-6

// A Sample is the tallies of simulated fights.
type Sample struct {
	Outcomes  [4]int64   `json:"outcomes"`   // A wins, B wins, both down, unresolved
	LastRound []int64    `json:"last_round"` // by round
	Left      [2][]int64 `json:"left"`       // by winning side, then by its hit points
}

// SampleOf recovers the tallies behind the product's estimates.
func SampleOf(s *engine.Simulated) Sample {
	counts := func(shares ...engine.Estimate) []int64 {
		list := make([]int64, len(shares))
		for i, share := range shares {
			list[i] = int64(math.Round(share.Value * float64(s.Fights)))
		}
		return list
	}
	return Sample{
		Outcomes:  [4]int64(counts(s.AWins, s.BWins, s.BothDown, s.Unresolved)),
		LastRound: counts(s.LastRound...),
		Left:      [2][]int64{counts(s.ALeft...), counts(s.BLeft...)},
	}
}

// Fights counts the fights.
func (s Sample) Fights() (n int64) {
	for _, ended := range s.Outcomes {
		n += ended
	}
	return n
}

// Rounds counts the rounds played.
func (s Sample) Rounds() (n int64) {
	for round, ended := range s.LastRound {
		n += int64(round) * ended
	}
	return n
}

// A Fit is Pearson's chi-square test of one distribution.
type Fit struct {
	Of        string
	ChiSquare float64
	Freedom   int
	P         float64 // the chance of fitting no better, if the simulation is right
}

// Fits tests the outcomes, the last round and the winner's hit points.
func (s Sample) Fits(exact *engine.Solved) []Fit {
	outcomes, left, rounds := cells{fights: s.Fights()}, cells{fights: s.Fights()}, cells{fights: s.Fights()}
	outcomes.add(s.Outcomes[:], []float64{exact.AWins, exact.BWins, exact.BothDown, exact.Unresolved})
	rounds.add(s.LastRound, exact.LastRound)
	left.add(s.Left[0], exact.ALeft)
	left.add(s.Left[1], exact.BLeft)
	left.add(s.Outcomes[2:], []float64{exact.BothDown, exact.Unresolved})
	return []Fit{outcomes.fit("outcome"), rounds.fit("last round"), left.fit("hit points left")}
}

// Check refuses a sample that does not follow the exact odds.
func (s Sample) Check(exact *engine.Solved) error {
	for _, f := range s.Fits(exact) {
		if !f.Passes() {
			return fmt.Errorf("wrong answer: the %s has a chi-square of %.1f on %d degrees of freedom", f.Of, f.ChiSquare, f.Freedom)
		}
	}
	return nil
}

// Passes reports whether chance can explain the difference. A NaN does not pass.
func (f Fit) Passes() bool { return f.P >= FalseAlarm }

// leastExpected is how many fights a cell must expect for the test to hold so far
// into its tail. Rarer cells are pooled.
const leastExpected = 100

type cells struct {
	fights                 int64
	n                      int
	chiSquare              float64
	rareSeen, rareExpected float64
}

func (c *cells) add(counts []int64, chances []float64) {
	for i := range max(len(counts), len(chances)) {
		var seen, expected float64
		if i < len(counts) {
			seen = float64(counts[i])
		}
		if i < len(chances) {
			expected = chances[i] * float64(c.fights)
		}
		if expected < leastExpected {
			c.rareSeen, c.rareExpected = c.rareSeen+seen, c.rareExpected+expected
		} else {
			c.n, c.chiSquare = c.n+1, c.chiSquare+(seen-expected)*(seen-expected)/expected
		}
	}
}

func (c *cells) fit(of string) Fit {
	off := c.rareSeen - c.rareExpected
	f := Fit{Of: of, ChiSquare: c.chiSquare + off*off/max(c.rareExpected, leastExpected), Freedom: max(c.n-1, 1)}
	if c.rareExpected >= leastExpected {
		f.Freedom++
	}
	f.P = distuv.ChiSquared{K: float64(f.Freedom)}.Survival(f.ChiSquare)
	return f
}
