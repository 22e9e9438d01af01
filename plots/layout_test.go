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

	"pgregory.net/rapid"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

func render(t testing.TB, c Chart, f Format) []byte {
	t.Helper()
	var b bytes.Buffer
	if _, err := Write(&b, c, f); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

// inkOf gives the corners of the box that a label's letters fill.
func inkOf(l canvas.Label) []canvas.Point {
	sin, cos := math.Sincos(l.Turn * math.Pi / 180)
	corners := canvas.Box{Left: -l.Lead(), Top: -0.72 * l.Size, Right: l.Width(l.Text) - l.Lead(), Bottom: 0.2 * l.Size}.Corners()
	for i, p := range corners {
		corners[i] = canvas.Pt(l.At.X+p.X*cos+p.Y*sin, l.At.Y-p.X*sin+p.Y*cos)
	}
	return corners
}

// apart reports whether some edge of a has all of b outside it.
func apart(a, b []canvas.Point) bool {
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
	d, err := compose(c)
	if err != nil {
		return err
	}
	inks := make([][]canvas.Point, len(d.Labels))
	for i, l := range d.Labels {
		inks[i] = inkOf(l)
		for _, p := range inks[i] {
			if !(p.X >= 0 && p.Y >= 0 && p.X <= float64(d.Width) && p.Y <= float64(d.Height)) {
				return fmt.Errorf("%q at %v leaves the page", l.Text, l.At)
			}
		}
		for j := range i {
			if !apart(inks[i], inks[j]) && !apart(inks[j], inks[i]) {
				return fmt.Errorf("%q at %v overlaps %q at %v", l.Text, l.At, d.Labels[j].Text, d.Labels[j].At)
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
			if f == SVG && len(image) > 100_000 {
				t.Errorf("%s is %d bytes of SVG: too much for a page of thirty", name, len(image))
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
