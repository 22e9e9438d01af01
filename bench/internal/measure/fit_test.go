package measure

import (
	"math"
	"testing"

	"github.com/riposte-sim/riposte/engine"
)

// Mendel's peas, ten times over, against 9:3:3:1. His own counts give 0.470.
func TestChiSquareOfAKnownTable(t *testing.T) {
	c := cells{fights: 5560}
	c.add([]int64{3150, 1080, 1010, 320}, []float64{9.0 / 16, 3.0 / 16, 3.0 / 16, 1.0 / 16})
	if f := c.fit("peas"); math.Abs(f.ChiSquare-4.700) > 1e-3 || f.Freedom != 3 || math.Abs(f.P-0.195) > 1e-3 {
		t.Errorf("got %+v, want 4.700 on 3 degrees of freedom, and p = 0.195", f)
	}
}

func TestCheckRefusesAnotherDuel(t *testing.T) {
	exact, err := Short.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	other, err := Short.With("a.hit", "1")
	if err != nil {
		t.Fatal(err)
	}
	for d, right := range map[*Duel]bool{&Short: true, {"one better to hit", other}: false} {
		result, err := d.Run(t.Context(), OneWorker(engine.Sim, 50_000))
		if err != nil {
			t.Fatal(err)
		}
		if err := SampleOf(result.Simulated).Check(exact); (err == nil) != right {
			t.Errorf("%s: got %v", d.Name, err)
		}
	}
}

func TestCheckAgainstTellsSamplesApart(t *testing.T) {
	sample := func(wins, long int64) Sample {
		return Sample{Outcomes: [4]int64{wins, 10_000 - wins}, LastRound: []int64{0, 10_000 - long, long}}
	}
	// The standard error of each difference is 0.007.
	for other, alike := range map[[2]int64]bool{{5200, 4800}: true, {5400, 5000}: false, {5000, 5400}: false} {
		if err := sample(5000, 5000).CheckAgainst(sample(other[0], other[1])); (err == nil) != alike {
			t.Errorf("%v: %v", other, err)
		}
	}
}
