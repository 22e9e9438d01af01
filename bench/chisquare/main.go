// Chisquare simulates each reference duel a billion times, and tests the outcome,
// the last round and the winner's hit points against the exact odds. It exits
// with status 1 if any does not fit.
//
// Usage:
//
//	go run ./bench/chisquare [-fights 1e9] [-seed 1] [-all]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
)

func main() {
	fights := flag.Float64("fights", 1e9, "fights of each duel")
	seed := flag.Uint64("seed", 1, "the seed")
	all := flag.Bool("all", false, "test the duels beyond the reference ones too")
	flag.Parse()
	if !(*fights >= 1e4 && *fights <= engine.MaxFights) || flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "chisquare: give only flags, with -fights from 1e4 to %.0e\n", float64(engine.MaxFights))
		os.Exit(2)
	}
	duels := measure.References
	if *all {
		duels = slices.Concat(duels, measure.Others)
	}
	if err := run(context.Background(), os.Stdout, duels, engine.Settings{Fights: int64(*fights), Seed: *seed}); err != nil {
		fmt.Fprintln(os.Stderr, "chisquare:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, w io.Writer, duels []measure.Duel, s engine.Settings) (failures error) {
	fmt.Fprintf(w, "%d fights of each duel, seed %d. A test fails below p = %g.\n\n", s.Fights, s.Seed, measure.FalseAlarm)
	fmt.Fprintf(w, "%-18s %-16s %10s %8s %8s\n", "duel", "distribution", "chi-square", "freedom", "p")
	for _, d := range duels {
		result, err := d.Run(ctx, engine.Options{Settings: s})
		if err != nil {
			return fmt.Errorf("%s: %w", d.Name, err)
		}
		if result.Exact == nil || result.Simulated.Way != engine.ByTables {
			return fmt.Errorf("%s was not both solved and compiled: %v", d.Name, result.Notes)
		}
		sample := measure.SampleOf(result.Simulated)
		for _, f := range sample.Fits(result.Exact) {
			fmt.Fprintf(w, "%-18s %-16s %10.1f %8d %8.3f\n", d.Name, f.Of, f.ChiSquare, f.Freedom, f.P)
		}
		if err := sample.Check(result.Exact); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", d.Name, err))
		}
	}
	return failures
}
