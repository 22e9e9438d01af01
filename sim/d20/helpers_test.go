package d20_test

import (
	"math"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d20"
)

func parse(t testing.TB, a, b string) sim.Matchup {
	t.Helper()
	duel, err := d20.System().Parse(a, b)
	if err != nil {
		t.Fatal(err)
	}
	return duel.Matchup()
}

func fighter(t testing.TB, text string) d20.Fighter {
	t.Helper()
	return parse(t, text, text).(d20.Duel).A
}

func run(t testing.TB, m sim.Matchup, s engine.Settings) engine.Result {
	t.Helper()
	return runJob(t, engine.Job{Matchup: m, Settings: s})
}

func runJob(t testing.TB, job engine.Job) engine.Result {
	t.Helper()
	results, err := engine.RunAll(t.Context(), []engine.Job{job}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if results[0].Err != nil {
		t.Fatal(results[0].Err)
	}
	return results[0]
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s is %.12f, want %.12f", what, got, want)
	}
}
