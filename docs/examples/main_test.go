package main

import (
	"bytes"
	"encoding/json"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

// Each example, as a fight to type.
var examples = map[string]struct {
	fight   []string
	off, on string // the values of vary that leave the example out, and bring it in
	vary    string
	logs    string // what only the example brings to a log
	chooses bool
}{
	"exploding": {
		fight: []string{"bx", "hp=16 weapon=1d2", "hp=8", "--rule", "exploding=on"},
		vary:  "rule.exploding", off: "off", on: "on", logs: `damage 1d2! `,
	},
	"soak": {
		fight: []string{"bx", "hp=20 ac=3 weapon=1d3", "hp=20 weapon=5", "--rule", "soak=on"},
		vary:  "rule.soak", off: "off", on: "on", logs: `A takes 2 `,
	},
	"second wind": {
		fight: []string{"bx", "hp=9 weapon=1d3", "hp=7 weapon=1d4", "--rule", "second-wind=on"},
		vary:  "rule.second-wind", off: "off", on: "on", logs: `takes a second wind: healing 1d6`, chooses: true,
	},
	"fifth": {
		fight: []string{"fifth", "hp=12 ac=14 mod=3 weapon=shortsword offhand=dagger reckless=best", "hp=14 ac=14 mod=2 weapon=greatsword"},
		vary:  "a.reckless", off: "off", on: "best", logs: `A takes a turn: A chooses`, chooses: true,
	},
}

func TestEachExampleGetsEveryCommand(t *testing.T) {
	for name, example := range examples {
		t.Run(name, func(t *testing.T) {
			answerTo := func(command string, flags ...string) []byte {
				var stdout, stderr bytes.Buffer
				args := slices.Concat([]string{command}, example.fight, flags)
				if status := app.Run(t.Context(), args, &stdout, &stderr); status != 0 {
					t.Fatalf("%q: status %d: %s", args, status, &stderr)
				}
				return stdout.Bytes()
			}
			chart := filepath.Join(t.TempDir(), "chart.png")

			duel := decode[engine.Result](t, answerTo("duel", "--json", "--chart", chart))
			score := duel.Exact.AScore
			if got := duel.Simulated; got.Way != engine.ByTables || math.Abs(got.AScore.Value-score) > 0.002 {
				t.Errorf("score %v by %s, want %v on the fast path", got.AScore.Value, got.Way, score)
			}
			if picture, err := os.ReadFile(chart); err != nil {
				t.Error(err)
			} else if _, err := png.Decode(bytes.NewReader(picture)); err != nil {
				t.Errorf("the chart: %v", err)
			}

			if log := answerTo("duel", "--log", "1", "--method", "exact"); !bytes.Contains(log, []byte(example.logs)) {
				t.Errorf("no %q in the log:\n%s", example.logs, log)
			}

			cells := decode[ask.SweepResult](t, answerTo("sweep", "--json", "--vary", example.vary+"="+example.off+","+example.on)).Cells
			if off, on := cells[0].Exact.AScore, cells[1].Exact.AScore; math.Abs(on-score) > 1e-9 || math.Abs(off-score) < 1e-3 {
				t.Errorf("the sweep scores %v without and %v with, and the duel %v", off, on, score)
			}

			if example.chooses {
				best := decode[ask.TacticsResult](t, answerTo("tactics", "--json")).Choices[0]
				if math.Abs(best.Score-score) > 1e-9 || best.Score <= slices.Max(best.Fixed) {
					t.Errorf("best play scores %v, fixed play %v, and the duel %v", best.Score, best.Fixed, score)
				}
			}
		})
	}
}

func decode[T any](t *testing.T, text []byte) (result T) {
	t.Helper()
	if err := json.Unmarshal(text, &result); err != nil {
		t.Fatal(err)
	}
	return result
}
