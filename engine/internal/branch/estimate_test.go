package branch

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/state/statetest"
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
	return statetest.Rules(t, duel)
}

// An estimate must stay within its margin of the true size, which enumeration counts.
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
		if got, nodes := s.states(), float64(len(whole.Kinds)); got >= s.margin()*nodes || got == 0 {
			t.Errorf("%s %q against %q: estimated %v states of %v", system.Name(), a, b, got, nodes)
		}
	}
}

// In these, rules rule out most combinations of hit points, or the opening has most
// of the branches that a sample meets.
func TestAFightThatJustFitsIsNotGivenUp(t *testing.T) {
	for _, c := range []struct {
		system *keys.System
		a, b   string
	}{
		{bx.System(), "hp=25 weapon=1 count=2 target=random", "hp=25 weapon=2 regen=3 count=3 target=spread"},
		{bx.System(), "hp=1d8 weapon=5 regen=3 target=random", "hp=12 weapon=1 regen=3 count=2"},
		{bx.System(), "hp=1d3 weapon=1d8 hit=20 count=3 target=weakest", "hp=1d3 weapon=1d3 count=2 target=weakest"},
		{fifth.System(), "hp=1 weapon=1 hit=20 count=3", "hp=1 weapon=1 hit=20 count=2"},
	} {
		rules := rulesOf(t, c.system, c.a, c.b)
		whole, err := Enumerate(t.Context(), rules, 0)
		if err != nil {
			t.Fatal(err)
		}
		s := sample(rules, change{}, budget{maxStates, maxBranches})
		// A branch that merges with another makes no edge, so there are more than these.
		if nodes, edges := len(whole.Kinds), len(whole.To); s.states() >= s.margin()*float64(nodes) || s.states()*s.meanBranches() >= s.margin()*float64(4*edges) {
			t.Errorf("%s against %s: estimated %v states of %d, with %v branches each", c.a, c.b, s.states(), nodes, s.meanBranches())
		}
	}
}

func TestHopelessFightsAreGivenUpByTheEstimate(t *testing.T) {
	const heroes = "hp=14 ac=2 weapon=1d8 target=%[1]s | hp=9 ac=4 count=3 target=%[1]s"
	for _, c := range []struct{ a, b, remedy string }{
		// Healing puts each member's full hit points in the state.
		{"hp=8 count=4 target=random", "hp=2d8 heal=1d6 count=3 target=spread", "a number for each hp"},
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

func TestARefusalUsesTheGamesOwnWords(t *testing.T) {
	for _, c := range []struct {
		system     *keys.System
		side, want string
	}{
		{d6.System(), "skill=5D weapon=blaster-pistol count=12 target=random", "combinations of wounds; it would take a lower count to fit"},
		{d20.System(), "hp=3 count=3", "turns in 720 orders; it would take a lower count to fit"},
	} {
		if got := string(explain(rulesOf(t, c.system, c.side, c.side), budget{1000, 6000})); !strings.HasSuffix(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// With both changes this fight is still over the budget, as enumerating it shows.
func TestMarksCountAgainstARemedy(t *testing.T) {
	rules := rulesOf(t, fifth.System(), "hp=1d8 weapon=1d6 heal=1d6 count=2 target=weakest", "hp=2d8 weapon=1d8 count=3 target=random")
	if got := string(explain(rules, budget{maxStates, maxBranches})); strings.Contains(got, "should fit") {
		t.Error(got)
	}
}
