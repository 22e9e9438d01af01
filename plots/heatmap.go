package plots

import (
	"cmp"
	"errors"
	"math"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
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
	grids  grids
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
	var values span
	values.include(f.center)
	for _, c := range panels {
		if c.Value.Unit != f.value.Unit {
			return nil, errMixedUnits
		}
		if c.Center != f.center {
			return nil, errors.New("its panels share their colours, so they need the same Center")
		}
		f.grids = append(f.grids, f.grid(c))
		values.includeAxis(c.Value)
		for _, row := range c.Cells {
			for _, cell := range row {
				if cell.Marked {
					intern(&f.marked, c.markLabel())
				}
				if cell.Missing {
					intern(&f.missing, c.missingLabel())
				} else {
					values.include(cell.Value)
				}
				f.noted = f.noted || cell.Note != ""
			}
		}
	}
	values = values.opened(f.value.Unit.room())
	reach := max(values.max-f.center, f.center-values.min)
	f.step = roundStep(reach, 5)
	f.reach = span{max: reach}.rounded(f.step).max
	f.lowest, f.highest = -shades, shades
	if roundoff := reach * 1e-9; values.min > f.center-roundoff {
		f.lowest = 0
	} else if values.max < f.center+roundoff {
		f.highest = 0
	}
	return f, nil
}

func (c Heatmap) markLabel() string    { return cmp.Or(c.MarkLabel, "marked") }
func (c Heatmap) missingLabel() string { return cmp.Or(c.MissingLabel, "no value") }

// text returns a cell's first line.
func (c Cell) text(unit Unit, digits int) string {
	if c.Text != "" || c.Missing {
		return c.Text
	}
	return unit.format(c.Value, digits)
}

var missingColor = rgb(0xd5d8dc)

func (f *heatFigure) grid(c Heatmap) grid {
	words := func(digits int, noted bool) wording {
		return func(row, column int) (first, note string) {
			cell := c.Cells[row][column]
			if noted {
				note = cell.Note
			}
			return cell.text(c.Value.Unit, digits), note
		}
	}
	return grid{
		title: c.Title, x: c.X, y: c.Y, upward: c.Upward,
		tile: func(row, column int) tile {
			cell := c.Cells[row][column]
			if cell.Missing {
				return tile{missingColor, cell.Marked, cell.Text == "" && cell.Note == ""}
			}
			return tile{fill: diverging(int(math.Round((cell.Value - f.center) / f.reach * shades))), marked: cell.Marked}
		},
		wordings: []wording{words(chartDigits, true), words(chartDigits, false), words(chartDigits-1, false)},
	}
}

func (f *heatFigure) height() vg.Length {
	if f.noted {
		return f.grids.height(42)
	}
	return f.grids.height(0)
}

func (f *heatFigure) legend() []key {
	var keys []key
	for _, label := range f.marked {
		keys = append(keys, newKey(label, swatchWidth, thumbnail(func(c *draw.Canvas) {
			fillEach(*c, ink, []vg.Rectangle{c.Rectangle}, dogEar)
			stroke(*c, inkLine, c.Path())
		})))
	}
	for _, label := range f.missing {
		keys = append(keys, newKey(label, swatchWidth, filled(missingColor), thumbnail(func(c *draw.Canvas) {
			stroke(*c, slashLine, slash(c.Rectangle))
		})))
	}
	return keys
}

// draw puts a colour bar to the right of the maps. It is made of rectangles and
// labels, as [plotter.ColorBar] breaks in SVG and a Y axis is always on the left.
func (f *heatFigure) draw(area draw.Canvas) {
	const barWidth, barGap, barHeight = 26, 32, 800
	at := func(shade float64) float64 {
		return f.center + f.reach*(max(float64(f.lowest), min(float64(f.highest), shade))/shades)
	}
	values := span{min: at(-shades), max: at(shades)}
	ticks := values.ticks(f.step, f.value.Unit)
	room := barGap + barWidth + gap + widestTick(ticks, smallFont)
	if f.value.Label != "" {
		room += labelRoom
	}
	maps := f.grids.draw(draw.Crop(area, 0, -room, 0, 0))

	bar := frame{Plot: newPlot(smallFont), tile: area}
	left := area.Max.X - room + barGap
	bar.tile.Rectangle = vg.Rectangle{Min: vg.Point{X: left, Y: max(maps.Min.Y, maps.Max.Y-barHeight)}, Max: vg.Point{X: left + barWidth + gap/2, Y: maps.Max.Y}}
	bar.X.Min, bar.X.Max, bar.Y.Padding = 0, barWidth+gap/2, 0
	setRange(&bar.Y, values)
	for shade := f.lowest; shade <= f.highest; shade++ {
		bar.add(filled(diverging(shade), rectangle(0, barWidth, at(float64(shade)-0.5), at(float64(shade)+0.5))))
	}
	for _, t := range ticks {
		bar.add(&plotter.Line{LineStyle: axisLine, XYs: plotter.XYs{{X: barWidth, Y: t.Value}, {X: bar.X.Max, Y: t.Value}}},
			label(t.Label, smallFont.Style(slate, text.XLeft), barWidth, t.Value, vg.Point{X: gap}))
	}
	bar.Draw(bar.tile)
	turned := labelFont.Style(ink, text.XCenter)
	turned.Rotation = math.Pi / 2
	area.FillText(turned, vg.Point{X: area.Max.X - labelFont.Size/2, Y: bar.tile.Center().Y}, labelFont.Shorten(f.value.Label, bar.tile.Size().Y))
}
