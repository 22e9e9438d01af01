package bench

import (
	"errors"
	"testing"

	"github.com/riposte-sim/riposte/bench/internal/baseline"
	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
)

// simulate times a whole process of the product.
func simulate(b *testing.B, product measure.Product, d measure.Duel, m engine.Method, k engine.Kernel, fights int64) measure.Timed {
	b.Helper()
	o := measure.OneWorker(m, fights)
	o.Kernel = k
	timed, way, err := measure.Simulate(product.Command(b.Context(), d, o))
	if err != nil || m == engine.Sim && way != engine.ByTables {
		b.Fatalf("%s is simulated by %s: %v", d.Name, way, err)
	}
	return timed
}

// Each party fight, over plain C on the nearest that it plays. The odds must be
// those of the dice way, and of C where that plays the same fight.
func BenchmarkParty(b *testing.B) {
	inC, err := baseline.BuildPartyInC(b.Context(), b.TempDir())
	if errors.Is(err, baseline.ErrMissing) {
		b.Skip(err)
	} else if err != nil {
		b.Fatal(err)
	}
	product := build(b)
	for _, c := range []struct {
		fight, inC measure.Duel
		fights     int64
	}{
		{measure.Brawl, measure.Brawl, 4e6},
		{measure.Skirmish, measure.Skirmish, 3e6},
		{measure.Focus, measure.Brawl, 16e6},
		{measure.Crypt, measure.Brawl, 2e6},
		{measure.Warband, measure.Skirmish, 1e6},
	} {
		contend := func(name string, m engine.Method, k engine.Kernel, fights int64) {
			b.Run("fight="+c.fight.Name+"/"+name, func(b *testing.B) {
				truth := simulate(b, product, c.fight, engine.Dice, "", 20_000)
				var ratio, rateInC float64
				for b.Loop() {
					plain, err := inC.Play(b.Context(), c.inC, 1e6)
					if err != nil {
						b.Fatal(err)
					}
					timed := simulate(b, product, c.fight, m, k, fights)
					if err = timed.CheckAgainst(truth.Sample); err == nil && c.fight.Name == c.inC.Name {
						err = timed.CheckAgainst(plain.Sample)
					}
					if err != nil {
						b.Fatal(err)
					}
					ratio += timed.Rate() / plain.Rate()
					rateInC += plain.Rate()
				}
				b.ReportMetric(ratio/float64(b.N), "x-plain-C")
				b.ReportMetric(rateInC/float64(b.N)/1e6, "C-Mrounds/s")
			})
		}
		for _, k := range engine.Kernels() {
			contend("kernel="+string(k), engine.Sim, k, c.fights)
		}
		contend("way=dice", engine.Dice, "", c.fights/20)
	}
}

// A fight's cost should grow no faster than its attacks, which are in proportion to
// its members and its rounds. Compiling is timed apart, as a run of one fight.
func BenchmarkBattle(b *testing.B) {
	for _, perSide := range []int{20, 50, 100} {
		d, fights := measure.Battle(perSide), int64(2e6/perSide)
		b.Run("fight="+d.Name, func(b *testing.B) {
			began := measure.CPUSeconds()
			run(b, d, measure.OneWorker(engine.Sim, 1))
			compiling := measure.CPUSeconds() - began
			var rounds int64
			seconds := cpuSeconds(b, func() { rounds = run(b, d, measure.OneWorker(engine.Sim, fights)).Simulated.Rounds })
			b.ReportMetric((seconds-compiling)*1e9/float64(rounds)/float64(2*perSide), "ns/member-round")
			b.ReportMetric(compiling*1e3, "ms-compiling")
		})
	}
}
