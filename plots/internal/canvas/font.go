package canvas

import (
	"image/color"
	"strings"
	"sync"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

var fonts = font.NewCache(liberation.Collection())

// A Font is the sans face at a size.
type Font struct {
	Size vg.Length
	Bold bool
}

// leading is the distance from one line to the next, in font sizes.
const leading = 1.25

// Leading returns the distance from one line of text to the next.
func (f Font) Leading() vg.Length { return f.Size * leading }

// Width measures text as one line.
func (f Font) Width(text string) vg.Length { return width(f.font(), Clean(text)) }

// Style returns a style that centres text on a point's height. Its text must
// have been through [Clean], [Font.Shorten] or [Font.Wrap].
func (f Font) Style(c color.Color, align text.XAlignment) text.Style {
	return text.Style{Color: c, Font: f.font(), XAlign: align, YAlign: text.YCenter, Handler: handler{text.Plain{Fonts: fonts}}}
}

func (f Font) font() font.Font {
	sans := font.Font{Typeface: "Liberation", Variant: "Sans", Size: f.Size}
	if f.Bold {
		sans.Weight = xfont.WeightBold
	}
	return sans
}

// standIn replaces a character that the font lacks. It is about as wide as the
// ideograph or emoji that a browser would find in another font.
const standIn = " □ "

// substitute returns line with a stand-in for each character that face lacks, and those characters.
func substitute(face font.Face, line string) (shown string, lacking []rune) {
	var b strings.Builder
	for _, char := range line {
		if char > '~' {
			if index, err := face.Face.GlyphIndex(nil, char); index == 0 || err != nil {
				lacking = append(lacking, char)
				b.WriteString(standIn)
				continue
			}
		}
		b.WriteRune(char)
	}
	return b.String(), lacking
}

// widths keeps what has been measured. Laying out a plot asks for each tick label
// dozens of times, which would be half the work of drawing it.
var widths = struct {
	sync.Mutex
	of map[setLine]vg.Length
}{of: map[setLine]vg.Length{}}

// A server draws without end, and labels can be of any length.
const maxWidths, maxKeptBytes = 4096, 256

type setLine struct {
	font font.Font
	text string
}

func width(f font.Font, line string) vg.Length {
	widths.Lock()
	w, known := widths.of[setLine{f, line}]
	widths.Unlock()
	if known {
		return w
	}
	face := fonts.Lookup(f, f.Size)
	shown, _ := substitute(face, line)
	if w = face.Width(shown); len(line) <= maxKeptBytes {
		widths.Lock()
		defer widths.Unlock()
		if len(widths.of) == maxWidths {
			clear(widths.of)
		}
		widths.of[setLine{f, strings.Clone(line)}] = w
	}
	return w
}

// A handler is [text.Plain] with each line centred in a box of its leading.
// Plain sets lines with no space between them, and off centre.
type handler struct{ text.Plain }

func (handler) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: f.Size * leading, Height: f.Size * leading}
}

func (handler) Box(line string, f font.Font) (w, height, depth vg.Length) {
	return width(f, line), f.Size * leading, 0
}

func (h handler) Draw(c vg.Canvas, txt string, style text.Style, at vg.Point) {
	const halfCapital = 0.35
	if style.Rotation != 0 {
		c.Push()
		defer c.Pop()
		c.Translate(round(at))
		c.Rotate(style.Rotation)
		at = vg.Point{}
	}
	c.SetColor(style.Color)
	lines, size := h.Lines(txt), style.Font.Size
	top := vg.Length(len(lines)) * vg.Length(1+style.YAlign)
	for i, line := range lines {
		if line != "" {
			offset := vg.Point{X: vg.Length(style.XAlign) * width(style.Font, line), Y: ((top-vg.Length(i)-0.5)*leading - halfCapital) * size}
			c.FillString(fonts.Lookup(style.Font, size), round(at.Add(offset)), line)
		}
	}
}
