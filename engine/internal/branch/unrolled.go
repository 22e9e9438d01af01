package branch

import (
	"math/bits"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// deferHPRolls makes a group's hit points be rolled when they are first needed.
// Best play sees them from the start, so a fight with choices rolls them there.
func (t *table) deferHPRolls() {
	if t.Groups && len(t.Choices) == 0 {
		t.DeferHPRolls(func(who sim.Who) int { return t.rollSum(1 << who) })
	}
}

// unrolledWinners returns a bit for each winner who was never touched.
func (t *table) unrolledWinners() uint32 {
	if t.Outcome() >= tally.BothDown {
		return 0
	}
	return t.Unrolled()
}

// rollWinners rolls what the untouched winners have left.
func (t *table) rollWinners() {
	if members := t.unrolledWinners(); members != 0 {
		t.ShareOut(t.rollSum(members))
	}
}

// rollSum forks on the sum of some members' hit points.
func (t *table) rollSum(members uint32) int {
	for rest := members; rest != 0; rest &= rest - 1 {
		t.tails += t.of(t.Members[bits.TrailingZeros32(rest)].HP).Cut
	}
	t.rolledHP = true
	return t.among(question{nil, int(members), hpQuestion}, t.sumOfHP(members))
}

// hpQuestion tells a fork on hit points from others.
const hpQuestion = 8

// sumOfHP returns the chance of each sum, from 0. Each member has at least 1.
func (t *table) sumOfHP(members uint32) []float64 {
	if members == 0 {
		return []float64{1}
	}
	if sums := t.hpSums[members]; sums != nil {
		return sums
	}
	hp, rest := t.of(t.Members[bits.TrailingZeros32(members)].HP), t.sumOfHP(members&(members-1))
	t.spend(len(rest)+hp.max(), len(rest)*len(hp.P))
	sums := make([]float64, len(rest)+hp.max())
	for i, p := range hp.P {
		chain.AddPortably(sums[max(1, hp.Min+i):], p, rest)
	}
	t.hpSums[members] = sums
	return sums
}
