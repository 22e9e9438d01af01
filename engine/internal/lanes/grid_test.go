package lanes

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/exact"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

func graphOf(t *testing.T, system *keys.System, a, b, rules string) *chain.Graph {
	t.Helper()
	d, err := system.Parse(a, b, strings.Fields(rules)...)
	if err != nil {
		t.Fatal(err)
	}
	f, err := d.Fight()
	if err != nil {
		t.Fatal(err)
	}
	plan, err := f.Plan()
	if err != nil {
		t.Fatal(err)
	}
	whole, err := branch.Enumerate(t.Context(), state.NewRules(plan), 0)
	if err != nil {
		t.Fatal(err)
	}
	return &whole.Graph
}

func checkAgainstExact(t *testing.T, p *Program, g *chain.Graph, maxRounds int) {
	t.Helper()
	truth, err := exact.Graph(t.Context(), g, maxRounds, nil)
	if err != nil {
		t.Fatal(err)
	}
	checkProgram(t, new(Runner), p, &truth.Counts)
}

func TestGridsFollowTheExactOdds(t *testing.T) {
	for _, c := range []struct {
		system      *keys.System
		a, b, rules string
	}{
		{bx.System(), "hp=6 weapon=1d4 count=2", "hp=1d4 weapon=1d3 count=3", "surprise=roll"},
		{bx.System(), "hp=200 weapon=1d4 | hp=3 weapon=1d2 target=random", "hp=3 weapon=1d3 count=2 morale=7 target=weakest", "morale=on"},
		{bx.System(), "hp=2d4 weapon=1d4 heal=1d3", "hp=7 weapon=1d3 regen=1", ""},
		{d20.System(), "hp=7 bab=6 weapon=1d3", "hp=1d4 weapon=1d3 count=2", ""},
		{fifth.System(), "hp=3 weapon=1d2 death-saves | hp=4 weapon=1d2 heal=1d2", "hp=6 weapon=1d4+1 target=random", ""},
		{d6.System(), "skill=4D dodge=3D weapon=blaster-pistol", "skill=3D weapon=blaster-pistol count=2", ""},
	} {
		t.Run(c.a, func(t *testing.T) {
			g := graphOf(t, c.system, c.a, c.b, c.rules)
			for _, maxRounds := range []int{2, 1000} {
				checkAgainstExact(t, &Program{form: "grid", narrow: fromGrid(g, maxRounds, 0)}, g, maxRounds)
			}
		})
	}
}

func TestAPartyOnFirstTargetsSharesItsRows(t *testing.T) {
	g := graphOf(t, bx.System(), "hp=11 ac=4 weapon=1d8 count=4", "hp=1d8 ac=6 weapon=1d6 count=6", "")
	p := FromGraph(g, 1000)
	if p.Form() != "grid" {
		t.Errorf("the form is %q", p.Form())
	}
	checkAgainstExact(t, p, g, 1000)
}
