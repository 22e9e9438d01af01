// Package canvas collects shapes and text, and writes them as PNG or SVG.
//
// Lengths are pixels, from the top left corner. Only the drawing layer of
// gonum/plot is used: its root package parses twelve fonts when a program
// starts, and its SVG is several times larger than a page of charts can afford.
package canvas

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// A Point is a position on a drawing.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

func (p Point) vg() vg.Point { return vg.Point{X: vg.Length(p.X), Y: vg.Length(p.Y)} }

// A Box is an upright rectangle.
type Box struct{ Left, Top, Right, Bottom float64 }

// Width is the distance from left to right.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height is the distance from top to bottom.
func (b Box) Height() float64 { return b.Bottom - b.Top }

// Center is the middle of the box.
func (b Box) Center() Point { return Point{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

// Corners runs clockwise from the top left.
func (b Box) Corners() []Point {
	return []Point{{b.Left, b.Top}, {b.Right, b.Top}, {b.Right, b.Bottom}, {b.Left, b.Bottom}}
}

// A Pen is a way to draw lines.
type Pen struct {
	Color  color.NRGBA
	Width  float64
	Dashes []float64 // lengths drawn and skipped in turn; none for a solid line
}

// A Drawing is a white page. Shapes lie in the order they were added, and all
// text lies above them.
type Drawing struct {
	Width, Height      int
	Title, Description string // for screen readers
	Labels             []Label
	shapes             []shape
}

// A shape is stroked if its pen has a width, and otherwise filled.
type shape struct {
	path  vg.Path
	pen   Pen
	crisp bool // never blend its edges, which would leave seams between tiles
}

func (d *Drawing) add(s shape) {
	if len(s.path) > 0 {
		d.shapes = append(d.shapes, s)
	}
}

// Fill paints polygons.
func (d *Drawing) Fill(c color.NRGBA, polygons ...[]Point) {
	var path vg.Path
	for _, polygon := range polygons {
		trace(&path, polygon)
		path.Close()
	}
	d.add(shape{path: path, pen: Pen{Color: c}})
}

// Tile paints boxes on whole pixels, so that neighbours meet without a seam.
func (d *Drawing) Tile(c color.NRGBA, boxes ...Box) {
	var path vg.Path
	for _, b := range boxes {
		trace(&path, Box{math.Round(b.Left), math.Round(b.Top), math.Round(b.Right), math.Round(b.Bottom)}.Corners())
		path.Close()
	}
	d.add(shape{path: path, pen: Pen{Color: c}, crisp: true})
}

// Disc paints a circle.
func (d *Drawing) Disc(c color.NRGBA, center Point, radius float64) {
	var path vg.Path
	path.Move(Point{center.X + radius, center.Y}.vg())
	path.Arc(center.vg(), vg.Length(radius), 0, 2*math.Pi)
	path.Close()
	d.add(shape{path: path, pen: Pen{Color: c}})
}

// Stroke draws lines through points.
func (d *Drawing) Stroke(pen Pen, lines ...[]Point) {
	var path vg.Path
	for _, line := range lines {
		if len(line) > 1 {
			trace(&path, line)
		}
	}
	d.add(shape{path: path, pen: pen})
}

// Horizontal is a level line, moved onto the pixel grid.
func Horizontal(y, left, right float64) []Point {
	return []Point{{left, math.Round(y)}, {right, math.Round(y)}}
}

// Vertical is an upright line, moved onto the pixel grid.
func Vertical(x, top, bottom float64) []Point {
	return []Point{{math.Round(x), top}, {math.Round(x), bottom}}
}

func trace(path *vg.Path, points []Point) {
	path.Move(points[0].vg())
	for _, p := range simplify(points)[1:] {
		path.Line(p.vg())
	}
}

// simplify keeps, of each run of points in one column of pixels, the first,
// the last and the two extremes, or just one if they share a pixel. A line of a
// million points looks the same and costs no more than one of a few thousand.
func simplify(points []Point) []Point {
	if len(points) <= 4 {
		return points
	}
	var kept []Point
	for first := 0; first < len(points); {
		last, top, bottom := first, first, first
		for last+1 < len(points) && math.Floor(points[last+1].X) == math.Floor(points[first].X) {
			last++
			if points[last].Y < points[top].Y {
				top = last
			}
			if points[last].Y > points[bottom].Y {
				bottom = last
			}
		}
		picks := []int{first, min(top, bottom), max(top, bottom), last}
		if last-first > 1 && points[bottom].Y-points[top].Y < 1 {
			picks = picks[:1]
		}
		for _, i := range picks {
			if len(kept) == 0 || kept[len(kept)-1] != points[i] {
				kept = append(kept, points[i])
			}
		}
		first = last + 1
	}
	return kept
}
