package plots

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
	"pgregory.net/rapid"
)

func render(t testing.TB, c Chart, f Format) []byte {
	t.Helper()
	var b bytes.Buffer
	if _, err := Write(&b, c, f); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

// An xy is a position in pixels from the top left of a page.
type xy struct{ X, Y float64 }

// A written line of text has its middle, and the corners of the box that its letters fill.
type written struct {
	text   string
	middle xy
	ink    []xy
}

// A reader is a canvas that notes where text is written.
type reader struct {
	recorder.Canvas
	size   xy
	origin vg.Point
	turn   float64
	lines  []written
}

func (r *reader) Translate(p vg.Point) { r.origin = p }
func (r *reader) Rotate(turn float64)  { r.turn = turn }
func (r *reader) Pop()                 { r.origin, r.turn = vg.Point{}, 0 }

func (r *reader) FillString(face font.Face, at vg.Point, line string) {
	sin, cos := math.Sincos(r.turn)
	place := func(along, up vg.Length) xy {
		x, y := float64(at.X+along), float64(at.Y+up*face.Font.Size)
		return xy{float64(r.origin.X) + x*cos - y*sin, r.size.Y - float64(r.origin.Y) - x*sin - y*cos}
	}
	// A browser sets an ideograph one em wide.
	width := face.Width(strings.ReplaceAll(line, "剣", "—"))
	r.lines = append(r.lines, written{line, place(width/2, 0.35), []xy{place(0, 0.72), place(width, 0.72), place(width, -0.2), place(0, -0.2)}})
}

func read(c Chart) (*reader, error) {
	page, err := compose(c)
	if err != nil {
		return nil, err
	}
	r := &reader{size: xy{float64(page.Width), float64(page.Height)}}
	page.Draw(draw.NewCanvas(r, page.Width, page.Height))
	return r, nil
}

// apart reports whether some edge of a has all of b outside it.
func apart(a, b []xy) bool {
	for i, p := range a {
		q, outside := a[(i+1)%len(a)], true
		for _, r := range b {
			outside = outside && (q.X-p.X)*(r.Y-p.Y)-(q.Y-p.Y)*(r.X-p.X) <= 0
		}
		if outside {
			return true
		}
	}
	return false
}

// checkLayout finds text that leaves the page or touches other text.
func checkLayout(c Chart) error {
	r, err := read(c)
	if err != nil {
		return err
	}
	for i, l := range r.lines {
		for _, p := range l.ink {
			if !(p.X >= 0 && p.Y >= 0 && p.X <= r.size.X && p.Y <= r.size.Y) {
				return fmt.Errorf("%q at %.0f leaves the page", l.text, l.middle)
			}
		}
		for _, other := range r.lines[:i] {
			if !apart(l.ink, other.ink) && !apart(other.ink, l.ink) {
				return fmt.Errorf("%q at %.0f overlaps %q at %.0f", l.text, l.middle, other.text, other.middle)
			}
		}
	}
	return nil
}

func TestGallery(t *testing.T) {
	dir := t.ArtifactDir()
	for name, c := range gallery() {
		if err := checkLayout(c); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for _, f := range []Format{PNG, SVG} {
			image := render(t, c, f)
			if f == SVG && len(image) > 150_000 && name != "ranking-2000" {
				t.Errorf("%s is %d bytes of SVG: too much for a page of twenty", name, len(image))
			}
			if err := os.WriteFile(filepath.Join(dir, name+"."+string(f)), image, 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// anyChart makes valid charts with text of any length and numbers of any size.
func anyChart(t *rapid.T) Chart {
	text := rapid.Custom(func(t *rapid.T) string {
		word := rapid.SampledFrom([]string{"7", "sword ", "W", "armor=plate ", "剣"}).Draw(t, "word")
		return strings.Repeat(word, rapid.SampledFrom([]int{0, 1, 1, 2, 5, 25}).Draw(t, "words"))
	})
	size := rapid.SampledFrom([]float64{0, 1e-300, 1e-9, 0.01, 1, 300, 1e14}).Draw(t, "size")
	offset := rapid.SampledFrom([]float64{0, 0, 1, -5, 1e9}).Draw(t, "offset")
	number := rapid.Map(rapid.IntRange(-100, 100), func(i int) float64 { return offset + size*float64(i)/100 })
	n := rapid.SampledFrom([]int{1, 2, 5, 12, 25}).Draw(t, "n")
	unit := Unit(rapid.IntRange(0, 2).Draw(t, "unit"))
	axis := func(named bool) Axis {
		a := Axis{Label: text.Draw(t, "label"), Unit: unit}
		if named {
			a.Names = rapid.SliceOfN(text, n, n).Draw(t, "names")
		}
		return a
	}
	kind, named := rapid.IntRange(0, 3).Draw(t, "kind"), rapid.Bool().Draw(t, "named")
	one := func(int) Chart {
		title := text.Draw(t, "title")
		points := generate(n, func(i int) Point {
			if named {
				return Point{X: float64(i), Y: number.Draw(t, "y")}
			}
			return Point{X: number.Draw(t, "x"), Y: number.Draw(t, "y")}
		})
		points = slices.CompactFunc(sortedByX(points), func(a, b Point) bool { return kind == 2 && a.X == b.X })
		marks := generate(min(len(points), 3), func(i int) Mark { return Mark{points[i].X, text.Draw(t, "mark")} })
		switch kind {
		case 0:
			return Lines{Title: title, X: axis(named), Y: axis(false), Marks: marks, Series: []Series{{Name: text.Draw(t, "series"), Points: points}}}
		case 1:
			cells := generate(n, func(r int) []Cell { return generate(n, func(int) Cell { return Cell{Value: points[r].Y} }) })
			return Heatmap{Title: title, X: axis(true), Y: axis(true), Value: axis(false), Cells: cells, Center: offset}
		case 2:
			return Bars{Title: title, X: axis(named), Y: axis(false), Marks: marks, Points: points}
		default:
			return Intervals{Title: title, X: axis(false), Estimates: generate(n, func(i int) Estimate {
				v := points[i].Y
				return Estimate{Label: text.Draw(t, "label"), Series: text.Draw(t, "series"), Value: v, Low: v - size, High: v + size}
			})}
		}
	}
	if panels := rapid.SampledFrom([]int{0, 0, 2, 7}).Draw(t, "panels"); panels > 0 && kind < 2 {
		return Panels{Charts: generate(panels, one)}
	}
	return one(0)
}

func TestTextNeverCollides(t *testing.T) {
	charts := rapid.Custom(anyChart)
	for seed := range 400 {
		if err := checkLayout(charts.Example(seed)); err != nil {
			t.Errorf("seed %d, %T: %v", seed, charts.Example(seed), err)
		}
	}
}

// noisy returns charts of n values, and a large map, that defeat any smoothing.
func noisy(n int) map[string]Chart {
	noise := func(i int) float64 { return math.Abs(math.Sin(float64(i) * float64(i))) }
	points := generate(n, func(i int) Point { return Point{X: float64(i), Y: noise(i), Low: noise(i) / 2, High: noise(i) + 0.1} })
	gaps := generate(n, func(i int) Point { return Point{X: float64(i), Y: noise(i), Missing: i%2 == 1} })
	const side = 800
	return map[string]Chart{
		"steps": Lines{Steps: true, Series: []Series{{Name: "a"}, {Name: "b", Points: points}}},
		"named": Lines{X: Axis{Names: count(0, n)}, Series: []Series{{Points: points}}},
		"gaps":  line(gaps...),
		"bars":  Bars{Points: points, Marks: generate(n, func(i int) Mark { return Mark{float64(i), "mark"} })},
		"strip": heat(count(1, n), count(1, 1), func(_, c int) Cell { return Cell{Value: noise(c)} }),
		"map":   heat(count(1, side), count(1, side), func(r, c int) Cell { return Cell{Value: noise(r*side + c)} }),
	}
}

// A counter is a canvas that counts the steps of its paths.
type counter struct {
	recorder.Canvas
	steps int
}

func (c *counter) Fill(p vg.Path)   { c.steps += len(p) }
func (c *counter) Stroke(p vg.Path) { c.steps += len(p) }

func TestDrawingIsBoundedByPixels(t *testing.T) {
	for name, chart := range noisy(200_000) {
		page, err := compose(chart)
		if err != nil {
			t.Fatal(err)
		}
		var c counter
		page.Draw(draw.NewCanvas(&c, page.Width, page.Height))
		limit := 12 * pageWidth
		if name == "map" {
			limit = 5 * pageWidth / 2 * pageHeight / 2 // a rectangle for every four pixels
		}
		if c.steps > limit {
			t.Errorf("%s takes %d steps, want at most %d", name, c.steps, limit)
		}
	}
}

func BenchmarkNoisy(b *testing.B) {
	for name, chart := range noisy(1_000_000) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				render(b, chart, PNG)
			}
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	charts := gallery()
	for _, name := range []string{"survival", "printed", "heat-large", "variants"} {
		for _, f := range []Format{PNG, SVG} {
			b.Run(name+"/"+string(f), func(b *testing.B) {
				for b.Loop() {
					render(b, charts[name], f)
				}
			})
		}
	}
}
