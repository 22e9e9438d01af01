package canvas

import (
	"image/png"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// WritePNG writes the drawing, and lists the characters that its font lacks.
func (d *Drawing) WritePNG(w io.Writer) (lacking []rune, err error) {
	// At 72 dots an inch, vg's points are pixels. Its origin is at the bottom.
	c := vgimg.NewWith(vgimg.UseWH(vg.Length(d.Width), vg.Length(d.Height)), vgimg.UseDPI(72))
	c.Translate(vg.Point{Y: vg.Length(d.Height)})
	c.Scale(1, -1)
	for _, s := range d.shapes {
		s.paint(c)
	}
	for _, l := range d.Labels {
		lacking = append(lacking, l.paint(c)...)
	}
	slices.Sort(lacking)
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return slices.Compact(lacking), encoder.Encode(w, c.Image())
}

func (s shape) paint(c vg.Canvas) {
	c.SetColor(s.pen.Color)
	if s.pen.Width == 0 {
		c.Fill(s.path)
		return
	}
	dashes := make([]vg.Length, len(s.pen.Dashes))
	for i, length := range s.pen.Dashes {
		dashes[i] = vg.Length(length)
	}
	c.SetLineWidth(vg.Length(s.pen.Width))
	c.SetLineDash(dashes, 0)
	c.Stroke(s.path)
}

func (l Label) paint(c vg.Canvas) (lacking []rune) {
	c.Push()
	defer c.Pop()
	c.Translate(l.At.vg())
	c.Rotate(-l.Turn * math.Pi / 180)
	c.Translate(Point{X: -l.Lead()}.vg())
	c.SetColor(l.Color)
	path, lacking := l.outline(l.Text)
	c.Fill(path)
	return lacking
}
