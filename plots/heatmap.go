package plots

import (
	"cmp"
	"errors"
	"math"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
	"github.com/riposte-sim/riposte/plots/internal/scale"
)

// A Heatmap colours a grid of values by their distance from Center: blue above
// it and orange below.
type Heatmap struct {
	Title, Subtitle string
	X, Y            Axis     // Names label the columns and the rows
	Cells           [][]Cell // Cells[row][column]; row 0 is at the top
	Upward          bool     // put row 0 at the bottom, as suits a rising scale
	Value           Axis     // the colour scale
	Center          float64
	MarkLabel       string // what a marked cell means, such as "refuted"
	MissingLabel    string // what a missing cell means, such as "forbidden"
}

// A Cell is one square of a [Heatmap].
type Cell struct {
	Value float64
	// Text and Note are the cell's two lines, written where they fit.
	// An empty Text stands for Value.
	Text, Note string
	Marked     bool
	Missing    bool
}

// Caption implements [Chart].
func (c Heatmap) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

func (c Heatmap) check() error {
	return cmp.Or(c.Value.check(), within("centre", checkValues(c.Center)), checkGrid(c.Cells, c.X, c.Y, func(cell Cell) error {
		if cell.Missing {
			return nil
		}
		return checkValues(cell.Value)
	}))
}

func (c Heatmap) figure() (figure, error) {
	c.Title = ""
	return alone(c, newHeatFigure)
}

type heatFigure struct {
	sheet  sheet
	grids  []grid
	value  Axis
	center float64
	reach  float64 // from the centre to either end of the colour scale
	step   float64 // between its ticks
	// The shades on the colour bar, which leaves out a side with no values.
	lowest, highest int
	// The labels of marked and missing cells, if there are any.
	marked, missing []string
	noted           bool
}

func newHeatFigure(panels []Heatmap) (figure, error) {
	f := &heatFigure{value: panels[0].Value, center: panels[0].Center}
	var span scale.Range
	span.Include(f.center)
	for _, c := range panels {
		if c.Value.Unit != f.value.Unit {
			return nil, errMixedUnits
		}
		if c.Center != f.center {
			return nil, errors.New("its panels share their colours, so they need the same Center")
		}
		f.sheet.add(c.Title, c.X, c.Y)
		f.grids = append(f.grids, f.grid(c))
		c.Value.reach(&span)
		for _, row := range c.Cells {
			for _, cell := range row {
				if cell.Marked {
					intern(&f.marked, c.markLabel())
				}
				if cell.Missing {
					intern(&f.missing, c.missingLabel())
				} else {
					span.Include(cell.Value)
				}
				f.noted = f.noted || cell.Note != ""
			}
		}
	}
	span = span.Open(f.value.Unit.room())
	reach := max(span.Max-f.center, f.center-span.Min)
	f.step = scale.Step(reach, 5)
	f.reach = scale.Range{Max: reach}.Round(f.step).Max
	f.lowest, f.highest = -shades, shades
	if roundoff := reach * 1e-9; span.Min > f.center-roundoff {
		f.lowest = 0
	} else if span.Max < f.center+roundoff {
		f.highest = 0
	}
	return f, nil
}

func (c Heatmap) markLabel() string    { return cmp.Or(c.MarkLabel, "marked") }
func (c Heatmap) missingLabel() string { return cmp.Or(c.MissingLabel, "no value") }

// text is a cell's first line.
func (c Cell) text(unit Unit, digits int) string {
	if c.Text != "" || c.Missing {
		return c.Text
	}
	return unit.format(c.Value, digits)
}

var missingColor = rgb(0xd5d8dc)

func (f *heatFigure) grid(c Heatmap) grid {
	wording := func(digits int, noted bool) func(row, column int) (string, string) {
		return func(row, column int) (text, note string) {
			cell := c.Cells[row][column]
			if noted {
				note = cell.Note
			}
			return cell.text(c.Value.Unit, digits), note
		}
	}
	return grid{
		x: c.X.Names, y: c.Y.Names, upward: c.Upward,
		tile: func(row, column int) tile {
			cell := c.Cells[row][column]
			if cell.Missing {
				return tile{missingColor, cell.Marked, cell.Text == "" && cell.Note == ""}
			}
			return tile{fill: diverging(int(math.Round((cell.Value - f.center) / f.reach * shades))), marked: cell.Marked}
		},
		wordings: []func(int, int) (string, string){wording(chartDigits, true), wording(chartDigits, false), wording(chartDigits-1, false)},
	}
}

func (f *heatFigure) height() float64 {
	var need float64
	for _, g := range f.grids {
		need = max(need, g.height())
		if f.noted && len(g.y) <= 40 && len(f.grids) <= 12 {
			need = max(need, float64(len(g.y))*42+3*scaleRoom)
		}
	}
	return f.sheet.height(need)
}

func (f *heatFigure) legend() []key {
	var keys []key
	for _, label := range f.marked {
		keys = append(keys, key{label, swatchWidth, func(d *canvas.Drawing, box canvas.Box) {
			d.Fill(ink, dogEar(box))
			d.Stroke(outlinePen, append(box.Corners(), box.Corners()[:2]...))
		}})
	}
	for _, label := range f.missing {
		keys = append(keys, key{label, swatchWidth, func(d *canvas.Drawing, box canvas.Box) {
			d.Tile(missingColor, box)
			d.Stroke(slashPen, slash(box))
		}})
	}
	return keys
}

func (f *heatFigure) draw(d *canvas.Drawing, area canvas.Box) {
	const barWidth, barGap = 26, 32
	at := func(shade float64) float64 {
		return f.center + f.reach*(max(float64(f.lowest), min(float64(f.highest), shade))/shades)
	}
	rule := newRuler(scale.Range{Min: at(-shades), Max: at(shades)}, f.step, f.value.Unit)
	labelLeft := area.Right
	if f.value.Label != "" {
		labelLeft -= labelFont.Size
		area.Right -= labelRoom
	}
	area.Right -= smallFont.Widest(rule.labels...) + gap + barWidth + barGap
	bar := canvas.Box{Left: area.Right + barGap, Right: area.Right + barGap + barWidth}
	f.sheet.draw(d, area, func(i int, area canvas.Box) canvas.Box {
		plot := f.grids[i].draw(d, area, f.sheet.tickFont())
		if i == 0 {
			bar.Top = plot.Top
		}
		bar.Bottom = min(plot.Bottom, bar.Top+800)
		return plot
	})

	y := rule.Onto(bar.Bottom, bar.Top)
	edge := func(shade float64) float64 { return y(at(shade)) }
	for shade := f.lowest; shade <= f.highest; shade++ {
		d.Tile(diverging(shade), canvas.Box{Left: bar.Left, Top: edge(float64(shade) + 0.5), Right: bar.Right, Bottom: edge(float64(shade) - 0.5)})
	}
	var ticks [][]canvas.Point
	for i, t := range rule.ticks {
		ticks = append(ticks, canvas.Horizontal(y(t), bar.Right, bar.Right+6))
		d.Text(style(smallFont, slate, canvas.Start), canvas.Pt(bar.Right+gap, y(t)), rule.labels[i])
	}
	d.Stroke(axisPen, ticks...)
	drawYLabel(d, f.value.Label, canvas.Box{Left: labelLeft}, bar)
}
