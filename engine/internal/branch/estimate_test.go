package branch

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

func rulesOf(t *testing.T, system *keys.System, a, b string) *state.Rules {
	t.Helper()
	duel, err := system.Parse(a, b)
	if err != nil {
		t.Fatal(err)
	}
	fight, err := duel.Fight()
	if err != nil {
		t.Fatal(err)
	}
	plan, err := fight.Plan()
	if err != nil {
		t.Fatal(err)
	}
	return state.NewRules(plan)
}

// A fight is given up at twice the budget, so an estimate must stay below twice
// the true size, which enumeration counts.
func TestEstimateDoesNotOverstate(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	for i := range 12 {
		system := []*keys.System{bx.System(), d20.System(), fifth.System(), d6.System()}[i%4]
		side := func(count string) string {
			keys := "hp=" + pick("3", "5", "1d4") + " weapon=" + pick("1", "2", "1d3") + pick("", " regen=1", " on-hit=1")
			if system.Name() == "d6" {
				keys = "skill=4D weapon=4D strength=1D+2"
			}
			return fmt.Sprintf("%s count=%s target=%s", keys, count, pick("first", "weakest", "random", "spread"))
		}
		a, b := side(pick("1", "2")), side("2")
		rules := rulesOf(t, system, a, b)
		whole, err := Enumerate(t.Context(), rules, 0)
		if err != nil {
			t.Fatal(err)
		}
		s := sample(rules, change{}, budget{maxStates, maxBranches})
		if got, nodes := s.states(), float64(len(whole.Kinds)); got >= margin*nodes || got == 0 {
			t.Errorf("%s %q against %q: estimated %v states of %v", system.Name(), a, b, got, nodes)
		}
	}
}

func TestHopelessFightsAreGivenUpByTheEstimate(t *testing.T) {
	const heroes = "hp=14 ac=2 weapon=1d8 target=%[1]s | hp=9 ac=4 count=3 target=%[1]s"
	for _, c := range []struct{ a, b, remedy string }{
		{fmt.Sprintf(heroes, "random"), "hp=1d8 ac=6 count=6 target=random", "target=first for everyone should fit"},
		{fmt.Sprintf(heroes, "weakest"), "hp=1d8 ac=6 count=8", "target=first for everyone should fit"},
		{"hp=300 count=6 weapon=1d20", "hp=300 count=6 weapon=1d20", "a lower count or hp"},
	} {
		err := checkSize(rulesOf(t, bx.System(), c.a, c.b), budget{maxStates, maxBranches})
		if err == nil || !strings.Contains(err.Error(), c.remedy) {
			t.Errorf("%s against %s: got %v, want %q", c.a, c.b, err, c.remedy)
		}
	}
}
