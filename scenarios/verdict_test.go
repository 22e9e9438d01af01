package scenarios

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

func TestPrintedFiguresHoldWhenTheValueRoundsToThem(t *testing.T) {
	for _, test := range []struct {
		printed string
		value   float64
		verdict Verdict
		found   string
	}{
		{"18%", 0.45 / 2.475, Holds, "18%"},
		{"14.29%", 1.0 / 7, Holds, "14.29%"},
		{"14.28%", 1.0 / 7, Refuted, "14.29%"},
		{"5.26%", -1e-17, Refuted, "0.00%"},
		{"-0.175", -0.225, Refuted, "-0.225"},
		{"2.02", 2.025, Holds, "2.03"}, // a half may be rounded either way
		{"2.03", 2.025, Holds, "2.03"},
		{"4D+2", 17, Refuted, "5D+2"},
		{"3D+1", 10, Holds, "3D+1"},
	} {
		want, value := Printed(test.printed), estimate.Exact(test.value+1e-15)
		if verdict, found := want.verdict(value), want.show(value, plainScale); verdict != test.verdict || found != test.found {
			t.Errorf("%s against %v: %s, found %s", test.printed, test.value, verdict, found)
		}
	}
}

func TestAnIntervalThatStraddlesABoundIsInconclusive(t *testing.T) {
	for interval, want := range map[[2]float64]Verdict{
		{0.45, 0.55}: Holds, {0.44, 0.46}: Inconclusive, {0.54, 0.56}: Inconclusive, {0.4, 0.6}: Inconclusive,
		{0.3, 0.449}: Refuted, {0.551, 0.6}: Refuted,
	} {
		if got := Fair().verdict(engine.Estimate{Low: interval[0], High: interval[1]}); got != want {
			t.Errorf("%v: %s, want %s", interval, got, want)
		}
	}
}

// The chance of a false alarm is summed over every count that could come up.
func TestFalseAlarmsAreRareEvenForRareEventsAndSmallCounts(t *testing.T) {
	const comparisons = 1000
	a := significanceFor(comparisons)
	for _, n := range []float64{1, 10, 300} {
		for _, p := range []float64{1e-9, 1e-4, 0.05, 0.5, 0.999} {
			var asChance, asMean float64
			for k := 0.0; k <= n; k++ {
				x, chance := k/n, distuv.Binomial{N: n, P: p}.Prob(k)
				margin := z95 * math.Sqrt(x*(1-x)/n)
				o := observation{exact: &p, simulated: &engine.Estimate{Value: x, Low: x - margin, High: x + margin}, trials: n}
				if a.rejects(o) {
					asChance += chance
				}
				if o.upperBound = 1; a.rejects(o) {
					asMean += chance
				}
			}
			if comparisons*max(asChance, asMean) > falseAlarms {
				t.Errorf("%v trials at %v: false alarms are %g for a chance, and %g for a mean", n, p, asChance, asMean)
			}
		}
	}
}

func TestASimulationThatDisagreesWithItsExactValueFails(t *testing.T) {
	// A million fair fights have a standard error of 0.0005.
	for simulated, disagrees := range map[float64]bool{0.503: false, 0.497: false, 0.504: true, 0.496: true} {
		fought := &task{result: engine.Result{
			Exact:     &engine.Solved{Odds: engine.Odds[float64]{AScore: 0.5, AWins: 0.5}},
			Simulated: &engine.Simulated{Fights: 1e6},
		}}
		estimate := engine.Estimate{Value: simulated, Low: simulated - 0.001, High: simulated + 0.001}
		fought.result.Simulated.AScore, fought.result.Simulated.AWins = estimate, estimate

		score := Score(byDice{})
		e := &Evidence{significance: significanceFor(1000), tasks: map[*reading]*task{score.reading: fought}, duels: map[string]*task{"duel": fought}}
		c := e.judge(Claim{Measure: score, Want: Fair(), Recorded: Holds})
		if c.Verdict != Holds || strings.Contains(c.Failure, "disagrees") != disagrees {
			t.Errorf("simulated %v: %+v", simulated, c)
		}
		if e.duelResult(NamedDuel{Name: "duel"}); (len(e.claims) == 1) != disagrees {
			t.Errorf("simulated %v in a named duel: %+v", simulated, e.claims)
		}
	}
}

func TestDamageOneFaceOffRingsAtTheDefaultEffort(t *testing.T) {
	// A d4 that hits 19 times in 20, and not 18.
	const mean, square = 0.95 * 2.5, 0.95 * 7.5
	margin := z95 * math.Sqrt((square-mean*mean)/firstRoundTrials)
	o := observation{
		exact: new(0.9 * 2.5), simulated: &engine.Estimate{Value: mean, Low: mean - margin, High: mean + margin},
		trials: firstRoundTrials, upperBound: boundFactor * 2.5,
	}
	if !significanceFor(5000).rejects(o) {
		t.Error("the mistake went unnoticed")
	}
}
