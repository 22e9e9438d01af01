package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
)

// A curve is a series in its frame, cut down to what the pixels can show.
type curve struct {
	frame frame
	look  look
	runs  [][]Point // unbroken by missing points
	steps bool
}

// columnWidth is the finest detail that a line keeps. It is less than a line's width.
const columnWidth = 2

func newCurve(f frame, l look, points []Point, steps bool) curve {
	c := curve{frame: f, look: l, steps: steps}
	run := make([]Point, 0, len(points))
	broken := false
	for _, p := range sortedByX(points) {
		if p.Missing {
			broken = true
			continue
		}
		// A gap narrower than a pixel cannot be seen.
		if broken && len(run) > 0 && f.x(p.X)-f.x(run[len(run)-1].X) >= 1 {
			c.runs, run = append(c.runs, c.thin(run)), run[:0]
		}
		run, broken = append(run, p), false
	}
	if len(run) > 0 {
		c.runs = append(c.runs, c.thin(run))
	}
	return c
}

func value(p Point) float64      { return p.Y }
func lowerBound(p Point) float64 { low, _ := p.bounds(); return low }
func upperBound(p Point) float64 { _, high := p.bounds(); return high }

// thin keeps, of the points in each column of pixels, the first, the last, and
// those with the extreme values and bounds (M4 aggregation). Of a column that
// is level to within a pixel, it keeps one.
func (c curve) thin(run []Point) (kept []Point) {
	_, pixel := c.frame.pixel()
	column := func(p Point) vg.Length { return floor(c.frame.x(p.X) / columnWidth) }
	for rest := run; len(rest) > 0; {
		n, first := 1, column(rest[0])
		for n < len(rest) && column(rest[n]) == first {
			n++
		}
		picks, level := []int{0, n - 1}, n > 2 && n < len(rest)
		for _, measure := range []func(Point) float64{value, lowerBound, upperBound} {
			least, most := 0, 0
			for i, p := range rest[:n] {
				if v := measure(p); v < measure(rest[least]) {
					least = i
				} else if v > measure(rest[most]) {
					most = i
				}
			}
			if measure(rest[most])-measure(rest[least]) >= pixel {
				picks, level = append(picks, least, most), false
			}
		}
		if level {
			picks = picks[:1]
		}
		slices.Sort(picks)
		for _, i := range slices.Compact(picks) {
			kept = append(kept, rest[i])
		}
		rest = rest[n:]
	}
	return kept
}

// maxCrossings limits how often one path crosses a row of pixels. Rasterizing
// takes time in the square of that, so a thousand bars in one path take many seconds.
const maxCrossings = 16

// pieces cuts a run that zigzags into parts that share their ends.
func (c curve) pieces(run []Point) (pieces [][]Point) {
	start, travel := 0, 0.0
	for i := 1; i < len(run)-1; i++ {
		travel += max(math.Abs(lowerBound(run[i])-lowerBound(run[i-1])), math.Abs(upperBound(run[i])-upperBound(run[i-1])), math.Abs(run[i].Y-run[i-1].Y))
		if travel > maxCrossings*(c.frame.Y.Max-c.frame.Y.Min) {
			pieces, start, travel = append(pieces, run[start:i+1]), i, 0
		}
	}
	return append(pieces, run[start:])
}

// trace returns the corners of a line through points. It makes the steps
// itself, as a band needs them too and [plotter.Polygon] has none.
func (c curve) trace(points []Point, measure func(Point) float64) (line plotter.XYs) {
	for i, p := range points {
		if c.steps && i > 0 && c.frame.x(p.X)-c.frame.x(points[i-1].X) > 1.5*columnWidth {
			line = append(line, plotter.XY{X: p.X, Y: measure(points[i-1])})
		}
		line = append(line, plotter.XY{X: p.X, Y: measure(p)})
	}
	return line
}

// addIntervals adds bands, or whiskers where nothing lies between the points.
func (c curve) addIntervals(separate bool) {
	for _, run := range c.runs {
		if separate || len(run) == 1 {
			c.frame.add(whiskers(run, c.look.color()))
		} else if slices.ContainsFunc(run, Point.hasInterval) {
			for _, piece := range c.pieces(run) {
				lower := c.trace(piece, lowerBound)
				slices.Reverse(lower)
				c.frame.add(filled(faded(c.look.color(), intervalOpacity), append(c.trace(piece, upperBound), lower...)))
			}
		}
	}
}

func (c curve) addLine(width, radius vg.Length) {
	for _, run := range c.runs {
		if len(run) == 1 {
			c.frame.add(&plotter.Scatter{XYs: c.trace(run, value), GlyphStyle: c.look.glyph(radius)})
			continue
		}
		for _, piece := range c.pieces(run) {
			c.frame.add(&plotter.Line{XYs: c.trace(piece, value), LineStyle: c.look.line(width)})
		}
	}
}

// spaced returns points that are at least so far apart.
func (c curve) spaced(apart vg.Length) (places plotter.XYs) {
	for _, run := range c.runs {
		for _, p := range run {
			if places == nil || c.frame.x(p.X) >= c.frame.x(places[len(places)-1].X)+apart {
				places = append(places, plotter.XY{X: p.X, Y: p.Y})
			}
		}
	}
	return places
}
