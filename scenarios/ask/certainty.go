package ask

import (
	"context"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
)

// A float64 holds a chance of 1e-30, but rounds its complement to 1, which would
// be written as "100%". This file keeps such chances just below 1.

// almostOne is the largest float64 below 1.
var almostOne = math.Nextafter(1, 0)

// runAll is [engine.RunAll], with no result more certain than it should be.
func runAll(ctx context.Context, jobs []engine.Job, o engine.Options) ([]engine.Result, error) {
	results, err := engine.RunAll(ctx, jobs, o)
	for i := range results {
		results[i] = keepUncertain(results[i])
	}
	return results, err
}

// keepUncertain returns r with each exact chance below 1 that another of its
// figures shows to be no certainty.
func keepUncertain(r engine.Result) engine.Result {
	if r.Exact == nil {
		return r
	}
	x := *r.Exact
	r.Exact = &x
	if isOpen(&x) {
		for _, p := range []*float64{&x.AWins, &x.BWins, &x.BothDown, &x.Unresolved, &x.AScore} {
			*p = min(*p, almostOne)
		}
	}
	for _, chances := range []*[]float64{&x.ASurvivors, &x.BSurvivors, &x.LastRound, &x.ALeft, &x.BLeft} {
		if possible(*chances...) > 1 {
			*chances = belowOne(*chances)
		}
	}
	if len(x.Survival) == len(r.Members) {
		x.Survival = slices.Clone(x.Survival)
		for i, member := range r.Members {
			if canFall(&x, member.Side) {
				x.Survival[i] = min(x.Survival[i], almostOne)
			}
		}
	}
	keepFatesUncertain(&x, r.Members)
	r.Totals = keepDamagePossible(r.Totals, &x, r.Members)
	return r
}

// trace is what the engine gives a figure that lies wholly in the fights that it cut.
const trace = 1e-300

// keepDamagePossible gives a trace of damage to a member who took none in the fights
// that were solved, but whose side can lose, and only by damage to each of its members.
func keepDamagePossible(totals *engine.Totals, x *engine.Solved, members []engine.Member) *engine.Totals {
	if totals == nil || totals.Exact == nil || possible(totals.Exact.PutOut...)+possible(x.Fled...) > 0 {
		return totals
	}
	kept, sums := *totals, *totals.Exact
	kept.Exact, sums.Taken = &sums, slices.Clone(sums.Taken)
	for i := range sums.Taken {
		if canFall(x, members[i].Side) {
			sums.Taken[i] = max(sums.Taken[i], trace)
		}
	}
	return &kept
}

func canFall(x *engine.Solved, side sim.Side) bool {
	foeWins := [2]float64{sim.A: x.BWins, sim.B: x.AWins}
	return foeWins[side]+x.BothDown > 0
}

// keepFatesUncertain does the same for being down, dead or fled.
func keepFatesUncertain(x *engine.Solved, members []engine.Member) {
	wins, survivors := [2]float64{x.AWins, x.BWins}, [2][]float64{x.ASurvivors, x.BSurvivors}
	for side, losses := range []**float64{&x.ALosses, &x.BLosses} {
		unscathed := wins[side]
		if counts := survivors[side]; len(counts) > 0 {
			unscathed = counts[len(counts)-1]
		}
		if *losses != nil && unscathed > 0 {
			*losses = new(min(**losses, almostOne))
		}
	}
	for _, fate := range []*[]float64{&x.Down, &x.Dead, &x.Fled} {
		*fate = slices.Clone(*fate)
		for i := range min(len(*fate), len(members)) {
			stands := wins[members[i].Side]
			if i < len(x.Survival) {
				stands = x.Survival[i]
			}
			if stands > 0 {
				(*fate)[i] = min((*fate)[i], almostOne)
			}
		}
	}
}

// isOpen reports whether a fight that was solved can end in more than one way.
func isOpen(x *engine.Solved) bool {
	return x != nil && possible(x.AWins, x.BWins, x.BothDown, x.Unresolved) > 1
}

// possible counts the chances above 0.
func possible(chances ...float64) (n int) {
	for _, p := range chances {
		if p > 0 {
			n++
		}
	}
	return n
}

func belowOne(chances []float64) []float64 {
	below := make([]float64, len(chances))
	for i, p := range chances {
		below[i] = min(p, almostOne)
	}
	return below
}

// complement returns 1 - p, which is 1 only if p is 0.
func complement(p float64) float64 {
	if p > 0 {
		return min(1-p, almostOne)
	}
	return 1
}
