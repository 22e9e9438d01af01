package plots

import (
	"math"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
	"github.com/riposte-sim/riposte/plots/internal/scale"
)

func (a Axis) nameAt(position float64) (name string, ok bool) {
	if position >= 0 && position < float64(len(a.Names)) && position == math.Trunc(position) {
		return a.Names[int(position)], true
	}
	return "", false
}

// reach widens r to the axis's Min and Max.
func (a Axis) reach(r *scale.Range) {
	if a.Min != 0 || a.Max != 0 {
		r.Include(a.Min, a.Max)
	}
}

// A ruler is a scale of numbers with its ticks.
type ruler struct {
	scale.Range
	ticks  []float64
	labels []string
}

func newRuler(r scale.Range, step float64, unit Unit) ruler {
	rule := ruler{Range: r, ticks: r.Ticks(step)}
	for _, t := range rule.ticks {
		rule.labels = append(rule.labels, unit.tick(t, step))
	}
	return rule
}

// openValues is r with room around a lone value, which stops at certainty.
func openValues(r scale.Range, unit Unit) scale.Range {
	open := r.Open(unit.room())
	if unit == Percent && r.Max <= 1 {
		open.Max = min(open.Max, 1)
	}
	return open
}

// uprightRuler is a scale that ends on ticks.
func uprightRuler(r scale.Range, unit Unit, height float64) ruler {
	r = openValues(r, unit)
	step := scale.Step(r.Span(), max(5, min(10, height/56)))
	return newRuler(r.Round(step), step, unit)
}

// levelStep is the finest step, no less than least, whose labels have room side by side.
func levelStep(r scale.Range, unit Unit, width, least float64) float64 {
	for parts := 20.0; ; parts-- {
		step := max(least, scale.Step(r.Span(), parts))
		room := width * step / r.Round(step).Span()
		if parts == 1 || room >= max(width/22, tickFont.Widest(newRuler(r, step, unit).labels...)*1.5+2*gap) {
			return step
		}
	}
}

// drawUpright labels the left of a plot, and rules grid lines across it.
func (r ruler) drawUpright(d *canvas.Drawing, plot canvas.Box, font canvas.Font) {
	y := r.Onto(plot.Bottom, plot.Top)
	stride := int(math.Ceil(font.Leading() * float64(len(r.ticks)-1) / plot.Height()))
	var grid [][]canvas.Point
	for i, t := range r.ticks {
		grid = append(grid, canvas.Horizontal(y(t), plot.Left, plot.Right))
		if i%max(1, stride) == 0 {
			d.Text(style(font, slate, canvas.End), canvas.Pt(plot.Left-gap, y(t)), r.labels[i])
		}
	}
	d.Stroke(gridPen, grid...)
}

// drawLevel writes the labels in a row at height y. It leaves out any that
// would stray more than overhang beyond the plot.
func (r ruler) drawLevel(d *canvas.Drawing, plot canvas.Box, y float64, font canvas.Font) {
	const overhang = 44
	x := r.Onto(plot.Left, plot.Right)
	for i, t := range r.ticks {
		if half := font.Width(r.labels[i]) / 2; x(t)-half >= plot.Left-overhang && x(t)+half <= plot.Right+overhang {
			d.Text(style(font, slate, canvas.Middle), canvas.Pt(x(t), y), r.labels[i])
		}
	}
}

// numeric reports whether names are numbers, whose gaps a reader can fill in.
func numeric(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		_, err := strconv.ParseFloat(name, 64)
		return err != nil
	})
}

// thin picks the names to write when each needs so much room and has only
// pitch. It prefers round numbers.
func thin(names []string, need, pitch float64) []int {
	stride := int(max(1, scale.Step(need/pitch, 1)))
	first := max(0, slices.IndexFunc(names[:min(stride, len(names))], func(name string) bool {
		n, err := strconv.Atoi(name)
		return err == nil && n%stride == 0
	}))
	var picked []int
	for i := first; i < len(names); i += stride {
		picked = append(picked, i)
	}
	return picked
}

// A nameRow is the names of equal columns, set below them: level if they fit,
// and otherwise turned.
type nameRow struct {
	names  []string
	picked []int
	font   canvas.Font
	turn   float64
	room   float64 // for the length of a name
	height float64
}

const nameLines = 3

func newNameRow(names []string, font canvas.Font, width, maxHeight float64) nameRow {
	pitch, widest := width/float64(len(names)), font.Widest(names...)
	if numeric(names) && widest < width/4 {
		return nameRow{names, thin(names, widest+gap, pitch), font, 0, widest, gap + font.Leading()}
	}
	for _, f := range []canvas.Font{font, smallFont} {
		for lines := 1; lines <= nameLines; lines++ {
			fits := !slices.ContainsFunc(names, func(name string) bool { return !f.Fits(name, pitch-gap, lines) })
			// In a wide column, a shortened name shows more than a turned one.
			if fits || f == smallFont && lines == nameLines && (pitch-gap)*2 > maxHeight {
				return nameRow{names, thin(names, pitch, pitch), f, 0, pitch - gap, gap + float64(lines)*f.Leading()}
			}
		}
	}
	font = fontFor(pitch, smallFont)
	row := nameRow{names: names, picked: thin(names, font.Size, pitch), font: font, turn: 90}
	if pitch >= 1.7*font.Size {
		row.turn = 45
	}
	rise := math.Sin(row.turn * math.Pi / 180)
	row.room = min(font.Widest(names...), (maxHeight-2*gap)/rise)
	row.height = 2*gap + row.room*rise
	return row
}

// fontFor shrinks a font, within reason, to suit lines that are pitch apart.
func fontFor(pitch float64, font canvas.Font) canvas.Font {
	font.Size = min(font.Size, max(14, math.Floor(pitch/1.1)))
	return font
}

// draw sets the names below plot. Slanted ones may reach as far as left.
func (r nameRow) draw(d *canvas.Drawing, plot canvas.Box, left float64) {
	pitch := plot.Width() / float64(len(r.names))
	for _, i := range r.picked {
		x := plot.Left + (float64(i)+0.5)*pitch
		if r.turn == 0 {
			lines := r.font.Wrap(r.names[i], r.room, nameLines)
			y := plot.Bottom + gap + float64(len(lines))*r.font.Leading()/2
			d.Text(style(r.font, slate, canvas.Middle), canvas.Pt(x, y), lines...)
			continue
		}
		room := min(r.room, (x-left)/math.Cos(r.turn*math.Pi/180))
		turned := canvas.Style{Font: r.font, Color: slate, Anchor: canvas.End, Turn: r.turn}
		d.Text(turned, canvas.Pt(x, plot.Bottom+gap+2), r.font.Shorten(r.names[i], room))
	}
}

// A nameColumn is the names of rows, set to their left.
type nameColumn struct {
	picked []int
	lines  [][]string
	font   canvas.Font
	width  float64
}

func newNameColumn(names []string, font canvas.Font, pitch, maxWidth float64) nameColumn {
	need := font.Size * 1.15
	if !numeric(names) {
		if font.Widest(names...) > maxWidth {
			font = smallFont
		}
		font = fontFor(pitch, font)
		need = font.Size
	}
	column := nameColumn{picked: thin(names, need, pitch), font: font}
	for _, i := range column.picked {
		lines := font.Wrap(names[i], maxWidth, max(1, min(nameLines, int((pitch-4)/font.Leading()))))
		column.lines = append(column.lines, lines)
		column.width = max(column.width, font.Widest(lines...)+gap)
	}
	return column
}

func (c nameColumn) draw(d *canvas.Drawing, s canvas.Style, right float64, y func(row int) float64) {
	s.Font, s.Anchor = c.font, canvas.End
	for i, row := range c.picked {
		d.Text(s, canvas.Pt(right-gap, y(row)), c.lines[i]...)
	}
}
