package canvas

import (
	"bytes"
	"fmt"
	"html"
	"image/color"
	"io"
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
)

// WriteSVG writes the drawing as one svg element. It has no prolog, ids or
// styles, so any number can stand inline in a page, under any content policy.
func (d *Drawing) WriteSVG(w io.Writer) error {
	var b bytes.Buffer
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" role="img" font-family="%s" stroke-linejoin="round">`,
		d.Width, d.Height, svgFonts)
	fmt.Fprintf(&b, "<title>%s</title><desc>%s</desc>\n", html.EscapeString(clean(d.Title)), html.EscapeString(clean(d.Description)))
	fmt.Fprintf(&b, `<rect width="%d" height="%d" fill="#fff"/>`+"\n", d.Width, d.Height)
	for _, s := range d.shapes {
		s.writeSVG(&b)
	}
	for i, l := range d.Labels {
		if i == 0 || l.Style != d.Labels[i-1].Style {
			l.openGroup(&b)
		}
		l.writeSVG(&b)
		if i == len(d.Labels)-1 || l.Style != d.Labels[i+1].Style {
			b.WriteString("</g>\n")
		}
	}
	b.WriteString("</svg>\n")
	_, err := b.WriteTo(w)
	return err
}

func (s shape) writeSVG(b *bytes.Buffer) {
	b.WriteString("<path")
	if s.pen.Width == 0 {
		writePaint(b, "fill", s.pen.Color)
	} else {
		writePaint(b, "stroke", s.pen.Color)
		fmt.Fprintf(b, ` fill="none" stroke-width="%g"`, s.pen.Width)
	}
	if len(s.pen.Dashes) > 0 {
		list := fmt.Sprint(s.pen.Dashes)
		fmt.Fprintf(b, ` stroke-dasharray="%s"`, list[1:len(list)-1])
	}
	if s.crisp {
		b.WriteString(` shape-rendering="crispEdges"`)
	}
	b.WriteString(` d="`)
	writePath(b, s.path)
	b.WriteString("\"/>\n")
}

func writePaint(b *bytes.Buffer, attribute string, c color.NRGBA) {
	fmt.Fprintf(b, ` %s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A != math.MaxUint8 {
		fmt.Fprintf(b, ` %s-opacity="%.2f"`, attribute, float64(c.A)/math.MaxUint8)
	}
}

// writePath writes relative moves, counted in tenths of a pixel so that
// rounding does not add up along a line.
func writePath(b *bytes.Buffer, path vg.Path) {
	tenths := func(l vg.Length) int { return int(math.Round(float64(l) * 10)) }
	command := func(name string, args ...int) {
		b.WriteString(name)
		for i, arg := range args {
			if i > 0 && arg >= 0 {
				b.WriteByte(' ')
			}
			b.Write(strconv.AppendFloat(b.AvailableBuffer(), float64(arg)/10, 'f', -1, 64))
		}
	}
	var x, y int
	for _, step := range path {
		dx, dy := tenths(step.Pos.X)-x, tenths(step.Pos.Y)-y
		switch step.Type {
		case vg.MoveComp:
			command("M", x+dx, y+dy)
		case vg.LineComp:
			switch {
			case dx != 0 && dy != 0:
				command("l", dx, dy)
			case dx != 0:
				command("h", dx)
			case dy != 0:
				command("v", dy)
			}
		case vg.ArcComp: // a whole circle from its right edge, in two halves
			r := tenths(step.Radius)
			command("a", r, r, 0, 0, 0, -2*r, 0)
			command("a", r, r, 0, 0, 0, 2*r, 0)
		case vg.CloseComp:
			command("z")
		}
		x, y = x+dx, y+dy
	}
}

func (s Style) openGroup(b *bytes.Buffer) {
	fmt.Fprintf(b, `<g font-size="%g"`, s.Size)
	writePaint(b, "fill", s.Color)
	if s.Bold {
		b.WriteString(` font-weight="bold"`)
	}
	b.WriteString([...]string{Start: ">", Middle: ` text-anchor="middle">`, End: ` text-anchor="end">`}[s.Anchor])
}

func (l Label) writeSVG(b *bytes.Buffer) {
	if l.Turn == 0 {
		fmt.Fprintf(b, `<text x="%g" y="%g"`, l.At.X, l.At.Y)
	} else {
		fmt.Fprintf(b, `<text transform="translate(%g %g) rotate(%g)"`, l.At.X, l.At.Y, -l.Turn)
	}
	// Where a browser has none of the fonts, a stated length keeps a wider one
	// from overflowing. A short label has room to spare.
	known := true
	width := l.set(l.Text, func(g glyph) { known = known && !g.lacking })
	if known && len(l.Text) > 3 {
		fmt.Fprintf(b, ` textLength="%.0f" lengthAdjust="spacingAndGlyphs"`, width)
	}
	b.WriteString(">" + html.EscapeString(l.Text) + "</text>")
}
