package bench

// These benchmarks report a cost against a baseline that is timed in the same run.

import (
	"errors"
	"fmt"
	"testing"

	"github.com/riposte-sim/riposte/bench/internal/baseline"
	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
)

// yardstick times a baseline on a duel.
func yardstick(b *testing.B, base baseline.Baseline, d baseline.Duel) measure.Timed {
	b.Helper()
	play, err := base.Prepare(b.Context(), b.TempDir())
	if errors.Is(err, baseline.ErrMissing) {
		b.Skip(err)
	} else if err != nil {
		b.Fatal(err)
	}
	timed, err := play(b.Context(), d, fightsFor(b, d.Duel, 2e7))
	if err != nil {
		b.Fatal(err)
	}
	return timed
}

// cpuSeconds gives the CPU time of one call, the garbage collector's included.
func cpuSeconds(b *testing.B, work func()) float64 {
	b.ReportAllocs()
	began := measure.CPUSeconds()
	for b.Loop() {
		work()
	}
	return (measure.CPUSeconds() - began) / float64(b.N)
}

// inPlainC reports how many fights of a duel plain C plays in the time of some work.
func inPlainC(b *testing.B, d baseline.Duel, work func()) {
	c := yardstick(b, baseline.PlainC, d)
	b.ReportMetric(cpuSeconds(b, work)/c.Seconds*float64(c.Fights()), "C-fights/op")
}

func BenchmarkBudgetDice(b *testing.B) {
	plain, o := yardstick(b, baseline.PlainGo, baseline.Short), measure.OneWorker(engine.Dice, 500_000)
	var rounds int64
	seconds := cpuSeconds(b, func() { rounds = run(b, measure.Short, o).Simulated.Rounds })
	allocs, err := measure.AllocsPerRound(b.Context(), measure.Short, o)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(rounds)/seconds/plain.Rate(), "x-plain-Go")
	b.ReportMetric(allocs, "allocs/round")
}

func BenchmarkBudgetSolve(b *testing.B) {
	for _, d := range []baseline.Duel{baseline.Long, baseline.Longer} {
		b.Run("duel="+d.Name, func(b *testing.B) {
			inPlainC(b, d, func() { run(b, d.Duel, measure.OneWorker(engine.Exact, 0)) })
		})
	}
}

func BenchmarkBudgetCompile(b *testing.B) {
	inPlainC(b, baseline.Short, func() { run(b, measure.Short, measure.OneWorker(engine.Sim, 1)) })
}

// vary sets keys of a duel, given as paths and values in turn.
func vary(b *testing.B, d measure.Duel, settings ...string) measure.Duel {
	for i := 0; i < len(settings); i += 2 {
		var err error
		if d.Duel, err = d.With(settings[i], settings[i+1]); err != nil {
			b.Fatal(err)
		}
	}
	return d
}

// Solves 10,000 different duels centred on short. Setting their keys is timed too.
func BenchmarkBudgetSweep(b *testing.B) {
	inPlainC(b, baseline.Short, func() {
		jobs := make([]engine.Job, 10_000)
		for i := range jobs {
			d := vary(b, measure.Short,
				"a.hp", fmt.Sprint(8+i%5), "b.hp", fmt.Sprint(8+i/5%5),
				"a.ac", fmt.Sprint(5+i/25%5), "b.ac", fmt.Sprint(5+i/125%5),
				"a.hit", fmt.Sprint(i/625%4-2), "b.hit", fmt.Sprint(i/2500-1))
			jobs[i] = engine.Job{Matchup: d.Duel, Settings: engine.Settings{Method: engine.Exact}, Brief: true}
		}
		results, err := engine.RunAll(b.Context(), jobs, engine.Options{Workers: 1})
		for _, result := range results {
			err = errors.Join(err, result.Err)
		}
		if err != nil {
			b.Fatal(err)
		}
	})
}

// The time and memory that it takes to refuse a fight that is too large to solve.
func BenchmarkBudgetTooLarge(b *testing.B) {
	crowd := vary(b, measure.Long, "both.count", "6", "both.target", "random")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := crowd.Solve(b.Context()); !errors.Is(err, engine.ErrTooLarge) {
			b.Fatalf("got %v, want ErrTooLarge", err)
		}
	}
}
