package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/riposte-sim/riposte/bench/internal/baseline"
	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
)

// A trial is every contender on every duel that it can play.
type trial struct {
	passes    int
	rounds    float64 // for a contender of pace 1 to play in a pass
	yardstick string  // the baseline that counts as 1
	entries   []*entry
}

// An entry is one contender on one duel.
type entry struct {
	contender string
	duel      measure.Duel
	exact     *engine.Solved
	pace      float64 // roughly how fast, so that each runs about as long
	play      func(ctx context.Context, fights int64) (measure.Timed, error)
	rates     []float64 // by pass
}

func prepare(ctx context.Context, w io.Writer, folder string, short bool) (*trial, error) {
	t := &trial{passes: 5, rounds: 4e7, yardstick: baseline.PlainGo.Name}
	duels := slices.Concat(measure.References, measure.Others)
	if short {
		t.passes, t.rounds, duels = 1, 5e6, measure.References
	}
	if err := t.enterBaselines(ctx, w, folder); err != nil {
		return nil, err
	}
	product, err := measure.Build(ctx, folder)
	if err != nil {
		return nil, err
	}
	for _, d := range duels {
		t.enterProduct(product, d)
	}
	for _, e := range t.entries {
		if e.exact, err = e.duel.Solve(ctx); err != nil {
			return nil, fmt.Errorf("solving %s: %w", e.duel.Name, err)
		}
	}
	// Those that are compared run close together in time.
	place := func(e *entry) int {
		return slices.IndexFunc(duels, func(d measure.Duel) bool { return d.Name == e.duel.Name })
	}
	slices.SortStableFunc(t.entries, func(e, f *entry) int { return place(e) - place(f) })
	return t, nil
}

func (t *trial) enterBaselines(ctx context.Context, w io.Writer, folder string) error {
	for _, b := range baseline.All {
		play, err := b.Prepare(ctx, folder)
		if errors.Is(err, baseline.ErrMissing) {
			fmt.Fprintf(w, "Skipped %s: %v.\n", b.Name, err)
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", b.Name, err)
		}
		if b.Name == baseline.PlainC.Name {
			t.yardstick = b.Name
		}
		for _, d := range []baseline.Duel{baseline.Short, baseline.Long} {
			t.entries = append(t.entries, &entry{
				contender: b.Name, duel: d.Duel, pace: 0.5,
				play: func(ctx context.Context, fights int64) (measure.Timed, error) { return play(ctx, d, fights) },
			})
		}
	}
	return nil
}

func (t *trial) enterProduct(product measure.Product, d measure.Duel) {
	enter := func(name string, pace float64, m engine.Method, k engine.Kernel, want engine.Way) {
		play := func(ctx context.Context, fights int64) (measure.Timed, error) {
			o := measure.OneWorker(m, fights)
			o.Kernel = k
			timed, way, err := measure.Simulate(product.Command(ctx, d, o))
			if err == nil && way != want {
				err = fmt.Errorf("simulated by %s, not by %s", way, want)
			}
			return timed, err
		}
		t.entries = append(t.entries, &entry{contender: "Riposte, " + name, duel: d, pace: pace, play: play})
	}
	enter("dice way", 0.05, engine.Dice, "", engine.ByDice)
	for i, k := range engine.Kernels() {
		enter(string(k)+" kernel", 3+9*float64(i), engine.Sim, k, engine.ByTables)
	}
}

// measure takes all entries in turn, again and again, so that a change in the
// machine's load falls on all alike.
func (t *trial) measure(ctx context.Context, progress io.Writer) error {
	for pass := range t.passes {
		fmt.Fprintf(progress, "Pass %d of %d.\n", pass+1, t.passes)
		for _, e := range t.entries {
			timed, err := e.play(ctx, int64(t.rounds*e.pace/e.exact.MeanRounds))
			if err == nil {
				err = timed.Check(e.exact)
			}
			if err != nil {
				return fmt.Errorf("%s on %s: %w", e.contender, e.duel.Name, err)
			}
			e.rates = append(e.rates, timed.Rate())
		}
	}
	return nil
}

// Limits on allocations in a round. The pool makes a few for each chunk of fights.
// One for each fight, or for each block of them in a kernel, goes well over.
const (
	mostAllocsByDice   = 1e-2
	mostAllocsByTables = 3e-4
)

func checkAllocations(ctx context.Context) error {
	check := func(d measure.Duel, o engine.Options, most float64) error {
		allocs, err := measure.AllocsPerRound(ctx, d, o)
		if err == nil && allocs > most {
			err = fmt.Errorf("%s allocates %.2g times a round with method %v and kernel %q", d.Name, allocs, o.Method, o.Kernel)
		}
		return err
	}
	var failures error
	for _, d := range measure.References {
		failures = errors.Join(failures, check(d, measure.OneWorker(engine.Dice, 20_000), mostAllocsByDice))
		for _, k := range engine.Kernels() {
			o := measure.OneWorker(engine.Sim, 500_000)
			o.Kernel = k
			failures = errors.Join(failures, check(d, o, mostAllocsByTables))
		}
	}
	return failures
}
