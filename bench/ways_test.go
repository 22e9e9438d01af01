package bench

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
)

func name(d measure.Duel) string { return fmt.Sprintf("system=%s/duel=%s", d.System().Name(), d.Name) }

func run(b *testing.B, d measure.Duel, o engine.Options) engine.Result {
	b.Helper()
	result, err := d.Run(b.Context(), o)
	if err != nil {
		b.Fatal(err)
	}
	return result
}

// loop times one run of a duel, and reports the rounds simulated per second.
func loop(b *testing.B, d measure.Duel, o engine.Options) {
	b.ReportAllocs()
	var rounds int64
	for b.Loop() {
		if s := run(b, d, o).Simulated; s != nil {
			rounds += s.Rounds
		}
	}
	if o.Fights > 1 {
		b.ReportMetric(float64(rounds)/b.Elapsed().Seconds(), "rounds/s")
	}
}

// fightsFor returns how many fights of a duel play so many rounds.
func fightsFor(b *testing.B, d measure.Duel, rounds float64) int64 {
	return int64(rounds / run(b, d, measure.OneWorker(engine.Exact, 0)).Exact.MeanRounds)
}

func BenchmarkTables(b *testing.B) {
	for _, d := range slices.Concat(measure.References, measure.Others) {
		for _, k := range engine.Kernels() {
			b.Run(name(d)+"/kernel="+string(k), func(b *testing.B) {
				o := measure.OneWorker(engine.Sim, fightsFor(b, d, 1e8))
				o.Kernel = k
				loop(b, d, o)
			})
		}
	}
}

func BenchmarkDice(b *testing.B) {
	for _, d := range measure.References {
		b.Run(name(d), func(b *testing.B) { loop(b, d, measure.OneWorker(engine.Dice, fightsFor(b, d, 5e5))) })
	}
}

func BenchmarkExact(b *testing.B) {
	for _, d := range measure.References {
		b.Run(name(d), func(b *testing.B) { loop(b, d, measure.OneWorker(engine.Exact, 0)) })
	}
}

// One fight on tables is all compiling.
func BenchmarkCompile(b *testing.B) {
	for _, d := range measure.References {
		b.Run(name(d), func(b *testing.B) { loop(b, d, measure.OneWorker(engine.Sim, 1)) })
	}
}

func BenchmarkPool(b *testing.B) {
	for workers := 1; workers <= runtime.NumCPU(); workers *= 2 {
		b.Run(fmt.Sprint("workers=", workers), func(b *testing.B) {
			o := measure.OneWorker(engine.Sim, int64(workers)*30_000_000)
			o.Workers = workers
			loop(b, measure.Short, o)
		})
	}
}

func BenchmarkChart(b *testing.B) {
	exact := run(b, measure.Long, measure.OneWorker(engine.Exact, 0)).Exact
	lines := plots.Lines{Title: "Survival", Y: plots.Axis{Unit: plots.Percent}, Steps: true}
	for side, standing := range [][]float64{exact.AStanding, exact.BStanding} {
		series := plots.Series{Name: fmt.Sprint("side ", side+1)}
		for round, p := range standing {
			series.Points = append(series.Points, plots.Point{X: float64(round), Y: p})
		}
		lines.Series = append(lines.Series, series)
	}
	heat := plots.Heatmap{Title: "Lead", Cells: make([][]plots.Cell, 14)}
	for row := range heat.Cells {
		heat.X.Names = append(heat.X.Names, fmt.Sprint(row+1))
		for column := range heat.Cells {
			heat.Cells[row] = append(heat.Cells[row], plots.Cell{Value: float64(row - column)})
		}
	}
	heat.Y = heat.X

	for _, chart := range []plots.Chart{lines, heat} {
		for _, format := range []plots.Format{plots.PNG, plots.SVG} {
			b.Run(fmt.Sprintf("chart=%T/format=%s", chart, format), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := plots.Write(io.Discard, chart, format); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
