package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
)

// crowd is played on tables for each step. One of its steps is left as Go code.
func crowd(perSide int) *sim.Fight {
	f := &sim.Fight{}
	for i := range 2 * perSide {
		who := f.Join(sim.Side(i%2), "", die.Plus(6))
		f.EachRound(f.Action(who, "swings", func(t sim.Table) { t.Hurt(t.Target(who, sim.Random), t.Roll("damage", die).Total()) }))
	}
	f.EachRound(f.Action(0, "sweeps", func(t sim.Table) { t.Hurt(t.Targets(0, sim.Random, 1)[0], 1) }))
	return f
}

// batch has a job of each kind, most of them several chunks long.
func batch() []engine.Job {
	peeking := withStep("peek", func(t sim.Table) { t.HP(0) })
	return []engine.Job{
		{Matchup: brawl(8), Settings: engine.Settings{Fights: 1_200_001, Seed: 3}},
		{Matchup: peeking, Settings: engine.Settings{Method: engine.Sim, Fights: 600_000}},
		{Matchup: brawl(3), Settings: engine.Settings{Method: engine.Dice, Fights: 35_000}},
		{Matchup: brawl(9), Settings: engine.Settings{Fights: 35_000}, FirstRound: true},
		{Matchup: brawl(7), Settings: engine.Settings{Method: engine.Either}, Brief: true},
		{Matchup: brawl(5000), Settings: engine.Settings{Method: engine.Either, Fights: 3000, MaxRounds: 20}},
		{Matchup: brawl(0)},
		{Matchup: crowd(4), Settings: engine.Settings{Method: engine.Sim, Fights: 35_000}},
		{Matchup: crowd(20), Settings: engine.Settings{Method: engine.Sim, Fights: 9000, MaxRounds: 5}},
	}
}

func asJSON(t *testing.T, jobs []engine.Job, o engine.Options) string {
	t.Helper()
	results, err := engine.RunAll(t.Context(), jobs, o)
	if err != nil {
		t.Fatal(err)
	}
	text, err := json.Marshal(results)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// throughJSON returns parts as they come back from a file.
func throughJSON(t *testing.T, parts []engine.Part) (back []engine.Part) {
	t.Helper()
	text, err := json.Marshal(parts)
	if err == nil {
		err = json.Unmarshal(text, &back)
	}
	if err != nil {
		t.Fatal(err)
	}
	return back
}

func TestWorkersAndKernelsChangeNothing(t *testing.T) {
	jobs := append(batch(), engine.Job{Matchup: brawl(6), Settings: engine.Settings{Within: 0.002}})
	want := asJSON(t, jobs, engine.Options{Workers: 1})
	for i, kernel := range engine.Kernels() {
		if asJSON(t, jobs, engine.Options{Workers: 3 + 4*i, Kernel: kernel}) != want {
			t.Errorf("kernel %s on %d workers gives other results", kernel, 3+4*i)
		}
	}
	if alone := asJSON(t, jobs[1:2], engine.Options{}); !strings.Contains(want, strings.Trim(alone, "[]")) {
		t.Error("a job's result depends on its batch")
	}
	jobs[0].Seed++
	if asJSON(t, jobs, engine.Options{}) == want {
		t.Error("the seed changes nothing")
	}
}

func TestShardsAddUpToTheWhole(t *testing.T) {
	var many []engine.Job
	for hp := range 130 {
		many = append(many, engine.Job{Matchup: brawl(hp%4 + 1), Settings: engine.Settings{Method: engine.Method(hp % 5), Fights: 9}})
	}
	for shards, jobs := range map[int][]engine.Job{1: batch(), 2: many, 5: batch()} {
		var parts []engine.Part
		for i := range shards {
			o := engine.Options{Shard: engine.Shard{Index: i, Of: shards}, Record: func(p engine.Part) { parts = append(parts, p) }}
			if _, err := engine.RunAll(t.Context(), jobs, o); !errors.Is(err, engine.ErrShardDone) {
				t.Fatal(err)
			}
		}
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		merged, err := engine.Merge(parts)
		if err != nil {
			t.Fatal(err)
		}
		o := engine.Options{Resume: throughJSON(t, merged), Record: func(p engine.Part) { t.Errorf("job %d is done again", p.Job()) }}
		if asJSON(t, jobs, o) != asJSON(t, jobs, engine.Options{}) {
			t.Errorf("%d shards give other results", shards)
		}
	}
}

func TestResumingFromAnyMoment(t *testing.T) {
	jobs := batch()
	jobs[0] = engine.Job{Matchup: brawl(6), Settings: engine.Settings{Within: 0.004}}
	var parts []engine.Part
	want := asJSON(t, jobs, engine.Options{Workers: 3, Record: func(p engine.Part) { parts = append(parts, p) }})
	for kept := 1; kept < len(parts); kept += 6 {
		redone := 0
		o := engine.Options{Resume: throughJSON(t, parts[:kept]), Record: func(engine.Part) { redone++ }}
		if asJSON(t, jobs, o) != want || redone != len(parts)-kept {
			t.Errorf("resuming from %d parts of %d does %d more, or gives other results", kept, len(parts), redone)
		}
	}
}

func TestOtherWorkIsRefused(t *testing.T) {
	job := engine.Job{Matchup: brawl(4), Settings: engine.Settings{Fights: 10}}
	var parts []engine.Part
	asJSON(t, []engine.Job{job}, engine.Options{Record: func(p engine.Part) { parts = append(parts, p) }})
	otherRule, otherSeed, refused := job, job, job
	otherRule.Matchup, otherSeed.Seed, refused.Matchup = brawl(5), 1, brawl(0)
	for _, jobs := range [][]engine.Job{{otherRule}, {otherSeed}, {refused}, {}} {
		if _, err := engine.RunAll(t.Context(), jobs, engine.Options{Resume: parts}); !errors.Is(err, engine.ErrInput) {
			t.Errorf("%+v took the parts: %v", jobs, err)
		}
	}
	if _, err := engine.Merge(slices.Concat(parts, parts)); err == nil || !strings.Contains(err.Error(), "twice") {
		t.Errorf("merging a part with itself: %v", err)
	}
	text, _ := json.Marshal(parts[len(parts)-1])
	for _, spans := range []string{"[[0,9]]", "[[0,11]]", "[[5,10],[0,5]]"} {
		if err := json.Unmarshal([]byte(strings.Replace(string(text), "[[0,10]]", spans, 1)), new(engine.Part)); err == nil {
			t.Errorf("a part of 10 fights may claim %s", spans)
		}
	}
}

func TestWithinStopsSoonAfterItIsTight(t *testing.T) {
	p := solved(t, brawl(6)).AWins
	for _, within := range []float64{0.02, 0.001} {
		got := runWith(t, brawl(6), engine.Settings{Within: within}).Simulated
		if e := got.AWins; max(e.High-e.Value, e.Value-e.Low) > within {
			t.Errorf("within %v: %+v", within, e)
		}
		if need := 1.96 * 1.96 * p * (1 - p) / (within * within); float64(got.Fights) > 1.15*need {
			t.Errorf("within %v took %d fights, and needs %.0f", within, got.Fights, need)
		}
	}
}

func TestCancellingStopsThePool(t *testing.T) {
	for _, method := range []engine.Method{engine.Sim, engine.Dice} {
		ctx, cancel := context.WithCancel(t.Context())
		o := engine.Options{Settings: engine.Settings{Method: method, Fights: engine.MaxFights}, Workers: 4, Progress: func(float64) { cancel() }}
		if _, err := engine.Run(ctx, brawl(10), o); !errors.Is(err, context.Canceled) {
			t.Errorf("method %v: %v", method, err)
		}
		cancel()
	}
}

func TestProgressRisesToOne(t *testing.T) {
	var seen []float64
	asJSON(t, batch(), engine.Options{Progress: func(done float64) { seen = append(seen, done) }})
	if len(seen) < 10 || !slices.IsSorted(seen) || seen[len(seen)-1] < 0.999999 {
		t.Errorf("progress was %v", seen)
	}
}

func TestTheLogTellsTheFightsThatAreCounted(t *testing.T) {
	const fights = 60
	s := engine.Settings{Method: engine.Dice, Fights: fights, Seed: 7}
	var wins, rounds int
	for n := range int64(fights) {
		story, err := engine.Log(t.Context(), brawl(10), s, n+1)
		if err != nil {
			t.Fatal(err)
		}
		if rounds += len(story.Rounds); strings.HasPrefix(story.Ending, fmt.Sprintf("Side A wins in round %d:", len(story.Rounds))) {
			wins++
		}
	}
	if got := runWith(t, brawl(10), s).Simulated; got.Rounds != int64(rounds) || got.AWins.Value != float64(wins)/fights {
		t.Errorf("the logs have %d rounds and %d wins, and the count %d and %v", rounds, wins, got.Rounds, got.AWins)
	}
}
