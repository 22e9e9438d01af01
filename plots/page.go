package plots

import (
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// A figure is a checked chart: all that a page holds below its subtitle.
type figure interface {
	legend() []key
	// height returns the least that it needs.
	height() vg.Length
	draw(area draw.Canvas)
}

// compose lays out a page: title, subtitle, legend and figure.
func compose(c Chart) (canvas.Page, error) {
	f, err := c.figure()
	if err != nil {
		return canvas.Page{}, err
	}
	page := canvas.Page{Width: pageWidth}
	page.Title, page.Description = c.Caption()
	title, subtitle := titleFont.Wrap(page.Title, textWidth, 2), subtitleFont.Wrap(page.Description, textWidth, 3)
	legends := legendColumns(f.legend())

	// These are distances from the top.
	const edge = margin - gap
	subtitleTop := edge + vg.Length(len(title))*titleFont.Leading() + gap/2
	legendTop := subtitleTop + vg.Length(len(subtitle))*subtitleFont.Leading() + gap
	figureTop := legendTop + 2*gap
	if len(legends) > 0 {
		figureTop += legends[0].Rectangle(draw.Canvas{}).Size().Y + keyPadding
	}
	page.Height = floor(min(max(pageHeight, figureTop+f.height()+edge), maxPageHeight))

	page.Draw = func(c draw.Canvas) {
		below := func(top vg.Length) draw.Canvas { return draw.Crop(c, margin, -margin, edge, -floor(top)) }
		drawParagraph(below(edge), titleFont.Style(ink, text.XLeft), title)
		drawParagraph(below(subtitleTop), subtitleFont.Style(slate, text.XLeft), subtitle)
		for _, l := range legends {
			l.Draw(below(legendTop + keyPadding/2))
		}
		f.draw(below(figureTop))
	}
	return page, nil
}

func drawParagraph(c draw.Canvas, style text.Style, lines []string) {
	style.YAlign = text.YTop
	c.FillText(style, vg.Point{X: c.Min.X, Y: c.Max.Y}, strings.Join(lines, "\n"))
}

// A key is an entry in the legend, with thumbnails of some width.
type key struct {
	label  string
	width  vg.Length
	thumbs []plot.Thumbnailer
}

func newKey(label string, width vg.Length, thumbs ...plot.Thumbnailer) key {
	return key{label, width, thumbs}
}

// Thumbnail centres the key's thumbnails in a column that may be wider.
func (k key) Thumbnail(c *draw.Canvas) {
	spare := (c.Size().X - thumbnailGap - k.width) / 2
	box := draw.Crop(*c, spare, -spare-thumbnailGap, 2, -2)
	for _, t := range k.thumbs {
		t.Thumbnail(&box)
	}
}

// A thumbnail draws a sample that no plotter has.
type thumbnail func(*draw.Canvas)

func (t thumbnail) Thumbnail(c *draw.Canvas) { t(c) }

const (
	swatchWidth  = 30
	sampleWidth  = 72 // long enough to show a pattern of dashes
	thumbnailGap = gap / 2
	keyPadding   = 8.5
)

func (b Band) keys() []key {
	if !b.drawn() || b.Label == "" {
		return nil
	}
	return []key{newKey(b.Label, swatchWidth, filled(bandColor))}
}

// legendColumns sets keys in a row, or in equal columns if they need more than
// one. A [plot.Legend] is a single column.
func legendColumns(keys []key) (legends []plot.Legend) {
	const spacing = 36
	var total, widestLabel, widestThumb vg.Length
	for _, k := range keys {
		total += k.width + gap + tickFont.Width(k.label) + spacing
		widestThumb, widestLabel = max(widestThumb, k.width), max(widestLabel, tickFont.Width(k.label))
	}
	columns := max(2, int(textWidth/(widestThumb+gap+widestLabel+spacing)))
	inRow, rows := total-spacing <= textWidth, 1
	if !inRow {
		rows = (len(keys) + columns - 1) / columns
	}
	var left vg.Length
	for column := range slices.Chunk(keys, rows) {
		thumb, width := widestThumb, textWidth/vg.Length(columns)
		if inRow {
			thumb, width = column[0].width, column[0].width+gap+tickFont.Width(column[0].label)+spacing
		}
		l := plot.NewLegend()
		l.Top, l.Left, l.XOffs, l.Padding, l.ThumbnailWidth = true, true, left, keyPadding, thumb+thumbnailGap
		l.TextStyle = tickFont.Style(ink, text.XLeft)
		l.TextStyle.YAlign = text.YBottom
		for _, k := range column {
			l.Add(tickFont.Shorten(k.label, width-thumb-gap-spacing/2), k)
		}
		legends, left = append(legends, l), left+width
	}
	return legends
}
