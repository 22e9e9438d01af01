package steps

import (
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
)

func BenchmarkRun(b *testing.B) {
	for _, c := range parties {
		for _, k := range lanes.Kernels() {
			b.Run(c.name+"/"+string(k), func(b *testing.B) {
				p, err := Compile(b.Context(), c.declare(b), nil, 1000)
				if err != nil {
					b.Fatal(err)
				}
				var r Runner
				var rounds int64
				for b.Loop() {
					for _, byRound := range play(b, &r, p, k, 1<<15).Ended {
						for round, n := range byRound {
							rounds += int64(round) * n
						}
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(rounds), "ns/round")
			})
		}
	}
}
