package plots

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// Panels shows small charts side by side, with shared scales and one legend.
// The charts must be all [Lines], all [Heatmap] or all [CategoryMap]. Each is
// headed by its Title.
type Panels struct {
	Title, Subtitle string
	Charts          []Chart
}

// Caption implements [Chart].
func (c Panels) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

func (c Panels) figure() (figure, error) {
	if len(c.Charts) == 0 {
		return nil, errEmpty
	}
	if err := checkCount("panels", len(c.Charts), maxPanels); err != nil {
		return nil, err
	}
	switch c.Charts[0].(type) {
	case Lines, *Lines:
		return gather(c.Charts, newLinesFigure)
	case Heatmap, *Heatmap:
		return gather(c.Charts, newHeatFigure)
	default:
		return gather(c.Charts, newCategoryFigure)
	}
}

// gather checks charts that should all be a T, and joins them in one figure.
func gather[T interface{ check() error }](charts []Chart, join func([]T) (figure, error)) (figure, error) {
	panels := make([]T, len(charts))
	for i, chart := range charts {
		switch c := any(chart).(type) {
		case T:
			panels[i] = c
		case *T:
			panels[i] = *c
		default:
			return nil, errors.New("its panels must be all Lines, all Heatmap or all CategoryMap")
		}
		if err := panels[i].check(); err != nil {
			title, _ := chart.Caption()
			return nil, fmt.Errorf("panel %q: %w", title, err)
		}
	}
	return join(panels)
}

// alone makes the figure of one chart. Its title must be cleared, as the page has it.
func alone[T interface{ check() error }](c T, join func([]T) (figure, error)) (figure, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	return join([]T{c})
}

var errMixedUnits = errors.New("its panels share their scales, so they need the same units")

// A sheet arranges one or more plots, with their headings and axis labels.
type sheet struct {
	headings, xLabels, yLabels []string
}

func (s *sheet) add(heading string, x, y Axis) {
	s.headings = append(s.headings, heading)
	s.xLabels = append(s.xLabels, x.Label)
	s.yLabels = append(s.yLabels, y.Label)
}

func (s sheet) shape() (columns, rows int) {
	n := len(s.headings)
	switch {
	case n <= 3:
		columns = n
	case n == 4:
		columns = 2
	case n <= 6 || n == 9:
		columns = 3
	default:
		columns = 4
	}
	return columns, (n + columns - 1) / columns
}

// height is the least that the sheet needs, if each panel needs so much.
func (s sheet) height(panel float64) float64 {
	_, rows := s.shape()
	return max(600, float64(rows)*max(panel, 300)+labelRoom)
}

func (s sheet) tickFont() canvas.Font {
	if len(s.headings) > 1 {
		return smallFont
	}
	return tickFont
}

// labelRoom is the strip that an axis label takes.
const labelRoom = 44

// draw calls plot with the area of each panel, and labels the box that it
// returns. An axis label common to all panels is written once.
func (s sheet) draw(d *canvas.Drawing, area canvas.Box, plot func(i int, area canvas.Box) canvas.Box) {
	const gutter = 32
	sharedX, ownX := splitLabels(s.xLabels)
	sharedY, ownY := splitLabels(s.yLabels)
	inner := reserve(area, sharedX != "", sharedY != "")
	columns, rows := s.shape()
	width, height := (inner.Width()+gutter)/float64(columns), (inner.Height()+gutter)/float64(rows)

	headingWidth, headingLines := width-gutter-labelRoom-gap, 0
	for _, h := range s.headings {
		headingLines = max(headingLines, len(headingFont.Wrap(h, headingWidth, 2)))
	}
	headingHeight := float64(headingLines) * headingFont.Leading()

	var all canvas.Box
	for i, heading := range s.headings {
		left, top := inner.Left+float64(i%columns)*width, inner.Top+float64(i/columns)*height
		panel := canvas.Box{Left: left, Top: top, Right: left + width - gutter, Bottom: top + height - gutter}
		if headingLines > 0 {
			panel.Top += headingHeight + gap
		}
		box := plot(i, reserve(panel, ownX, ownY))
		lines := headingFont.Wrap(heading, headingWidth, 2)
		start := min(box.Left, panel.Right-headingFont.Widest(lines...))
		d.Text(style(headingFont, ink, canvas.Start), canvas.Pt(start, top+headingHeight/2), lines...)
		if ownX {
			drawXLabel(d, s.xLabels[i], panel, box)
		}
		if ownY {
			drawYLabel(d, s.yLabels[i], panel, box)
		}
		if i == 0 {
			all = box
		}
		all.Right, all.Bottom = math.Max(all.Right, box.Right), box.Bottom
	}
	drawXLabel(d, sharedX, area, all)
	drawYLabel(d, sharedY, area, all)
}

// splitLabels gives the label that all panels share, or says that each has its own.
func splitLabels(labels []string) (shared string, own bool) {
	if slices.ContainsFunc(labels, func(l string) bool { return l != labels[0] }) {
		return "", true
	}
	return labels[0], false
}

func reserve(area canvas.Box, xLabel, yLabel bool) canvas.Box {
	if xLabel {
		area.Bottom -= labelRoom
	}
	if yLabel {
		area.Left += labelRoom
	}
	return area
}

// drawXLabel writes along the bottom of area, centred on plot.
func drawXLabel(d *canvas.Drawing, label string, area, plot canvas.Box) {
	at := canvas.Pt(plot.Center().X, area.Bottom-labelFont.Size/2)
	d.Text(style(labelFont, ink, canvas.Middle), at, labelFont.Shorten(label, plot.Width()))
}

// drawYLabel writes up the left of area, centred on plot.
func drawYLabel(d *canvas.Drawing, label string, area, plot canvas.Box) {
	at := canvas.Pt(area.Left+labelFont.Size/2, plot.Center().Y)
	turned := canvas.Style{Font: labelFont, Color: ink, Anchor: canvas.Middle, Turn: 90}
	d.Text(turned, at, labelFont.Shorten(label, plot.Height()))
}
