package plots

import (
	"cmp"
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
	if pitch := leastGap(c.Points); len(c.X.Names) == 0 && !math.IsInf(pitch, 1) {
		f.pitch = pitch
	}
	f.extent.x.Include(c.Points[0].X-f.pitch/2, c.Points[len(c.Points)-1].X+f.pitch/2)
	// Leave room for a value at the end of the longest bar, but draw no scale past certainty.
	room := f.extent.y.Span() * 0.06
	if f.extent.y.Min < 0 {
		f.extent.y.Min -= room
	}
	if f.extent.y.Max > 0 && (c.Y.Unit != Percent || f.extent.y.Max+room <= 1) {
		f.extent.y.Max += room
	}
	return f, nil
}

func leastGap(sorted []Point) float64 {
	least := math.Inf(1)
	for i := 1; i < len(sorted); i++ {
		if step := sorted[i].X - sorted[i-1].X; step > 0 {
			least = min(least, step)
		}
	}
	return least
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
	font.Size = min(font.Size, math.Floor(font.Size*(pitch-6)/font.Widest(texts...)))
	if font.Size < 15 {
		return
	}
	for i, p := range f.Points {
		if p.Missing {
			continue
		}
		low, high := p.bounds()
		s, at := style(font, ink, canvas.Middle), plot.at(p.X, max(p.Y, high))
		at.Y -= font.Size * 0.8
		backing := white
		switch {
		case p.Y < 0:
			at.Y = plot.y(min(p.Y, low)) + font.Size*0.8
		case at.Y-font.Size/2 < plot.Top:
			s.Color, backing, at.Y = white, blue, plot.y(low)+font.Size
		}
		// The backing keeps grid lines and marks from striking the text out.
		half := font.Width(texts[i])/2 + 2
		d.Tile(backing, canvas.Box{Left: at.X - half, Top: at.Y - font.Size*0.55, Right: at.X + half, Bottom: at.Y + font.Size*0.55})
		d.Text(s, at, texts[i])
	}
}
