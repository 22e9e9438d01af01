package plots

import (
	"cmp"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// A panel describes the axes of one plot.
type panel struct {
	heading        string
	xLabel, yLabel string
	x, y           scale
	marks          []Mark
	nameWidth      vg.Length // the most that names on the Y axis may take, if not a quarter
}

// A sheet is one or more panels, in aligned rows and columns.
type sheet []panel

func (s sheet) shape() (columns, rows int) {
	switch n := len(s); {
	case n <= 3:
		columns = n
	case n == 4:
		columns = 2
	case n <= 6 || n == 9:
		columns = 3
	default:
		columns = 4
	}
	return columns, (len(s) + columns - 1) / columns
}

// labelRoom is the strip that an axis label takes.
const labelRoom = 44

// height returns the least that the sheet needs, if each panel needs so much.
func (s sheet) height(panel vg.Length) vg.Length {
	_, rows := s.shape()
	return max(600, vg.Length(rows)*max(panel, 300)+labelRoom)
}

func (s sheet) tickFont() canvas.Font {
	if len(s) > 1 {
		return smallFont
	}
	return tickFont
}

// draw lays the panels out, calls fill to add the plotters of each, and draws
// them. It returns the rectangle that holds all their data.
func (s sheet) draw(area draw.Canvas, fill func(i int, f frame)) vg.Rectangle {
	s, area = s.drawSharedLabels(area)
	columns, _ := s.shape()
	headingWidth := (area.Size().X+gutter)/vg.Length(columns) - gutter - labelRoom - gap
	headings := make([]string, len(s))
	style := headingFont.Style(ink, text.XLeft)
	var headingRoom vg.Length
	for i, p := range s {
		if headings[i] = strings.Join(headingFont.Wrap(p.heading, headingWidth, 2), "\n"); headings[i] != "" {
			headingRoom = max(headingRoom, style.Height(headings[i])+gap)
		}
	}

	frames, lanes := s.align(area, headingRoom), 0
	for i, f := range frames {
		for _, flag := range f.placeFlags(s[i].marks, maxLanes/min(2, len(s))) {
			lanes = max(lanes, flag.lane+1)
		}
	}
	flagRoom := vg.Length(lanes) * s.tickFont().Leading()
	if lanes > 0 {
		frames = s.align(area, headingRoom+flagRoom)
	}

	all := frames[0].data.Rectangle
	for i, f := range frames {
		f.lanes = lanes
		fill(i, f)
		f.Draw(f.tile)
		top := frames[i-i%columns].tile.Max.Y // of the row, so that its headings are level
		at := vg.Point{X: min(f.data.Min.X, f.tile.Max.X-style.Width(headings[i])), Y: top + flagRoom + (headingRoom+gap)/2}
		area.FillText(style, at, headings[i])
		all.Max.X, all.Min.Y = max(all.Max.X, f.data.Max.X), f.data.Min.Y
	}
	return all
}

// drawSharedLabels writes once each axis label that several panels all have.
// It returns the panels without those labels, and the area that is left.
func (s sheet) drawSharedLabels(area draw.Canvas) (sheet, draw.Canvas) {
	if len(s) == 1 {
		return s, area
	}
	s = slices.Clone(s)
	share := func(label func(*panel) *string) string {
		shared := *label(&s[0])
		if slices.ContainsFunc(s, func(p panel) bool { return *label(&p) != shared }) {
			return ""
		}
		for i := range s {
			*label(&s[i]) = ""
		}
		return shared
	}
	outer := newPlot(tickFont)
	outer.HideAxes()
	outer.X.Label.Text = labelFont.Shorten(share(func(p *panel) *string { return &p.xLabel }), area.Size().X-2*labelRoom)
	outer.Y.Label.Text = labelFont.Shorten(share(func(p *panel) *string { return &p.yLabel }), area.Size().Y-2*labelRoom)
	outer.Draw(area)
	return s, outer.DataCanvas(area)
}

// gutter is the space between panels.
const gutter = 32

// align makes a plot of each panel, with headroom above it. The labels of each
// axis take room from the other, so Y is fitted both before and after X.
func (s sheet) align(area draw.Canvas, headroom vg.Length) []frame {
	columns, rows := s.shape()
	tiles := draw.Tiles{Cols: columns, Rows: rows, PadX: gutter, PadY: gutter + headroom, PadTop: headroom}
	size, font := tiles.At(area, 0, 0).Size(), s.tickFont()
	frames, plots := make([]frame, len(s)), make([]*plot.Plot, rows*columns)
	fit := func(axis func(p panel, f frame)) {
		for i, p := range s {
			axis(p, frames[i])
		}
		aligned := slices.Concat(plot.Align(slices.Collect(slices.Chunk(plots, columns)), tiles, area)...)
		for i := range frames {
			frames[i].tile, frames[i].data = aligned[i], plots[i].DataCanvas(aligned[i])
		}
	}
	for i, p := range s {
		plots[i] = newPlot(font)
		// A letter holds the place of each label until the axis has a length.
		plots[i].X.Label.Text, plots[i].Y.Label.Text = placeholder(p.xLabel), placeholder(p.yLabel)
		frames[i] = frame{Plot: plots[i], font: font}
	}
	fit(func(p panel, f frame) {
		p.y(&f.Y, axisRoom{length: size.Y, depth: cmp.Or(p.nameWidth, size.X/4), font: font})
	})
	fit(func(p panel, f frame) {
		p.x(&f.X, axisRoom{length: f.data.Size().X, depth: min(240, size.Y/3), lead: f.data.Min.X - f.tile.Min.X, font: font})
	})
	fit(func(p panel, f frame) {
		var taken vg.Length
		for _, t := range f.Y.Tick.Marker.Ticks(f.Y.Min, f.Y.Max) {
			taken = max(taken, f.Y.Tick.Label.Width(t.Label))
		}
		p.y(&f.Y, axisRoom{length: f.data.Size().Y, depth: taken + 0.01, font: font})
	})
	for i, f := range frames {
		f.X.Label.Text, f.Y.Label.Text = labelFont.Shorten(s[i].xLabel, f.data.Size().X), labelFont.Shorten(s[i].yLabel, f.data.Size().Y)
	}
	return frames
}

func placeholder(label string) string {
	if canvas.Clean(label) == "" {
		return ""
	}
	return "x"
}
