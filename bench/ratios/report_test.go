package main

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
)

func TestRatiosArePassByPass(t *testing.T) {
	trial := &trial{passes: 3, yardstick: "plain C", entries: []*entry{
		{contender: "plain C", duel: measure.Short, rates: []float64{10, 20, 40}},
		{contender: "plain C", duel: measure.Long, rates: []float64{5, 5, 5}},
		{contender: "quick", duel: measure.Long, rates: []float64{50, 40, 30}},
		{contender: "quick", duel: measure.TwoBlades, rates: []float64{50, 40, 120}},
	}}
	for i, want := range [][]float64{{1, 1, 1}, {1, 1, 1}, {6, 8, 10}, {2, 3, 5}} {
		if got := trial.ratios(trial.entries[i]); !slices.Equal(got, want) {
			t.Errorf("entry %d has ratios %v, want %v", i, got, want)
		}
	}

	var table strings.Builder
	if trial.print(&table); !strings.Contains(table.String(), "3.00  (2.00 to 5.00)") {
		t.Errorf("the table lacks the median and range:\n%s", &table)
	}
	path := filepath.Join(t.TempDir(), "speed.svg")
	if err := trial.draw(path); err != nil {
		t.Fatal(err)
	}
	if svg, _ := os.ReadFile(path); !strings.Contains(string(svg), "quick") {
		t.Error("the chart lacks a contender")
	}
}

func TestAWrongAnswerFailsTheTrial(t *testing.T) {
	exact, err := measure.Short.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	playLong := func(ctx context.Context, fights int64) (measure.Timed, error) {
		result, err := measure.Long.Run(ctx, measure.OneWorker(engine.Sim, fights))
		if err != nil {
			t.Fatal(err)
		}
		return measure.Timed{Sample: measure.SampleOf(result.Simulated), Seconds: 1}, nil
	}
	trial := &trial{passes: 1, rounds: 1e5, entries: []*entry{{duel: measure.Short, exact: exact, pace: 1, play: playLong}}}
	if err := trial.measure(t.Context(), t.Output()); err == nil || !strings.Contains(err.Error(), "wrong answer") {
		t.Errorf("got %v, want a wrong answer", err)
	}
}
