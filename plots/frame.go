package plots

import (
	"cmp"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
	"github.com/riposte-sim/riposte/plots/internal/scale"
)

// An extent is what the axes of lines or bars must hold.
type extent struct {
	x, y      scale.Range
	fractions bool     // some X is not whole, so ticks need not be
	marks     [][]Mark // of each panel
}

func (e *extent) addPanel(x, y Axis, marks []Mark) {
	x.reach(&e.x)
	y.reach(&e.y)
	for _, m := range marks {
		e.x.Include(m.X)
	}
	e.marks = append(e.marks, marks)
}

func (e *extent) addPoints(points []Point) {
	for _, p := range points {
		e.x.Include(p.X)
		e.fractions = e.fractions || p.X != math.Trunc(p.X)
		if !p.Missing {
			low, high := p.bounds()
			e.y.Include(p.Y, low, high)
		}
	}
}

// A frame is a plot whose axes are drawn, ready for its data.
type frame struct {
	canvas.Box
	x, y func(float64) float64
}

func (f frame) at(x, y float64) canvas.Point { return canvas.Pt(f.x(x), f.y(y)) }

// drawFrame draws axes and a grid in area, and leaves room above for marks.
func (e extent) drawFrame(d *canvas.Drawing, area canvas.Box, xAxis, yAxis Axis, font canvas.Font) frame {
	yRuler := uprightRuler(e.y, yAxis.Unit, area.Height()-60)
	plot := area
	plot.Left += font.Widest(yRuler.labels...) + gap
	plot.Right -= gap

	var x func(float64) float64
	if n := len(xAxis.Names); n > 0 {
		names := newNameRow(xAxis.Names, font, plot.Width(), area.Height()/3)
		plot.Bottom -= names.height
		names.draw(d, plot, area.Left)
		x = scale.Range{Min: -0.5, Max: float64(n) - 0.5}.Onto(plot.Left, plot.Right)
	} else {
		plot.Bottom -= gap + font.Leading()
		x = e.drawNumbers(d, plot, xAxis.Unit, font)
	}

	lanes := 0
	for _, marks := range e.marks {
		for _, f := range placeFlags(marks, plot, x, font) {
			lanes = max(lanes, f.lane+1)
		}
	}
	plot.Top += gap + float64(lanes)*font.Leading()
	yRuler.drawUpright(d, plot, font)
	d.Stroke(axisPen, canvas.Horizontal(plot.Bottom, plot.Left, plot.Right))
	return frame{plot, x, yRuler.Onto(plot.Bottom, plot.Top)}
}

// drawNumbers sets the X scale below plot.
func (e extent) drawNumbers(d *canvas.Drawing, plot canvas.Box, unit Unit, font canvas.Font) func(float64) float64 {
	r, least := e.x.Open(1), 0.0
	if !e.fractions && r.Span() >= 1 && unit != Percent {
		least = 1
	}
	step := levelStep(r, unit, plot.Width(), least)
	rule := newRuler(r, step, unit)
	rule.Range = r.Pad(r.Span() * 16 / plot.Width()) // room for a symbol at each end
	rule.drawLevel(d, plot, plot.Bottom+gap+font.Leading()/2, font)
	x := rule.Onto(plot.Left, plot.Right)
	var ticks [][]canvas.Point
	for _, t := range rule.ticks {
		ticks = append(ticks, canvas.Vertical(x(t), plot.Bottom, plot.Bottom+8))
	}
	d.Stroke(axisPen, ticks...)
	return x
}

// A flag is the label of a mark, in one of the lanes above a plot.
type flag struct {
	text        string
	left, right float64
	lane        int
}

// placeFlags puts each label above its mark, clear of the others, and if it
// can, of the other marks. A label with no room in three lanes is left out.
func placeFlags(marks []Mark, plot canvas.Box, x func(float64) float64, font canvas.Font) []flag {
	const lanes = 3
	var flags []flag
	for _, m := range slices.SortedStableFunc(slices.Values(marks), func(a, b Mark) int { return cmp.Compare(a.X, b.X) }) {
		text := font.Shorten(m.Label, plot.Width())
		width := font.Width(text)
		var free []flag
		for lane := range lanes {
			for _, lead := range []float64{width / 2, width - gap/2, gap / 2} {
				left := max(plot.Left, min(x(m.X)-lead, plot.Right-width))
				f := flag{text, left, left + width, lane}
				if !slices.ContainsFunc(flags, f.touches) {
					free = append(free, f)
				}
			}
		}
		if text == "" || len(free) == 0 {
			continue
		}
		best := slices.IndexFunc(free, func(f flag) bool {
			return !slices.ContainsFunc(marks, func(o Mark) bool { return o.X != m.X && x(o.X) > f.left-gap && x(o.X) < f.right+gap })
		})
		flags = append(flags, free[max(0, best)])
	}
	return flags
}

func (f flag) touches(o flag) bool {
	return f.lane == o.lane && f.left < o.right+2*gap && o.left < f.right+2*gap
}

func (f frame) drawMarks(d *canvas.Drawing, marks []Mark, font canvas.Font) {
	for _, m := range marks {
		d.Stroke(markPen, canvas.Vertical(f.x(m.X), f.Top-gap/2, f.Bottom))
	}
	for _, flag := range placeFlags(marks, f.Box, f.x, font) {
		y := f.Top - gap/2 - (float64(flag.lane)+0.5)*font.Leading()
		d.Text(style(font, ink, canvas.Middle), canvas.Pt((flag.left+flag.right)/2, y), flag.text)
	}
}

// whisker is the upright line of a point's interval, with caps.
func (f frame) whisker(p Point) [][]canvas.Point {
	if !p.hasInterval() {
		return nil
	}
	const reach = 7
	x, top, bottom := f.x(p.X), f.y(p.High), f.y(p.Low)
	return [][]canvas.Point{
		canvas.Vertical(x, top, bottom),
		canvas.Horizontal(top, x-reach, x+reach),
		canvas.Horizontal(bottom, x-reach, x+reach),
	}
}
