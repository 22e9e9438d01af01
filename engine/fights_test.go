package engine_test

import (
	"math"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Small rules written on sim alone, whose odds can be had another way.

var (
	die  = dice.D(1, 6)
	coin = dice.D(1, 2)
)

// pair returns a fight that two have joined, as members 0 and 1.
func pair(hpA, hpB dice.Expr) *sim.Fight {
	f := &sim.Fight{}
	f.Join(sim.A, "", hpA)
	f.Join(sim.B, "", hpB)
	return f
}

// jab hits on a d6 of need or more.
func jab(f *sim.Fight, who sim.Who, need int, damage dice.Expr) sim.Step {
	return f.Action(who, "jabs", func(t sim.Table) {
		foe := t.Target(who, sim.First)
		hit := t.Roll("to hit", die).AtLeast(need)
		if t.Attacked(who, hit); hit {
			t.Hurt(foe, t.Roll("damage", damage).Total())
		}
	})
}

// brawl is A jabbing and then B, each hitting half the time for a d6.
func brawl(hp int) *sim.Fight {
	f := pair(dice.Number(hp), dice.Number(hp))
	f.EachRound(jab(f, 0, 4, die), jab(f, 1, 4, die))
	return f
}

// withStep is a brawl with one more step in its round.
func withStep(name string, do func(sim.Table)) *sim.Fight {
	f := brawl(10)
	f.EachRound(f.Step(name, do))
	return f
}

func runWith(t *testing.T, m sim.Matchup, s engine.Settings) engine.Result {
	t.Helper()
	r, err := engine.Run(t.Context(), m, engine.Options{Settings: s})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func solved(t *testing.T, m sim.Matchup) *engine.Solved {
	t.Helper()
	return runWith(t, m, engine.Settings{Method: engine.Exact}).Exact
}

func wantClose(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s is %.12f, want %.12f", what, got, want)
	}
}

// wantCovered allows three times the 95% interval: about six standard errors.
func wantCovered(t *testing.T, what string, got engine.Estimate, want float64) {
	t.Helper()
	if want < got.Value-3*(got.Value-got.Low)-1e-9 || want > got.Value+3*(got.High-got.Value)+1e-9 {
		t.Errorf("%s is %+v, want %.6f", what, got, want)
	}
}

// wantScore holds all three ways to a score, and both simulators to the exact rounds.
func wantScore(t *testing.T, m sim.Matchup, maxRounds int, score float64) {
	t.Helper()
	exact := runWith(t, m, engine.Settings{Method: engine.Exact, MaxRounds: maxRounds}).Exact
	wantClose(t, "the exact score", exact.AScore, score)
	for method, way := range map[engine.Method]engine.Way{engine.Sim: engine.ByTables, engine.Dice: engine.ByDice} {
		got := runWith(t, m, engine.Settings{Method: method, Fights: 40_000, MaxRounds: maxRounds}).Simulated
		if got.Way != way {
			t.Errorf("method %v ran by %s", method, got.Way)
		}
		wantCovered(t, "the score by "+string(way), got.AScore, score)
		wantCovered(t, "the mean round by "+string(way), got.MeanRounds, exact.MeanRounds)
	}
}
