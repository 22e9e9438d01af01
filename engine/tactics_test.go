package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A plan gives the option to take, or is nil for best play.
type plan func(t sim.Table, round int) int

// fencing has two with 3 and 2 hit points who each lunge or guard. It counts the
// rounds up to a number, for plans that depend on them.
func fencing(plans [2]plan, rounds int) *sim.Fight {
	f := pair(dice.Number(3), dice.Number(2))
	clock := f.Mark(sim.Nobody, "round")
	var guards [2]sim.Mark
	var choices [2]sim.Choice
	for who := range sim.Who(2) {
		if guards[who] = f.RoundMark(who, "guards"); plans[who] == nil {
			choices[who] = f.Choice(who, "move", "lunge", "guard")
		}
	}
	f.EachRound(f.Step("moves", func(t sim.Table) {
		for who, p := range plans {
			if p == nil {
				t.Set(guards[who], t.Choose(choices[who]))
			} else {
				t.Set(guards[who], p(t, t.Get(clock)))
			}
		}
		t.Set(clock, min(rounds, t.Get(clock)+1))
	}))
	for who := range sim.Who(2) {
		f.EachRound(f.Action(who, "thrusts", func(t sim.Table) {
			mine, theirs := t.Get(guards[who]), t.Get(guards[1-who])
			if t.Roll("to hit", die).AtLeast(3 + mine + theirs*(2-mine)) {
				t.Hurt(1-who, t.Roll("damage", coin).Total())
			}
		}))
	}
	return f
}

// byState is plan number n of all those that go by hit points and round.
func byState(n int) plan {
	return func(t sim.Table, round int) int { return n >> (t.HP(0) - 1 + 3*(t.HP(1)-1) + 6*round) & 1 }
}

func exactScore(t *testing.T, m sim.Matchup, maxRounds int) float64 {
	t.Helper()
	job := engine.Job{Matchup: m, Settings: engine.Settings{Method: engine.Exact, MaxRounds: maxRounds}, Brief: true}
	results, err := engine.RunAll(t.Context(), []engine.Job{job}, engine.Options{Workers: 1})
	if err != nil || results[0].Err != nil {
		t.Fatal(err, results)
	}
	return results[0].Exact.AScore
}

func TestBestReplyAgainstAllPolicies(t *testing.T) {
	for _, foe := range []plan{byState(0), byState(0b101101)} {
		var top float64
		for n := range 64 {
			top = max(top, exactScore(t, fencing([2]plan{byState(n), foe}, 0), 0))
		}
		wantScore(t, fencing([2]plan{nil, foe}, 0), 0, top)
	}
}

func TestBestPlayMindsTheRoundLimit(t *testing.T) {
	lunge := func(sim.Table, int) int { return 0 }
	// Round 1 has one state and round 2 has six: seven bits make a plan.
	bottom := 1.0
	for n := range 128 {
		bottom = min(bottom, exactScore(t, fencing([2]plan{lunge, byState(n << 5)}, 1), 2))
	}
	wantScore(t, fencing([2]plan{lunge, nil}, 0), 2, bottom)
}

// Neither side can gain by leaving an equilibrium, so each best reply to the
// other's mix scores the same.
func TestNoPolicyBeatsTheEquilibrium(t *testing.T) {
	both := fencing([2]plan{}, 0)
	tactics, err := engine.BestPlay(t.Context(), both, engine.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	wantScore(t, both, 0, tactics.AScore)
	for n := range 64 {
		if a := exactScore(t, fencing([2]plan{byState(n), nil}, 0), 0); a > tactics.AScore+1e-11 {
			t.Errorf("A's plan %d scores %v, above %v", n, a, tactics.AScore)
		}
		if b := exactScore(t, fencing([2]plan{nil, byState(n)}, 0), 0); b < tactics.AScore-1e-11 {
			t.Errorf("B's plan %d holds A to %v, below %v", n, b, tactics.AScore)
		}
	}
}

// showdown is one round in which A wins on a d6 at or below its cell of a matrix.
func showdown(sixths [][]int) *sim.Fight {
	f := pair(one, one)
	names := []string{"rock", "paper", "scissors"}
	a, b := f.Choice(0, "hand", names[:len(sixths)]...), f.Choice(1, "hand", names[:len(sixths[0])]...)
	f.EachRound(f.Step("show", func(t sim.Table) {
		if cell := sixths[t.Choose(a)][t.Choose(b)]; t.Roll("luck", die).AtLeast(cell + 1) {
			t.Hurt(0, 1)
		} else {
			t.Hurt(1, 1)
		}
	}))
	return f
}

func TestMixedEquilibria(t *testing.T) {
	for _, c := range []struct {
		sixths [][]int
		score  float64
		mix    [2][]float64
	}{
		{[][]int{{5, 1}, {2, 4}}, 0.5, [2][]float64{{1.0 / 3, 2.0 / 3}, {0.5, 0.5}}},
		{[][]int{{3, 2, 5}, {4, 3, 2}, {1, 4, 3}}, 0.5, [2][]float64{{0.25, 0.5, 0.25}, {0.25, 0.5, 0.25}}},
		{[][]int{{6, 0, 6}, {0, 3, 6}}, 1.0 / 3, [2][]float64{{1.0 / 3, 2.0 / 3}, {1.0 / 3, 2.0 / 3, 0}}},
		{[][]int{{2, 2}, {2, 2}}, 1.0 / 3, [2][]float64{{1, 0}, {1, 0}}}, // a tie goes to the first
	} {
		wantScore(t, showdown(c.sixths), 0, c.score)
		tactics, err := engine.BestPlay(t.Context(), showdown(c.sixths), engine.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		for side, mix := range c.mix {
			for option, p := range mix {
				wantClose(t, "the mix", tactics.Choices[side].Decisions[0].Take[option], p)
			}
		}
	}
}

func TestTacticsScoresEachHabit(t *testing.T) {
	foe := byState(0b010110)
	tactics, err := engine.BestPlay(t.Context(), fencing([2]plan{foe, nil}, 0), engine.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	var scores []float64 // B's, for guarding at or below 0, 1 and 2 hit points
	for _, n := range []int{0, 0b111, 0b111111} {
		scores = append(scores, 1-exactScore(t, fencing([2]plan{foe, byState(n)}, 0), 0))
	}
	got := tactics.Choices[0]
	wantClose(t, "always lunging", got.Fixed[0], scores[0])
	wantClose(t, "always guarding", got.Fixed[1], scores[2])
	wantClose(t, "the rule of thumb", got.Thumb.Score, max(scores[0], scores[1], scores[2]))
	wantClose(t, "its threshold's score", scores[got.Thumb.AtOrBelow], got.Thumb.Score)
	var visits float64
	for _, d := range got.Decisions {
		visits += d.Visits
	}
	wantClose(t, "the decisions in a fight", visits, solved(t, fencing([2]plan{foe, nil}, 0)).MeanRounds)
}

func TestAChoiceTooLargeIsRefusedByName(t *testing.T) {
	f := brawl(5)
	for range 40 {
		f.Join(sim.B, "", one)
	}
	f.Instead(f.Choice(0, "footwork", "advance", "retreat"), "footwork=advance")
	_, err := engine.Run(t.Context(), f, engine.Options{Settings: engine.Settings{Method: engine.Dice}})
	if !errors.Is(err, engine.ErrTooLarge) || !strings.Contains(err.Error(), "footwork=advance") {
		t.Error(err)
	}
	if _, err := engine.BestPlay(t.Context(), brawl(5), engine.Settings{}); !errors.Is(err, engine.ErrInput) {
		t.Errorf("with no choice: %v", err)
	}
}

func TestBestPlayReportsItsProgress(t *testing.T) {
	f := brawl(12)
	plan := f.Choice(0, "plan", "wait", "lunge")
	f.EachRound(f.Action(0, "plans", func(t sim.Table) {
		if t.Choose(plan) == 1 {
			t.Hurt(0, 1)
			t.Hurt(1, 1)
		}
	}))
	var seen []float64
	if _, err := engine.BestPlayWithProgress(t.Context(), f, engine.Settings{}, func(done float64) { seen = append(seen, done) }); err != nil {
		t.Fatal(err)
	}
	if last := len(seen) - 1; last < 12 || !slices.IsSorted(seen) || seen[last-1] > 0.99 || seen[last] < 0.999 {
		t.Errorf("progress was %v", seen)
	}
}
