package plots

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestFormatOf(t *testing.T) {
	for name, want := range map[string]Format{"a.png": PNG, "out/A.SVG": SVG, "a.svg.png": PNG, "a.pdf": "", "png": "", "a.png/b": "", "": ""} {
		if got, err := FormatOf(name); got != want || (err != nil) != (want == "") {
			t.Errorf("FormatOf(%q) = %q, %v; want %q", name, got, err, want)
		}
	}
}

func line(points ...Point) Lines { return Lines{Series: []Series{{Name: "s", Points: points}}} }

func TestRefusals(t *testing.T) {
	nan, inf, one := math.NaN(), math.Inf(1), Axis{Names: []string{"a"}}
	cell := Heatmap{X: one, Y: one, Cells: [][]Cell{{{}}}}
	for _, test := range []struct {
		chart Chart
		want  string
	}{
		{nil, "no chart"},
		{line(), "no values"},
		{Heatmap{}, "no values"},
		{CategoryMap{Cells: [][]int{{}}}, "no values"},
		{Intervals{}, "no values"},
		{Bars{}, "no values"},
		{Panels{}, "no values"},
		{line(Point{Y: nan}), `series "s": point 0: NaN`},
		{line(Point{}, Point{X: inf, Missing: true}), "point 1: +Inf"},
		{line(Point{High: nan}), "NaN"},
		{line(Point{Y: 1e300}), "1e+300"},
		{line(Point{Low: 2, High: 1}), "backward"},
		{Lines{Y: Axis{Max: nan}}, "axis: NaN"},
		{Lines{Band: Band{High: inf}}, "band: +Inf"},
		{Lines{Marks: []Mark{{nan, "m"}}}, `mark "m": NaN`},
		{Lines{Crossings: []Crossing{{Y: nan}}}, "crossing 0: NaN"},
		{sweep(31, "s"), "limit is 30"},
		{Bars{X: one, Points: []Point{{X: 1}}}, "positions 0 to 0"},
		{Bars{Points: []Point{{X: 1}, {X: 1}}}, "two bars at 1"},
		{Heatmap{X: one, Y: one, Cells: [][]Cell{{{}, {}}}}, "row 0 has 2 cells"},
		{Heatmap{X: one, Y: one, Cells: [][]Cell{{{}}, {}}}, "2 rows"},
		{Heatmap{X: one, Y: one, Cells: [][]Cell{{{Value: nan}}}}, "row 0, column 0: NaN"},
		{Heatmap{X: one, Y: one, Cells: cell.Cells, Center: nan}, "centre: NaN"},
		{CategoryMap{X: one, Y: one, Cells: [][]int{{0}}}, "not an index"},
		{Intervals{Estimates: []Estimate{{Label: "e", Exact: nan, HasExact: true}}}, `estimate "e": NaN`},
		{Intervals{Estimates: make([]Estimate, 4001)}, "limit is 4000"},
		{Panels{Charts: make([]Chart, 101)}, "limit is 100"},
		{Panels{Charts: []Chart{nil}}, "must be all"},
		{Panels{Charts: []Chart{cell, line(Point{})}}, "must be all"},
		{Panels{Charts: []Chart{&cell, Heatmap{Title: "p"}}}, `panel "p"`},
		{Panels{Charts: []Chart{line(Point{}), sweep(1, "s")}}, "same units"},
		{Panels{Charts: []Chart{cell, Heatmap{X: one, Y: one, Cells: cell.Cells, Center: 1}}}, "same Center"},
	} {
		var b bytes.Buffer
		_, err := Write(&b, test.chart, SVG)
		if err == nil || !strings.Contains(err.Error(), test.want) || b.Len() > 0 {
			t.Errorf("wrote %d bytes with error %v; want none and %q", b.Len(), err, test.want)
		}
		if test.chart != nil {
			table := test.chart.Table()
			if slices.ContainsFunc(table.Rows, func(row []Entry) bool { return len(row) != len(table.Headers) }) {
				t.Errorf("the table of the chart refused with %q is ragged", test.want)
			}
		}
	}
	if _, err := Write(io.Discard, cell, "pdf"); err == nil {
		t.Error("an unknown format was accepted")
	}
}

func TestNothingButGapsIsStillAChart(t *testing.T) {
	gaps := []Point{{X: 1, Y: math.NaN(), Missing: true}, {X: 2, Missing: true}}
	forbidden := heat(count(1, 2), count(1, 2), func(int, int) Cell { return Cell{Value: math.NaN(), Missing: true} })
	for _, c := range []Chart{line(gaps...), Bars{Points: gaps}, forbidden} {
		if svg := render(t, c, SVG); bytes.Contains(svg, []byte("NaN")) {
			t.Errorf("%T has NaN in its SVG", c)
		}
	}
}

func TestWriterErrorIsReturned(t *testing.T) {
	r, w := io.Pipe()
	full := errors.New("disk full")
	r.CloseWithError(full)
	for _, f := range []Format{PNG, SVG} {
		if _, err := Write(w, bell(3), f); !errors.Is(err, full) {
			t.Errorf("%s: got %v", f, err)
		}
	}
}

func TestLackingGlyphsAreNamed(t *testing.T) {
	c := bell(3)
	c.Subtitle = "Éowyn ≥ Ярослав × 剣 剣"
	warnings, err := Write(io.Discard, c, PNG)
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], `"剣"`) {
		t.Errorf("PNG: got %q, %v; want a warning of one character", warnings, err)
	}
	var svg strings.Builder
	if warnings, err := Write(&svg, c, SVG); warnings != nil || err != nil || !strings.Contains(svg.String(), c.Subtitle) {
		t.Errorf("SVG: got %q, %v; want the text kept", warnings, err)
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	const typed, shown = "<b>\"A\"&\x00\x1b\u202e\uffff\n]]>\xff", "<b>\"A\"& ]]>\ufffd"
	c := sweep(1, "")
	c.Title, c.Subtitle, c.X.Label, c.Y.Label, c.Band.Label, c.Series[0].Name, c.Marks[0].Label = typed, typed, typed, typed, typed, typed, typed
	svg := render(t, c, SVG)
	if !bytes.HasPrefix(svg, []byte("<svg ")) || !bytes.Contains(svg, []byte(`viewBox="0 0 1600 1000"`)) {
		t.Errorf("starts with %.120s", svg)
	}
	found, element := map[string]int{}, ""
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			element = token.Name.Local
			shared := slices.ContainsFunc(token.Attr, func(a xml.Attr) bool { return slices.Contains([]string{"id", "class", "style"}, a.Name.Local) })
			if shared || !slices.Contains([]string{"svg", "title", "desc", "rect", "path", "g", "text"}, element) {
				t.Errorf("%v is not safe to inline", token)
			}
		case xml.CharData:
			if string(token) == shown {
				found[element]++
			}
		}
	}
	if found["title"] != 1 || found["desc"] != 1 || found["text"] != 7 {
		t.Errorf("found the text in %v; want a title, a desc and 7 texts", found)
	}
}

func TestSameBytesFromManyGoroutines(t *testing.T) {
	c := slope(4, 5, 0)
	for _, f := range []Format{PNG, SVG} {
		var images [3]bytes.Buffer
		var wg sync.WaitGroup
		for i := range images {
			wg.Go(func() {
				if _, err := Write(&images[i], c, f); err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		for i := range images {
			if !bytes.Equal(images[i].Bytes(), images[0].Bytes()) {
				t.Errorf("%s number %d differs from the first", f, i)
			}
		}
	}
}
