package simtest

import (
	"math"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/engine"
)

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
		Fled: values(o.Fled), Dead: values(o.Dead), Absent: values(o.Absent),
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
		{name: "fled", chances: o.Fled},
		{name: "dead", chances: o.Dead},
		{name: "absent", chances: o.Absent},
		{name: "A survivors", chances: o.ASurvivors},
		{name: "B survivors", chances: o.BSurvivors},
	}
}

// compareChances reports each chance for which agree says no.
func compareChances(t testing.TB, way string, got, want plainOdds, agree func(got, want float64) bool) {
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

func checkSame(t testing.TB, what string, got, want []float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, withinRounding) {
		t.Errorf("%s: %v, want %v", what, got, want)
	}
}

// moment returns the sum of each chance times a power of its index.
func moment(chances []float64, power float64) (sum float64) {
	for i, p := range chances {
		sum += p * math.Pow(float64(i), power)
	}
	return sum
}

// checkLaws holds one way's figures to what must be true of any fight.
func checkLaws(t testing.TB, way string, o plainOdds) {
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
	if o.LastRound[0] == 0 { // otherwise the opening can end the fight
		same("the start of the curves", o.AStanding[0]*o.BStanding[0], 1)
	}
	same("the end of A's curve", o.AStanding[len(o.AStanding)-1], o.AWins+o.Unresolved)
	same("the end of B's curve", o.BStanding[len(o.BStanding)-1], o.BWins+o.Unresolved)
	if o.Survival != nil {
		same("the sum of A's survivors", moment(o.ASurvivors, 0), 1)
		same("the sum of B's survivors", moment(o.BSurvivors, 0), 1)
		same("no survivor of B", o.BSurvivors[0], o.AWins+o.BothDown)
		same("mean survivors", moment(o.Survival, 0), moment(o.ASurvivors, 1)+moment(o.BSurvivors, 1))
	}
}

// checkMirror compares a fight with the same fight with its sides swapped, in
// which each member has the index given.
func checkMirror(t testing.TB, o, swapped plainOdds, members []int) {
	t.Helper()
	back := plainOdds{
		AWins: swapped.BWins, BWins: swapped.AWins, BothDown: swapped.BothDown, Unresolved: swapped.Unresolved,
		AStanding: swapped.BStanding, BStanding: swapped.AStanding, LastRound: swapped.LastRound,
		ALeft: swapped.BLeft, BLeft: swapped.ALeft, ASurvivors: swapped.BSurvivors, BSurvivors: swapped.ASurvivors,
	}
	reorder := func(byMember []float64) (list []float64) {
		for who := range byMember {
			list = append(list, byMember[members[who]])
		}
		return list
	}
	back.Survival, back.Fled, back.Dead, back.Absent = reorder(swapped.Survival), reorder(swapped.Fled), reorder(swapped.Dead), reorder(swapped.Absent)
	compareChances(t, "swapped", back, o, withinRounding)
}

// surprise is the log of the odds against a false alarm in one comparison. So
// 100,000 comparisons raise one less than once in 1e7 seeds.
const surprise = 28.5

// checkAgreement compares a simulation with the truth, by bounds that hold for
// rare events too: Chernoff's for a chance, and Bernstein's for a mean.
func checkAgreement(t testing.TB, way string, got, truth plainOdds, fights float64, maxRounds int) {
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
