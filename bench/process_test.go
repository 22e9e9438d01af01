package bench

// These benchmarks build the product, and run it as a user would.

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
)

func build(b *testing.B) measure.Product {
	product, err := measure.Build(b.Context(), b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	return product
}

// One process of two workers, against two processes of one that run together.
func BenchmarkBudgetWorkers(b *testing.B) {
	if runtime.NumCPU() < 2 {
		b.Skip("needs two cores")
	}
	product := build(b)
	elapsed := func(processes, workers int) time.Duration {
		o := measure.OneWorker(engine.Sim, int64(workers)*100_000_000)
		o.Workers = workers
		var all errgroup.Group
		began := time.Now()
		for range processes {
			all.Go(product.Command(b.Context(), measure.Short, o).Run)
		}
		if err := all.Wait(); err != nil {
			b.Fatal(err)
		}
		return time.Since(began)
	}
	var pooled, apart time.Duration
	for b.Loop() {
		pooled, apart = pooled+elapsed(1, 2), apart+elapsed(2, 1)
	}
	b.ReportMetric(apart.Seconds()/pooled.Seconds(), "x-two-processes")
}

// The CPU time of a fight and the peak of memory should not grow with the fights.
func BenchmarkBudgetScale(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("reads the peak of memory from Linux's /proc")
	}
	product := build(b)
	for _, fights := range []float64{1e8, 1e9, 1e10} {
		b.Run(fmt.Sprintf("fights=%.0e", fights), func(b *testing.B) {
			if testing.Short() && fights > 1e8 {
				b.Skip("too long for -short")
			}
			var cpu, peak float64
			for b.Loop() {
				command := product.Command(b.Context(), measure.Short, measure.OneWorker(engine.Sim, int64(fights)))
				if err := command.Start(); err != nil {
					b.Fatal(err)
				}
				peak = max(peak, peakMegabytes(command.Process.Pid))
				if err := command.Wait(); err != nil {
					b.Fatal(err)
				}
				cpu += (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds()
			}
			b.ReportMetric(cpu*1e9/fights/float64(b.N), "ns/fight")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}

// peakMegabytes watches a process until it ends. The figure that Wait gives will
// not do, since Linux starts it from the parent's.
func peakMegabytes(pid int) (peak float64) {
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		var kilobytes float64
		if _, err := fmt.Sscan(rest, &kilobytes); err != nil {
			return peak
		}
		peak = kilobytes * 1024 / 1e6
		time.Sleep(10 * time.Millisecond)
	}
}
