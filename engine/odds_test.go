package engine_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var one = dice.Number(1)

func TestFirstBloodIsGeometric(t *testing.T) {
	f := pair(one, one)
	f.EachRound(jab(f, 0, 5, one), jab(f, 1, 4, one))
	// A hits 1 in 3 and then B 1 in 2, so a round goes on 1 time in 3.
	wantScore(t, f, 0, 0.5)
	got := solved(t, f)
	wantClose(t, "mean rounds", got.MeanRounds, 1.5)
	for round, p := range got.AStanding {
		wantClose(t, "A standing", p, 0.5+0.5*math.Pow(1.0/3, float64(round)))
	}
	if q := [...]float64{got.P10Rounds, got.MedianRounds, got.P90Rounds, got.P99Rounds}; q != [...]float64{1, 1, 3, 5} {
		t.Errorf("percentiles are %v", q)
	}
	if last := len(got.AStanding) - 1; last != 26 { // 3^-26 is the first below 1e-12
		t.Errorf("the curve ends at round %d", last)
	}
	limited := runWith(t, f, engine.Settings{Method: engine.Exact, MaxRounds: 2}).Exact
	wantClose(t, "unresolved", limited.Unresolved, 1.0/9)
	wantClose(t, "mean rounds at a limit", limited.MeanRounds, 4.0/3)
}

func TestAtOnceLetsBothFall(t *testing.T) {
	f := pair(one, one)
	a, finish := jab(f, 0, 4, one), jab(f, 1, 4, one)
	b := f.Action(1, "winds up", func(t sim.Table) { t.Then(finish) })
	f.EachRound(f.Step("tie", func(t sim.Table) {
		t.AtOnce(a)
		t.AtOnce(b)
	}))
	wantScore(t, f, 0, 0.5)
	wantClose(t, "both down", solved(t, f).BothDown, 1.0/3)
}

// Reading hit points sends a duel to the graph of whole states, which shares no
// solver and no table form with a plain duel.
func TestBothFormsOfADuelAgree(t *testing.T) {
	build := func(peek bool) *sim.Fight {
		f := pair(dice.Of("2d4-2"), dice.Of("1d6+3"))
		rage := f.Mark(1, "enraged")
		f.EachRound(jab(f, 0, 3, dice.Of("1d4!")), f.Action(1, "claws", func(t sim.Table) {
			if peek {
				t.HP(0)
			}
			t.Hurt(0, t.Roll("claw", coin).Total()+t.Get(rage)-1)
			if t.Standing(0) && t.Roll("frenzy", die).AtLeast(5) {
				t.Set(rage, 1)
				t.Hurt(1, 1)
			}
		}))
		return f
	}
	plain, whole := solved(t, build(false)), solved(t, build(true))
	for i, lists := range [][2][]float64{{plain.AStanding, whole.AStanding}, {plain.ALeft, whole.ALeft}, {plain.BLeft, whole.BLeft}} {
		if !slices.EqualFunc(lists[0], lists[1], func(a, b float64) bool { return math.Abs(a-b) < 1e-11 }) {
			t.Errorf("list %d differs:\n%v\n%v", i, lists[0], lists[1])
		}
	}
	wantScore(t, build(false), 0, whole.AScore)
	got := runWith(t, build(false), engine.Settings{Method: engine.Sim}).Simulated
	for hp, p := range whole.BLeft {
		wantCovered(t, "B's hit points left", got.BLeft[hp], p)
	}
}

func TestHealingStopsAtRolledHitPoints(t *testing.T) {
	f := pair(coin, dice.Number(2))
	f.EachRound(f.Step("all", func(t sim.Table) {
		t.Heal(0, 5)
		t.Hurt(0, 1)
		t.Hurt(1, 1)
	}))
	// With 1 hit point A falls in round 1. With 2 it heals, and wins in round 2.
	wantScore(t, f, 0, 0.5)
	wantClose(t, "A's hit points left", *solved(t, f).AMeanLeft, 1)
}

func TestASealedRollIsOneRoll(t *testing.T) {
	f := pair(one, dice.Number(2))
	guard := f.Seal()
	thrust := func(plus int) sim.Step {
		return f.Action(0, "thrusts", func(t sim.Table) {
			if !t.Sealed(guard) {
				t.Seal(guard, "guard", die)
			}
			if t.Meets("thrust", die, guard, plus) {
				t.Hurt(1, 1)
			}
		})
	}
	f.EachRound(thrust(0), thrust(1))
	var both float64
	for g := 1.0; g <= 6; g++ {
		both += (7 - g) * (6 - g) / 216
	}
	wantScore(t, f, 1, both+(1-both)/2)
}

func TestTurnOrderAgainstBruteForce(t *testing.T) {
	f := pair(one, one)
	f.Join(sim.B, "", one)
	entrants := []sim.Entrant{{Who: 0, Roll: dice.D(1, 4)}, {Who: 1, Roll: dice.D(1, 3)}, {Who: 2, Roll: coin, Tiebreak: 1}}
	f.Opening(f.Step("order", func(t sim.Table) { t.RollOrder("initiative", entrants) }))
	f.EachRound(f.Step("draw", func(t sim.Table) {
		if t.InOrder(0) == 0 {
			t.Hurt(1, 1)
			t.Hurt(2, 1)
		} else {
			t.Hurt(0, 1)
		}
	}))
	var first float64
	for roll := range 24 {
		switch a, b, c := roll%4, roll/4%3, roll/12; {
		case a > c && a > b:
			first++
		case a > c && a == b:
			first += 0.5
		}
	}
	wantScore(t, f, 0, first/24)
}

func TestTargeting(t *testing.T) {
	for policy, want := range map[sim.Targeting][]float64{
		sim.First:   {0, 1, 1}, // 2 on the first, then 1 on the second
		sim.Weakest: {0, 1, 0}, // the third, then the first
		sim.Spread:  {1, 1, 0}, // one each
		sim.Random:  survivalAtRandom([]int{2, 3, 1}, 3),
	} {
		f := pair(one, dice.Number(2))
		f.Join(sim.B, "", dice.Number(3))
		f.Join(sim.B, "", one)
		stab := f.Action(0, "stabs", func(t sim.Table) { t.Hurt(t.Target(0, policy), 1) })
		f.EachRound(stab, stab, stab)
		r := runWith(t, f, engine.Settings{MaxRounds: 1, Fights: 20_000})
		rolled := runWith(t, f, engine.Settings{Method: engine.Dice, MaxRounds: 1, Fights: 20_000})
		for i, p := range want {
			wantClose(t, "exact survival", r.Exact.Survival[i+1], p)
			wantCovered(t, "survival by tables", r.Simulated.Survival[i+1], p)
			wantCovered(t, "survival by dice", rolled.Simulated.Survival[i+1], p)
		}
	}
}

func survivalAtRandom(hp []int, stabs int) []float64 {
	survival := make([]float64, len(hp))
	var standing []int
	for i, n := range hp {
		if n > 0 {
			survival[i], standing = 1, append(standing, i)
		}
	}
	if stabs == 0 {
		return survival
	}
	clear(survival)
	for _, target := range standing {
		hp[target]--
		for i, p := range survivalAtRandom(hp, stabs-1) {
			survival[i] += p / float64(len(standing))
		}
		hp[target]++
	}
	return survival
}

func TestALoopInAStepIsCutAndSaysSo(t *testing.T) {
	f := pair(one, dice.Number(3))
	f.EachRound(f.Action(0, "flurries", func(t sim.Table) {
		for t.Roll("again", coin).AtLeast(2) {
			t.Hurt(1, 1)
		}
	}))
	wantScore(t, f, 1, 1.0/8+7.0/16)
	if cut := runWith(t, f, engine.Settings{Method: engine.Exact, MaxRounds: 1}).Exact.Cut; cut <= 0 || cut > 1e-15 {
		t.Errorf("cut is %g", cut)
	}
}

func TestFirstRoundAppliesNoDamage(t *testing.T) {
	f := pair(one, one)
	f.EachRound(jab(f, 0, 3, die), jab(f, 0, 6, die), jab(f, 1, 4, coin))
	got := runWith(t, f, engine.Settings{}).FirstRound
	for _, c := range []struct {
		name        string
		exact, want float64
		simulated   engine.Estimate
	}{
		{"A's attacks", got.Exact.A.Attacks, 2, got.Simulated.A.Attacks},
		{"A's chance to hit", *got.Exact.A.HitChance, 5.0 / 12, *got.Simulated.A.HitChance},
		{"A's damage", got.Exact.A.Damage, 3.5 * 5 / 6, got.Simulated.A.Damage},
		{"A's rolls", got.Exact.A.Rolls, 2 + 5.0/6, got.Simulated.A.Rolls},
		{"B's damage", got.Exact.B.Damage, 0.75, got.Simulated.B.Damage},
	} {
		wantClose(t, c.name, c.exact, c.want)
		wantCovered(t, c.name, c.simulated, c.want)
	}
}

func TestARareEventIsNotImpossible(t *testing.T) {
	f := pair(one, one)
	f.EachRound(jab(f, 0, 1, one))
	got := runWith(t, f, engine.Settings{Method: engine.Sim, Fights: 1000}).Simulated
	// Newcombe (1998), method 4: (z² + 1 + z√(z² + 2 - 1/n)) / 2(n + z²).
	if e := got.BWins; e.Value != 0 || e.Low != 0 || math.Abs(e.High-0.004771) > 1e-6 {
		t.Errorf("0 in 1,000 is %+v", e)
	}
	if got.AScore.Low >= 1 || got.AWins.High != 1 || got.MeanRounds.High <= 1 {
		t.Errorf("1,000 alike are taken for certainty: %+v", got)
	}
}

func TestIntervalsCoverNineteenTimesInTwenty(t *testing.T) {
	f := pair(dice.Number(4), dice.Number(5))
	a, b := jab(f, 0, 3, die), jab(f, 1, 4, die)
	f.EachRound(f.Step("tie", func(t sim.Table) {
		t.AtOnce(a)
		t.AtOnce(b)
	}))
	const runs = 600
	jobs := make([]engine.Job, runs)
	for i := range jobs {
		jobs[i] = engine.Job{Matchup: f, Brief: true, Settings: engine.Settings{Method: engine.Sim, Fights: 400, Seed: uint64(i)}}
	}
	results, err := engine.RunAll(t.Context(), jobs, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	exact, covered := solved(t, f), map[string]int{}
	for _, r := range results {
		count := func(name string, e engine.Estimate, want float64) {
			if e.Low <= want && want <= e.High {
				covered[name]++
			}
		}
		count("wins", r.Simulated.AWins, exact.AWins)
		count("score", r.Simulated.AScore, exact.AScore)
		count("rounds", r.Simulated.MeanRounds, exact.MeanRounds)
		count("left", *r.Simulated.AMeanLeft, *exact.AMeanLeft)
		count("p90", r.Simulated.P90Rounds, exact.P90Rounds)
	}
	for _, name := range []string{"wins", "score", "rounds", "left", "p90"} {
		// A quantile of whole numbers is covered more often than asked.
		if n := covered[name]; n < runs*91/100 || n > runs*985/1000 && name != "p90" {
			t.Errorf("%s is covered %d times in %d", name, n, runs)
		}
	}
}

func TestTooLargeIsStillSimulated(t *testing.T) {
	f := &sim.Fight{}
	for i := range 80 {
		f.Join(sim.Side(i%2), "", one)
	}
	for who := range sim.Who(80) {
		f.EachRound(jab(f, who, 4, one))
	}
	r := runWith(t, f, engine.Settings{Fights: 500})
	if r.Exact != nil || r.Simulated.Way != engine.ByTables || len(r.Notes) != 1 {
		t.Errorf("exact %v, way %s, notes %q", r.Exact, r.Simulated.Way, r.Notes)
	}
	// The last of a side is the last to fall, so stands just when it wins.
	if last := r.Simulated.Survival[78:]; last[0] != r.Simulated.AWins || last[1] != r.Simulated.BWins {
		t.Errorf("the last members survive %v", last)
	}
	_, err := engine.Run(t.Context(), f, engine.Options{Settings: engine.Settings{Method: engine.Exact}})
	if !errors.Is(err, engine.ErrTooLarge) || !strings.Contains(err.Error(), "simulate") {
		t.Errorf("solving it gave %v", err)
	}
}

func TestADuelTooLargeToSolveStillCompiles(t *testing.T) {
	r := runWith(t, brawl(sim.MaxHP), engine.Settings{Fights: 200, MaxRounds: engine.MaxRounds})
	if r.Exact != nil || r.Simulated.Way != engine.ByTables || len(r.Notes) != 1 {
		t.Errorf("exact %v, way %s, notes %q", r.Exact, r.Simulated.Way, r.Notes)
	}
	if mean := r.Simulated.MeanRounds.Value; math.Abs(mean/(sim.MaxHP/1.75)-1) > 0.02 {
		t.Errorf("it lasts %v rounds", mean)
	}
}
