package canvas

import (
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/vg"
)

// svgFonts all have the same widths, so text measured here fits in a browser.
const svgFonts = "Liberation Sans,Arial,Helvetica,Arimo,sans-serif"

// em is the size at which glyphs are loaded: the face's own units, so that
// nothing is rounded.
const em = 2048

// standIn is drawn in a PNG for a character that the face lacks.
const standIn = '□'

var (
	regular = lazyFace(liberationsansregular.TTF)
	bold    = lazyFace(liberationsansbold.TTF)
	buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}
)

func lazyFace(ttf []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		face, err := sfnt.Parse(ttf)
		if err != nil {
			panic("canvas: the built-in font is damaged: " + err.Error())
		}
		return face
	})
}

// A Font is the sans face at a size in pixels.
type Font struct {
	Size float64
	Bold bool
}

// Leading is the distance from one line of text to the next.
func (f Font) Leading() float64 { return f.Size * 1.25 }

// Width measures text as it will be drawn.
func (f Font) Width(text string) float64 {
	return f.set(clean(text), func(glyph) {})
}

func (f Font) face() *sfnt.Font {
	if f.Bold {
		return bold()
	}
	return regular()
}

// A glyph is a character set in a line.
type glyph struct {
	char    rune
	index   sfnt.GlyphIndex
	x       float64
	lacking bool
}

// set visits the glyphs of a line, and returns its width. A look-up in the
// face that fails gives zero, which is the right fallback for each of them.
func (f Font) set(text string, visit func(glyph)) float64 {
	face, buf := f.face(), buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buf)
	var x fixed.Int26_6
	var previous sfnt.GlyphIndex
	for _, char := range text {
		index, _ := face.GlyphIndex(buf, char)
		if index == 0 {
			// A browser finds it in another font, where it may be as wide as an emoji.
			index, _ = face.GlyphIndex(buf, standIn)
			visit(glyph{char, index, f.pixels(x + em/4), true})
			x, previous = x+em*5/4, 0
			continue
		}
		kern, _ := face.Kern(buf, previous, index, em, font.HintingNone)
		advance, _ := face.GlyphAdvance(buf, index, em, font.HintingNone)
		visit(glyph{char, index, f.pixels(x + kern), false})
		x, previous = x+kern+advance, index
	}
	return f.pixels(x)
}

func (f Font) pixels(units fixed.Int26_6) float64 { return float64(units) * f.Size / em }

// outline traces a line of text from the origin, and lists what the face lacks.
// Filling outlines keeps turned text sharp, where vg would resample a bitmap.
func (f Font) outline(text string) (path vg.Path, lacking []rune) {
	buf := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buf)
	f.set(text, func(g glyph) {
		segments, err := f.face().LoadGlyph(buf, g.index, em, nil)
		if g.lacking || err != nil {
			lacking = append(lacking, g.char)
		}
		for _, s := range segments {
			arg := func(i int) vg.Point { return Point{g.x + f.pixels(s.Args[i].X), f.pixels(s.Args[i].Y)}.vg() }
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(arg(0))
			case sfnt.SegmentOpLineTo:
				path.Line(arg(0))
			case sfnt.SegmentOpQuadTo:
				path.QuadTo(arg(0), arg(1))
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(arg(0), arg(1), arg(2))
			}
		}
	})
	return path, lacking
}
