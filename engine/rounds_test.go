package engine_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// striker declares a fight in which A takes one action a round, and B none. B has
// 1 hit point, so the real fight never has the states that these rounds have.
func striker(hp dice.Expr, act func(f *sim.Fight, a, b sim.Who) func(sim.Table)) *sim.Fight {
	f := &sim.Fight{}
	a, b := f.Join(sim.A, "", hp), f.Join(sim.B, "", dice.Number(1))
	f.EachRound(f.Action(a, "acts", act(f, a, b)))
	return f
}

// firstRounds runs a job both ways, and checks the simulation against the solution.
func firstRounds(t *testing.T, job engine.Job) *engine.FirstRounds {
	t.Helper()
	job.Fights, job.Seed = 20_000, 1
	results, err := engine.RunAll(t.Context(), []engine.Job{job}, engine.Options{})
	if err != nil || results[0].Err != nil {
		t.Fatal(err, results)
	}
	r := results[0].FirstRounds
	agree := func(what string, exact float64, e engine.Estimate) {
		if math.Abs(exact-e.Value) > 1.2*(e.High-e.Low) { // 4.7 standard errors
			t.Errorf("%s is %v, and simulated %v", what, exact, e)
		}
	}
	agree("damage", r.Exact.Damage, r.Simulated.Damage)
	if r.Exact.HitChance != nil {
		agree("chance to hit", *r.Exact.HitChance, *r.Simulated.HitChance)
	}
	for round, damage := range r.Exact.ByRound {
		agree("a round's damage", damage, r.Simulated.ByRound[round])
	}
	for total, e := range r.Simulated.Total {
		agree("a total's chance", r.Exact.Total[total], e)
	}
	return r
}

func wantFigures(t *testing.T, what string, got []float64, want ...float64) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if len(got) != len(want) || math.Abs(got[i]-want[i]) > 1e-12 {
			t.Fatalf("%s: got %v, want %v", what, got, want)
		}
	}
}

var oneDie = dice.D(1, 4)

// After a hit, the next attack hits on 2 in place of 3. So the chance to hit is
// p(1) = 1/2, and p(n+1) = 1/2 + p(n)/4.
func momentum() *sim.Fight {
	return striker(dice.Number(5), func(f *sim.Fight, a, b sim.Who) func(sim.Table) {
		lastHit := f.Mark(a, "hit last")
		return func(t sim.Table) {
			hit := t.Roll("to hit", oneDie).AtLeast(3 - t.Get(lastHit))
			t.Attacked(a, hit)
			if t.Set(lastHit, 0); hit {
				t.Set(lastHit, 1)
				t.Hurt(b, 2)
				t.Remove(b, sim.Dead)
			}
		}
	})
}

func TestRoundsDiffer(t *testing.T) {
	r := firstRounds(t, engine.Job{Matchup: momentum(), Over: 3})
	wantFigures(t, "by round", r.Exact.ByRound, 1, 1.25, 1.3125)
	wantFigures(t, "means", []float64{r.Exact.Damage, *r.Exact.HitChance, r.Exact.Attacks}, 3.5625/3, 3.5625/6, 1)
	// Miss twice; hit then miss, or miss then hit; hit twice.
	r = firstRounds(t, engine.Job{Matchup: momentum(), Over: 2})
	wantFigures(t, "totals", r.Exact.Total, 0.25, 0, 0.125+0.25, 0, 0.375)
}

func TestTotalsAreTheSumOfTheDice(t *testing.T) {
	damage := dice.D(2, 6)
	fight := striker(dice.Number(5), func(_ *sim.Fight, _, b sim.Who) func(sim.Table) {
		return func(t sim.Table) { t.Hurt(b, t.Roll("damage", damage).Total()) }
	})
	want := dice.D(8, 6).Distribution()
	wantFigures(t, "totals", firstRounds(t, engine.Job{Matchup: fight, Over: 4}).Exact.Total, append(make([]float64, want.Min), want.P...)...)
}

func TestHugeTotalsHaveOnlyMeans(t *testing.T) {
	fight := striker(dice.Number(5), func(_ *sim.Fight, _, b sim.Who) func(sim.Table) {
		return func(t sim.Table) { t.Hurt(b, 1e9) }
	})
	r := firstRounds(t, engine.Job{Matchup: fight, Over: 3})
	if r.Exact.Damage != 1e9 || r.Exact.Total != nil || r.Simulated.Total != nil {
		t.Errorf("got %+v and %+v", r.Exact, r.Simulated)
	}
}

// A jab deals 2, and wins the real fight at once. A wind-up deals none, and makes the
// next jab deal 9. The most in n rounds is 9 for each pair, and 2 for an odd one.
func TestBestPlaySeeksTheMostDamage(t *testing.T) {
	fight := striker(dice.D(1, 6), func(f *sim.Fight, a, b sim.Who) func(sim.Table) {
		wound, choice := f.Mark(a, "wound up"), f.Choice(a, "move", "jab", "wind up")
		return func(t sim.Table) {
			if t.Choose(choice) == 1 {
				t.Set(wound, 1)
				return
			}
			t.Hurt(b, 2+7*t.Get(wound))
			t.Set(wound, 0)
		}
	})
	for over, want := range map[int][]float64{1: {2}, 2: {0, 9}, 5: {2, 0, 9, 0, 9}} {
		r := firstRounds(t, engine.Job{Matchup: fight, Over: over})
		if wantFigures(t, "by round", r.Exact.ByRound, want...); r.BestPlay != [2]bool{true, false} {
			t.Errorf("best play is marked %v", r.BestPlay)
		}
	}
}

// A flurry is three attacks that hit on 3, and an aimed blow is one that hits on 2.
// To wait makes none, which must not pass for the best share.
func TestBestPlaySeeksTheHighestShareOfHits(t *testing.T) {
	fight := striker(dice.Number(5), func(f *sim.Fight, a, b sim.Who) func(sim.Table) {
		choice := f.Choice(a, "move", "wait", "flurry", "aim")
		return func(t sim.Table) {
			move := t.Choose(choice)
			for range [...]int{0, 3, 1}[move] {
				hit := t.Roll("to hit", oneDie).AtLeast(4 - move)
				if t.Attacked(a, hit); hit {
					t.Hurt(b, 1)
				}
			}
		}
	})
	forDamage, forHits := firstRounds(t, engine.Job{Matchup: fight, Over: 2}), firstRounds(t, engine.Job{Matchup: fight, Over: 2, ForHits: true})
	wantFigures(t, "chances to hit", []float64{*forDamage.Exact.HitChance, *forHits.Exact.HitChance}, 0.5, 0.75)
}

// High deals 3 and low deals 1, unless B guards there. The value of that game is 3/4.
func TestSideBLeavesSideATheLeast(t *testing.T) {
	fight := striker(dice.Number(5), func(f *sim.Fight, a, b sim.Who) func(sim.Table) {
		blow, guard := f.Choice(a, "blow", "high", "low"), f.Choice(b, "guard", "high", "low")
		return func(t sim.Table) {
			if at := t.Choose(blow); at != t.Choose(guard) {
				t.Hurt(b, 3-2*at)
			}
		}
	})
	wantFigures(t, "by round", firstRounds(t, engine.Job{Matchup: fight, Over: 2}).Exact.ByRound, 0.75, 0.75)
}

// Hit points are rolled only if a rule reads them, so each way to read them must tell.
func TestRolledHitPointsAreRead(t *testing.T) {
	count := func(yes bool) int { return map[bool]int{true: 1}[yes] }
	for name, test := range map[string]struct {
		read func(t sim.Table, a, b sim.Who) int
		want float64
	}{
		"HP":       {func(t sim.Table, a, _ sim.Who) int { return t.HP(a) }, 1.75}, // 1, 1, 2 or 3
		"AtMost":   {func(t sim.Table, a, _ sim.Who) int { return count(t.AtMost(a, 1)) }, 0.5},
		"FullHP":   {func(t sim.Table, a, _ sim.Who) int { return t.FullHP(a) }, 2.5},
		"Bloodied": {func(t sim.Table, a, _ sim.Who) int { return count(t.Bloodied(a)) }, 0.25},
		"MostHurt": {func(t sim.Table, a, _ sim.Who) int { return count(t.MostHurt(sim.A) == a) }, 0.25},
		"Target":   {func(t sim.Table, a, b sim.Who) int { return count(t.Target(b, sim.Weakest) == a) }, 0.75},
		"Targets":  {func(t sim.Table, a, b sim.Who) int { return count(t.Targets(b, sim.Weakest, 1)[0] == a) }, 0.75},
	} {
		f := &sim.Fight{}
		a := f.Join(sim.A, "", oneDie)
		f.Join(sim.A, "", dice.Number(2))
		b := f.Join(sim.B, "", dice.Number(9))
		f.BeginHurt(a, 1)
		f.EachRound(f.Action(a, "acts", func(t sim.Table) { t.Hurt(b, test.read(t, a, b)) }))
		wantFigures(t, name, firstRounds(t, engine.Job{Matchup: f, Over: 2}).Exact.ByRound, test.want, test.want)
	}
}

func TestShardsOfRoundsMerge(t *testing.T) {
	settings := engine.Settings{Fights: 40_000}
	jobs := []engine.Job{{Matchup: momentum(), Settings: settings, Over: 2}, {Matchup: momentum(), Settings: settings, Over: 3}}
	want, err := engine.RunAll(t.Context(), jobs, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var parts, stored []engine.Part
	for shard := range 2 {
		o := engine.Options{Shard: engine.Shard{Index: shard, Of: 2}, Record: func(p engine.Part) { parts = append(parts, p) }}
		if _, err := engine.RunAll(t.Context(), jobs, o); !errors.Is(err, engine.ErrShardDone) {
			t.Fatal(err)
		}
	}
	text, err := json.Marshal(parts)
	if err != nil || json.Unmarshal(text, &stored) != nil {
		t.Fatal("the parts do not read back", err)
	}
	again := func(engine.Part) { t.Error("work was done again") }
	if got, err := engine.RunAll(t.Context(), jobs, engine.Options{Resume: stored, Record: again}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the merge differs from one run: %v", err)
	}
	// Work on two rounds must not pass for work on three.
	got, err := engine.RunAll(t.Context(), []engine.Job{jobs[1], jobs[0]}, engine.Options{Resume: stored})
	if err == nil && !reflect.DeepEqual(got, []engine.Result{want[1], want[0]}) {
		t.Error("jobs took each other's work")
	}
}

func TestBadOverIsRefused(t *testing.T) {
	for _, job := range []engine.Job{
		{Over: -1}, {Over: engine.MaxOver + 1}, {Over: 2, FirstRound: true}, {Over: 2, Settings: engine.Settings{Within: 0.01}},
	} {
		job.Matchup = momentum()
		if _, err := engine.RunAll(t.Context(), []engine.Job{job}, engine.Options{}); !errors.Is(err, engine.ErrInput) {
			t.Errorf("%+v gave %v", job, err)
		}
	}
}
