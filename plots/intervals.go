package plots

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
	"github.com/riposte-sim/riposte/plots/internal/scale"
)

// Intervals shows estimates as rows of dots with whiskers: win rates by rule
// variant, or a ranking. It grows taller with the number of rows.
type Intervals struct {
	Title, Subtitle string
	X               Axis
	Estimates       []Estimate
	Band            Band // a range of X
}

// An Estimate is one dot of [Intervals]. Estimates with the same Label share a
// row, and those with the same Series share a colour and shape. Both come in
// the order of their first use.
type Estimate struct {
	Label, Series string
	Value         float64
	Low, High     float64 // the interval of Value; both zero if it has none
	Exact         float64 // marked with a tick, if HasExact
	HasExact      bool
}

// Caption implements [Chart].
func (c Intervals) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

func (e Estimate) hasInterval() bool { return e.Low != 0 || e.High != 0 }

// values lists every number that the estimate shows.
func (e Estimate) values() []float64 {
	values := []float64{e.Value}
	if e.hasInterval() {
		values = append(values, e.Low, e.High)
	}
	if e.HasExact {
		values = append(values, e.Exact)
	}
	return values
}

func (c Intervals) figure() (figure, error) {
	if len(c.Estimates) == 0 {
		return nil, errEmpty
	}
	if err := cmp.Or(checkCount("estimates", len(c.Estimates), maxRows), c.X.check(), c.Band.check()); err != nil {
		return nil, err
	}
	f := &intervalsFigure{Intervals: c}
	c.X.reach(&f.span)
	if c.Band.drawn() {
		f.span.Include(c.Band.Low, c.Band.High)
	}
	for _, e := range c.Estimates {
		if err := cmp.Or(checkValues(e.values()...), checkInterval(e.Low, e.High)); err != nil {
			return nil, fmt.Errorf("estimate %q: %w", e.Label, err)
		}
		f.span.Include(e.values()...)
		intern(&f.series, e.Series)
		row := intern(&f.labels, e.Label)
		if row == len(f.rows) {
			f.rows = append(f.rows, nil)
		}
		f.rows[row] = append(f.rows[row], e)
	}
	return f, checkCount("series", len(f.series), maxSeries)
}

type intervalsFigure struct {
	Intervals
	labels, series []string
	rows           [][]Estimate // for each label
	span           scale.Range
}

const (
	dotRadius  = 7.5
	dotPitch   = 23 // between the estimates of a row
	rowPadding = 14
	scaleRoom  = 36 // for a row of tick labels
)

func (f *intervalsFigure) height() float64 {
	return float64(len(f.Estimates)*dotPitch+len(f.rows)*rowPadding) + 2*scaleRoom + labelRoom
}

func (f *intervalsFigure) legend() []key {
	var keys []key
	for i, name := range f.series {
		if name != "" {
			keys = append(keys, key{name, 2 * dotRadius, func(d *canvas.Drawing, box canvas.Box) {
				look(i).drawSymbol(d, box.Center(), dotRadius)
			}})
		}
	}
	if slices.ContainsFunc(f.Estimates, func(e Estimate) bool { return e.HasExact }) {
		keys = append(keys, key{"exact", 4, func(d *canvas.Drawing, box canvas.Box) { drawExact(d, box.Center()) }})
	}
	return append(keys, f.Band.keys()...)
}

func drawExact(d *canvas.Drawing, at canvas.Point) {
	d.Stroke(canvas.Pen{Color: ink, Width: 2}, canvas.Vertical(at.X, at.Y-12, at.Y+12))
}

func (f *intervalsFigure) draw(d *canvas.Drawing, area canvas.Box) {
	plot := reserve(area, f.X.Label != "", false)
	plot.Bottom -= scaleRoom
	tall := d.Height > pageHeight
	if tall {
		plot.Top += scaleRoom
	}
	// Spare height goes to the rows in equal shares.
	padding := (plot.Height() - float64(len(f.Estimates)*dotPitch)) / float64(len(f.rows))
	edges, shortest := []float64{plot.Top}, plot.Height()
	for i, row := range f.rows {
		height := float64(len(row)*dotPitch) + padding
		edges, shortest = append(edges, edges[i]+height), min(shortest, height)
		if i%2 == 0 {
			d.Tile(stripe, canvas.Box{Left: area.Left - gap, Top: edges[i], Right: area.Right + gap, Bottom: edges[i+1]})
		}
	}
	middle := func(row int) float64 { return (edges[row] + edges[row+1]) / 2 }

	names := newNameColumn(f.labels, tickFont, shortest, area.Width()/3)
	names.draw(d, canvas.Style{Color: ink}, area.Left+names.width, middle)
	var valueWidth, intervalWidth float64
	for _, e := range f.Estimates {
		value, interval := f.texts(e)
		valueWidth, intervalWidth = max(valueWidth, smallFont.Width(value)), max(intervalWidth, smallFont.Width(interval))
	}
	valueRight := area.Right
	if intervalWidth > 0 {
		valueRight -= intervalWidth + gap
	}
	plot.Left += names.width + gap
	plot.Right = valueRight - valueWidth - 2*gap
	x := f.drawScale(d, plot, tall)
	drawXLabel(d, f.X.Label, area, plot)

	for i, row := range f.rows {
		pitch := dotPitch + min(gap, padding/6)
		for j, e := range row {
			y := middle(i) + (float64(j)-float64(len(row)-1)/2)*min(pitch, (edges[i+1]-edges[i])/float64(len(row)))
			f.drawEstimate(d, e, x, y)
			value, interval := f.texts(e)
			d.Text(style(smallFont, ink, canvas.End), canvas.Pt(valueRight, y), value)
			d.Text(style(smallFont, slate, canvas.End), canvas.Pt(area.Right, y), interval)
		}
	}
}

// texts writes an estimate out, since a tight interval hides behind its dot.
func (f *intervalsFigure) texts(e Estimate) (value, interval string) {
	unit := f.X.Unit
	if e.hasInterval() && e.Low != e.High {
		interval = "(" + unit.format(e.Low, chartDigits) + " to " + unit.format(e.High, chartDigits) + ")"
	}
	return unit.estimate(e.Value, e.Low, e.High, chartDigits), interval
}

// drawScale draws the grid and the band, with ticks at the top too on a tall page.
func (f *intervalsFigure) drawScale(d *canvas.Drawing, plot canvas.Box, tall bool) func(float64) float64 {
	span := openValues(f.span, f.X.Unit)
	step := levelStep(span, f.X.Unit, plot.Width(), 0)
	rule := newRuler(span.Round(step), step, f.X.Unit)
	x := rule.Onto(plot.Left, plot.Right)
	var grid [][]canvas.Point
	for _, t := range rule.ticks {
		grid = append(grid, canvas.Vertical(x(t), plot.Top, plot.Bottom))
	}
	d.Stroke(gridPen, grid...)
	if f.Band.drawn() {
		d.Tile(bandColor, canvas.Box{Left: x(f.Band.Low) - 1, Top: plot.Top, Right: x(f.Band.High) + 1, Bottom: plot.Bottom})
	}
	d.Stroke(axisPen, canvas.Horizontal(plot.Bottom, plot.Left, plot.Right))
	rule.drawLevel(d, plot, plot.Bottom+scaleRoom*0.65, tickFont)
	if tall {
		rule.drawLevel(d, plot, plot.Top-scaleRoom*0.55, tickFont)
	}
	return x
}

func (f *intervalsFigure) drawEstimate(d *canvas.Drawing, e Estimate, x func(float64) float64, y float64) {
	look := look(slices.Index(f.series, e.Series))
	if e.hasInterval() {
		d.Stroke(canvas.Pen{Color: look.color(), Width: 4}, canvas.Horizontal(y, x(e.Low), x(e.High)))
	}
	look.drawSymbol(d, canvas.Pt(x(e.Value), math.Round(y)), dotRadius)
	if e.HasExact {
		drawExact(d, canvas.Pt(x(e.Exact), y))
	}
}
