package ask

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// A damageList is one build's damage by round, or its chance of each total.
type damageList struct {
	name    string
	figures []engine.Estimate // exact if they can be
	check   []engine.Estimate // simulated, where figures are exact
}

// lists returns a list for each build that has one.
func (r *CompareResult) lists(by Breakdown) (lists []damageList) {
	for build, b := range r.Breakdowns {
		if list := listOf(r.Names[build], b, by); len(list.figures) > 0 {
			lists = append(lists, list)
		}
	}
	return lists
}

func listOf(name string, b *engine.FirstRounds, by Breakdown) damageList {
	if b == nil {
		return damageList{}
	}
	pick := func(o engine.Output[engine.Estimate]) []engine.Estimate {
		if by == ByRound {
			return o.ByRound
		}
		return o.Total
	}
	list := damageList{name: name, figures: pick(preferredOutput(b))}
	switch {
	case b.Exact == nil || b.Simulated == nil:
	case len(list.figures) == 0:
		list.figures = pick(*b.Simulated)
	default:
		list.check = pick(*b.Simulated)
	}
	return list
}

// quantile returns the least total that has a share of the chance at or below it.
func (l damageList) quantile(share float64) int {
	var sum float64
	for total, chance := range l.figures {
		if sum += chance.Value; sum >= share-estimate.Roundoff {
			return total
		}
	}
	return len(l.figures) - 1
}

// shownTotals returns the range of totals outside which each list has under 0.01% at either end.
func shownTotals(lists []damageList) (low, high int) {
	const tail = 1e-4
	low = lists[0].quantile(tail)
	for _, l := range lists {
		low, high = min(low, l.quantile(tail)), max(high, l.quantile(1-tail))
	}
	return low, high
}

// views returns the breakdowns that have figures, the one that was asked for first.
func (r *CompareResult) views() []Breakdown {
	views := []Breakdown{ByRound, ByTotal}
	if r.by == ByTotal {
		slices.Reverse(views)
	}
	return slices.DeleteFunc(views, func(by Breakdown) bool { return len(r.lists(by)) == 0 })
}

func (r *CompareResult) totalLabel() string {
	return "Total damage in " + wording.FirstRounds(r.Measure.Over)
}

func (r *CompareResult) breakdownFindings() (findings []string) {
	for build, b := range r.Breakdowns {
		if b == nil {
			continue
		}
		name, rounds := r.spoken[build], listOf("", b, ByRound).figures
		text := name + " deals"
		if first, last := rounds[0], rounds[len(rounds)-1]; len(rounds) > 1 {
			text += fmt.Sprintf(" %s in round 1 and %s in round %d, and in all", r.Measure.format(first), r.Measure.format(last), len(rounds))
		}
		totals := listOf(name, b, ByTotal)
		if len(totals.figures) == 0 {
			findings = append(findings, text+" too many different totals to list.")
			continue
		}
		findings = append(findings, fmt.Sprintf("%s a median of %d. The 10th and 90th percentiles are %d and %d, and the chance of none is %s.",
			text, totals.quantile(0.5), totals.quantile(0.1), totals.quantile(0.9), wording.ChanceEstimate(totals.figures[0])))
	}
	return findings
}

func (r *CompareResult) breakdownCharts() (charts []plots.Chart) {
	for _, by := range r.views() {
		lists := r.lists(by)
		chart := plots.Lines{Title: r.about.Title + ", by round", Subtitle: r.subtitle(), X: plots.Axis{Label: "Round"}, Y: plots.Axis{Label: "Mean damage", Max: 1}}
		low, high, first := 0, r.Measure.Over-1, 1
		if by == ByTotal {
			chart.Title, chart.X.Label, chart.Y = r.about.Title+", by total", r.totalLabel(), plots.Axis{Label: "Chance", Unit: plots.Percent, Max: 0.001}
			low, high = shownTotals(lists)
			first = 0
		}
		points := func(figures []engine.Estimate) (points []plots.Point) {
			for i := low; i <= high; i++ {
				points = append(points, estimate.Point(float64(first+i), figureAt(figures, i)))
			}
			return points
		}
		if by == ByTotal && len(lists) == 1 {
			charts = append(charts, plots.Bars{Title: chart.Title, Subtitle: chart.Subtitle, X: chart.X, Y: chart.Y, Points: points(lists[0].figures)})
			continue
		}
		for _, l := range lists {
			chart.Series = append(chart.Series, plots.Series{Name: l.name, Points: points(l.figures)})
			if by == ByRound && l.check != nil {
				chart.Series = append(chart.Series, plots.Series{Name: l.name, Points: points(l.check), BandOnly: true})
			}
		}
		charts = append(charts, chart)
	}
	return charts
}

// figureAt returns a list's figure, or 0 past its end.
func figureAt(figures []engine.Estimate, i int) engine.Estimate {
	if i < len(figures) {
		return figures[i]
	}
	return engine.Estimate{}
}

func (r *CompareResult) breakdownSheets() (sheets []Sheet) {
	for _, by := range r.views() {
		lists := r.lists(by)
		sheet, entry := Sheet{Title: "Mean damage in each round", Table: plots.Table{Headers: []string{"Round"}}}, r.Measure.entry
		low, high, first := 0, r.Measure.Over-1, 1
		if by == ByTotal {
			sheet.Title, sheet.Headers[0], entry = r.totalLabel()+": the chance of each (rare extremes are left out)", "Total", chanceEntry
			low, high = shownTotals(lists)
			first = 0
		}
		var columns [][]engine.Estimate
		for _, l := range lists {
			if sheet.Headers, columns = append(sheet.Headers, l.name), append(columns, l.figures); l.check != nil {
				sheet.Headers, columns = append(sheet.Headers, "simulated"), append(columns, l.check)
			}
		}
		for i := low; i <= high; i++ {
			row := []plots.Entry{numberEntry(float64(first + i))}
			for _, figures := range columns {
				if row = append(row, plots.Entry{}); i < len(figures) {
					row[len(row)-1] = entry(figures[i])
				}
			}
			sheet.Rows = append(sheet.Rows, row)
		}
		sheet.Detail = by != r.by || len(sheet.Rows) > engine.MaxOver
		sheets = append(sheets, sheet)
	}
	return sheets
}

func (r *CompareResult) breakdownRecords() plots.Table {
	table, first := plots.Table{Headers: []string{"build", "round", "damage", "low", "high"}}, 1
	if r.by == ByTotal {
		table.Headers[1], table.Headers[2], first = "total", "chance", 0
	}
	for _, l := range r.lists(r.by) {
		for i, e := range l.figures {
			row := []plots.Entry{textEntry(l.name), numberEntry(float64(first + i)), numberEntry(e.Value)}
			table.Rows = append(table.Rows, append(row, intervalEntries(e, !estimate.IsExact(e))...))
		}
	}
	return table
}
