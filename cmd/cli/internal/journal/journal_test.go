package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func tinyDuel() engine.Job {
	fighter := bx.Fighter{HP: dice.Number(1)}
	return engine.Job{Matchup: bx.Duel{A: fighter, B: fighter}, Settings: engine.Settings{Method: engine.Exact}, Brief: true}
}

// solvedParts returns one part for each of n jobs.
func solvedParts(t testing.TB, n int) (parts []engine.Part) {
	record := func(p engine.Part) { parts = append(parts, p) }
	must(engine.RunAll(t.Context(), slices.Repeat([]engine.Job{tinyDuel()}, n), engine.Options{Workers: 1, Record: record}))
	return parts
}

func sameParts(a, b []engine.Part) bool {
	return slices.EqualFunc(a, b, func(p, q engine.Part) bool { return bytes.Equal(must(json.Marshal(p)), must(json.Marshal(q))) })
}

func label(index, of int, seed uint64) Label {
	return Label{Shard: engine.Shard{Index: index, Of: of}, Job: job.Job{Command: "duel", Settings: engine.Settings{Seed: seed}}}
}

// sound reports whether text reads as a whole shard.
func sound(text []byte) bool {
	c, err := read(bytes.NewReader(text), shardKind)
	return err == nil && c.ended && c.badLine == 0
}

func TestEveryCutAndChangeOfAShardShows(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, WriteShard("s", label(0, 1, 1), solvedParts(t, 2)))
	text := bytes.TrimSpace(must(os.ReadFile("s")))
	if !sound(text) {
		t.Fatal("the shard does not read back")
	}
	for i := range text {
		changed := slices.Clone(text)
		changed[i] ^= 1
		if sound(text[:i]) || sound(changed) {
			t.Fatalf("a cut or a change at byte %d goes unseen", i)
		}
	}
	lines := strings.SplitAfter(string(text)+"\n", "\n")
	for want, damaged := range map[string]string{
		"s was altered on line 2":  lines[0] + lines[2] + lines[1] + lines[3],
		"s was altered on line 3":  lines[0] + lines[1] + lines[3],
		"s was altered on line 5":  string(text) + "\n" + string(text),
		"s was cut short: copy it": lines[0] + lines[1] + lines[2][:20],
		"run --shard 0/1 again":    lines[0] + lines[1],
		"s was cut short or":       lines[0][:40],
		"altered on its first":     strings.Replace(string(text), `"seed":1`, `"seed":2`, 1),
		"s has format 2":           `{"kind":"shard","format":2,"job":7}`,
		"s is a checkpoint file":   `{"format":1,"kind":"checkpoint"}`,
		"s is not a shard file":    `{"format":1,"exact":{}}`,
		"s is empty":               "",
	} {
		check(t, os.WriteFile("s", []byte(damaged), 0o666))
		_, err := ReadShard("s")
		wantError(t, err, want)
	}
}

func TestAShardSurvivesTransferAsText(t *testing.T) {
	t.Chdir(t.TempDir())
	parts := solvedParts(t, 2)
	check(t, WriteShard("s", label(0, 1, 1), parts))
	text := string(must(os.ReadFile("s")))
	for name, copied := range map[string]string{
		"CRLF":        strings.ReplaceAll(text, "\n", "\r\n"),
		"BOM":         "\ufeff" + text,
		"empty lines": strings.ReplaceAll(text, "\n", " \n\n"),
		"UTF-16":      must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
	} {
		check(t, os.WriteFile("s", []byte(copied), 0o666))
		if got, err := ReadShard("s"); err != nil || !sameParts(got.Parts, parts) {
			t.Errorf("%s: %d parts, %v", name, len(got.Parts), err)
		}
	}
}

func TestReadSetRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, l := range map[string]Label{
		"a0": label(0, 3, 1), "a1": label(1, 3, 1), "a2": label(2, 3, 1), "copy": label(1, 3, 1),
		"seed": label(2, 3, 2), "half": label(1, 2, 1), "many": label(0, 50, 1), "beyond": label(3, 3, 1),
	} {
		check(t, WriteShard(name, l, nil))
	}
	if set, err := ReadSet([]string{"a2", "a0", "a1"}); err != nil || set[0].Path != "a0" {
		t.Errorf("a whole set gives %v, %v", set, err)
	}
	for files, want := range map[string]string{
		"a0 a2":         "shard 1 of 3 is missing",
		"a1":            "shards 0, 2 of 3 are missing",
		"many":          "9, 10 and 39 more of 50",
		"a0 a1 a2 copy": "shard 1 is given twice, in a1 and copy",
		"a0 a1 seed":    "a0 and seed are from different jobs (they differ in --seed)",
		"a0 half":       "a0 is one of 3 shards, and half one of 2",
		"beyond":        "shard 3 of 3, which cannot be",
		"a0 absent":     "cannot read absent",
	} {
		_, err := ReadSet(strings.Fields(files))
		wantError(t, err, want)
	}
}

// saveEach saves parts to the checkpoint c, one save for each.
func saveEach(t *testing.T, parts []engine.Part) {
	c := must(OpenCheckpoint("c", label(0, 0, 1)))
	defer c.Close()
	k := newRecorder(c)
	for _, part := range parts {
		k.Record(part)
		check(t, k.save())
	}
}

func saved() ([]engine.Part, int) {
	c := must(OpenCheckpoint("c", label(0, 0, 1)))
	defer c.Close()
	return c.Saved, c.DamagedAt
}

// A crash may leave any beginning of what was being appended.
func TestACheckpointCutAnywhereKeepsItsWholeLines(t *testing.T) {
	t.Chdir(t.TempDir())
	parts := solvedParts(t, 3)
	saveEach(t, parts)
	text := must(os.ReadFile("c"))
	for size := bytes.IndexByte(text, '\n'); size < len(text); size++ {
		check(t, os.WriteFile("c", text[:size], 0o666))
		lines := bytes.Count(text[:size+1], []byte("\n")) - 1
		got, damagedAt := saved()
		if damagedAt != 0 || !sameParts(got, parts[:lines]) {
			t.Fatalf("cut at byte %d: %d parts, damaged at %d; want %d parts", size, len(got), damagedAt, lines)
		}
		if size%97 == 0 {
			saveEach(t, parts[lines:])
			if got, _ := saved(); !sameParts(got, parts) {
				t.Fatalf("resumed from byte %d: %d parts", size, len(got))
			}
		}
	}
}

func TestADamagedCheckpointKeepsWhatCameBefore(t *testing.T) {
	t.Chdir(t.TempDir())
	parts := solvedParts(t, 3)
	saveEach(t, parts)
	check(t, os.WriteFile("c", bytes.Replace(must(os.ReadFile("c")), []byte(`"job":1`), []byte(`"job":2`), 1), 0o666))
	if got, damagedAt := saved(); damagedAt != 3 || !sameParts(got, parts[:1]) {
		t.Errorf("%d parts, damaged at line %d; want 1 and 3", len(got), damagedAt)
	}
}

func TestALongJobKeepsASmallCheckpoint(t *testing.T) {
	t.Chdir(t.TempDir())
	const shares = 150
	long := tinyDuel()
	long.Settings = engine.Settings{Method: engine.Dice, Fights: 1_200_000}
	var parts []engine.Part
	for i := range shares {
		o := engine.Options{Shard: engine.Shard{Index: i, Of: shares}, Record: func(p engine.Part) { parts = append(parts, p) }}
		if _, err := engine.RunAll(t.Context(), []engine.Job{long}, o); !errors.Is(err, engine.ErrShardDone) {
			t.Fatal(err)
		}
	}
	saveEach(t, parts)
	got, _ := saved()
	if len(got) >= len(parts) || len(got) > spareLines+2 || !sameParts(must(engine.Merge(got)), must(engine.Merge(parts))) {
		t.Errorf("%d parts were kept as %d lines, or do not add up", len(parts), len(got))
	}
}

func TestOpenCheckpointRefusesAndTouchesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	saveEach(t, solvedParts(t, 1))
	check(t, WriteShard("s", label(0, 1, 1), nil))
	check(t, os.WriteFile("notes", []byte("my campaign"), 0o666))
	check(t, os.WriteFile("newer", []byte(`{"format":7,"kind":"checkpoint"}`), 0o666))
	for _, c := range []struct {
		path  string
		label Label
		want  string
	}{
		{"c", label(0, 0, 2), "another job, which differs in --seed"},
		{"c", label(0, 2, 1), "another job, which differs in --shard"},
		{"s", label(0, 1, 1), "s is a shard file, not a checkpoint file"},
		{"notes", label(0, 0, 1), "notes is not a checkpoint file"},
		{"newer", label(0, 0, 1), "newer has format 7"},
	} {
		before := must(os.ReadFile(c.path))
		_, err := OpenCheckpoint(c.path, c.label)
		wantError(t, err, c.want)
		if !bytes.Equal(before, must(os.ReadFile(c.path))) {
			t.Errorf("%s was changed", c.path)
		}
	}

	synctest.Test(t, func(t *testing.T) {
		held := must(OpenCheckpoint("c", label(0, 0, 1)))
		_, err := OpenCheckpoint("./c", label(0, 0, 1))
		wantError(t, err, "in use by another process")

		// A killed process holds its lock for a moment longer.
		time.AfterFunc(300*time.Millisecond, held.Close)
		must(OpenCheckpoint("c", label(0, 0, 1))).Close()
	})
	if got := fmt.Sprint(must(os.ReadDir("."))); got != "[- c - newer - notes - s]" {
		t.Errorf("the folder has %s", got)
	}
}

// BenchmarkSaveSolvedCell is what a checkpoint adds to each cell of an exact sweep.
func BenchmarkSaveSolvedCell(b *testing.B) {
	const cells = 1000
	parts := solvedParts(b, cells)
	for b.Loop() {
		sum := newChain()
		must(sum.appendParts(nil, must(engine.Merge(parts))))
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*cells), "ns/cell")
}
