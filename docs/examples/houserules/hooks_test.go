package houserules_test

import (
	"math"
	"testing"

	"github.com/riposte-sim/riposte/docs/examples/houserules"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/bx"
)

// Each value is a closed form for A's wins. An attack hits 11 times in 20, and a
// save against paralysis fails 13 times in 20.
func TestRulesOnTurnsAndAttacks(t *testing.T) {
	const hit, stumbles = 0.55, 0.65
	system := bx.System(houserules.Cleave, houserules.Quiver, houserules.Fumbles, houserules.IndividualInitiative)
	// A leads by d6+2 against d6 in 26 of 36 rolls, and in half of the 4 ties.
	const leads = 28.0 / 36
	for _, c := range []struct {
		a, b, rules string
		rounds      int
		want        float64
	}{
		{"hp=1 cleaves", "hp=1 weapon=none count=3", "cleave=on", 1, hit * hit * hit},
		{"hp=1", "hp=1 weapon=none count=3", "cleave=on", 1, 0},
		{"hp=1 weapon=bow arrows=2", "hp=1 weapon=none", "quiver=on", 9, 1 - (1-hit)*(1-hit)},
		{"hp=1", "hp=1 weapon=none", "fumbles=on", 2, hit + (1-hit-0.05*stumbles)*hit},
		{"hp=1", "hp=1 weapon=none", "fumbles=on fumble-on=4", 2, hit + (1-hit-0.2*stumbles)*hit},
		{"hp=1 dex=2", "hp=1", "individual=on", 1, leads*hit + (1-leads)*(1-hit)*hit},
		{"hp=1 dex=2 slow", "hp=1", "individual=on", 1, (1 - hit) * hit},
		{"hp=1 dex=-5", "hp=1 surprised", "individual=on", 1, hit},
	} {
		duel, err := system.Parse(c.a, c.b, c.rules)
		if err != nil {
			t.Fatal(err)
		}
		result, err := engine.Run(t.Context(), duel, engine.Options{Settings: engine.Settings{Method: engine.Exact, MaxRounds: c.rounds}})
		if err != nil || math.Abs(result.Exact.AWins-c.want) > 1e-12 {
			t.Errorf("%v: got %+v (%v), want A to win %v", duel, result.Exact, err, c.want)
		}
	}
}
