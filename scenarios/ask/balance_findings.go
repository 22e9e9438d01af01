package ask

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// maxCrossings is the most crossings that the findings describe and the chart marks.
const maxCrossings = 4

// About implements [Answer].
func (r *BalanceResult) About() About { return r.sweep.about }

// Findings implements [Answer].
func (r *BalanceResult) Findings() []string {
	var findings []string
	switch n := len(r.Crossings); {
	case n == 0:
		findings = r.neverFair()
	case n > 1:
		findings = []string{fmt.Sprintf("The score meets 50%% more than once, in %s, so %s has no single fair value.", wording.Count(n, "place"), r.Path)}
	}
	for _, c := range r.Crossings[:min(len(r.Crossings), maxCrossings)] {
		findings = append(findings, r.tell(c)...)
	}
	return append(findings, r.sweep.caveats()...)
}

func (r *BalanceResult) neverFair() []string {
	scored := r.scored()
	nearest := slices.MinFunc(scored, func(x, y Neighbor) int {
		return cmp.Compare(math.Abs(x.AScore-evenScore), math.Abs(y.AScore-evenScore))
	})
	ahead := r.sweep.names[sim.A]
	if nearest.AScore < evenScore {
		ahead = r.sweep.names[sim.B]
	}
	return []string{
		fmt.Sprintf("The score never crosses 50%%: %s is ahead at every value of %s that was tried.", ahead, r.Path),
		fmt.Sprintf("The nearest to fair is where %s scores %s. Try a wider range, or another key.", r.sweep.names[sim.A], r.scoreAt(nearest)),
	}
}

func (r *BalanceResult) scoreAt(n Neighbor) string {
	return formatScore(n.score) + " at " + r.at(n.At)
}

func (r *BalanceResult) at(value string) string { return r.Path + "=" + valueEntry(value).Text }

// stretch names a run of values.
func (r *BalanceResult) stretch(values []string) string {
	if len(values) == 1 {
		return "at " + r.at(values[0])
	}
	return "from " + r.at(values[0]) + " to " + valueEntry(values[len(values)-1]).Text
}

func (r *BalanceResult) tell(c Crossing) []string {
	var findings []string
	if len(c.Even) > 0 {
		findings = append(findings, "The fight is exactly fair "+r.stretch(c.Even)+".")
	} else if c.Below != nil && !c.isUncertain() {
		first, second := *c.Below, *c.Above
		if values := r.sweep.Axes[0].Values; slices.Index(values, first.At) > slices.Index(values, second.At) {
			first, second = second, first
		}
		where := "The lead changes between " + r.at(first.At) + " and " + valueEntry(second.At).Text
		if c.Fair != nil {
			where = "The fight is fair at about " + r.at(c.fairText())
		}
		findings = append(findings, fmt.Sprintf("%s: %s scores %s, and %s.",
			where, r.sweep.names[sim.A], r.scoreAt(first), r.scoreAt(second)))
	}
	if len(c.TooClose) > 0 {
		findings = append(findings, "It is too close to call "+r.stretch(c.TooClose)+", where the score's interval holds 50%. More fights would narrow it.")
	}
	return findings
}

// isUncertain reports whether chance alone could have put Fair among other neighbours.
func (c Crossing) isUncertain() bool { return len(c.Even) == 0 && len(c.TooClose) > 1 }

// fairText writes an interpolated value, with one decimal fewer if it is simulated.
func (c Crossing) fairText() string {
	switch {
	case len(c.Even) > 0:
		return wording.Number(*c.Fair)
	case estimate.IsExact(c.Below.score) && estimate.IsExact(c.Above.score):
		return phrase.Fixed(*c.Fair, 2)
	}
	return phrase.Fixed(*c.Fair, 1)
}

// Charts implements [Answer]: the score by value, with each fair value marked.
func (r *BalanceResult) Charts() []plots.Chart {
	chart := r.sweep.lineChart()
	for _, c := range r.Crossings[:min(len(r.Crossings), maxCrossings)] {
		if c.Fair != nil && !c.isUncertain() {
			chart.Marks = append(chart.Marks, plots.Mark{X: *c.Fair, Label: "fair at " + c.fairText()})
		}
	}
	return []plots.Chart{chart}
}

// Sheets implements [Answer].
func (r *BalanceResult) Sheets() []Sheet {
	sheet := r.sweep.cellSheet()
	sheet.Title = "Every value"
	return []Sheet{sheet}
}

// Records implements [Answer], as for a sweep of the same values.
func (r *BalanceResult) Records() plots.Table { return r.sweep.Records() }
