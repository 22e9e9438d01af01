package steps

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/exact"
	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/roll"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// small are groups that the exact way solves.
var small = []typed{
	{"melee by sides", "bx", "hp=4 weapon=1d3/1d2 slow @ | hp=1d3 weapon=1d2", "hp=3 weapon=1d3 @ | hp=4 weapon=1d2 slow", ""},
	{"melee in order", "d20", "hp=7 bab=6 init=2 weapon=1d3/18/x2 @", "hp=1d4 ac=12 weapon=1d3 count=2", ""},
	{"melee with poison", "bx", "hp=6 weapon=1d3 on-hit=1d2 @", "hp=4 weapon=1d2/1d2 on-hit=none/poison count=2", ""},
	{"melee at the weakest", "bx", "hp=4 weapon=1d3/1d2 target=weakest | hp=1d3 weapon=1d2 @", "hp=3 weapon=1d3 target=weakest | hp=4 weapon=1d2 | hp=3 weapon=1", ""},
	{"melee that spreads", "bx", "hp=9 hit=4 weapon=1d2/1d3/1/1d2 target=spread", "hp=3 weapon=1d3 | hp=2 ac=2 weapon=1d2 | hp=4 weapon=1/1 target=spread slow", ""},
	{"melee in order, that spreads", "5e", "hp=6 hit=5 weapon=1d2 attacks=3 target=spread | hp=2 weapon=1d2", "hp=3 weapon=1d2 attacks=2 target=spread | hp=4 ac=16 weapon=1", ""},
	{"melee after surprise", "bx", "hp=4 weapon=1d3/1d2 @ | hp=1d3 weapon=1d2 surprises=3", "hp=3 weapon=1d3 @ | hp=4 weapon=1d2", "surprise=roll"},
	{"melee of all policies", "bx", "hp=4 weapon=1d3/1d2 target=spread | hp=1d3 weapon=1d2 target=weakest", "hp=3 weapon=1d3 @ | hp=4 weapon=1d2 slow", ""},
	{"morale", "bx", "hp=4 weapon=1d3 heal=1d2 morale=7 @ | hp=3 hurt=1 weapon=1d2 morale=5", "hp=1d3 weapon=1d2 on-hit=paralyse morale=6 count=2 @", "morale=on"},
	{"blast", "bx", "hp=5 weapon=1d2 blast=hp recharge=5 regen=1 @", "hp=2 weapon=1d2 count=3", ""},
	{"grips", "bx", "hp=5 hit=5 weapon=1d2/1d2 rend=1d2 ongoing=none/1d2 surprises=2 @", "hp=4 weapon=1d2 on-hit=drain | hp=3 weapon=1d3 resist", ""},
	{"shields", "bx", "hp=4 shield weapon=1d3 | hp=4 weapon=1d2 offhand=dagger parry-at=2", "hp=6 weapon=1d3/1d2 @", "sunder=on"},
	{"melee once nobody is flat-footed", "d20", "hp=6 ac=14 flat=10 bab=6 init=2 weapon=1d3/18/x2 @", "hp=1d4 ac=12 flat=9 weapon=1d3 on-hit=1d2 count=2", ""},
	{"seals", "d6", "skill=4D dodge=3D strength=2D weapon=blaster-pistol actions=2 @", "skill=3D dodge=2D strength=1D+2 weapon=blaster-pistol count=2", ""},
	{"dying", "5e", "hp=3 weapon=1d2 death-saves | hp=4 weapon=1d2 heal=1d2 mastery=vex", "hp=6 weapon=1d4+1 reckless=on @", ""},
	{"masteries", "5e", "hp=4 weapon=1d2 mastery=sap sneak=1d2 pack | hp=3 weapon=1d2 mastery=topple smite=1d2", "hp=7 weapon=1d2 on-hit=paralyse target=weakest", ""},
}

// large are held to the dice way.
var large = slices.Concat(parties, []typed{
	{"troopers", "d6", "skill=5D dodge=4D strength=3D perception=3D weapon=blaster-pistol actions=2 count=3 @", "skill=4D dodge=3D strength=2D armor=1D weapon=blaster-rifle count=5 target=spread", ""},
	{"melee of sixteen", "bx", "hp=16 ac=3 weapon=1d8/1d6 count=4 @", "hp=1d6 weapon=1d4 count=12 @", ""},
	{"melee in order, at the weakest", "5e", "hp=20 ac=16 hit=6 weapon=1d8+3 attacks=3 target=weakest | hp=9 hit=4 weapon=1d6 count=3 @", "hp=2d6 hit=3 weapon=1d6+1 count=9 target=weakest", ""},
	{"melee of sixteen, that spreads", "bx", "hp=16 ac=3 weapon=1d8/1d6/1d4 count=3 target=spread | hp=9 target=weakest | hp=9 @", "hp=1d6 weapon=1d4/1d2 count=11 target=spread", ""},
	{"twelve, at first flat-footed", "d20", "hp=2d6 ac=14 flat=11 bab=6 weapon=1d6 count=9 @", "hp=9 ac=12 bab=2 weapon=1d8 count=12 @", ""},
	{"horde", "bx", "hp=14 ac=3 weapon=1d8/1d8 target=spread count=4 | hp=9 blast=2d6 area=5 target=weakest | hp=12 heal=1d8 heals=3 target=weakest",
		"hp=1d4 weapon=1d4 morale=8 count=17 @", "morale=on"},
	{"fallen", "5e", "hp=12 ac=14 weapon=1d8 mod=2 death-saves count=16 target=weakest | hp=15 heal=2d4 heals=9 quick-heal", "hp=3d8 hit=4 weapon=2d6 count=16 @", ""},
})

// forms reach every path: whole trees, trees with holes, Go code alone, and wide sides.
var forms = []struct {
	name string
	limits
	fights int
}{
	{"tables", limits{maxCallsPerStep, maxNarrow, true}, 40_000},
	{"holes", limits{300, maxNarrow, false}, 6000},
	{"code", limits{0, maxNarrow, false}, 3000},
	{"wide", limits{maxCallsPerStep, 0, false}, 10_000},
}

// histograms returns each figure of the counts, with a last bin for all other fights.
func histograms[T int64 | float64](c *tally.Counts[T], members int) map[string][]float64 {
	all := map[string][]float64{}
	add := func(name string, list []T, bins int) {
		h := make([]float64, bins+1)
		for i, n := range list {
			h[i] = float64(n)
		}
		h[bins] = max(0, float64(c.Total()-tally.Sum(list)))
		all[name] = h
	}
	for outcome, byRound := range c.Ended {
		add(fmt.Sprint("rounds of outcome ", outcome), byRound, 1001)
	}
	add("routs", c.Routs, 4)
	for side := range 2 {
		add(fmt.Sprint("left of side ", side), c.Left[side], 3000)
		add(fmt.Sprint("standing of side ", side), c.Standing[side], members+1)
	}
	for name, list := range map[string][]T{"survived": c.Survived, "fled": c.Fled, "dead": c.Dead, "absent": c.Absent, "lossless": c.Lossless} {
		for i := range members {
			add(fmt.Sprint(name, " ", i), list[min(i, len(list)):min(i+1, len(list))], 1)
		}
	}
	return all
}

// falseAlarm is the chance that one comparison fails by luck. There are a few thousand.
const falseAlarm = 1e-7

// compare applies Pearson's chi-square test to each histogram: for fit if want is
// probabilities, and for homogeneity if it is a sample. Small bins are pooled.
func compare[T int64 | float64](t *testing.T, got *counts, want *tally.Counts[T], members int) {
	t.Helper()
	n, m := float64(got.Total()), float64(want.Total())
	_, isSample := any(want).(*counts)
	wanted := histograms(want, members)
	for name, h := range histograms(got, members) {
		type bin struct{ seen, other float64 }
		weight := func(b bin) float64 {
			if isSample {
				return (b.seen + b.other) * min(n, m) / (n + m)
			}
			return b.other * n
		}
		var bins []bin
		var open bin
		for i, seen := range h {
			if !isSample && seen > 0 && wanted[name][i] < 1e-11 {
				t.Errorf("%s: %v fights in bin %d, which is impossible", name, seen, i)
			}
			if open = (bin{open.seen + seen, open.other + wanted[name][i]}); weight(open) >= 20 {
				bins, open = append(bins, open), bin{}
			}
		}
		last := &bins[len(bins)-1]
		last.seen, last.other = last.seen+open.seen, last.other+open.other
		var statistic float64
		for _, b := range bins {
			variance := b.other / m / n
			if isSample {
				variance = (b.seen + b.other) / (n * m)
			}
			statistic += (b.seen/n - b.other/m) * (b.seen/n - b.other/m) / variance
		}
		if df := float64(len(bins) - 1); df > 0 && (distuv.ChiSquared{K: df}).Survival(statistic) < falseAlarm {
			t.Errorf("%s: chi-square is %.1f on %v degrees of freedom", name, statistic, df)
		}
	}
}

// onEveryKernel returns the counts, which must be the same on each kernel and in
// a runner that has been used before.
func onEveryKernel(t *testing.T, used *Runner, p *Program, fights int) *counts {
	t.Helper()
	kernels := lanes.Kernels()
	few := min(fights, 1500)
	if want := play(t, new(Runner), p, kernels[0], few); !reflect.DeepEqual(want, play(t, used, p, kernels[len(kernels)-1], few)) {
		t.Error("the tallies depend on the kernel or the runner")
	}
	got := play(t, used, p, kernels[len(kernels)-1], fights)
	if got.Total() != int64(fights) {
		t.Errorf("%d of %d fights are counted", got.Total(), fights)
	}
	return got
}

func checkAgainstExact(t *testing.T, used *Runner, rules *state.Rules, maxRounds int) {
	t.Helper()
	whole, err := branch.Enumerate(t.Context(), rules, 0)
	if err != nil {
		t.Fatal(err)
	}
	truth, err := exact.Graph(t.Context(), &whole.Graph, maxRounds, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, form := range forms {
		t.Run(form.name, func(t *testing.T) {
			compare(t, onEveryKernel(t, used, compiled(t, rules, maxRounds, form.limits), form.fights), &truth.Counts, len(rules.Members))
		})
	}
}

func TestSmallGroupsFitTheExactOdds(t *testing.T) {
	var used Runner
	for _, c := range small {
		t.Run(c.name, func(t *testing.T) { checkAgainstExact(t, &used, c.declare(t), 8) })
	}
}

func TestMeleesAreFound(t *testing.T) {
	for _, c := range slices.Concat(small, large[:len(parties)+4]) {
		want := strings.HasPrefix(c.name, "melee") || slices.Contains([]string{"brawl", "focus", "skirmish"}, c.name)
		if found := compiled(t, c.declare(t), 1000, limits{8000, maxNarrow, true}).melee != nil; found != want {
			t.Errorf("%s: a melee is found: %v", c.name, found)
		}
	}
}

// The generator takes registers that only AVX-512 has if a function needs too many.
func TestAssemblyNeedsOnlyAVX2(t *testing.T) {
	text, err := os.ReadFile("avx2_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if register := regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b`).Find(text); register != nil {
		t.Errorf("the assembly uses %s", register)
	}
}

func TestLargeGroupsAgreeWithTheDiceWay(t *testing.T) {
	var used Runner
	for _, c := range large {
		t.Run(c.name, func(t *testing.T) {
			rules := c.declare(t)
			fights := 40_000 / len(rules.Members)
			var byDice counts
			if err := (roll.Game{Rules: rules, Key: 1, MaxRounds: 1000}).Fights(t.Context(), 0, int64(fights), &byDice); err != nil {
				t.Fatal(err)
			}
			compare(t, onEveryKernel(t, &used, compiled(t, rules, 1000, limits{20_000, maxNarrow, true}), 3*fights), &byDice, len(rules.Members))
		})
	}
}

// A party whose rules read little must not fall back on Go code, however right its odds.
func TestPartiesAreOnTables(t *testing.T) {
	for _, c := range parties {
		p, err := Compile(t.Context(), c.declare(t), nil, 1000)
		if err != nil {
			t.Fatal(err)
		}
		r := Runner{census: &census{steps: 1 << 30, counts: slices.Repeat([]map[int32]int{{}}, len(p.marks))}}
		const fights = 1000
		play(t, &r, p, lanes.Kernels()[0], fights)
		if asCode := 1<<30 - r.census.steps; asCode > fights/100 {
			t.Errorf("%s: %d steps of %d fights are played as Go code", c.name, asCode, fights)
		}
	}
}
