package canvas

import (
	"image/png"
	"io"
	"slices"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// WritePNG writes the page, and lists the characters that its font lacks.
func (p Page) WritePNG(w io.Writer) (lacking []rune, err error) {
	image := vgimg.NewWith(vgimg.UseWH(p.Width, p.Height), vgimg.UseDPI(int(vg.Inch)))
	c := &pngCanvas{sharp: sharp{image}}
	p.Draw(draw.NewCanvas(c, p.Width, p.Height))
	slices.Sort(c.lacking)
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return slices.Compact(c.lacking), encoder.Encode(w, image.Image())
}

type pngCanvas struct {
	sharp
	lacking []rune
	turned  bool
}

func (c *pngCanvas) Rotate(angle float64) { c.turned = true; c.Canvas.Rotate(angle) }
func (c *pngCanvas) Pop()                 { c.turned = false; c.Canvas.Pop() }

// FillString draws a box for each character that the font lacks, which vgimg
// would drop in silence.
func (c *pngCanvas) FillString(face font.Face, at vg.Point, line string) {
	line, lacking := substitute(face, line)
	c.lacking = append(c.lacking, lacking...)
	if c.turned {
		// vgimg turns a bitmap of each letter, which blurs unless it is supersampled.
		const samples = 3
		c.Push()
		defer c.Canvas.Pop()
		c.Scale(1.0/samples, 1.0/samples)
		face.Font.Size, at = face.Font.Size*samples, at.Scale(samples)
	}
	c.Canvas.FillString(face, at, line)
}
