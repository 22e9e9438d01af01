package ask

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Findings implements [Answer].
func (r *CompareResult) Findings() []string {
	var findings []string
	switch {
	case r.Path == "":
		findings = append([]string{r.winner()}, r.breakdownFindings()...)
	case len(r.Names) == 1:
		findings = r.asSweep().Findings()[:1]
	default:
		findings = slices.Concat([]string{r.bestWhere()}, r.breakEvens())
	}
	return append(findings, caveatsOf(r.cells, "matchup", r.where)...)
}

// asSweep returns the row of the only build.
func (r *CompareResult) asSweep() *SweepResult {
	return &SweepResult{Measure: r.Measure, Axes: []Axis{r.axis()}, Cells: r.cells, names: [2]string{r.spoken[0]}}
}

// superlative is what the best build has. Which length of fight is better depends on
// who wins, so no sentence says "best".
func (m Measure) superlative() string {
	if m.moreIsBetter() {
		return "the highest " + m.phrase()
	}
	return "the lowest " + m.phrase()
}

func (r *CompareResult) namesOf(builds []int) string {
	if len(builds) == len(r.Names) && len(builds) > 2 {
		return "all " + wording.Count(len(builds), "build")
	}
	names := make([]string, len(builds))
	for i, build := range builds {
		names[i] = r.spoken[build]
	}
	return phrase.Some(names, 4)
}

// tied reports whether the best builds of a column are exactly equal.
func (r *CompareResult) tied(column int) bool {
	return !slices.ContainsFunc(r.Best[column], func(build int) bool { return r.row(build)[column].Interval != nil })
}

// winner says which build is best, where nothing is varied.
func (r *CompareResult) winner() string {
	m, best, top := r.Measure, r.Best[0], r.Ranking[0]
	figure := m.format(top.Mean)
	switch {
	case len(r.Ranking) == 1:
		return fmt.Sprintf("The %s of %s is %s.", m.noun(), r.spoken[top.Build], figure+m.during())
	case len(best) > 1 && r.tied(0):
		return fmt.Sprintf("There is a tie for %s, %s, between %s.", m.superlative(), figure, r.namesOf(best))
	case len(best) > 1:
		return fmt.Sprintf("It is too close to call %s, of about %s, between %s.", m.superlative(), figure, r.namesOf(best))
	}
	next, gap := r.Ranking[1], ""
	if estimate.IsExact(top.Mean) && estimate.IsExact(next.Mean) {
		gap = ", a difference of " + m.formatGap(math.Abs(top.Mean.Value-next.Mean.Value))
	}
	return fmt.Sprintf("%s has %s: %s, against %s for %s%s.", r.spoken[top.Build], m.superlative(), figure, m.format(next.Mean), r.spoken[next.Build], gap)
}

// bestWhere says which builds are best at which values.
func (r *CompareResult) bestWhere() string {
	var leaders []string
	places := map[string][]int{} // along the axis
	columns := r.axis().rising()
	for place, column := range columns {
		best := r.Best[column]
		who := r.namesOf(best)
		switch {
		case len(best) == 0:
			continue
		case len(best) > 1 && r.tied(column):
			who += " (tied)"
		case len(best) > 1:
			who += " (too close to call)"
		}
		if places[who] == nil {
			leaders = append(leaders, who)
		}
		places[who] = append(places[who], place)
	}
	const most = 8
	var parts []string
	for _, who := range leaders[:min(most, len(leaders))] {
		where := "at every " + r.Path
		if len(places[who]) < len(columns) {
			where = "at " + r.Path + "=" + r.axis().runs(columns, places[who])
		}
		parts = append(parts, who+" "+where)
	}
	if len(leaders) > most {
		parts = append(parts, "others elsewhere")
	}
	return capitalised(r.Measure.superlative()) + ": " + strings.Join(parts, "; ") + "."
}

// breakEvens says where the lead changes hands, and counts the other crossings.
func (r *CompareResult) breakEvens() []string {
	const most = 4
	if r.axis().numbers() == nil {
		return nil
	}
	var parts []string
	for _, c := range r.Crossings {
		if c.leads && len(parts) < most {
			parts = append(parts, fmt.Sprintf("%s passes %s %s", r.spoken[c.Builds[1]], r.spoken[c.Builds[0]], r.placeOf(c)))
		}
	}
	who := "builds"
	if len(r.Names) > maxCrossed {
		who = fmt.Sprintf("the leading %d builds", maxCrossed)
	}
	switch others := len(r.Crossings) - len(parts); {
	case len(parts) == 0 && others == 0:
		return nil
	case len(parts) == 0:
		return []string{capitalised(who) + " change places at " + wording.Count(others, "break-even point") + "."}
	case others > 0:
		parts = append(parts, who+" change places at "+wording.Count(others, "other point"))
	}
	return []string{"Break-even: " + strings.Join(parts, "; ") + "."}
}

func (r *CompareResult) placeOf(c BreakEven) string {
	switch {
	case c.TooClose:
		return fmt.Sprintf("somewhere from %s=%s to %s", r.Path, c.Before, c.After)
	case isWhole(*c.At):
		return "at " + r.Path + "=" + phrase.Fixed(*c.At, 0)
	}
	return fmt.Sprintf("between %s=%s and %s (at about %s)", r.Path, c.Before, c.After, phrase.Fixed(*c.At, 1))
}

func isWhole(x float64) bool { return math.Abs(x-math.Round(x)) < 1e-6 }
