package plots

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// A frame is a plot whose axes are laid out, ready for its plotters.
type frame struct {
	*plot.Plot
	tile  draw.Canvas // the plot with its axes
	data  draw.Canvas // the part within the axes
	font  canvas.Font
	lanes int // the rows of marks' labels that there is room for
}

func (f frame) x(v float64) vg.Length { return f.data.X(f.X.Norm(v)) }
func (f frame) y(v float64) vg.Length { return f.data.Y(f.Y.Norm(v)) }

// pixel returns the size of a pixel in the units of each axis.
func (f frame) pixel() (x, y float64) {
	return (f.X.Max - f.X.Min) / float64(f.data.Size().X), (f.Y.Max - f.Y.Min) / float64(f.data.Size().Y)
}

// add adds plotters with their ranges and glyph boxes hidden, as those would move the aligned axes.
func (f frame) add(plotters ...plot.Plotter) {
	for _, p := range plotters {
		f.Add(struct{ plot.Plotter }{p})
	}
}

// addGrid adds level grid lines, and the line of an X axis that has none of its own.
func (f frame) addGrid() {
	f.add(&plotter.Grid{Horizontal: gridLine})
	f.add(&plotter.Line{LineStyle: axisLine, XYs: plotter.XYs{{X: f.X.Min, Y: f.Y.Min}, {X: f.X.Max, Y: f.Y.Min}}})
}

func rectangle(left, right, bottom, top float64) plotter.XYs {
	return plotter.XYs{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}}
}

func filled(c color.Color, rings ...plotter.XYs) *plotter.Polygon {
	return &plotter.Polygon{XYs: rings, Color: c}
}

// whiskers returns the error bars of those points that have intervals.
func whiskers(points []Point, c color.Color) *plotter.YErrorBars {
	bars := &plotter.YErrorBars{LineStyle: draw.LineStyle{Color: c, Width: 2}, CapWidth: 14}
	for _, p := range points {
		if p.hasInterval() {
			bars.XYs = append(bars.XYs, plotter.XY{X: p.X, Y: p.Low})
			bars.YErrors = append(bars.YErrors, struct{ Low, High float64 }{0, p.High - p.Low})
		}
	}
	return bars
}

// label returns a plotter of one text, which is offset from a point within the axes.
func label(txt string, style text.Style, x, y float64, offset vg.Point) *plotter.Labels {
	return &plotter.Labels{XYs: plotter.XYs{{X: x, Y: y}}, Labels: []string{txt}, TextStyle: []text.Style{style}, Offset: offset}
}

// An extent is what the axes of lines or bars must hold.
type extent struct {
	x, y      span
	fractions bool // some X is not whole, so ticks need not be
}

func (e *extent) addAxes(x, y Axis, marks []Mark) {
	e.x.includeAxis(x)
	e.y.includeAxis(y)
	for _, m := range marks {
		e.x.include(m.X)
	}
}

func (e *extent) addPoints(points []Point) {
	for _, p := range points {
		e.x.include(p.X)
		e.fractions = e.fractions || p.X != math.Trunc(p.X)
		if !p.Missing {
			low, high := p.bounds()
			e.y.include(p.Y, low, high)
		}
	}
}

func (e extent) panel(heading string, x, y Axis, marks []Mark) panel {
	p := panel{heading: heading, xLabel: x.Label, yLabel: y.Label, y: valuesUp(e.y, y.Unit), marks: marks}
	if len(x.Names) > 0 {
		p.x = namesAcross(x.Names)
	} else {
		p.x = positionsAcross(e.x, x.Unit, e.fractions)
	}
	return p
}
