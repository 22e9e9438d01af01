package canvas

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func TestWidthMatchesHelvetica(t *testing.T) {
	// In Helvetica's metrics a digit is 556 thousandths wide and a percent sign 889.
	if got, want := (Font{Size: 1000}).Width("50%"), 556.0+556+889; math.Abs(float64(got)-want) > 1 {
		t.Errorf("got %g, want %g", got, want)
	}
}

func TestKeptWidthsAreBoundedAndByFont(t *testing.T) {
	for i := range 2 * maxWidths {
		// In Helvetica's metrics an r is 333 thousandths wide, and 389 in bold.
		f := Font{Size: vg.Length(1 + i/2), Bold: i%2 == 1}
		if got, want := float64(f.Width("r")/f.Size), [2]float64{0.333, 0.389}[i%2]; math.Abs(got-want) > 0.001 {
			t.Fatalf("%+v: got %g, want %g", f, got, want)
		}
	}
	if len(widths.of) > maxWidths {
		t.Errorf("%d widths are kept", len(widths.of))
	}
}

func TestWrap(t *testing.T) {
	font := Font{Size: 10}
	width := font.Width("0000 000")
	for text, want := range map[string][]string{
		"":                  nil,
		"22 33\n444  55":    {"22 33", "444 55"},
		"234567890234":      {"234…34"},
		"2222 33333 44 555": {"2222", "333…55"},
	} {
		if got := font.Wrap(text, width, 2); !slices.Equal(got, want) {
			t.Errorf("%q wraps to %q, want %q", text, got, want)
		}
	}
}

func TestSVGIsSharpAndSized(t *testing.T) {
	red := color.NRGBA{R: 255, A: 255}
	page := Page{Width: 100, Height: 50, Draw: func(c draw.Canvas) {
		c.StrokeLine2(draw.LineStyle{Color: red, Width: 2}, 1, 2.3, 11.2, 2.3)
		c.FillPolygon(red, []vg.Point{{X: 0.5}, {X: 4}, {Y: 4}})
		c.FillPolygon(red, []vg.Point{{X: 0.6, Y: 1}, {X: 10.4, Y: 1}, {X: 10.4, Y: 5}, {X: 0.6, Y: 5}})
		c.FillText(Font{Size: 20, Bold: true}.Style(red, text.XLeft), vg.Point{X: 5, Y: 20}, "000\n"+`style="剣"`)
	}}
	var svg strings.Builder
	if err := page.WriteSVG(&svg); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`d="M1,2L11,2" fill="none" stroke="#FF0000" stroke-width="2"/>`,
		`d="M0.5,0L4,0L0,4Z" fill="#FF0000"/>`,
		`d="M1,1L10,1L10,5L1,5Z" fill="#FF0000" shape-rendering="crispEdges"/>`,
		`font-weight="bold" font-size="20px" fill="#FF0000" textLength="33" lengthAdjust="spacingAndGlyphs">000<`,
		`fill="#FF0000">style=&#34;剣&#34;<`,
	} {
		if !strings.Contains(svg.String(), want) {
			t.Errorf("%s is not in\n%s", want, svg.String())
		}
	}
}
