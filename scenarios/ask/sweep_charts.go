package ask

import (
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// maxPanels is how many small charts can still be read side by side.
const maxPanels = 12

const tooCloseLabel = "too close to call"

// Charts implements [Answer]: a line for one axis, a heat map for two with the
// first across, and for three a heat map for each value of the last. If that
// has many values, the shortest axis takes its place.
func (r *SweepResult) Charts() []plots.Chart {
	if !slices.ContainsFunc(r.Cells, func(c SweepCell) bool { _, ok := c.figure(); return ok }) {
		return nil
	}
	switch len(r.Axes) {
	case 1:
		return []plots.Chart{r.lineChart()}
	case 2:
		chart := r.heatmap(0, 0, 1)
		chart.Title, chart.Subtitle = r.about.Title, r.subtitle()
		return []plots.Chart{chart}
	case MaxChartAxes:
		return []plots.Chart{r.panels()}
	}
	return nil
}

func (r *SweepResult) subtitle() string { return r.about.Method + ". " + r.Measure.meaning() }

func (r *SweepResult) lineChart() plots.Lines {
	chart := plots.Lines{
		Title: r.about.Title, Subtitle: r.subtitle(), X: r.Axes[0].scale(),
		Series: []plots.Series{{Name: r.label(), Points: r.Axes[0].points(r.Cells)}},
	}
	chart.Y, chart.Band = r.Measure.axis()
	chart.Y.Label = r.label()
	return chart
}

// heatmap draws two axes, starting from a cell that is first on both.
func (r *SweepResult) heatmap(first, across, up int) plots.Heatmap {
	x, y := r.Axes[across], r.Axes[up]
	chart := plots.Heatmap{
		X:            plots.Axis{Label: x.Path, Names: x.labels()},
		Y:            plots.Axis{Label: y.Path, Names: y.labels()},
		Cells:        make([][]plots.Cell, len(y.Values)),
		Upward:       y.numbers() != nil,
		Value:        plots.Axis{Label: r.label(), Unit: r.Measure.Unit()},
		MarkLabel:    tooCloseLabel,
		MissingLabel: r.missingLabel(),
	}
	if r.ofScore() {
		chart.Center, chart.Value.Min, chart.Value.Max = evenScore, estimate.FairBand.Low, estimate.FairBand.High
	}
	for row := range chart.Cells {
		chart.Cells[row] = make([]plots.Cell, len(x.Values))
		for column := range x.Values {
			cell := r.Cells[first+row*r.stride(up)+column*r.stride(across)]
			figure, ok := cell.figure()
			chart.Cells[row][column] = plots.Cell{Missing: true}
			if ok {
				chart.Cells[row][column] = r.Measure.cell(figure)
			}
		}
	}
	return chart
}

// missingLabel says why cells are missing.
func (r *SweepResult) missingLabel() string {
	forbidden := slices.ContainsFunc(r.Cells, func(c SweepCell) bool { return c.Forbidden != "" })
	tooLarge := slices.ContainsFunc(r.Cells, func(c SweepCell) bool { return c.TooLarge != "" })
	switch {
	case slices.ContainsFunc(r.Cells, func(c SweepCell) bool { return c.Undefined != "" }):
		return "no figure"
	case forbidden && tooLarge:
		return "forbidden, or too large"
	case tooLarge:
		return "too large to solve"
	}
	return "forbidden"
}

func (r *SweepResult) panels() plots.Panels {
	order := []int{0, 1, 2}
	if length := func(a int) int { return len(r.Axes[a].Values) }; length(2) > maxPanels {
		shortest := slices.MinFunc([]int{2, 1, 0}, func(a, b int) int { return length(a) - length(b) })
		order = append(slices.Delete(order, shortest, shortest+1), shortest)
	}
	across, up, apart := order[0], order[1], order[2]
	chart := plots.Panels{Title: r.about.Title, Subtitle: r.subtitle()}
	for i := range r.Axes[apart].Values {
		panel := r.heatmap(i*r.stride(apart), across, up)
		panel.Title = r.Axes[apart].at(i)
		chart.Charts = append(chart.Charts, panel)
	}
	return chart
}
