package plots

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// The page, in pixels.
const (
	pageWidth     = 1600
	pageHeight    = 1000
	maxPageHeight = 20000 // which bounds the memory of a PNG
	margin        = 56
	textWidth     = pageWidth - 2*margin
	gap           = 12 // between a label and what it labels
)

var (
	white = rgb(0xffffff)
	ink   = rgb(0x1c2128)
	slate = rgb(0x545d68)
	ash   = rgb(0x9aa1a9)
	mist  = rgb(0xe6e8eb)

	// The colours of Okabe and Ito, which stay apart under colour blindness.
	blue       = rgb(0x0072b2)
	vermilion  = rgb(0xd55e00)
	green      = rgb(0x009e73)
	purple     = rgb(0xcc79a7)
	orange     = rgb(0xe69f00)
	sky        = rgb(0x56b4e9)
	yellow     = rgb(0xf0e442)
	bandColor  = faded(green, 0.13)
	stripe     = faded(slate, 0.055)
	lineColors = []color.NRGBA{blue, vermilion, green, purple, orange, sky, ink}
	// Neighbours in this list differ in lightness too, for grey print.
	areaColors  = []color.NRGBA{blue, orange, green, yellow, vermilion, sky, ink, purple}
	mutedColors = []color.NRGBA{mist, rgb(0xfafafa), ash}

	titleFont    = canvas.Font{Size: 38, Bold: true}
	subtitleFont = canvas.Font{Size: 24}
	headingFont  = canvas.Font{Size: 23, Bold: true}
	labelFont    = canvas.Font{Size: 24}
	tickFont     = canvas.Font{Size: 22}
	smallFont    = canvas.Font{Size: 19}

	gridLine  = draw.LineStyle{Color: mist, Width: 2}
	axisLine  = draw.LineStyle{Color: ash, Width: 2}
	inkLine   = draw.LineStyle{Color: ink, Width: 2}
	slashLine = draw.LineStyle{Color: ash, Width: 1.5}
	markLine  = draw.LineStyle{Color: ink, Width: 2, Dashes: []vg.Length{7, 6}}
)

// newPlot returns an empty plot in the theme, with no ticks yet.
func newPlot(ticks canvas.Font) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.HideAxes()
	for _, a := range []*plot.Axis{&p.X, &p.Y} {
		a.Label.TextStyle, a.Label.Padding = labelFont.Style(ink, text.XCenter), gap
		a.Label.TextStyle.YAlign = text.YBottom
	}
	p.X.Tick.Label, p.Y.Tick.Label = ticks.Style(slate, text.XCenter), ticks.Style(slate, text.XRight)
	p.X.Tick.Label.YAlign = text.YTop
	p.X.Tick.LineStyle, p.X.Tick.Length = axisLine, 9
	p.X.Padding, p.Y.Padding = 0, gap/2
	return p
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: math.MaxUint8}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * math.MaxUint8)
	return c
}

// inkOn returns the colour of text that reads best on a background.
func inkOn(background color.NRGBA) color.NRGBA {
	if color.GrayModel.Convert(background).(color.Gray).Y < 128 {
		return white
	}
	return ink
}

// shades is the number of colours on each side of a heat map's centre.
const shades = 10

// diverging returns the colour of a shade from -shades (orange) to shades (blue).
func diverging(shade int) color.NRGBA {
	stops := [...]uint32{0xa84300, 0xe8873a, 0xfacb9c, 0xf7f6f3, 0xb0d5ec, 0x559fd0, 0x045a96}
	at := float64((shade+shades)*(len(stops)-1)) / (2 * shades)
	i := min(int(at), len(stops)-2)
	from, to := rgb(stops[i]), rgb(stops[i+1])
	mix := func(a, b uint8) uint8 {
		return uint8(math.Round(float64(a) + (float64(b)-float64(a))*(at-float64(i))))
	}
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: math.MaxUint8}
}

// A look is the colour, dashes and symbol of the nth series. The three lists
// differ in length, so no two series match even in grey.
type look int

var (
	dashes  = [][]vg.Length{nil, {16, 7}, {4, 5}, {18, 6, 4, 6}, {9, 9}}
	symbols = []draw.GlyphDrawer{
		draw.CircleGlyph{},
		polygonGlyph{-.88, -.88, .88, -.88, .88, .88, -.88, .88},
		polygonGlyph{0, 1.3, 1.2, -.85, -1.2, -.85},
		polygonGlyph{0, -1.3, 1.2, 0, 0, 1.3, -1.2, 0},
		polygonGlyph{0, -1.3, -1.2, .85, 1.2, .85},
		polygonGlyph{-.4, -1.2, .4, -1.2, .4, -.4, 1.2, -.4, 1.2, .4, .4, .4, .4, 1.2, -.4, 1.2, -.4, .4, -1.2, .4, -1.2, -.4, -.4, -.4},
	}
)

func (l look) color() color.NRGBA { return lineColors[int(l)%len(lineColors)] }

func (l look) line(width vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: l.color(), Width: width, Dashes: dashes[int(l)%len(dashes)]}
}

func (l look) glyph(radius vg.Length) draw.GlyphStyle {
	return draw.GlyphStyle{Color: l.color(), Radius: radius, Shape: symbols[int(l)%len(symbols)]}
}

// A polygonGlyph is the x and y of each corner of a symbol, in radii.
// gonum/plot has only three solid glyphs, and they differ in weight.
type polygonGlyph []vg.Length

func (g polygonGlyph) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	var corners []vg.Point
	// Repeating the first corner keeps a square from being snapped to an oblong.
	for i := 0; i <= len(g); i += 2 {
		corners = append(corners, at.Add(vg.Point{X: g[i%len(g)], Y: g[i%len(g)+1]}.Scale(style.Radius)))
	}
	c.FillPolygon(style.Color, corners)
}

// A ringGlyph hides the line behind it, unlike [draw.RingGlyph], which is a hairline.
type ringGlyph struct{}

func (ringGlyph) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	draw.CircleGlyph{}.DrawGlyph(c, style, at)
	c.DrawGlyphNoClip(draw.GlyphStyle{Color: white, Radius: style.Radius * 0.6, Shape: draw.CircleGlyph{}}, at)
}

// A tickGlyph is an upright stroke, which gonum/plot lacks.
type tickGlyph struct{}

func (tickGlyph) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	c.StrokeLine2(draw.LineStyle{Color: style.Color, Width: 2}, at.X, at.Y-style.Radius, at.X, at.Y+style.Radius)
}
