package lanes

import (
	"runtime"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/exact"
	"github.com/riposte-sim/riposte/engine/internal/state/statetest"
	"github.com/riposte-sim/riposte/engine/internal/tally"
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
	whole, err := branch.Enumerate(t.Context(), statetest.Rules(t, d), 0)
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

// diagonal returns a fight in which both sides lose a hit point each round, and the rest
// cycles. Its grid has a layer for each rest, and one for the end.
func diagonal(totals, rests int32) *chain.Graph {
	g := &chain.Graph{Ends: []tally.End{{Outcome: tally.AWins}}, EndOf: make([]int32, totals+2)}
	points := make([]chain.Point, totals+2)
	for n := range totals + 1 {
		g.Kinds, g.Order = append(g.Kinds, chain.Start), append(g.Order, n)
		g.First, g.To, g.P = append(g.First, n), append(g.To, n+1), append(g.P, 1)
		if n < totals {
			points[n+1] = chain.Point{HP: [2]int32{n, n}, Rest: n % rests}
		}
	}
	g.Kinds, g.Order, g.First = append(g.Kinds, chain.Over), append(g.Order, totals+1), append(g.First, totals+1, totals+1)
	g.Kinds[0], points[0].Rest = chain.Within, rests
	g.Points = func() []chain.Point { return points }
	return g
}

// A dozen workers may each compile a grid that is far larger than its graph.
func TestAGridAllocatesItsCellsOnce(t *testing.T) {
	const totals, slack = 512, 1 << 20
	for rests, cells := range map[int32]int{31: maxGridCells, 32: 0} { // the second is too large
		g := diagonal(totals, rests)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		w := fromGrid(g, 1000, 0)
		runtime.ReadMemStats(&after)
		if got := int(after.TotalAlloc - before.TotalAlloc); got > 4*cells+slack {
			t.Errorf("%d rests: allocated %d bytes for %d cells", rests, got, cells)
		}
		if (w == nil) != (cells == 0) {
			t.Errorf("%d rests: a grid is made: %v", rests, w != nil)
		}
	}
}
