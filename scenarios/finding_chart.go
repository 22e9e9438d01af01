package scenarios

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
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
// best play does, as for [Tactics].
func (e *Evidence) TacticsCharts(m sim.Matchup) []plots.Chart {
	tactics, err := engine.BestPlay(e.ctx, m, engine.Settings{Method: engine.Exact, MaxRounds: e.settings.MaxRounds})
	if err != nil {
		e.fail(err)
		return nil
	}
	return (&TacticsResult{Tactics: tactics}).Charts()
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

// Count returns the number of cells with a verdict.
func (t TableResult) Count(v Verdict) int {
	n := 0
	for _, row := range t.Cells {
		for _, cell := range row {
			if cell.Verdict == v {
				n++
			}
		}
	}
	return n
}

// Chart draws the table as printed. If any cell is refuted, only those are
// coloured, by their error, and each is marked and corrected. Otherwise the
// colours show the values.
func (t TableResult) Chart() plots.Heatmap {
	wrong, all := t.Count(Refuted), len(t.Rows)*len(t.Columns)
	chart := plots.Heatmap{
		Title:     t.Title,
		Subtitle:  fmt.Sprintf("Figures as printed, coloured by their true values. Right in %d of %d cells.", t.Count(Holds), all),
		X:         plots.Axis{Names: t.Columns},
		Y:         plots.Axis{Names: t.Rows},
		Value:     plots.Axis{Label: "True value"},
		MarkLabel: "refuted",
	}
	if wrong > 0 {
		chart.Subtitle = fmt.Sprintf("Figures as printed, coloured by their error. Wrong in %d of %d cells.", wrong, all)
		chart.Value.Label = "True value minus printed value"
	}
	chart.Subtitle = strings.TrimSpace(chart.Subtitle + " " + t.Note)
	for _, row := range t.Cells {
		var line []plots.Cell
		for _, c := range row {
			cell := plots.Cell{Text: c.Printed, Marked: c.Verdict == Refuted}
			if wrong == 0 {
				cell.Value = c.value
			} else if cell.Marked {
				cell.Value = c.value - c.printed
			}
			if c.Verdict != Holds {
				cell.Note = "true " + c.Found
			}
			if strings.HasSuffix(c.Printed, "%") {
				chart.Value.Unit = plots.Percent
			}
			line = append(line, cell)
		}
		chart.Cells = append(chart.Cells, line)
	}
	return chart
}
