package plots

import (
	"cmp"
	"fmt"
	"math"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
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
	f.sheet.add("", c.X, c.Y)
	f.extent.addPanel(c.X, c.Y, c.Marks)
	f.extent.addPoints(c.Points)
	f.extent.y.Include(0)
	for i := 1; i < len(c.Points); i++ {
		step := c.Points[i].X - c.Points[i-1].X
		if step == 0 {
			return nil, fmt.Errorf("it has two bars at %g", c.Points[i].X)
		}
		if len(c.X.Names) == 0 && (i == 1 || step < f.pitch) {
			f.pitch = step
		}
	}
	f.extent.x.Include(c.Points[0].X-f.pitch/2, c.Points[len(c.Points)-1].X+f.pitch/2)
	// Leave room for a value at the end of the longest bar, but draw no scale past certainty.
	room := f.extent.y.Span() * 0.08
	if f.extent.y.Min < 0 {
		f.extent.y.Min -= room
	}
	if f.extent.y.Max > 0 && (c.Y.Unit != Percent || f.extent.y.Max+room <= 1) {
		f.extent.y.Max += room
	}
	return f, nil
}

type barsFigure struct {
	Bars
	sheet  sheet
	extent extent
	pitch  float64 // the least distance between bars, along X
}

func (f *barsFigure) legend() []key   { return nil }
func (f *barsFigure) height() float64 { return f.sheet.height(0) }

func (f *barsFigure) draw(d *canvas.Drawing, area canvas.Box) {
	f.sheet.draw(d, area, func(_ int, area canvas.Box) canvas.Box {
		plot := f.extent.drawFrame(d, area, f.X, f.Y, tickFont)
		pitch := plot.x(f.pitch) - plot.x(0)
		d.Tile(blue, f.bars(plot, pitch)...)
		plot.drawMarks(d, f.Marks, tickFont)
		if pitch >= 16 {
			var whiskers [][]canvas.Point
			for _, p := range f.Points {
				whiskers = append(whiskers, plot.whisker(p)...)
			}
			d.Stroke(canvas.Pen{Color: ink, Width: 2}, whiskers...)
			f.drawValues(d, plot, pitch)
		}
		return plot.Box
	})
}

// bars gives a box for each bar. Bars too thin for gaps touch, and those that
// share a pixel merge.
func (f *barsFigure) bars(plot frame, pitch float64) []canvas.Box {
	half := pitch / 2
	if pitch >= 8 {
		half = min(pitch*0.4, 110)
	}
	var boxes []canvas.Box
	for _, p := range f.Points {
		if p.Missing || p.Y == 0 {
			continue
		}
		x := plot.x(p.X)
		box := canvas.Box{Left: math.Round(x - half), Top: plot.y(max(p.Y, 0)), Bottom: plot.y(min(p.Y, 0))}
		box.Right = max(math.Round(x+half), box.Left+1)
		box.Top = min(box.Top, box.Bottom-1)
		if n := len(boxes) - 1; n >= 0 && boxes[n].Left == box.Left {
			box.Top, box.Bottom = min(box.Top, boxes[n].Top), max(box.Bottom, boxes[n].Bottom)
			boxes = boxes[:n]
		}
		boxes = append(boxes, box)
	}
	return boxes
}

// drawValues labels every bar, or none if some label would not fit.
func (f *barsFigure) drawValues(d *canvas.Drawing, plot frame, pitch float64) {
	texts := make([]string, len(f.Points))
	for i, p := range f.Points {
		if !p.Missing {
			texts[i] = f.Y.Unit.estimate(p.Y, p.Low, p.High, chartDigits)
		}
	}
	font := labelFont
	font.Size = min(font.Size, math.Floor(font.Size*pitch*0.82/font.Widest(texts...)))
	if font.Size < 15 {
		return
	}
	for i, p := range f.Points {
		if p.Missing {
			continue
		}
		low, high := p.bounds()
		// The value stands beyond the end of its bar, or inside if the plot ends there.
		outer, inner, away := plot.y(high), plot.y(low), -0.8*font.Size
		if p.Y < 0 {
			outer, inner, away = inner, outer, -away
		}
		s, backing, at := style(font, ink, canvas.Middle), white, canvas.Pt(plot.x(p.X), outer+away)
		if at.Y-font.Size/2 < plot.Top || at.Y+font.Size/2 > plot.Bottom {
			s.Color, backing, at.Y = white, blue, inner-away
		}
		// The backing keeps grid lines and marks from striking the text out.
		half := font.Width(texts[i])/2 + 2
		d.Tile(backing, canvas.Box{Left: at.X - half, Top: at.Y - font.Size*0.55, Right: at.X + half, Bottom: at.Y + font.Size*0.55})
		d.Text(s, at, texts[i])
	}
}
