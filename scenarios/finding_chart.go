package scenarios

import (
	"cmp"
	"math"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim"
)

// maxChartRows is the most cases or duels that get a standard chart.
const maxChartRows = 100

// FairBand shades the scores that are [Fair].
func FairBand() plots.Band { return estimate.FairBand }

// A ScoreRow places one of a study's Duels in a chart of scores. Rows with the
// same Label share a line, and those with the same Series a colour.
type ScoreRow struct{ Duel, Label, Series string }

// ScoreChart draws side A's score in some of the study's Duels: simulated with
// its interval, and exact.
func (e *Evidence) ScoreChart(title string, rows ...ScoreRow) plots.Intervals {
	chart := plots.Intervals{
		Title: title,
		X:     plots.Axis{Label: "Score: wins, plus half of the draws", Unit: plots.Percent},
		Band:  FairBand(),
	}
	var fewest, most int64
	solved := false
	for _, row := range rows {
		r := e.Duel(row.Duel)
		if r.Exact == nil && r.Simulated == nil {
			continue // e.Duel has recorded the error
		}
		dot := estimate.Dot(row.Label, row.Series, r.Score())
		if r.Simulated != nil {
			dot = estimate.Dot(row.Label, row.Series, r.Simulated.AScore)
			dot.Exact, dot.HasExact = r.Score().Value, r.Exact != nil
			fewest, most = min(cmp.Or(fewest, math.MaxInt64), r.Simulated.Fights), max(most, r.Simulated.Fights)
		}
		chart.Estimates = append(chart.Estimates, dot)
		solved = solved || r.Exact != nil
	}
	fights := FormatNumber(float64(fewest))
	if most > fewest {
		fights = "At least " + fights
	}
	chart.Subtitle = fights + " simulated fights each, with 95% intervals."
	if most == 0 {
		chart.Subtitle = "Exact odds."
	} else if solved {
		chart.Subtitle += " Ticks are the exact odds."
	}
	return chart
}

// TacticsCharts solves the choices of a matchup when it is called, and draws what
// best play does, as for [ask.Tactics].
func (e *Evidence) TacticsCharts(m sim.Matchup) []plots.Chart {
	tactics, err := engine.BestPlay(e.ctx, m, engine.Settings{Method: engine.Exact, MaxRounds: e.settings.MaxRounds})
	if err != nil {
		e.fail(err)
		return nil
	}
	return (&ask.TacticsResult{Tactics: tactics}).Charts()
}

// claimChart draws each case of a claim against what is wanted.
func (e *Evidence) claimChart(c Claim) plots.Intervals {
	cases := c.cases()
	chart := plots.Intervals{Title: c.Says, Subtitle: e.Claim(c.ID).Note}
	if cases[0].Measure.scale != plainScale {
		chart.X.Unit = plots.Percent
	}
	low, high := c.Want.low, c.Want.high
	least, most := min(high, math.MaxFloat64), max(low, -math.MaxFloat64)
	for _, x := range cases {
		found := e.Estimate(x.Measure)
		chart.Estimates = append(chart.Estimates, estimate.Dot(cmp.Or(x.Name, "found"), "", found))
		least, most = min(least, found.Low), max(most, found.High)
	}
	// An open end is shaded a little past all that is drawn.
	if math.IsInf(low, -1) {
		low = least - cmp.Or(max(most, high)-least, 1)/10
	} else if math.IsInf(high, 1) {
		high = most + cmp.Or(most-min(least, low), 1)/10
	}
	chart.Band = plots.Band{Label: "wanted", Low: low, High: high}
	return chart
}
