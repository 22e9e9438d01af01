package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/journal"
	"github.com/riposte-sim/riposte/engine"
)

// A shard may come from anyone, and its checksums can be forged.
func TestAStoredJobChoosesNoCommandOrPath(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, forged := range []job.Job{
		{Command: "new", Args: []string{"folder"}},
		{Command: "merge", Args: []string{"shard"}},
		{Command: "dice"},
		{Command: "duel"},
		{Command: "duel", Args: []string{"bx", "hp=1", "hp=1", "--report", "page.html"}},
		{Command: "duel", Args: []string{"bx", "hp=1", "hp=1"}, Rules: []string{"--chart=a.png"}},
		{Command: "duel", Args: []string{"bx", "hp=1", "hp=1"}, Settings: engine.Settings{Fights: -1}},
		{Command: "run", Args: []string{"--out=elsewhere"}},
		{Command: "tournament", Args: []string{"bx", "--roster=shard"}},
		{Command: "balance", Args: []string{"bx", "hp=1", "hp=1"}},
		{Command: "\x1b[2J"},
	} {
		if err := journal.WriteShard("shard", journal.Label{Shard: engine.Shard{Of: 1}, Job: forged}, nil); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		status := riposte().Run(t.Context(), []string{"merge", "shard"}, &out, &out)
		files, err := os.ReadDir(".")
		if status != 2 || err != nil || len(files) != 1 || strings.Contains(out.String(), "\x1b") {
			t.Errorf("%q: exit status %d, files %v, output %q", forged.Words(), status, files, &out)
		}
	}
}
