package ask

import (
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
)

// leastPlotted is too small to show on a chart, so a tail of less is left off.
const leastPlotted = 0.001

// mostCharted is the most members for whom a chart has room for several dots each.
const mostCharted = 32

// Charts implements [Answer]: the survival curves, the last round, what the
// winner has left, and for groups who and how many are left standing. It ends with
// who flees or dies, and what each of a group deals and takes.
func (r *DuelResult) Charts() []plots.Chart {
	odds := preferredOdds(r.Exact, r.Simulated)
	if odds == nil || len(odds.AStanding) == 0 {
		return nil
	}
	charts := []plots.Chart{r.survivalChart(odds)}
	if len(odds.LastRound) > 1 {
		charts = append(charts, r.lastRoundChart(odds))
	}
	if len(odds.ALeft) > 1 || len(odds.BLeft) > 1 {
		charts = append(charts, r.leftChart())
	}
	if len(odds.Survival) == len(r.Members) && len(r.Members) > 2 {
		charts = append(charts, r.membersChart(odds), r.survivorsChart())
	}
	if fates := r.fates(odds); len(fates) > 0 && len(r.Members) <= mostCharted {
		charts = append(charts, r.columnsChart("How each ends the fight", r.preferredMethod(), plots.Axis{Label: "Chance", Unit: plots.Percent, Max: 1},
			append(r.columns(column{header: "Standing", values: r.standing(odds)}), fates...)))
	}
	if columns, way := r.preferredTotals(); len(columns) > 0 && len(r.Members) > 2 && len(r.Members) <= mostCharted {
		columns = slices.DeleteFunc(columns, func(c column) bool { return c.field == putOutField })
		charts = append(charts, r.columnsChart("Damage over a fight", "Means ("+way+").", plots.Axis{Label: "Mean " + r.Unit + " lost", Max: 1}, columns))
	}
	return charts
}

// columnsChart draws a row for each member, with a dot for each figure.
func (r *DuelResult) columnsChart(title, subtitle string, x plots.Axis, columns []column) plots.Intervals {
	chart := plots.Intervals{Title: title, Subtitle: subtitle, X: x}
	for who := range r.Members {
		for _, c := range columns {
			chart.Estimates = append(chart.Estimates, estimate.Dot(r.memberLabel(who), c.header, c.values[who]))
		}
	}
	return chart
}

// sideSeries draws a list of each side over the places from and up to end: an
// exact line where there is one, in the band of the simulated values.
func (r *DuelResult) sideSeries(from, end int, lists func(*estimatedOdds) [2][]engine.Estimate) []plots.Series {
	var all []plots.Series
	names := r.names()
	for way, w := range r.ways() {
		if w.odds == nil {
			continue
		}
		for side, list := range lists(w.odds) {
			series := plots.Series{Name: names[side], BandOnly: way == 1 && r.Exact != nil}
			for i := from; i < min(end, len(list)); i++ {
				series.Points = append(series.Points, estimate.Point(float64(i), list[i]))
			}
			if len(series.Points) > 0 {
				all = append(all, series)
			}
		}
	}
	return all
}

// linesMethod says how the lines of a chart were found.
func (r *DuelResult) linesMethod() string {
	if r.Exact != nil && r.Simulated != nil {
		return "Lines: exact odds. Rings: " + methodOf(nil, r.Simulated) + "."
	}
	return methodOf(r.Exact, r.Simulated) + "."
}

func (r *DuelResult) survivalChart(odds *estimatedOdds) plots.Lines {
	last := max(flatFrom(odds.AStanding), flatFrom(odds.BStanding))
	if odds.Unresolved.Value >= leastPlotted {
		last = len(odds.AStanding) // a stalemate shows as curves that stay up
	}
	subtitle := r.linesMethod()
	if odds.Fled != nil {
		subtitle += " Those who flee no longer stand."
	}
	return plots.Lines{
		Title:    r.About().Title + ": who is still standing",
		Subtitle: subtitle,
		X:        plots.Axis{Label: "After round"},
		Y:        plots.Axis{Label: "Chance of still standing", Unit: plots.Percent, Max: 1},
		Series: r.sideSeries(0, last+2, func(o *estimatedOdds) [2][]engine.Estimate {
			return [2][]engine.Estimate{o.AStanding, o.BStanding}
		}),
		Steps: true,
	}
}

// flatFrom returns the round after which a curve looks flat.
func flatFrom(curve []engine.Estimate) int {
	last := len(curve) - 1
	for last > 0 && math.Abs(curve[last-1].Value-curve[len(curve)-1].Value) < leastPlotted {
		last--
	}
	return last
}

// preferredMethod says how the preferred odds were found.
func (r *DuelResult) preferredMethod() string {
	if r.Exact != nil {
		return methodOf(r.Exact, nil) + "."
	}
	return methodOf(nil, r.Simulated) + "."
}

func (r *DuelResult) lastRoundChart(odds *estimatedOdds) plots.Bars {
	end, tail := len(odds.LastRound), 0.0
	for end > 2 && tail+odds.LastRound[end-1].Value < leastPlotted {
		end--
		tail += odds.LastRound[end].Value
	}
	chart := plots.Bars{
		Title:    r.About().Title + ": when the fight ends",
		Subtitle: r.preferredMethod(),
		X:        plots.Axis{Label: "Last round"},
		Y:        plots.Axis{Label: "Chance", Unit: plots.Percent},
		Marks:    []plots.Mark{{X: odds.MeanRounds.Value, Label: "mean " + wording.Number(odds.MeanRounds.Value)}},
	}
	if tail > 0 {
		chart.Subtitle += " Longer fights, under 0.1% of all, are left off."
	}
	for round, chance := range odds.LastRound[:end] {
		if round > 0 || chance.Value > 0 {
			chart.Points = append(chart.Points, estimate.Point(float64(round), chance))
		}
	}
	return chart
}

func (r *DuelResult) leftChart() plots.Lines {
	return plots.Lines{
		Title:    r.About().Title + ": what the winner has left",
		Subtitle: r.linesMethod(),
		X:        plots.Axis{Label: "Winner's " + r.Unit + " left"},
		Y:        plots.Axis{Label: "Chance of winning with that many", Unit: plots.Percent, Max: leastPlotted},
		Series: r.sideSeries(1, math.MaxInt, func(o *estimatedOdds) [2][]engine.Estimate {
			return [2][]engine.Estimate{o.ALeft, o.BLeft}
		}),
	}
}

func (r *DuelResult) membersChart(odds *estimatedOdds) plots.Intervals {
	chart := plots.Intervals{
		Title:    "Who is standing at the end",
		Subtitle: r.preferredMethod(),
		X:        plots.Axis{Label: "Chance of standing at the end", Unit: plots.Percent, Max: 1},
	}
	for _, side := range []sim.Side{sim.A, sim.B} {
		for _, i := range r.membersOf(side) {
			chart.Estimates = append(chart.Estimates, estimate.Dot(r.Members[i].Name, groupName(side), odds.Survival[i]))
		}
	}
	return chart
}

func (r *DuelResult) survivorsChart() plots.Lines {
	return plots.Lines{
		Title:    "How many are left standing",
		Subtitle: r.linesMethod(),
		X:        plots.Axis{Label: "Number standing at the end"},
		Y:        plots.Axis{Label: "Chance", Unit: plots.Percent, Max: leastPlotted},
		Series: r.sideSeries(0, math.MaxInt, func(o *estimatedOdds) [2][]engine.Estimate {
			return [2][]engine.Estimate{o.ASurvivors, o.BSurvivors}
		}),
	}
}
