package plots

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Lines shows how values change along an axis: survival curves, a sweep over
// one key, damage by armour class.
type Lines struct {
	Title, Subtitle string
	X, Y            Axis
	Series          []Series
	Steps           bool // hold each value until the next point, as survival curves do
	Band            Band // a range of Y
	Marks           []Mark
	Crossings       []Crossing
}

// A Crossing is a break-even point, where one line passes another. It is drawn
// as a ring, and may lie between named positions.
type Crossing struct{ X, Y float64 }

// A Series is one line. Series with the same Name are drawn alike and share an
// entry in the legend, so an exact line can be paired with its simulated band.
type Series struct {
	Name   string
	Points []Point
	// BandOnly is for simulated values beside an exact line: they are drawn as
	// rings in the band of their intervals, with no line of their own.
	BandOnly bool
}

// Caption implements [Chart].
func (c Lines) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

func (c Lines) check() error {
	for _, s := range c.Series {
		if err := checkPoints(s.Points, c.X); err != nil {
			return fmt.Errorf("series %q: %w", s.Name, err)
		}
	}
	for i, at := range c.Crossings {
		if err := checkValues(at.X, at.Y); err != nil {
			return fmt.Errorf("crossing %d: %w", i, err)
		}
	}
	return cmp.Or(c.X.check(), c.Y.check(), c.Band.check(), checkMarks(c.Marks))
}

func (c Lines) figure() (figure, error) {
	c.Title = ""
	return alone(c, newLinesFigure)
}

type linesFigure struct {
	panels []Lines
	sheet  sheet
	names  []string // of the series, in the order of their looks
	sparse bool     // points are few enough for a symbol on each
}

func newLinesFigure(panels []Lines) (figure, error) {
	f := &linesFigure{panels: panels, sparse: true}
	var all extent
	points := 0
	for _, c := range panels {
		if c.X.Unit != panels[0].X.Unit || c.Y.Unit != panels[0].Y.Unit {
			return nil, errMixedUnits
		}
		all.addAxes(c.X, c.Y, c.Marks)
		if c.Band.drawn() {
			all.y.include(c.Band.Low, c.Band.High)
		}
		for _, at := range c.Crossings {
			all.x.include(at.X)
			all.y.include(at.Y)
		}
		for _, s := range c.Series {
			intern(&f.names, s.Name)
			all.addPoints(s.Points)
			points += len(s.Points)
			f.sparse = f.sparse && !c.Steps && len(s.Points) <= 60/min(3, len(panels))
		}
	}
	if points == 0 {
		return nil, errEmpty
	}
	for _, c := range panels {
		f.sheet = append(f.sheet, all.panel(c.Title, c.X, c.Y, c.Marks))
	}
	return f, checkCount("series", len(f.names), maxSeries)
}

func (f *linesFigure) height() vg.Length { return f.sheet.height(0) }

// weights returns the width of a line and the radius of a symbol.
func (f *linesFigure) weights() (width, radius vg.Length) {
	if len(f.panels) > 1 || len(f.names) > 5 {
		return 3, 6
	}
	return 4, 7.5
}

// hasSymbols is also true when there are too many lines for dashes to tell apart.
func (f *linesFigure) hasSymbols() bool { return f.sparse || len(f.names) > len(dashes) }

const intervalOpacity = 0.22

var crossingGlyph = draw.GlyphStyle{Color: ink, Radius: 8, Shape: ringGlyph{}}

func (f *linesFigure) legend() []key {
	var keys []key
	width, radius := f.weights()
	for i, name := range f.names {
		if name == "" {
			continue
		}
		k := newKey(name, sampleWidth, &plotter.Line{LineStyle: look(i).line(width)})
		if f.hasSymbols() {
			k.thumbs = append(k.thumbs, &plotter.Scatter{GlyphStyle: look(i).glyph(radius)})
		}
		keys = append(keys, k)
	}
	var bands []Band
	simulated := false
	for _, c := range f.panels {
		if !slices.Contains(bands, c.Band) {
			bands = append(bands, c.Band)
			keys = append(keys, c.Band.keys()...)
		}
		simulated = simulated || slices.ContainsFunc(c.Series, func(s Series) bool { return s.BandOnly })
	}
	if simulated {
		ring := &plotter.Scatter{GlyphStyle: draw.GlyphStyle{Color: slate, Radius: radius, Shape: ringGlyph{}}}
		keys = append(keys, newKey("simulated, with its interval", swatchWidth, filled(faded(slate, intervalOpacity)), ring))
	}
	if slices.ContainsFunc(f.panels, func(c Lines) bool { return len(c.Crossings) > 0 }) {
		keys = append(keys, newKey("break-even", swatchWidth, &plotter.Scatter{GlyphStyle: crossingGlyph}))
	}
	return keys
}

func (f *linesFigure) draw(area draw.Canvas) {
	f.sheet.draw(area, func(i int, p frame) { f.fill(p, f.panels[i]) })
}

func (f *linesFigure) fill(p frame, c Lines) {
	p.addGrid()
	if _, pixel := p.pixel(); c.Band.drawn() {
		p.add(filled(bandColor, rectangle(p.X.Min, p.X.Max, c.Band.Low-pixel, c.Band.High+pixel)))
	}
	// Nothing lies between named positions, but crowded whiskers would only make a band.
	separate := len(c.X.Names) > 0 && p.x(1)-p.x(0) >= 8
	curves := make([]curve, len(c.Series))
	for i, s := range c.Series {
		curves[i] = newCurve(p, look(slices.Index(f.names, s.Name)), s.Points, c.Steps)
		curves[i].addIntervals(separate)
	}
	p.addMarks(c.Marks)
	width, radius := f.weights()
	apart := vg.Length(100)
	if f.sparse {
		apart = 0
	}
	for i, s := range c.Series {
		if s.BandOnly {
			continue
		}
		curves[i].addLine(width, radius)
		if f.hasSymbols() {
			p.add(&plotter.Scatter{XYs: curves[i].spaced(apart), GlyphStyle: curves[i].look.glyph(radius)})
		}
	}
	// After a million fights a band is thinner than the exact line, and only
	// the rings show that the two agree.
	for i, s := range c.Series {
		if s.BandOnly {
			ring := draw.GlyphStyle{Color: curves[i].look.color(), Radius: radius - 1, Shape: ringGlyph{}}
			p.add(&plotter.Scatter{XYs: curves[i].spaced(6 * radius), GlyphStyle: ring})
		}
	}
	for _, at := range c.Crossings {
		p.add(&plotter.Scatter{XYs: plotter.XYs{plotter.XY(at)}, GlyphStyle: crossingGlyph})
	}
}
