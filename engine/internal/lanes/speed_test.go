package lanes

import (
	"math/rand/v2"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// forms has a duel for each form of table. Package bench times real rules.
var forms = []struct {
	name string
	duel
	walk bool
}{
	{name: "short", duel: short},
	{name: "long", duel: plainDuel(60, 60, attack(0.65, 1, 8), attack(0.6, 1, 10))},
	{name: "modes", duel: plainDuel(30, 30, attack(0.7, 1, 30), attack(0.7, 1, 30)).with(func(d *duel) { d.opening = between(0, 1) })},
	{name: "search", duel: plainDuel(60, 60, attack(0.6, 1, 59), attack(0.6, 1, 59))},
	{name: "two-draws", duel: plainDuel(300, 300, attack(0.3, 1, 140), attack(0.3, 1, 140))},
	{name: "wide", duel: plainDuel(10_000, 10_000, attack(0.5, 1, 20), attack(0.5, 1, 20)).with(func(d *duel) { d.opening = between(0, 4) })},
	{name: "walk", duel: short, walk: true},
}

func compiler(d duel, walk bool) func() *Program {
	if walk {
		g := d.graph()
		return func() *Program { return FromGraph(g, d.maxRounds) }
	}
	r := d.race()
	return func() *Program { return FromDamageRace(r, d.maxRounds) }
}

func BenchmarkCompile(b *testing.B) {
	for _, f := range forms {
		b.Run(f.name, func(b *testing.B) {
			compile := compiler(f.duel, f.walk)
			b.ReportAllocs()
			for b.Loop() {
				compile()
			}
		})
	}
}

func BenchmarkRun(b *testing.B) {
	for _, f := range forms {
		for _, k := range Kernels() {
			b.Run(f.name+"/"+string(k), func(b *testing.B) {
				p, seed := compiler(f.duel, f.walk)(), rand.NewPCG(1, 2).Uint64
				var r Runner
				var counts tally.Counts[int64]
				b.ReportAllocs()
				for b.Loop() {
					r.Run(p, k, seed, batchSize, &counts)
				}
				var rounds int64
				for _, byRound := range counts.Ended {
					for round, n := range byRound {
						rounds += int64(round) * n
					}
				}
				b.ReportMetric(float64(rounds)/b.Elapsed().Seconds(), "rounds/s")
			})
		}
	}
}
