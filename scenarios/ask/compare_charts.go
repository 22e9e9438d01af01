package ask

import (
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// maxRings is how many break-even points a chart can mark. With more, it marks only
// those at which the lead changes.
const maxRings = 12

// Charts implements [Answer]. With a varied key it draws a line for each build, and
// otherwise bars. Many builds are drawn as a ranking.
func (r *CompareResult) Charts() []plots.Chart {
	switch many := len(r.Names) > maxLines; {
	case r.Path == "" && many:
		return []plots.Chart{r.rankingChart()}
	case r.Path == "":
		return append(r.breakdownCharts(), r.bars())
	case many && len(r.Ranking) > 0:
		return []plots.Chart{r.lines(), r.rankingChart()}
	}
	return []plots.Chart{r.lines()}
}

func (r *CompareResult) subtitle() string { return r.about.Method + ". " + r.Measure.meaning() }

func (r *CompareResult) lines() plots.Lines {
	chart, builds := plots.Lines{Title: r.about.Title, Subtitle: r.subtitle(), X: r.axis().scale()}, r.notable(maxLines)
	chart.Y, chart.Band = r.Measure.axis()
	if len(builds) < len(r.Names) {
		chart.Subtitle = phrase.Sprintf("The %d builds that are best somewhere, or else highest ranked. %s", len(builds), chart.Subtitle)
	}
	for _, build := range builds {
		chart.Series = append(chart.Series, plots.Series{Name: r.Names[build], Points: r.axis().points(r.row(build))})
	}
	rings := slices.DeleteFunc(slices.Clone(r.Crossings), func(c BreakEven) bool {
		return c.At == nil || !slices.Contains(builds, c.Builds[0]) || !slices.Contains(builds, c.Builds[1])
	})
	for _, c := range rings {
		if c.leads || len(rings) <= maxRings {
			chart.Crossings = append(chart.Crossings, plots.Crossing{X: c.position, Y: c.Figure})
		}
	}
	return chart
}

func (r *CompareResult) bars() plots.Bars {
	chart := plots.Bars{Title: r.about.Title, Subtitle: r.subtitle(), Y: plots.Axis{Label: r.Measure.label(), Unit: r.Measure.Unit()}}
	for i, s := range r.Ranking {
		chart.X.Names, chart.Points = append(chart.X.Names, r.Names[s.Build]), append(chart.Points, estimate.Point(float64(i), s.Mean))
	}
	return chart
}

func (r *CompareResult) rankingChart() plots.Intervals {
	chart := plots.Intervals{Title: r.about.Title, Subtitle: r.subtitle()}
	if chart.X, chart.Band = r.Measure.axis(); r.Path != "" {
		chart.X.Label += ", mean over " + r.Path
	}
	for _, s := range r.Ranking {
		chart.Estimates = append(chart.Estimates, estimate.Dot(r.Names[s.Build], "", s.Mean))
	}
	return chart
}
