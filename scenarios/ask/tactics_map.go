package ask

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// Limits on the maps of one choice.
const (
	mostMaps       = 12
	mostBands      = 200 // rows or columns; beyond it each holds several hit point totals
	mostMapOptions = 4   // with the kinds of cell below, all that a legend holds
)

// What a map's cell can be besides an option.
const (
	cellUnreached = "never reached"
	cellMixed     = "mixed at random"
	cellEither    = "no difference"
	cellDepends   = "depends on more"
	cellOther     = "another option"
)

// Charts implements [Answer]: for each choice, its map over both sides' hit
// points, with a panel for each of the most visited states of the rest of the
// fight. A settled key has no map, so the score of each of its words is drawn.
func (r *TacticsResult) Charts() []plots.Chart {
	if len(r.Settled) > 0 {
		return r.comparisonCharts()
	}
	var charts []plots.Chart
	for _, t := range r.Choices {
		maps, left := r.maps(t)
		title := r.Members[t.Chooser].Name + "'s best " + t.Name
		subtitle := fmt.Sprintf("Solved exactly. Best play scores %s.", fineScore(t.Score))
		if left > 0 {
			subtitle += fmt.Sprintf(" The %d most visited of %s are shown.", len(maps), wording.Count(len(maps)+left, "situation"))
		}
		switch {
		case len(maps) == 1:
			if when := maps[0].Title; when != "" {
				title += " (" + when + ")"
			}
			maps[0].Title, maps[0].Subtitle = title, subtitle
			charts = append(charts, maps[0])
		case len(maps) > 1:
			panels := plots.Panels{Title: title, Subtitle: subtitle}
			for _, m := range maps {
				panels.Charts = append(panels.Charts, m)
			}
			charts = append(charts, panels)
		}
	}
	return charts
}

func (r *TacticsResult) comparisonCharts() []plots.Chart {
	var charts []plots.Chart
	for _, c := range r.comparisons() {
		chart := plots.Intervals{
			Title: c.title + ": what each way to play scores", Subtitle: r.about.Method + ". " + scoreMeaning,
			X: plots.Axis{Label: "Score", Unit: plots.Percent},
		}
		for _, p := range c.plays {
			chart.Estimates = append(chart.Estimates, estimate.Dot(p.name, "", p.score))
		}
		charts = append(charts, chart)
	}
	return charts
}

// hitPoints returns the chooser's own, and the total of the other side.
func (r *TacticsResult) hitPoints(t engine.Tactic, d engine.Decision) (own, foes int) {
	for i, m := range r.Members {
		if m.Side != r.Members[t.Chooser].Side {
			foes += d.HP[i]
		}
	}
	return d.HP[t.Chooser], foes
}

// maps draws the most visited situations on the same scales, and counts those left out.
func (r *TacticsResult) maps(t engine.Tactic) (maps []plots.CategoryMap, left int) {
	all := r.situations(t)
	shown := all[:min(len(all), mostMaps)]
	var owns, foes []int
	for _, s := range shown {
		for _, d := range s.decisions {
			own, foe := r.hitPoints(t, d)
			owns, foes = append(owns, own), append(foes, foe)
		}
	}
	if len(shown) == 0 {
		return nil, 0
	}
	rows, columns := bandsOver(owns), bandsOver(foes)
	grids := make([][][]string, len(shown))
	for i, s := range shown {
		grids[i] = make([][]string, rows.count)
		for row := range grids[i] {
			grids[i][row] = slices.Repeat([]string{cellUnreached}, columns.count)
		}
		for _, d := range s.decisions {
			own, foe := r.hitPoints(t, d)
			cell := &grids[i][rows.of(own)][columns.of(foe)]
			*cell = joinCells(*cell, cellFor(t, d))
		}
	}
	legend := legendOf(t, grids)
	for i, s := range shown {
		maps = append(maps, plots.CategoryMap{
			Title:      s.when,
			X:          plots.Axis{Label: r.foeLabel(t), Names: columns.names()},
			Y:          plots.Axis{Label: r.Members[t.Chooser].Name + "'s " + r.Unit, Names: rows.names()},
			Cells:      legend.indexes(grids[i]),
			Upward:     true,
			Categories: legend,
		})
	}
	return maps, len(all) - len(shown)
}

func (r *TacticsResult) foeLabel(t engine.Tactic) string {
	side := r.Members[t.Chooser].Side.Foe()
	foes := slices.DeleteFunc(slices.Clone(r.Members), func(m engine.Member) bool { return m.Side != side })
	if len(foes) == 1 {
		return foes[0].Name + "'s " + r.Unit
	}
	return groupName(side) + "'s " + r.Unit + " in all"
}

func cellFor(t engine.Tactic, d engine.Decision) string {
	option := slices.Index(d.Take, slices.Max(d.Take))
	switch {
	case isMixed(d):
		return cellMixed
	case slices.Max(d.Scores)-slices.Min(d.Scores) < estimate.Roundoff:
		return cellEither
	case option >= mostMapOptions-1 && len(t.Options) > mostMapOptions:
		return cellOther
	}
	return t.Options[option]
}

// joinCells returns what a cell shows when it stands for two states.
func joinCells(cell, other string) string {
	switch {
	case cell == other || other == cellEither && cell != cellUnreached:
		return cell
	case cell == cellUnreached || cell == cellEither:
		return other
	}
	return cellDepends
}

// A mapLegend has the options, and the other kinds of cell that came up.
type mapLegend []plots.Category

func legendOf(t engine.Tactic, grids [][][]string) mapLegend {
	options := t.Options
	if len(options) > mostMapOptions {
		options = append(slices.Clone(options[:mostMapOptions-1]), cellOther)
	}
	var legend mapLegend
	for _, option := range options {
		legend = append(legend, plots.Category{Name: option})
	}
	cells := slices.Concat(slices.Concat(grids...)...)
	for _, kind := range []string{cellMixed, cellDepends, cellEither, cellUnreached} {
		if slices.Contains(cells, kind) {
			legend = append(legend, plots.Category{Name: kind, Muted: kind == cellUnreached || kind == cellEither})
		}
	}
	return legend
}

func (l mapLegend) indexes(grid [][]string) [][]int {
	cells := make([][]int, len(grid))
	for row, names := range grid {
		for _, name := range names {
			cells[row] = append(cells[row], slices.IndexFunc(l, func(c plots.Category) bool { return c.Name == name }))
		}
	}
	return cells
}

// bands cut a range of hit points into the rows or columns of a map.
type bands struct{ least, most, width, count int }

func bandsOver(hp []int) bands {
	b := bands{least: slices.Min(hp), most: slices.Max(hp)}
	b.width = (b.most-b.least)/mostBands + 1
	b.count = b.of(b.most) + 1
	return b
}

func (b bands) of(hp int) int { return (hp - b.least) / b.width }

func (b bands) names() []string {
	names := make([]string, b.count)
	for i := range names {
		from := b.least + i*b.width
		names[i] = strconv.Itoa(from)
		if to := min(from+b.width-1, b.most); to > from {
			names[i] += "–" + strconv.Itoa(to)
		}
	}
	return names
}
