package plots

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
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
}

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
	return cmp.Or(c.X.check(), c.Y.check(), c.Band.check(), checkMarks(c.Marks))
}

func (c Lines) figure() (figure, error) {
	c.Title = ""
	return alone(c, newLinesFigure)
}

type linesFigure struct {
	panels []Lines
	sheet  sheet
	extent extent
	names  []string // of the series, in the order of their looks
	sparse bool     // points are few enough for a symbol on each
}

func newLinesFigure(panels []Lines) (figure, error) {
	f := &linesFigure{panels: panels, sparse: true}
	points := 0
	for _, c := range panels {
		if c.X.Unit != panels[0].X.Unit || c.Y.Unit != panels[0].Y.Unit {
			return nil, errMixedUnits
		}
		f.sheet.add(c.Title, c.X, c.Y)
		f.extent.addPanel(c.X, c.Y, c.Marks)
		if c.Band.drawn() {
			f.extent.y.Include(c.Band.Low, c.Band.High)
		}
		for _, s := range c.Series {
			intern(&f.names, s.Name)
			f.extent.addPoints(s.Points)
			points += len(s.Points)
			f.sparse = f.sparse && !c.Steps && len(s.Points) <= 60/min(3, len(panels))
		}
	}
	if points == 0 {
		return nil, errEmpty
	}
	return f, checkCount("series", len(f.names), maxSeries)
}

func (f *linesFigure) height() float64 { return f.sheet.height(0) }

// weights gives the width of a line and the radius of a symbol.
func (f *linesFigure) weights() (width, radius float64) {
	if len(f.panels) > 1 || len(f.names) > 5 {
		return 3, 6
	}
	return 4, 7.5
}

func (f *linesFigure) legend() []key {
	var keys []key
	width, radius := f.weights()
	for i, name := range f.names {
		if name == "" {
			continue
		}
		keys = append(keys, key{name, sampleWidth, func(d *canvas.Drawing, box canvas.Box) {
			d.Stroke(look(i).pen(width), canvas.Horizontal(box.Center().Y, box.Left, box.Right))
			if f.hasSymbols() {
				look(i).drawSymbol(d, box.Center(), radius)
			}
		}})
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
		keys = append(keys, key{"simulated, with its interval", swatchWidth, func(d *canvas.Drawing, box canvas.Box) {
			d.Tile(faded(slate, intervalOpacity), box)
			drawRing(d, slate, box.Center(), radius)
		}})
	}
	return keys
}

const intervalOpacity = 0.22

func (f *linesFigure) draw(d *canvas.Drawing, area canvas.Box) {
	font := f.sheet.tickFont()
	f.sheet.draw(d, area, func(i int, area canvas.Box) canvas.Box {
		c := f.panels[i]
		plot := f.extent.drawFrame(d, area, c.X, c.Y, font)
		if c.Band.drawn() {
			d.Tile(bandColor, canvas.Box{Left: plot.Left, Top: plot.y(c.Band.High) - 1, Right: plot.Right, Bottom: plot.y(c.Band.Low) + 1})
		}
		curves := make([]curve, len(c.Series))
		for j, s := range c.Series {
			curves[j] = curve{plot, look(slices.Index(f.names, s.Name)), unbroken(s.Points), c.Steps}
			curves[j].drawIntervals(d, len(c.X.Names) > 0)
		}
		plot.drawMarks(d, c.Marks, font)
		width, radius := f.weights()
		for j, s := range c.Series {
			if !s.BandOnly {
				curves[j].drawLine(d, width, radius)
				f.drawSymbols(d, curves[j], radius)
			}
		}
		// After a million fights a band is thinner than the exact line, and
		// only the rings show that the two agree.
		for j, s := range c.Series {
			if s.BandOnly {
				for _, at := range curves[j].spaced(6 * radius) {
					drawRing(d, curves[j].look.color(), at, radius-1)
				}
			}
		}
		return plot.Box
	})
}

// hasSymbols is also true when there are too many lines for dashes to tell apart.
func (f *linesFigure) hasSymbols() bool { return f.sparse || len(f.names) > len(dashes) }

func (f *linesFigure) drawSymbols(d *canvas.Drawing, c curve, radius float64) {
	if !f.hasSymbols() {
		return
	}
	apart := 100.0
	if f.sparse {
		apart = 0
	}
	for _, at := range c.spaced(apart) {
		c.look.drawSymbol(d, at, radius)
	}
}

// unbroken puts points in order, and splits them where one is missing.
func unbroken(points []Point) [][]Point {
	var runs [][]Point
	for rest := sortedByX(points); len(rest) > 0; {
		n := slices.IndexFunc(rest, func(p Point) bool { return p.Missing })
		if n < 0 {
			return append(runs, rest)
		}
		if n > 0 {
			runs = append(runs, rest[:n])
		}
		rest = rest[n+1:]
	}
	return runs
}

// A curve is a series on its plot.
type curve struct {
	plot  frame
	look  look
	runs  [][]Point
	steps bool
}

func (c curve) trace(run []Point, value func(Point) float64) []canvas.Point {
	var line []canvas.Point
	for i, p := range run {
		if c.steps && i > 0 {
			line = append(line, c.plot.at(p.X, value(run[i-1])))
		}
		line = append(line, c.plot.at(p.X, value(p)))
	}
	return line
}

// drawIntervals draws bands, or whiskers where nothing lies between the points.
func (c curve) drawIntervals(d *canvas.Drawing, named bool) {
	var bands, whiskers [][]canvas.Point
	for _, run := range c.runs {
		if named || len(run) == 1 {
			for _, p := range run {
				whiskers = append(whiskers, c.plot.whisker(p)...)
			}
		} else if slices.ContainsFunc(run, Point.hasInterval) {
			lower := c.trace(run, func(p Point) float64 { low, _ := p.bounds(); return low })
			upper := c.trace(run, func(p Point) float64 { _, high := p.bounds(); return high })
			slices.Reverse(lower)
			bands = append(bands, append(upper, lower...))
		}
	}
	d.Fill(faded(c.look.color(), intervalOpacity), bands...)
	d.Stroke(canvas.Pen{Color: c.look.color(), Width: 2}, whiskers...)
}

func (c curve) drawLine(d *canvas.Drawing, width, radius float64) {
	for _, run := range c.runs {
		d.Stroke(c.look.pen(width), c.trace(run, func(p Point) float64 { return p.Y }))
		if len(run) == 1 {
			c.look.drawSymbol(d, c.plot.at(run[0].X, run[0].Y), radius)
		}
	}
}

// spaced gives the places of points that are at least so many pixels apart.
func (c curve) spaced(apart float64) []canvas.Point {
	var places []canvas.Point
	for _, run := range c.runs {
		for _, p := range run {
			if at := c.plot.at(p.X, p.Y); places == nil || at.X >= places[len(places)-1].X+apart {
				places = append(places, at)
			}
		}
	}
	return places
}
