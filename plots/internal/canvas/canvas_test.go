package canvas

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestWidthMatchesHelvetica(t *testing.T) {
	// In Helvetica's metrics a digit is 556 thousandths wide and a percent sign 889.
	if got, want := (Font{Size: 1000}).Width("50%"), 556.0+556+889; math.Abs(got-want) > 1 {
		t.Errorf("got %g, want %g", got, want)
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

func TestSimplifyKeepsSpikes(t *testing.T) {
	points := make([]Point, 10000)
	for i := range points {
		points[i].X = float64(i) / 100
	}
	points[1234].Y, points[1250].Y = 50, -50
	got := simplify(points)
	if len(got) > 110 || !slices.Contains(got, points[1234]) || !slices.Contains(got, points[1250]) {
		t.Errorf("kept %d points: %v", len(got), got)
	}
}

func TestSVGPaths(t *testing.T) {
	d := Drawing{Width: 100, Height: 50}
	red := color.NRGBA{R: 255, A: 255}
	d.Stroke(Pen{red, 2, []float64{4, 5}}, []Point{{1, 2}, {11.26, 2}, {11.26, 9}, {5, 3}})
	d.Tile(color.NRGBA{A: 51}, Box{0.6, 1, 10.4, 5})
	d.Disc(red, Pt(20, 20), 5)
	var svg strings.Builder
	if err := d.WriteSVG(&svg); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`stroke="#ff0000" fill="none" stroke-width="2" stroke-dasharray="4 5" d="M1 2h10.3v7l-6.3-6"`,
		`fill="#000000" fill-opacity="0.20" shape-rendering="crispEdges" d="M1 1h9v4h-9z"`,
		`d="M25 20a5 5 0 0 0-10 0a5 5 0 0 0 10 0z"`,
	} {
		if !strings.Contains(svg.String(), want) {
			t.Errorf("%s is not in\n%s", want, svg.String())
		}
	}
}
