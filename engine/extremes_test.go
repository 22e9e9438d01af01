package engine_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A can hide for five rounds, and then wins one fight in six. That is no use
// unless the round limit comes first.
func TestBestPlayStallsForTheRoundLimit(t *testing.T) {
	f := pair(one, one)
	plan, hidden := f.Choice(0, "plan", "fight", "hide"), f.Mark(0, "rounds hidden")
	f.EachRound(f.Step("round", func(t sim.Table) {
		switch {
		case t.Get(hidden) < 5 && t.Choose(plan) == 1:
			t.Set(hidden, t.Get(hidden)+1)
		case t.Roll("luck", die).AtLeast(6):
			t.Hurt(1, 1)
		default:
			t.Hurt(0, 1)
		}
	}))
	for maxRounds, score := range map[int]float64{1: 0.5, 5: 0.5, 6: 1.0 / 6, 1000: 1.0 / 6} {
		wantScore(t, f, maxRounds, score)
	}
}

func TestARareOutcomeIsNotImpossible(t *testing.T) {
	for _, readsHP := range []bool{false, true} { // as a plain duel, and by whole states
		for _, atOnce := range []bool{false, true} {
			f := pair(dice.Number(400), one)
			a, b := jab(f, 0, 4, die), jab(f, 1, 4, die)
			f.EachRound(f.Step("order", func(t sim.Table) {
				if t.Then(a); readsHP {
					t.HP(0)
				}
				if atOnce {
					t.AtOnce(b)
				} else {
					t.Then(b)
				}
			}))
			got := solved(t, f)
			if got.BWins == 0 || got.BWins > got.Cut || (got.BothDown > 0) != atOnce {
				t.Errorf("reads hit points %v, at once %v: B wins %v, both down %v", readsHP, atOnce, got.BWins, got.BothDown)
			}
		}
	}
	f := pair(one, one)
	f.EachRound(jab(f, 0, 4, die))
	if got := solved(t, f); got.BWins != 0 || got.BothDown != 0 {
		t.Errorf("B never attacks, and wins %v with both down %v", got.BWins, got.BothDown)
	}
}

// Two giants face a weakling who needs hundreds of hits, and dies of one.
func TestARareFateIsNotImpossible(t *testing.T) {
	f := pair(dice.Number(150), one)
	f.Join(sim.A, "", dice.Number(150))
	f.EachRound(jab(f, 0, 4, one), jab(f, 2, 4, one), jab(f, 1, 4, die))
	got := solved(t, f)
	for name, p := range map[string]float64{
		"B's win": got.BWins, "B's survival": got.Survival[1], "B's standing at the end": got.BStanding[len(got.BStanding)-1],
		"no survivor of A": got.ASurvivors[0], "one survivor of A": got.ASurvivors[1], "a survivor of B": got.BSurvivors[1], "A's losses": *got.ALosses,
	} {
		if !(p > 0 && p < 1e-11) {
			t.Errorf("%s has a chance of %v", name, p)
		}
	}
	if got.BothDown != 0 {
		t.Errorf("the sides take turns, and both are down with a chance of %v", got.BothDown)
	}
}

func TestNoMeanFromWinsThatWereMostlyCut(t *testing.T) {
	f := pair(dice.Number(80), dice.Number(3))
	f.EachRound(jab(f, 0, 2, die), jab(f, 1, 2, die))
	if got := solved(t, f); got.BMeanLeft != nil || got.AMeanLeft == nil {
		t.Errorf("B wins %v with a cut of %v, and the means left are %v and %v", got.BWins, got.Cut, got.AMeanLeft, got.BMeanLeft)
	}
}

// Half of the fights end in the opening, and the rest in round 1.
func TestMeanRoundsBelowOneHasAnInterval(t *testing.T) {
	f := pair(one, one)
	f.Opening(jab(f, 0, 4, one))
	f.EachRound(jab(f, 1, 1, one))
	got := runWith(t, f, engine.Settings{Method: engine.Sim, Fights: 10_000}).Simulated.MeanRounds
	wantClose(t, "the interval below", got.Value-got.Low, got.High-got.Value)
	wantCovered(t, "the mean round", got, 0.5)
}

func TestARuleThatGoesOnUntilAFall(t *testing.T) {
	for name, press := range map[string]func(t sim.Table, again sim.Step){
		"by steps": func(t sim.Table, again sim.Step) {
			t.Hurt(1, t.Roll("damage", die).Total())
			t.Then(again)
		},
		"by rolls": func(t sim.Table, _ sim.Step) {
			for t.Standing(1) {
				t.Hurt(1, t.Roll("damage", one).Total())
			}
		},
		"without dice": func(t sim.Table, _ sim.Step) {
			for t.Standing(1) {
				t.Hurt(1, 1)
			}
		},
	} {
		f := pair(one, dice.Number(5))
		var again sim.Step
		again = f.Action(0, "presses", func(t sim.Table) { press(t, again) })
		f.EachRound(again)
		r := runWith(t, f, engine.Settings{Fights: 100})
		if r.Exact.MeanRounds != 1 || r.Simulated.AWins.Value != 1 || r.FirstRound != nil {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestALopsidedDuelIsPlayedOnTablesForEachStep(t *testing.T) {
	f := pair(dice.Number(sim.MaxHP), dice.Number(2))
	f.EachRound(jab(f, 1, 4, dice.Number(9000)), jab(f, 0, 4, die))
	r := runWith(t, f, engine.Settings{Method: engine.Sim, Fights: 100})
	if r.Simulated.Way != engine.ByTables || len(r.Notes) != 0 {
		t.Errorf("ran by %s, with the notes %q", r.Simulated.Way, r.Notes)
	}
}

func TestACountInARefusalHasSeparators(t *testing.T) {
	_, err := engine.Run(t.Context(), brawl(sim.MaxHP), engine.Options{Settings: engine.Settings{Method: engine.Exact}})
	if !errors.Is(err, engine.ErrTooLarge) || !strings.Contains(err.Error(), "12,582,912 states") {
		t.Error(err)
	}
}
