package scenarios

import (
	"cmp"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// Series returns cases as a line, at positions 0, 1, 2 and so on. In a figure whose
// X axis has no Names of its own, each point is drawn above the name of its case.
func (e *Evidence) Series(name string, cases []Case) plots.Series {
	series := plots.Series{Name: name}
	var names []string
	for i, c := range cases {
		series.Points = append(series.Points, estimate.Point(float64(i), e.Estimate(c.Measure)))
		names = append(names, c.Name)
	}
	if len(cases) > 0 {
		if e.caseNames == nil {
			e.caseNames = map[*plots.Point][]string{}
		}
		e.caseNames[&series.Points[0]] = names
	}
	return series
}

// withCaseNames returns a chart with its X axis named after the cases drawn in it.
func (e *Evidence) withCaseNames(chart plots.Chart) plots.Chart {
	switch c := chart.(type) {
	case plots.Lines:
		c.Series = slices.Clone(c.Series)
		var lines []*[]plots.Point
		for i := range c.Series {
			lines = append(lines, &c.Series[i].Points)
		}
		e.nameAxis(&c.X, lines...)
		return c
	case plots.Bars:
		e.nameAxis(&c.X, &c.Points)
		return c
	case plots.Panels:
		c.Charts = slices.Clone(c.Charts)
		for i, panel := range c.Charts {
			c.Charts[i] = e.withCaseNames(panel)
		}
		return c
	}
	return chart
}

// nameAxis gives an axis the names of all the lines' cases, and moves each point to
// its name. It changes nothing if the study named the axis or placed a point itself.
func (e *Evidence) nameAxis(x *plots.Axis, lines ...*[]plots.Point) {
	if len(x.Names) > 0 {
		return
	}
	names := make([][]string, len(lines))
	for i, line := range lines {
		if names[i] = e.namesOf(*line); names[i] == nil {
			return
		}
		sorted := slices.Sorted(slices.Values(names[i]))
		if sorted[0] == "" || len(slices.Compact(sorted)) < len(names[i]) {
			return // names that are missing or repeated cannot place a point
		}
	}
	for _, own := range names {
		x.Names = mergeNames(x.Names, own)
	}
	for i, line := range lines {
		moved := slices.Clone(*line)
		for j := range moved {
			moved[j].X = float64(slices.Index(x.Names, names[i][j]))
		}
		slices.SortFunc(moved, func(p, q plots.Point) int { return cmp.Compare(p.X, q.X) })
		*line = moved
	}
}

// namesOf returns the case names of points that are as Series made them, or nil.
func (e *Evidence) namesOf(points []plots.Point) []string {
	if len(points) == 0 {
		return nil
	}
	names := e.caseNames[&points[0]]
	for i, p := range points {
		if i >= len(names) || p.X != float64(i) {
			return nil
		}
	}
	return names[:len(points)]
}

// mergeNames adds to all the names that it lacks. Each goes before the next name
// that both lists have, or at the end.
func mergeNames(all, more []string) []string {
	at := len(all)
	for _, name := range slices.Backward(more) {
		if i := slices.Index(all, name); i >= 0 {
			at = i
		} else {
			all = slices.Insert(all, at, name)
		}
	}
	return all
}
