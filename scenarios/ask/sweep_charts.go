package ask

import (
	"cmp"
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
	hasScore := func(c SweepCell) bool { _, ok := c.Score(); return ok }
	if !slices.ContainsFunc(r.Cells, hasScore) {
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

func (r *SweepResult) subtitle() string { return r.about.Method + ". " + scoreMeaning }

func (r *SweepResult) lineChart() plots.Lines {
	axis := r.Axes[0]
	chart := plots.Lines{
		Title:    r.about.Title,
		Subtitle: r.subtitle(),
		X:        plots.Axis{Label: axis.Path},
		Y:        plots.Axis{Label: r.scoreLabel(), Unit: plots.Percent, Min: 0.4, Max: 0.6},
		Band:     estimate.FairBand,
	}
	numbers := axis.numbers()
	if numbers == nil {
		chart.X.Names = axis.labels()
	}
	points := make([]plots.Point, len(r.Cells))
	for i, cell := range r.Cells {
		x := float64(i)
		if numbers != nil {
			x = numbers[i]
		}
		points[i] = plots.Point{X: x, Missing: true}
		if score, ok := cell.Score(); ok {
			points[i] = estimate.Point(x, score)
		}
	}
	slices.SortFunc(points, func(p, q plots.Point) int { return cmp.Compare(p.X, q.X) })
	chart.Series = []plots.Series{{Name: r.scoreLabel(), Points: points}}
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
		Value:        plots.Axis{Label: r.scoreLabel(), Unit: plots.Percent, Min: estimate.FairBand.Low, Max: estimate.FairBand.High},
		Center:       evenScore,
		MarkLabel:    tooCloseLabel,
		MissingLabel: r.missingLabel(),
	}
	for row := range chart.Cells {
		chart.Cells[row] = make([]plots.Cell, len(x.Values))
		for column := range x.Values {
			cell := r.Cells[first+row*r.stride(up)+column*r.stride(across)]
			score, ok := cell.Score()
			chart.Cells[row][column] = plots.Cell{Missing: true}
			if ok {
				chart.Cells[row][column] = scoreCell(score)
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
