package bx_test

import (
	"math"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

var system = bx.System()

func parse(t testing.TB, a, b, rules string) keys.Duel {
	t.Helper()
	duel, err := system.Parse(a, b, rules)
	if err != nil {
		t.Fatal(err)
	}
	return duel
}

func solve(t *testing.T, m sim.Matchup, maxRounds int) *engine.Solved {
	t.Helper()
	result, err := engine.Run(t.Context(), m, engine.Options{Settings: engine.Settings{Method: engine.Exact, MaxRounds: maxRounds}})
	if err != nil {
		t.Fatal(err)
	}
	return result.Exact
}

// offence returns what side A does in round 1.
func offence(t *testing.T, m sim.Matchup) engine.Offense[float64] {
	t.Helper()
	job := engine.Job{Matchup: m, Settings: engine.Settings{Method: engine.Exact}, FirstRound: true}
	results, err := engine.RunAll(t.Context(), []engine.Job{job}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if results[0].Err != nil {
		t.Fatal(results[0].Err)
	}
	return results[0].FirstRound.Exact.A
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s: got %.12f, want %.12f", what, got, want)
	}
}
