package engine_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/simtest"
)

var conformanceSeed = flag.Uint64("conformance-seed", 1, "draws other fights for TestConformance")

// TestConformance holds every rule system to the same laws, over random fights.
func TestConformance(t *testing.T) {
	for _, c := range conformers() {
		for i, fight := range c.cases(t, *conformanceSeed) {
			t.Run(fmt.Sprintf("%s/%d", c.system.Name(), i), func(t *testing.T) {
				// A low limit leaves fights unresolved, and the other cuts stalemates short.
				settings := engine.Settings{Seed: *conformanceSeed, MaxRounds: []int{40, 40, 3}[i%3]}
				conform(t, c.system, fight, settings)
			})
		}
	}
}

func conform(t *testing.T, system *keys.System, c conformanceCase, s engine.Settings) {
	parse := func(a, b string) keys.Duel {
		duel, err := system.Parse(a, b, c.rules...)
		if err != nil {
			t.Fatal(err)
		}
		return duel
	}
	t.Logf("riposte duel %s %q %q --max-rounds %d, with the rules %v", system.Name(), c.a, c.b, s.MaxRounds, c.rules)
	r := simtest.Check(t, parse(c.a, c.b), s)
	if len(r.Members) == 2 && r.Simulated.Way == engine.ByDice {
		t.Error("a small duel is simulated by dice")
	}
	c.rules = append(c.rules, c.fair...)
	simtest.Mirror(t, parse(c.a, c.b), parse(c.b, c.a), s)
}
