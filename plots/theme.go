package plots

import (
	"image/color"
	"math"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// The page, in pixels.
const (
	pageWidth  = 1600
	pageHeight = 1000
	margin     = 56
	gap        = 12 // between a label and what it labels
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

	gridPen = canvas.Pen{Color: mist, Width: 2}
	axisPen = canvas.Pen{Color: ash, Width: 2}
	markPen = canvas.Pen{Color: ink, Width: 2, Dashes: []float64{7, 6}}
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: math.MaxUint8}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * math.MaxUint8)
	return c
}

// inkOn is the colour of text that reads best on a background.
func inkOn(background color.NRGBA) color.NRGBA {
	if color.GrayModel.Convert(background).(color.Gray).Y < 128 {
		return white
	}
	return ink
}

func style(f canvas.Font, c color.NRGBA, a canvas.Anchor) canvas.Style {
	return canvas.Style{Font: f, Color: c, Anchor: a}
}

// shades is the number of colours on each side of a heat map's centre.
const shades = 10

// diverging is the colour of a shade from -shades (orange) to shades (blue).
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
	dashes = [][]float64{nil, {16, 7}, {4, 5}, {18, 6, 4, 6}, {9, 9}}
	// Outlines of about equal weight; the first is a disc.
	symbols = [][]float64{
		nil,
		{-.88, -.88, .88, -.88, .88, .88, -.88, .88},
		{0, -1.3, 1.2, .85, -1.2, .85},
		{0, -1.3, 1.2, 0, 0, 1.3, -1.2, 0},
		{0, 1.3, -1.2, -.85, 1.2, -.85},
		{-.4, -1.2, .4, -1.2, .4, -.4, 1.2, -.4, 1.2, .4, .4, .4, .4, 1.2, -.4, 1.2, -.4, .4, -1.2, .4, -1.2, -.4, -.4, -.4},
	}
)

func (l look) color() color.NRGBA { return lineColors[int(l)%len(lineColors)] }

func (l look) pen(width float64) canvas.Pen {
	return canvas.Pen{Color: l.color(), Width: width, Dashes: dashes[int(l)%len(dashes)]}
}

func (l look) drawSymbol(d *canvas.Drawing, at canvas.Point, radius float64) {
	outline := symbols[int(l)%len(symbols)]
	if outline == nil {
		d.Disc(l.color(), at, radius)
		return
	}
	var polygon []canvas.Point
	for i := 0; i < len(outline); i += 2 {
		polygon = append(polygon, canvas.Pt(at.X+outline[i]*radius, at.Y+outline[i+1]*radius))
	}
	d.Fill(l.color(), polygon)
}

func drawRing(d *canvas.Drawing, c color.NRGBA, at canvas.Point, radius float64) {
	d.Disc(c, at, radius)
	d.Disc(white, at, radius*0.6)
}
