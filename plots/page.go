package plots

import (
	"math"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// A figure is a checked chart: all that a page holds below its subtitle.
type figure interface {
	legend() []key
	// height is the least that it needs.
	height() float64
	draw(d *canvas.Drawing, area canvas.Box)
}

// A key is an entry in the legend. Its sample is drawn in a box of its width.
type key struct {
	label  string
	width  float64
	sample func(d *canvas.Drawing, box canvas.Box)
}

const (
	swatchWidth = 30
	sampleWidth = 72 // long enough to show a pattern of dashes
)

func (b Band) keys() []key {
	if !b.drawn() || b.Label == "" {
		return nil
	}
	return []key{{b.Label, swatchWidth, func(d *canvas.Drawing, box canvas.Box) { d.Tile(bandColor, box) }}}
}

// compose lays out a page: title, subtitle, legend and figure.
func compose(c Chart) (*canvas.Drawing, error) {
	f, err := c.figure()
	if err != nil {
		return nil, err
	}
	d := &canvas.Drawing{Width: pageWidth}
	d.Title, d.Description = c.Caption()
	y := drawParagraph(d, style(titleFont, ink, canvas.Start), margin-gap, d.Title, 2)
	y = drawParagraph(d, style(subtitleFont, slate, canvas.Start), y+gap/2, d.Description, 3)
	y = math.Ceil(drawLegend(d, f.legend(), y+gap) + 2*gap)

	const foot = margin - gap
	d.Height = max(pageHeight, int(y+f.height()+foot))
	f.draw(d, canvas.Box{Left: margin, Top: y, Right: pageWidth - margin, Bottom: float64(d.Height) - foot})
	return d, nil
}

// drawParagraph writes text across the page, and returns its bottom edge.
func drawParagraph(d *canvas.Drawing, s canvas.Style, top float64, text string, limit int) float64 {
	lines := s.Wrap(text, pageWidth-2*margin, limit)
	height := float64(len(lines)) * s.Leading()
	d.Text(s, canvas.Pt(margin, top+height/2), lines...)
	return top + height
}

// drawLegend sets keys in a row, or in columns if they need more than one, and
// returns its bottom edge.
func drawLegend(d *canvas.Drawing, keys []key, top float64) float64 {
	const rowHeight, spacing, room = 36, 36, pageWidth - 2*margin
	widthOf := func(k key) float64 { return k.width + gap + tickFont.Width(k.label) + spacing }
	var total, widest, widestSample float64
	for _, k := range keys {
		total += widthOf(k)
		widestSample = max(widestSample, k.width)
		widest = max(widest, tickFont.Width(k.label))
	}
	columns := max(2, int(room/(widestSample+gap+widest+spacing)))
	columnWidth := room / float64(columns)

	x, bottom := float64(margin), top
	for i, k := range keys {
		y, slot, label := top+rowHeight/2, k.width, k.label
		if total-spacing > room {
			x, y = margin+float64(i%columns)*columnWidth, y+float64(i/columns)*rowHeight
			slot, label = widestSample, tickFont.Shorten(label, columnWidth-widestSample-gap-spacing/2)
		}
		left := x + (slot-k.width)/2
		k.sample(d, canvas.Box{Left: left, Top: y - 12, Right: left + k.width, Bottom: y + 12})
		d.Text(style(tickFont, ink, canvas.Start), canvas.Pt(x+slot+gap, y), label)
		x, bottom = x+widthOf(k), y+rowHeight/2
	}
	return bottom
}
