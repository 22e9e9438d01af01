package bench

// These benchmarks report a cost against a baseline that is timed in the same run.

import (
	"errors"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/bench/internal/baseline"
	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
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

// cpuSeconds returns the CPU time of one call, the garbage collector's included.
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

// Solves 10,000 different duels, centred on short.
func BenchmarkBudgetSweep(b *testing.B) {
	sweep := ask.Sweep{
		Duel: measure.Short.Duel,
		Vary: []string{"a.hp=8..12", "b.hp=8..12", "a.ac=5..9", "b.ac=5..9", "a.hit=-2..1", "b.hit=-1..2"},
	}
	inPlainC(b, baseline.Short, func() {
		result, err := sweep.Run(b.Context(), measure.OneWorker(engine.Exact, 0))
		if err != nil {
			b.Fatal(err)
		}
		unsolved := func(c ask.SweepCell) bool { return c.Exact == nil }
		if len(result.Cells) != 10_000 || slices.ContainsFunc(result.Cells, unsolved) {
			b.Fatal("the sweep did not solve 10,000 duels")
		}
	})
}

// The time and memory that it takes to refuse a fight that is too large to solve.
func BenchmarkBudgetTooLarge(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := measure.Crowd.Solve(b.Context()); !errors.Is(err, engine.ErrTooLarge) {
			b.Fatalf("got %v, want ErrTooLarge", err)
		}
	}
}
