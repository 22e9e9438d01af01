package engine_test

import (
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
)

// releasedParts returns what the first release recorded for savedBatch, edited by
// pairs of a pattern and its replacement.
func releasedParts(t *testing.T, edits ...string) (parts []engine.Part) {
	t.Helper()
	text, err := os.ReadFile("testdata/revision0.json")
	if err != nil {
		t.Fatal(err)
	}
	for edit := range slices.Chunk(edits, 2) {
		text = regexp.MustCompile(edit[0]).ReplaceAll(text, []byte(edit[1]))
	}
	if err := json.Unmarshal(text, &parts); err != nil {
		t.Fatal(err)
	}
	return parts
}

func recordedParts(t *testing.T, jobs []engine.Job, o engine.Options) (parts []engine.Part) {
	t.Helper()
	o.Workers, o.Record = 1, func(p engine.Part) { parts = append(parts, p) }
	if _, err := engine.RunAll(t.Context(), jobs, o); err != nil && !errors.Is(err, engine.ErrShardDone) {
		t.Fatal(err)
	}
	return throughJSON(t, parts)
}

func partsOf(parts []engine.Part, job int) []engine.Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p engine.Part) bool { return p.Job() != job })
}

func resumed(t *testing.T, jobs []engine.Job, parts []engine.Part) (results []engine.Result, reuse engine.Reuse) {
	t.Helper()
	results, err := engine.RunAll(t.Context(), jobs, engine.Options{Resume: parts, Resumed: func(r engine.Reuse) { reuse = r }})
	if err != nil {
		t.Fatal(err)
	}
	return results, reuse
}

func named(jobs []engine.Job) []engine.Job {
	for i := range jobs {
		jobs[i].Name = string(rune('a' + i))
	}
	return jobs
}

const (
	savedFights   = 5000 + 1_100_000 + 20_000 + 20_000 + 3000 + 3000 + 700
	diceAloneOnly = 700
)

func TestSavedWorkFollowsItsJob(t *testing.T) {
	added := engine.Job{Matchup: brawl(9), Settings: engine.Settings{Method: engine.Sim, Fights: 11}, Name: "added"}
	changes := map[string]struct {
		change         func([]engine.Job) []engine.Job
		unused, played int64
	}{
		"unchanged": {func(j []engine.Job) []engine.Job { return j }, 0, 0},
		"added":     {func(j []engine.Job) []engine.Job { return slices.Insert(j, 0, added) }, 0, 11},
		"removed":   {func(j []engine.Job) []engine.Job { return j[1:] }, 5000, 0},
		"reversed":  {func(j []engine.Job) []engine.Job { slices.Reverse(j); return j }, 0, 0},
		"one for another": {func(j []engine.Job) []engine.Job {
			return append(j[1:], added)
		}, 5000, 11},
		"curves wanted": {func(j []engine.Job) []engine.Job { j[savedAuto].Brief = false; return j }, 0, 0},
		"twins swapped": {func(j []engine.Job) []engine.Job {
			j[savedLightning], j[savedMoreLightning] = j[savedMoreLightning], j[savedLightning]
			return j
		}, 0, 0},
	}
	for writer, batch := range map[string]func() []engine.Job{
		"release": savedBatch, "unnamed": savedBatch, "named": func() []engine.Job { return named(savedBatch()) },
	} {
		parts := releasedParts(t)
		if writer != "release" {
			parts = recordedParts(t, batch(), engine.Options{})
		}
		for name, c := range changes {
			jobs := c.change(batch())
			if name == "twins swapped" && writer != "named" {
				// Neither may have the other's work, and here neither is offered its own.
				c.unused, c.played = 6000, 6000
			}
			if writer == "release" && slices.Contains([]string{"added", "removed", "reversed", "one for another"}, name) {
				// Nothing but a fingerprint says which fight these were.
				c.unused, c.played = c.unused+diceAloneOnly, c.played+diceAloneOnly
			}
			got, reuse := resumed(t, jobs, parts)
			if reuse.Used.Fights != savedFights-c.unused || reuse.Unused.Fights != c.unused || reuse.Computed.Fights != c.played {
				t.Errorf("%s, %s: %+v, want %d fights unused and %d computed", writer, name, reuse, c.unused, c.played)
			}
			want, _ := resumed(t, jobs, nil)
			for i := range want {
				wantSameOdds(t, writer+", "+name, got[i], want[i])
			}
		}
	}
}

// wantSameOdds allows for a later version's other rounding and other random numbers.
func wantSameOdds(t *testing.T, what string, got, want engine.Result) {
	t.Helper()
	if want.Exact != nil {
		wantClose(t, what+": A's wins", got.Exact.AWins, want.Exact.AWins)
		if len(got.Exact.AStanding) != len(want.Exact.AStanding) {
			t.Errorf("%s: the curve is %v", what, got.Exact.AStanding)
		}
	}
	if want.Simulated != nil && got.Simulated.Fights != want.Simulated.Fights {
		t.Errorf("%s: %d fights, want %d", what, got.Simulated.Fights, want.Simulated.Fights)
	} else if want.Simulated != nil {
		wantCovered(t, what+": mean rounds", got.Simulated.MeanRounds, want.Simulated.MeanRounds.Value)
	}
}

func TestALookalikeGetsNoSavedWork(t *testing.T) {
	jobs := []engine.Job{savedBatch()[savedLightning], savedBatch()[savedAuto]}
	jobs[0].Matchup = lightning(3)
	for _, parts := range [][]engine.Part{releasedParts(t), recordedParts(t, savedBatch(), engine.Options{})} {
		got, reuse := resumed(t, jobs, parts)
		if reuse.Used.Fights != 5000 || reuse.Computed.Fights != 3000 {
			t.Errorf("got %+v", reuse)
		}
		want, _ := resumed(t, jobs, nil)
		wantSameOdds(t, "the lookalike", got[0], want[0])
	}
}

func TestEditedRulesAreRefusedAndReplacedJobsAreNot(t *testing.T) {
	edit := func(jobs []engine.Job) []engine.Job { jobs[savedEither].Matchup = brawl(8); return jobs }
	namedParts := recordedParts(t, named(savedBatch()), engine.Options{})
	shard := func(jobs []engine.Job, i int) []engine.Part {
		return recordedParts(t, jobs, engine.Options{Shard: engine.Shard{Index: i, Of: 2}})
	}
	stormier := named(savedBatch())
	stormier[savedTables].Matchup, stormier[savedTables].Name = lightning(1), "storm"
	calmer := shard(stormier, 0)
	stormier[savedTables].Matchup = lightning(2)
	for name, c := range map[string]struct {
		jobs  []engine.Job
		parts []engine.Part
	}{
		"since the release":       {edit(savedBatch()), releasedParts(t)},
		"all since the release":   {[]engine.Job{{Matchup: brawl(8)}}, releasedParts(t)},
		"in place":                {edit(named(savedBatch())), namedParts},
		"while a job was removed": {edit(named(savedBatch()))[1:], namedParts},
		"between shards":          {named(savedBatch()), slices.Concat(shard(named(savedBatch()), 0), shard(edit(named(savedBatch())), 1))},
		"rarely, between shards":  {stormier, slices.Concat(calmer, shard(stormier, 1))},
		"rarely, before resuming": {stormier, calmer},
	} {
		if _, err := engine.RunAll(t.Context(), c.jobs, engine.Options{Resume: c.parts}); !errors.Is(err, engine.ErrInput) || !strings.Contains(err.Error(), "other rules") {
			t.Errorf("rules edited %s: %v", name, err)
		}
	}
	replaced := edit(named(savedBatch()))
	replaced[savedEither].Name = "another"
	if _, reuse := resumed(t, replaced, namedParts); reuse.Unused != (engine.Work{Solutions: 1}) || reuse.Computed != reuse.Unused {
		t.Errorf("a replaced job: %+v", reuse)
	}
}

func TestAFightBegunByDiceIsFinishedByDice(t *testing.T) {
	// As if the release had found the fight too large for tables.
	begun := partsOf(releasedParts(t, `"way":"tables","tables":"\w+"`, `"way":"dice"`), savedTables)[:2]
	jobs := savedBatch()
	finishing := partsOf(recordedParts(t, jobs, engine.Options{Resume: begun}), savedTables)
	onTables := recordedParts(t, jobs, engine.Options{Shard: engine.Shard{Index: 0, Of: 2}})
	if _, err := engine.Merge(slices.Concat(begun, finishing, onTables)); err != nil {
		t.Errorf("the work of two revisions cannot be kept together: %v", err)
	}
	got, reuse := resumed(t, jobs, slices.Concat(begun, finishing[:1]))
	if s := got[savedTables].Simulated; s.Way != engine.ByDice || s.Fights != 1_100_000 || reuse.Unused.Fights != 0 || reuse.Used.Fights <= 1<<20 {
		t.Errorf("%d fights by %s, with %+v", s.Fights, s.Way, reuse)
	}
}

func TestTablesOfAnotherForm(t *testing.T) {
	parts := releasedParts(t, `"tables":"(\w+)"`, `"tables":"old$1"`)
	if _, reuse := resumed(t, savedBatch(), parts); reuse.Used.Fights != savedFights {
		t.Errorf("finished fights are not all used: %+v", reuse)
	}
	begun := partsOf(parts, savedTables)[:1]
	again := recordedParts(t, savedBatch(), engine.Options{Resume: begun})
	if _, reuse := resumed(t, savedBatch(), slices.Concat(begun, again)); reuse.Unused.Fights != 1<<19 || reuse.Computed.Fights != 0 {
		t.Errorf("unfinished fights are not played again, once: %+v", reuse)
	}
}

func TestWhatWasTooLargeIsSolvedIfItNowFits(t *testing.T) {
	parts := releasedParts(t, `(?m)^(\{"job":3,"print":"\w+","exact":).*`, `$1{"too_large":"then"}},`)
	if got, _ := resumed(t, savedBatch(), parts); got[savedDiceSolution].Exact == nil {
		t.Errorf("got %+v", got[savedDiceSolution])
	}
}

// Shards split their jobs by position, so those of two batches overlap and leave gaps.
func TestShardsOfAChangedBatch(t *testing.T) {
	before, after := named(savedBatch()), named(savedBatch())[1:]
	parts := slices.Concat(
		recordedParts(t, before, engine.Options{Shard: engine.Shard{Index: 0, Of: 2}}),
		recordedParts(t, after, engine.Options{Shard: engine.Shard{Index: 1, Of: 2}}))
	if asJSON(t, after, engine.Options{Resume: parts}) != asJSON(t, after, engine.Options{}) {
		t.Error("the merge gives other results")
	}
	if _, reuse := resumed(t, after, parts); reuse.Unused.Fights == 0 || reuse.Used.Fights+reuse.Computed.Fights != savedFights-5000 {
		t.Errorf("got %+v", reuse)
	}
}
