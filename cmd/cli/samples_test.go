package cli_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/scenarios"
)

// The samples are files of format 1, which every later version must still open.
// Once a format is released they are never remade: a new format gets a new folder.
var remakeSamples = flag.Bool("remake-samples", false, "write the samples of the file formats again")

const (
	samples     = "testdata/format1/"
	sampleDuel  = "duel bx hp=3 hp=4 --fights 3e6"
	sampleSweep = "sweep bx hp=3 hp=4 --vary a.ac=2..5 --method dice --fights 1000 --workers 1 --csv"
)

// inProcess runs a command that must succeed.
func inProcess(t *testing.T, command string, more ...string) (stdout, stderr string) {
	t.Helper()
	var out, said strings.Builder
	if status := riposte().Run(t.Context(), slices.Concat(strings.Fields(command), more), &out, &said); status != 0 {
		t.Fatalf("%s: exit status %d: %s", command, status, &said)
	}
	return out.String(), said.String()
}

func contentsOf(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func store(t *testing.T, path string, text []byte) {
	t.Helper()
	if err := atomicfile.Write(path, text); err != nil {
		t.Fatal(err)
	}
}

func TestSampleShardsMerge(t *testing.T) {
	if *remakeSamples {
		inProcess(t, sampleDuel+" --shard 0/2 --shard-file "+samples+"0.shard")
		inProcess(t, sampleDuel+" --shard 1/2 --shard-file "+samples+"1.shard")
		unsharded, _ := inProcess(t, sampleDuel+" --json")
		store(t, samples+"unsharded.json", []byte(unsharded))
	}
	var got, want struct {
		Simulated struct {
			Fights, Rounds int64
			AWins          struct{ Value float64 } `json:"a_wins"`
		}
	}
	merged, _ := inProcess(t, "merge --json", samples+"0.shard", samples+"1.shard")
	if json.Unmarshal([]byte(merged), &got) != nil || json.Unmarshal(contentsOf(t, samples+"unsharded.json"), &want) != nil ||
		got != want || got.Simulated.Fights != 3e6 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSampleCheckpointResumes(t *testing.T) {
	checkpoint := filepath.Join(t.TempDir(), "c")
	if *remakeSamples {
		inProcess(t, sampleSweep, "--checkpoint", checkpoint)
		lines := bytes.SplitAfter(contentsOf(t, checkpoint), []byte("\n"))
		store(t, samples+"killed.checkpoint", slices.Concat(lines[0], lines[1], lines[2], lines[3][:50]))
	}
	store(t, checkpoint, contentsOf(t, samples+"killed.checkpoint"))
	want, _ := inProcess(t, sampleSweep)
	got, said := inProcess(t, sampleSweep, "--checkpoint", checkpoint)
	if diff := cmp.Diff(want, got); diff != "" || !strings.HasPrefix(said, "Resuming") {
		t.Error(said, diff)
	}
}

// No field of results.json may be dropped or renamed, or change its type.
func TestSampleResultsRead(t *testing.T) {
	if *remakeSamples {
		out := t.TempDir()
		inProcess(t, "run --fights 10 --max-rounds 3 --seed 7 --out", out)
		store(t, samples+"results.json", contentsOf(t, filepath.Join(out, "results.json")))
	}
	var file struct {
		Format  int
		Version string
		Seed    uint64
		scenarios.Results
	}
	decoder := json.NewDecoder(bytes.NewReader(contentsOf(t, samples+"results.json")))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&file); err != nil {
		t.Fatal(err)
	}
	if file.Format != 1 || file.Version == "" || file.Seed != 7 || file.Settings.Fights != 10 ||
		file.Claims[0].Verdict != scenarios.Holds || file.Studies[0].Duels[0].Simulated.Fights != 10 {
		t.Errorf("read as %+v", file)
	}
}
