package engine_test

import (
	"math"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/bx"
)

// Hit points that are rolled late give the odds of a mixture of fights, one for
// each pair of totals, in which nothing is rolled.
func TestHitPointsRolledWhenFirstNeeded(t *testing.T) {
	solve := func(a, b string) *engine.Solved {
		duel, err := bx.System().Parse(a, b, "morale=on")
		if err != nil {
			t.Fatal(err)
		}
		result, err := engine.Run(t.Context(), duel, engine.Options{Settings: engine.Settings{Method: engine.Exact}})
		if err != nil {
			t.Fatal(err)
		}
		return result.Exact
	}
	figures := func(s *engine.Solved) []float64 {
		return []float64{s.AWins, s.MeanRounds, s.Survival[2], s.BWins * *s.BMeanLeft}
	}
	for _, c := range []struct{ a, b string }{
		{"", ""}, {"target=weakest", ""}, {"target=random on-hit=drain", "level=2"}, {"blast=1d3 target=weakest", "regen=1"},
		{"on-hit=poison", "heal=2 morale=7"}, {"target=spread", "hurt=1 blast=hp"},
	} {
		a, b := "hp=4 weapon=1d3 "+c.a, " weapon=1d2 "+c.b
		want, totals := make([]float64, 4), []string{"1", "1", "3", "5"} // 1d4x2-3, and at least 1
		for _, first := range totals {
			for _, second := range totals {
				for i, figure := range figures(solve(a, "hp="+first+b+" | hp="+second+b)) {
					want[i] += figure / 16
				}
			}
		}
		for i, got := range figures(solve(a, "hp=1d4x2-3 count=2"+b)) {
			if math.Abs(got-want[i]) > 1e-9 {
				t.Errorf("%q against %q: figure %d is %v, want %v", c.a, c.b, i, got, want[i])
			}
		}
	}
}
