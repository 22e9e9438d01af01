package canvas

import (
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// svgFonts all have the same widths, so text measured here fits in a browser.
const svgFonts = "Liberation Sans,Arial,Helvetica,Arimo,sans-serif"

// WriteSVG writes the page as one svg element that scales to its container.
// It has no prolog, ids or styles, so any number can stand inline in HTML,
// under any content policy. vgsvg has no options for that, so its output is edited.
func (p Page) WriteSVG(w io.Writer) error {
	svg := vgsvg.New(p.Width, p.Height)
	c := &svgCanvas{sharp: sharp{svg}}
	page := draw.NewCanvas(c, p.Width, p.Height)
	page.SetColor(color.White)
	page.Fill(page.Path())
	p.Draw(page)
	var written, edited strings.Builder
	if _, err := svg.WriteTo(&written); err != nil {
		return err
	}

	fmt.Fprintf(&edited, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g" role="img" font-family="%s" stroke-linejoin="round">`,
		p.Width, p.Height, svgFonts)
	fmt.Fprintf(&edited, "<title>%s</title><desc>%s</desc>\n", html.EscapeString(Clean(p.Title)), html.EscapeString(Clean(p.Description)))
	_, body, _ := strings.Cut(written.String(), "<g ") // after its own header
	// vgsvg escapes users' text, so every < and " here is markup.
	for tag := range strings.SplitAfterSeq("<g "+body, "<") {
		if before, rest, styled := strings.Cut(tag, `style="`); styled {
			style, after, _ := strings.Cut(rest, `"`)
			tag = strings.TrimSpace(before) + attributes(style) + c.extras(tag) + strings.TrimLeft(after, " ")
		}
		edited.WriteString(tag)
	}
	_, err := io.WriteString(w, edited.String())
	return err
}

// attributes turns a style into attributes, without those that are inherited.
func attributes(style string) string {
	var b strings.Builder
	for property := range strings.SplitSeq(style, ";") {
		if name, value, _ := strings.Cut(property, ":"); name != "font-family" && value != "normal" {
			b.WriteString(" " + name + `="` + value + `"`)
		}
	}
	return b.String()
}

// An svgCanvas queues an attribute that vgsvg cannot write for each text and fill.
type svgCanvas struct {
	sharp
	texts, fills []string
}

// extras takes the attributes queued for a tag. No fill may be pure black,
// which vgsvg writes with no style.
func (c *svgCanvas) extras(tag string) (extra string) {
	switch {
	case strings.HasPrefix(tag, "text "):
		extra, c.texts = c.texts[0], c.texts[1:]
	case strings.Contains(tag, `style="fill:#`):
		extra, c.fills = c.fills[0], c.fills[1:]
	}
	return extra
}

// Fill keeps a browser from blending the edges of rectangles, which would
// leave seams between cells.
func (c *svgCanvas) Fill(path vg.Path) {
	extra := ""
	path, snapped := snap(path, true)
	if snapped {
		extra = ` shape-rendering="crispEdges"`
	}
	c.fills = append(c.fills, extra)
	c.Canvas.Fill(path)
}

// FillString states the length of a line, so that it cannot overflow in a
// browser that has only wider fonts.
func (c *svgCanvas) FillString(face font.Face, at vg.Point, line string) {
	extra := ""
	if _, lacking := substitute(face, line); lacking == nil && len(line) > 2 {
		extra = fmt.Sprintf(` textLength="%.0f" lengthAdjust="spacingAndGlyphs"`, face.Width(line))
	}
	c.texts = append(c.texts, extra)
	c.Canvas.FillString(face, at, line)
}
