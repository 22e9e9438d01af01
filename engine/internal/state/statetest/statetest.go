// Package statetest makes rules for the tests of the engine's ways.
package statetest

import (
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// Rules returns those of a matchup, and ends the test if it has none.
func Rules(t testing.TB, m sim.Matchup) *state.Rules {
	t.Helper()
	fight, err := m.Fight()
	if err != nil {
		t.Fatal(err)
	}
	plan, err := fight.Plan()
	if err != nil {
		t.Fatal(err)
	}
	return state.NewRules(plan)
}
