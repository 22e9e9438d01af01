package ask

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// Charts implements [Answer]: how far the party gets and what it has left, and then
// the hit points left after each fight.
func (r *GauntletResult) Charts() []plots.Chart {
	charts := []plots.Chart{r.progressChart()}
	if left := r.leftChart(); len(left.Series) > 0 {
		charts = append(charts, left)
	}
	return charts
}

// chartMethod says how the figures that charts show were found.
func (r *GauntletResult) chartMethod() string {
	if r.Fights[len(r.Fights)-1].Exact != nil {
		return "Exact odds."
	}
	return r.about.Method + "."
}

func (r *GauntletResult) progressChart() plots.Lines {
	start := []plots.Point{{Y: 1}}
	won := plots.Series{Name: "Has won every fight so far", Points: slices.Clone(start)}
	whole := plots.Series{Name: "Has nobody down", Points: slices.Clone(start)}
	left := plots.Series{Name: "Share of " + r.Unit + " left, if it has won"}
	names := []string{"Start"}
	for i, fight := range r.Fights {
		o, x := fight.odds(), float64(i+1)
		names = append(names, r.label(i))
		won.Points = append(won.Points, estimate.Point(x, o.AWins))
		whole.Points = append(whole.Points, estimate.Point(x, foeScore(o.ALosses)))
		if e := o.AMeanLeft; e != nil {
			left.Points = append(left.Points, estimate.Point(x, engine.Estimate{Value: e.Value / r.Full, Low: e.Low / r.Full, High: e.High / r.Full}))
		}
	}
	chart := plots.Lines{
		Title: r.about.Title + ": how far it gets, and what it has left", Subtitle: r.chartMethod(),
		X:      plots.Axis{Label: "After fight", Names: names},
		Y:      plots.Axis{Label: "Chance, or share of " + wording.Number(r.Full) + " " + r.Unit, Unit: plots.Percent, Max: 1},
		Series: []plots.Series{won},
	}
	if len(left.Points) > 0 {
		chart.Series = append(chart.Series, left)
	}
	if len(r.Party) > 1 {
		chart.Series = append(chart.Series, whole)
	}
	return chart
}

func (r *GauntletResult) leftChart() plots.Lines {
	const mostLines = 6 // more cannot be told apart
	chart := plots.Lines{
		Title: "What the party has left after each fight", Subtitle: r.chartMethod(),
		X: plots.Axis{Label: "The party's " + r.Unit + " left"},
		Y: plots.Axis{Label: "Chance of having won with that many", Unit: plots.Percent, Max: leastPlotted},
	}
	if len(r.Fights) > mostLines {
		chart.Title = fmt.Sprintf("What the party has left after each of the last %d fights", mostLines)
	}
	for i := max(0, len(r.Fights)-mostLines); i < len(r.Fights); i++ {
		series, left := plots.Series{Name: r.label(i)}, r.Fights[i].odds().ALeft
		for hp := 1; hp < len(left); hp++ {
			series.Points = append(series.Points, estimate.Point(float64(hp), left[hp]))
		}
		if len(series.Points) > 0 {
			chart.Series = append(chart.Series, series)
		}
	}
	return chart
}
