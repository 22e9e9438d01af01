package engine_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/keys"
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
	run := func(a, b string, method engine.Method, fights int64) engine.Result {
		duel, err := system.Parse(a, b, c.rules...)
		if err != nil {
			t.Fatal(err)
		}
		s.Method, s.Fights = method, fights
		results, err := engine.RunAll(t.Context(), []engine.Job{{Matchup: duel, Settings: s}}, engine.Options{})
		if err == nil {
			err = results[0].Err
		}
		if err != nil {
			t.Fatalf("method %v: %v", method, err)
		}
		return results[0]
	}
	t.Logf("riposte duel %s %q %q --max-rounds %d, with the rules %v", system.Name(), c.a, c.b, s.MaxRounds, c.rules)

	solved := run(c.a, c.b, engine.Exact, 0)
	truth := solved.Exact.Odds
	checkLaws(t, "exact", truth)

	swapped := run(c.b, c.a, engine.Exact, 0).Exact.Odds
	if strings.Contains(c.a, "stance=best") && strings.Contains(c.b, "stance=best") {
		// Equilibria share their score, and need share nothing else.
		checkSame(t, "swapped score", []float64{1 - swapped.AScore}, []float64{truth.AScore})
	} else {
		checkMirror(t, truth, swapped)
	}

	tables := run(c.a, c.b, engine.Sim, 200_000).Simulated
	if tables.Way != engine.ByTables && len(solved.Members) == 2 {
		t.Errorf("a small duel is simulated by %s", tables.Way)
	}
	for _, simulated := range []*engine.Simulated{tables, run(c.a, c.b, engine.Dice, 20_000).Simulated} {
		odds := valuesOf(simulated.Odds)
		checkLaws(t, string(simulated.Way), odds)
		checkAgreement(t, string(simulated.Way), odds, truth, float64(simulated.Fights), s.MaxRounds)
	}
}

type plainOdds = engine.Odds[float64]

func valuesOf(o engine.Odds[engine.Estimate]) plainOdds {
	values := func(estimates []engine.Estimate) (list []float64) {
		for _, e := range estimates {
			list = append(list, e.Value)
		}
		return list
	}
	return plainOdds{
		AWins: o.AWins.Value, BWins: o.BWins.Value, BothDown: o.BothDown.Value, Unresolved: o.Unresolved.Value,
		AScore: o.AScore.Value, MeanRounds: o.MeanRounds.Value,
		AStanding: values(o.AStanding), BStanding: values(o.BStanding), LastRound: values(o.LastRound),
		ALeft: values(o.ALeft), BLeft: values(o.BLeft),
		Survival: values(o.Survival), ASurvivors: values(o.ASurvivors), BSurvivors: values(o.BSurvivors),
	}
}

// A chanceList is some of the odds. A curve keeps its last value beyond its
// end, and any other list is 0 there.
type chanceList struct {
	name    string
	chances []float64
	curve   bool
}

func (l chanceList) at(i int) float64 {
	switch {
	case i < len(l.chances):
		return l.chances[i]
	case l.curve:
		return l.chances[len(l.chances)-1]
	}
	return 0
}

func chanceLists(o plainOdds) []chanceList {
	return []chanceList{
		{name: "outcome", chances: []float64{o.AWins, o.BWins, o.BothDown, o.Unresolved}},
		{name: "A standing", chances: o.AStanding, curve: true},
		{name: "B standing", chances: o.BStanding, curve: true},
		{name: "last round", chances: o.LastRound},
		{name: "A left", chances: o.ALeft},
		{name: "B left", chances: o.BLeft},
		{name: "survival", chances: o.Survival},
		{name: "A survivors", chances: o.ASurvivors},
		{name: "B survivors", chances: o.BSurvivors},
	}
}

// compareChances reports each chance for which agree says no.
func compareChances(t *testing.T, way string, got, want plainOdds, agree func(got, want float64) bool) {
	t.Helper()
	wanted := chanceLists(want)
	for i, g := range chanceLists(got) {
		for j := range max(len(g.chances), len(wanted[i].chances)) {
			if !agree(g.at(j), wanted[i].at(j)) {
				t.Errorf("%s: %s [%d] is %.12g, want %.12g", way, g.name, j, g.at(j), wanted[i].at(j))
			}
		}
	}
}

func withinRounding(x, y float64) bool { return math.Abs(x-y) < 1e-9 }

func checkSame(t *testing.T, what string, got, want []float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, withinRounding) {
		t.Errorf("%s: %v, want %v", what, got, want)
	}
}

// moment gives the sum of each chance times a power of its index.
func moment(chances []float64, power float64) (sum float64) {
	for i, p := range chances {
		sum += p * math.Pow(float64(i), power)
	}
	return sum
}

// checkLaws holds one way's figures to what must be true of any fight.
func checkLaws(t *testing.T, way string, o plainOdds) {
	t.Helper()
	for _, l := range chanceLists(o) {
		for i, p := range l.chances {
			if !(p >= 0 && p < 1+1e-9) || l.curve && i > 0 && p > l.chances[i-1]+1e-12 {
				t.Errorf("%s: %s [%d] is out of range, or rises: %v", way, l.name, i, l.chances)
			}
		}
	}
	same := func(what string, got, want float64) { checkSame(t, way+": "+what, []float64{got}, []float64{want}) }
	same("the sum of outcomes", o.AWins+o.BWins+o.BothDown+o.Unresolved, 1)
	same("the score", o.AScore, o.AWins+(o.BothDown+o.Unresolved)/2)
	same("the sum of last rounds", moment(o.LastRound, 0), 1)
	same("mean rounds", o.MeanRounds, moment(o.LastRound, 1))
	same("A's wins by what is left", moment(o.ALeft, 0), o.AWins)
	same("B's wins by what is left", moment(o.BLeft, 0), o.BWins)
	same("the start of the curves", o.AStanding[0]*o.BStanding[0], 1)
	same("the end of A's curve", o.AStanding[len(o.AStanding)-1], o.AWins+o.Unresolved)
	same("the end of B's curve", o.BStanding[len(o.BStanding)-1], o.BWins+o.Unresolved)
	if o.Survival != nil {
		same("the sum of A's survivors", moment(o.ASurvivors, 0), 1)
		same("the sum of B's survivors", moment(o.BSurvivors, 0), 1)
		same("no survivor of B", o.BSurvivors[0], o.AWins+o.BothDown)
		same("mean survivors", moment(o.Survival, 0), moment(o.ASurvivors, 1)+moment(o.BSurvivors, 1))
	}
}

// checkMirror compares a fight with the same fight with its sides swapped.
func checkMirror(t *testing.T, o, swapped plainOdds) {
	t.Helper()
	back := plainOdds{
		AWins: swapped.BWins, BWins: swapped.AWins, BothDown: swapped.BothDown, Unresolved: swapped.Unresolved,
		AStanding: swapped.BStanding, BStanding: swapped.AStanding, LastRound: swapped.LastRound,
		ALeft: swapped.BLeft, BLeft: swapped.ALeft, ASurvivors: swapped.BSurvivors, BSurvivors: swapped.ASurvivors,
	}
	if swapped.Survival != nil {
		first := len(swapped.ASurvivors) - 1
		back.Survival = slices.Concat(swapped.Survival[first:], swapped.Survival[:first])
	}
	compareChances(t, "swapped", back, o, withinRounding)
}

// surprise is the log of the odds against one false alarm. The suite makes
// fewer than 100,000 comparisons, so it raises one less than once in 1e7 seeds.
const surprise = 28.5

// checkAgreement compares a simulation with the truth, by bounds that hold for
// rare events too: Chernoff's for a chance, and Bernstein's for a mean.
func checkAgreement(t *testing.T, way string, got, truth plainOdds, fights float64, maxRounds int) {
	t.Helper()
	compareChances(t, way, got, truth, func(seen, p float64) bool {
		p = min(max(p, 1e-9), 1-1e-9) // tables lose about this much
		term := func(x, y float64) float64 { return x * math.Log(max(x, 1e-300)/y) }
		return fights*(term(seen, p)+term(1-seen, 1-p)) < surprise
	})
	variance := max(0, moment(truth.LastRound, 2)-truth.MeanRounds*truth.MeanRounds)
	allowed := math.Sqrt(2*variance*surprise/fights) + 2*float64(maxRounds)*surprise/(3*fights)
	if !(math.Abs(got.MeanRounds-truth.MeanRounds) < allowed) {
		t.Errorf("%s: mean rounds is %v, want %v within %.3g", way, got.MeanRounds, truth.MeanRounds, allowed)
	}
}
