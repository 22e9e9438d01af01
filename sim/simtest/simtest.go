// Package simtest holds a rule system or a house rule to the laws that every
// fight obeys. Call it from a test, on fights that are small enough to solve.
//
// The laws show that a rule is consistent, not that it is the one intended.
package simtest

import (
	"cmp"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
)

// Check solves a matchup, and simulates it both on tables and by dice. It fails
// the test unless each way's chances add up, and the simulations agree with the
// exact odds. Of s it reads Seed and MaxRounds.
//
// It returns the exact result, with the simulation on tables beside it.
func Check(t testing.TB, m sim.Matchup, s engine.Settings) engine.Result {
	t.Helper()
	r := run(t, m, s, engine.Exact, 0)
	checkLaws(t, "exact", r.Exact.Odds)
	r.Simulated = run(t, m, s, engine.Sim, 200_000).Simulated
	for _, simulated := range []*engine.Simulated{r.Simulated, run(t, m, s, engine.Dice, 20_000).Simulated} {
		way, odds := string(simulated.Way), valuesOf(simulated.Odds)
		checkLaws(t, way, odds)
		checkAgreement(t, way, odds, r.Exact.Odds, float64(simulated.Fights), cmp.Or(s.MaxRounds, 1000))
	}
	return r
}

// Mirror fails the test unless swapped, which is m with its sides exchanged, has
// the same exact odds with A and B exchanged. Of s it reads MaxRounds.
func Mirror(t testing.TB, m, swapped sim.Matchup, s engine.Settings) {
	t.Helper()
	r, other := run(t, m, s, engine.Exact, 0), run(t, swapped, s, engine.Exact, 0)
	members := make([]int, len(r.Members))
	for _, side := range []sim.Side{sim.A, sim.B} {
		here, there := indexes(r.Members, side), indexes(other.Members, side.Foe())
		if len(here) != len(there) {
			t.Fatalf("side %v has %d members, and %d when swapped", side, len(here), len(there))
		}
		for i, who := range here {
			members[who] = there[i]
		}
	}
	if bothChoose(t, m) { // equilibria share their score, and need share nothing else
		checkSame(t, "swapped score", []float64{1 - other.Exact.AScore}, []float64{r.Exact.AScore})
		return
	}
	checkMirror(t, r.Exact.Odds, other.Exact.Odds, members)
}

func indexes(members []engine.Member, side sim.Side) (list []int) {
	for who, member := range members {
		if member.Side == side {
			list = append(list, who)
		}
	}
	return list
}

func bothChoose(t testing.TB, m sim.Matchup) bool {
	t.Helper()
	fight, err := m.Fight()
	if err != nil {
		t.Fatal(err)
	}
	plan, err := fight.Plan()
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(plan.Choices, func(c sim.PlanChoice) bool {
		return plan.Members[c.Chooser].Side != plan.Members[plan.Choices[0].Chooser].Side
	})
}

func run(t testing.TB, m sim.Matchup, s engine.Settings, method engine.Method, fights int64) engine.Result {
	t.Helper()
	job := engine.Job{Matchup: m, Settings: engine.Settings{Method: method, Fights: fights, Seed: s.Seed, MaxRounds: s.MaxRounds}}
	results, err := engine.RunAll(t.Context(), []engine.Job{job}, engine.Options{})
	if err == nil {
		err = results[0].Err
	}
	if err != nil {
		t.Fatalf("method %v: %v", method, err)
	}
	return results[0]
}
