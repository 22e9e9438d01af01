package plots

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Bars shows upright bars from zero: a distribution, or a few labelled figures.
// Values are written above the bars where they fit.
type Bars struct {
	Title, Subtitle string
	X, Y            Axis
	Points          []Point
	Marks           []Mark
}

// Caption implements [Chart].
func (c Bars) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

func (c Bars) figure() (figure, error) {
	if len(c.Points) == 0 {
		return nil, errEmpty
	}
	if err := cmp.Or(checkPoints(c.Points, c.X), c.X.check(), c.Y.check(), checkMarks(c.Marks)); err != nil {
		return nil, err
	}
	c.Points = sortedByX(c.Points)
	f := &barsFigure{Bars: c, pitch: 1}
	var all extent
	all.addAxes(c.X, c.Y, c.Marks)
	all.addPoints(c.Points)
	all.y.include(0)
	for i := 1; i < len(c.Points); i++ {
		step := c.Points[i].X - c.Points[i-1].X
		if step == 0 {
			return nil, fmt.Errorf("it has two bars at %g", c.Points[i].X)
		}
		if len(c.X.Names) == 0 && (i == 1 || step < f.pitch) {
			f.pitch = step
		}
	}
	all.x.include(c.Points[0].X-f.pitch/2, c.Points[len(c.Points)-1].X+f.pitch/2)
	// Leave room for a value at the end of the longest bar, but draw no scale past certainty.
	room := all.y.size() * 0.08
	if all.y.min < 0 {
		all.y.min -= room
	}
	if all.y.max > 0 && (c.Y.Unit != Percent || all.y.max+room <= 1) {
		all.y.max += room
	}
	f.sheet = sheet{all.panel("", c.X, c.Y, c.Marks)}
	return f, nil
}

type barsFigure struct {
	Bars
	sheet sheet
	pitch float64 // the least distance between bars, along X
}

func (f *barsFigure) legend() []key     { return nil }
func (f *barsFigure) height() vg.Length { return f.sheet.height(0) }

func (f *barsFigure) draw(area draw.Canvas) {
	f.sheet.draw(area, func(_ int, p frame) {
		pixel, _ := p.pixel()
		pitch := vg.Length(f.pitch / pixel)
		p.addGrid()
		for some := range slices.Chunk(f.bars(p, pitch), maxCrossings/2) {
			p.add(filled(blue, some...))
		}
		p.addMarks(f.Marks)
		if pitch >= 16 {
			p.add(whiskers(f.Points, ink))
			f.addValues(p, pitch)
		}
	})
}

// bars returns a rectangle for each bar. Bars too thin for gaps touch, and
// those that share a pixel merge. [plotter.BarChart] has only evenly spaced
// bars, and draws every one.
func (f *barsFigure) bars(p frame, pitch vg.Length) (bars []plotter.XYs) {
	dx, dy := p.pixel()
	half := max(pitch/2, 0.5)
	if pitch >= 8 {
		half = min(pitch*0.4, 110)
	}
	var lastLeft vg.Length
	for _, point := range f.Points {
		if point.Missing || point.Y == 0 {
			continue
		}
		bottom, top := 0.0, max(point.Y, dy)
		if point.Y < 0 {
			bottom, top = min(point.Y, -dy), 0
		}
		left := floor(p.x(point.X) - half + 0.5)
		if n := len(bars) - 1; n >= 0 && left == lastLeft {
			bottom, top, bars = min(bottom, bars[n][0].Y), max(top, bars[n][2].Y), bars[:n]
		}
		bars, lastLeft = append(bars, rectangle(point.X-float64(half)*dx, point.X+float64(half)*dx, bottom, top)), left
	}
	return bars
}

// addValues labels every bar, or none if some label would not fit.
func (f *barsFigure) addValues(p frame, pitch vg.Length) {
	texts := make([]string, len(f.Points))
	for i, point := range f.Points {
		if !point.Missing {
			texts[i] = f.Y.Unit.estimate(point.Y, point.Low, point.High, chartDigits)
		}
	}
	font := labelFont
	font.Size = min(font.Size, floor(font.Size*pitch*0.82/font.Widest(texts...)))
	if font.Size < 15 {
		return
	}
	dx, dy := p.pixel()
	size := float64(font.Size) * dy
	for i, point := range f.Points {
		if point.Missing {
			continue
		}
		// The value stands beyond the end of its bar, or inside if the plot ends there.
		inner, outer := point.bounds()
		away := 0.8 * size
		if point.Y < 0 {
			outer, inner, away = inner, outer, -away
		}
		letters, backing, y := ink, white, outer+away
		if y+size/2 > p.Y.Max || y-size/2 < p.Y.Min {
			letters, backing, y = white, blue, inner-away
		}
		// The backing keeps grid lines and marks from striking the text out.
		half := float64(font.Width(texts[i])/2+2) * dx
		p.add(filled(backing, rectangle(point.X-half, point.X+half, y-0.55*size, y+0.55*size)),
			label(texts[i], font.Style(letters, text.XCenter), point.X, y, vg.Point{}))
	}
}
