package plots

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/riposte-sim/riposte/sim/phrase"
)

// Intervals shows estimates as rows of dots with whiskers: win rates by rule
// variant, or a ranking. It grows taller with the number of rows. With more
// than 500 estimates it draws them all close together, and names only some.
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
	// Text, unless empty, is written in place of a value that is off the scale,
	// such as "over 100". There is then no dot.
	Text string
}

// Caption implements [Chart].
func (c Intervals) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

func (e Estimate) hasInterval() bool { return e.Low != 0 || e.High != 0 }

// values lists every number that the estimate shows.
func (e Estimate) values() []float64 {
	if e.Text != "" {
		return nil
	}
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
	if err := cmp.Or(checkCount("estimates", len(c.Estimates), maxEstimates), c.X.check(), c.Band.check()); err != nil {
		return nil, err
	}
	f := &intervalsFigure{Intervals: c}
	f.span.includeAxis(c.X)
	if c.Band.drawn() {
		f.span.include(c.Band.Low, c.Band.High)
	}
	for _, e := range c.Estimates {
		if err := cmp.Or(checkValues(e.values()...), checkInterval(e.Low, e.High)); err != nil {
			return nil, fmt.Errorf("estimate %q: %w", e.Label, err)
		}
		f.span.include(e.values()...)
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
	span           span
}

const (
	dotRadius  = 7.5
	dotPitch   = 23 // between the estimates of a row
	rowPadding = 14
	scaleRoom  = 36 // for a row of tick labels

	roomyEstimates = 500 // the most that each get a line of text
	denseHeight    = 2200
)

var exactGlyph = draw.GlyphStyle{Color: ink, Radius: 12, Shape: tickGlyph{}}

func (f *intervalsFigure) dense() bool { return len(f.Estimates) > roomyEstimates }

func (f *intervalsFigure) height() vg.Length {
	if f.dense() {
		return denseHeight
	}
	return vg.Length(len(f.Estimates)*dotPitch+len(f.rows)*rowPadding) + 2*scaleRoom + labelRoom + gap
}

func (f *intervalsFigure) legend() []key {
	var keys []key
	for i, name := range f.series {
		if name != "" {
			keys = append(keys, newKey(name, 2*dotRadius, &plotter.Scatter{GlyphStyle: look(i).glyph(dotRadius)}))
		}
	}
	if slices.ContainsFunc(f.Estimates, func(e Estimate) bool { return e.HasExact }) {
		keys = append(keys, newKey("exact", 4, &plotter.Scatter{GlyphStyle: exactGlyph}))
	}
	keys = append(keys, f.Band.keys()...)
	if f.dense() {
		keys = append(keys, newKey(phrase.Sprintf("All %d estimates are drawn, but not all are written out.", len(f.Estimates)), 0))
	}
	return keys
}

// rowEdges returns the distance from the top to each row and to the bottom.
// Spare height goes to the rows in equal shares.
func (f *intervalsFigure) rowEdges(height float64) []float64 {
	pitch := float64(dotPitch)
	if f.dense() {
		pitch = 0
	}
	padding := (height - float64(len(f.Estimates))*pitch) / float64(len(f.rows))
	edges := []float64{0}
	for i, row := range f.rows {
		edges = append(edges, edges[i]+float64(len(row))*pitch+padding)
	}
	return edges
}

// rowScale is a Y scale in pixels from the top, which names the middle of each row.
func (f *intervalsFigure) rowScale(a *plot.Axis, room axisRoom) {
	a.Min, a.Max, a.Scale = 0, float64(room.length), plot.InvertedScale{Normalizer: plot.LinearScale{}}
	edges, shortest := f.rowEdges(a.Max), a.Max
	for i := range f.rows {
		shortest = min(shortest, edges[i+1]-edges[i])
	}
	ticks, size := rowTicks(f.labels, room, vg.Length(shortest))
	if f.dense() {
		ticks, size = wrapTicks(pickNames(f.labels, dotPitch, vg.Length(shortest)), smallFont, room.depth, 1), smallFont.Size
	}
	for i, t := range ticks {
		ticks[i].Value = (edges[int(t.Value)] + edges[int(t.Value)+1]) / 2
	}
	a.Tick.Marker, a.Tick.Label.Font.Size, a.Tick.Label.Color, a.Padding = ticks, size, ink, 1.5*gap
}

// texts writes an estimate out, since a tight interval hides behind its dot.
func (f *intervalsFigure) texts(e Estimate) (value, interval string) {
	if e.Text != "" {
		return e.Text, ""
	}
	unit := f.X.Unit
	if e.hasInterval() && e.Low != e.High {
		interval = "(" + unit.format(e.Low, chartDigits) + " to " + unit.format(e.High, chartDigits) + ")"
	}
	return unit.estimate(e.Value, e.Low, e.High, chartDigits), interval
}

func (f *intervalsFigure) draw(area draw.Canvas) {
	var valueWidth, intervalWidth vg.Length
	for _, e := range f.Estimates {
		value, interval := f.texts(e)
		valueWidth = max(valueWidth, smallFont.Width(value))
		if interval != "" {
			intervalWidth = max(intervalWidth, smallFont.Width(interval)+gap)
		}
	}
	plotArea := draw.Crop(area, 0, -intervalWidth-valueWidth-gap/2, 0, 0)
	tall := area.Size().Y <= f.height()+1 // the page grew to hold the rows
	if tall {
		plotArea.Max.Y -= scaleRoom
	}
	rows := panel{xLabel: f.X.Label, x: valuesAcross(f.span, f.X.Unit), y: f.rowScale, nameWidth: area.Size().X / 3}
	sheet{rows}.draw(plotArea, func(_ int, p frame) {
		f.addScale(p, tall)
		edges, named := f.rowEdges(p.Y.Max), p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max)
		var stripes []vg.Rectangle
		write := func(e Estimate, y float64) {
			value, interval := f.texts(e)
			right := area.Max.X - p.data.Max.X
			p.add(label(value, smallFont.Style(ink, text.XRight), p.X.Max, y, vg.Point{X: right - intervalWidth}),
				label(interval, smallFont.Style(slate, text.XRight), p.X.Max, y, vg.Point{X: right}))
		}
		for i, row := range f.rows {
			middle, height := (edges[i]+edges[i+1])/2, edges[i+1]-edges[i]
			if i%2 == 0 && height >= dotPitch {
				stripes = append(stripes, vg.Rectangle{Min: vg.Point{X: area.Min.X - gap, Y: p.y(edges[i+1])}, Max: vg.Point{X: area.Max.X + gap, Y: p.y(edges[i])}})
			}
			pitch := min(dotPitch+min(gap, max(0, height-float64(len(row)*dotPitch))/6), height/float64(len(row)))
			for j, e := range row {
				y := middle + (float64(j)-float64(len(row)-1)/2)*pitch
				f.addEstimate(p, e, y)
				if !f.dense() || len(row) == 1 && slices.ContainsFunc(named, func(t plot.Tick) bool { return t.Value == middle }) {
					write(e, y)
				}
			}
		}
		// The stripes run behind the names and values too, where no plotter draws.
		fillEach(area, stripe, stripes, vg.Rectangle.Path)
	})
}

// addScale adds the grid and the band. A tall page repeats the tick labels at
// the top, where gonum/plot has no axis.
func (f *intervalsFigure) addScale(p frame, tall bool) {
	p.add(&plotter.Grid{Vertical: gridLine})
	if pixel, _ := p.pixel(); f.Band.drawn() {
		p.add(filled(bandColor, rectangle(f.Band.Low-pixel, f.Band.High+pixel, p.Y.Min, p.Y.Max)))
	}
	p.add(&plotter.Line{LineStyle: axisLine, XYs: plotter.XYs{{X: p.X.Min, Y: p.Y.Max}, {X: p.X.Max, Y: p.Y.Max}}})
	if tall {
		for _, t := range p.X.Tick.Marker.Ticks(p.X.Min, p.X.Max) {
			p.add(label(t.Label, tickFont.Style(slate, text.XCenter), t.Value, 0, vg.Point{Y: scaleRoom * 0.6}))
		}
	}
}

func (f *intervalsFigure) addEstimate(p frame, e Estimate, y float64) {
	if e.Text != "" {
		return
	}
	look := look(slices.Index(f.series, e.Series))
	whisker, dot, exact := draw.LineStyle{Color: look.color(), Width: 4}, look.glyph(dotRadius), exactGlyph
	if f.dense() {
		whisker.Color, whisker.Width, dot.Radius, exact.Radius = faded(look.color(), 0.3), 2, 2.5, 2
	}
	if e.hasInterval() {
		p.add(&plotter.XErrorBars{XYs: plotter.XYs{{X: e.Low, Y: y}}, XErrors: plotter.XErrors{{High: e.High - e.Low}}, LineStyle: whisker})
	}
	p.add(&plotter.Scatter{XYs: plotter.XYs{{X: e.Value, Y: y}}, GlyphStyle: dot})
	if e.HasExact {
		p.add(&plotter.Scatter{XYs: plotter.XYs{{X: e.Exact, Y: y}}, GlyphStyle: exact})
	}
}
