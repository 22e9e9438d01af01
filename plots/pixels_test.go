package plots

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
)

// A picture is read as a person would read it: by the labels on its axes.
type picture struct {
	t      *testing.T
	labels []written
	image  image.Image
}

func newPicture(t *testing.T, c Chart) picture {
	t.Helper()
	r, err := read(c)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(render(t, c, PNG)))
	if err != nil {
		t.Fatal(err)
	}
	return picture{t, r.lines, img}
}

// find returns the middle of the first label with some text.
func (p picture) find(text string) xy {
	p.t.Helper()
	for _, l := range p.labels {
		if l.text == text {
			return l.middle
		}
	}
	p.t.Fatalf("the chart does not say %q", text)
	return xy{}
}

func (p picture) at(x, y float64) color.NRGBA {
	return color.NRGBAModel.Convert(p.image.At(int(x), int(y))).(color.NRGBA)
}

// expect checks the colour at an offset from where two labels' lines cross.
func (p picture) expect(column, row string, dx, dy float64, want color.NRGBA) {
	p.t.Helper()
	if got := p.at(p.find(column).X+dx, p.find(row).Y+dy); got != want {
		p.t.Errorf("at %s, %s (%+g, %+g) the colour is %v, want %v", column, row, dx, dy, got, want)
	}
}

func TestStepsHoldTheirValueAndGapsAreEmpty(t *testing.T) {
	c := line(Point{X: 2, Y: 0.6}, Point{X: 0, Y: 1}, Point{X: 4, Y: 0.2}, Point{X: 5, Missing: true}, Point{X: 6, Y: 0.2})
	c.Steps, c.Y = true, Axis{Unit: Percent, Max: 1}
	p := newPicture(t, c)
	p.expect("1", "100%", 0, 0, blue)
	p.expect("2", "80%", 0, 20, blue)
	p.expect("3", "60%", 0, 0, blue)
	p.expect("5", "20%", 0, 0, mist)
	p.expect("6", "20%", 0, 0, blue)
}

func TestThinningKeepsSpikesAndGaps(t *testing.T) {
	points := generate(100_001, func(i int) Point { return Point{X: float64(i), Y: 0.55, Missing: i > 78_000 && i < 82_000} })
	points[20_000].Y, points[40_000].Y = 0.9, 0.1
	c := line(points...)
	c.Y = Axis{Unit: Percent, Max: 1}
	p := newPicture(t, c)
	p.expect("20,000", "90%", 0, 4, blue)
	p.expect("40,000", "10%", 0, -4, blue)
	half := (p.find("50%").Y - p.find("60%").Y) / 2
	p.expect("60,000", "60%", 0, half, blue)
	p.expect("80,000", "60%", 0, half, white)

	p = newPicture(t, Bars{Y: c.Y, Points: points})
	if x, y := p.find("20,000").X, p.find("80%").Y-9; p.at(x-1, y) != blue && p.at(x, y) != blue && p.at(x+1, y) != blue {
		t.Error("the tallest bar is lost")
	}
}

func TestCrossingsLieBetweenNames(t *testing.T) {
	c := line(Point{X: 0, Y: 0}, Point{X: 1, Y: 1})
	c.X.Names, c.Y.Unit, c.Crossings = []string{"left", "right"}, Percent, []Crossing{{X: 0.5, Y: 0.5}}
	p := newPicture(t, c)
	half := (p.find("right").X - p.find("left").X) / 2
	p.expect("left", "50%", half, 0, white)
	p.expect("left", "50%", half, 6, ink)
	p.find("break-even")
}

func TestBandSpansItsInterval(t *testing.T) {
	c := line(Point{X: 0, Y: 0.5, Low: 0.3, High: 0.8}, Point{X: 2, Y: 0.5, Low: 0.3, High: 0.8})
	c.Y = Axis{Unit: Percent, Max: 1}
	p := newPicture(t, c)
	p.expect("1", "80%", 0, -5, white)
	p.expect("1", "30%", 0, 5, white)
	if x := p.find("1").X; p.at(x, p.find("80%").Y+5) == white || p.at(x, p.find("30%").Y-5) == white {
		t.Error("the band stops short of its interval")
	}
}

func TestHeatmapDivergesFromItsCenter(t *testing.T) {
	cells := [][]Cell{{{Value: 0.9}, {Value: 0.5, Marked: true}}, {{Value: 0.1, Text: "printed", Note: "true"}, {Missing: true}}}
	for _, upward := range []bool{false, true} {
		c := heat([]string{"left", "right"}, []string{"first", "second"}, func(r, c int) Cell { return cells[r][c] })
		c.Upward = upward
		p := newPicture(t, c)
		p.expect("left", "first", 0, 80, rgb(0x045a96))
		p.expect("right", "first", 0, 80, rgb(0xf7f6f3))
		p.expect("left", "second", 0, 80, rgb(0xa84300))
		p.expect("right", "second", 0, 80, missingColor)
		width, rise := p.find("right").X-p.find("left").X, p.find("second").Y-p.find("first").Y
		p.expect("right", "first", width/2-6, 6-max(rise, -rise)/2, ink)
		if (rise < 0) != upward || p.find("printed").Y >= p.find("true").Y {
			t.Errorf("upward %v: rows or lines are out of order", upward)
		}
	}
}

func TestPanelsShareCategoriesByName(t *testing.T) {
	panel := func(column string, categories ...Category) Chart {
		return CategoryMap{X: Axis{Names: []string{column}}, Y: Axis{Names: []string{"row"}}, Cells: [][]int{{0}}, Categories: categories}
	}
	strike, parry := Category{Name: "strike"}, Category{Name: "parry"}
	p := newPicture(t, Panels{Charts: []Chart{panel("a", strike, parry), panel("b", parry, strike)}})
	p.expect("a", "row", 0, 80, blue)
	p.expect("b", "row", 0, 80, orange)
}

func TestEstimatesStandAtTheirValues(t *testing.T) {
	p := newPicture(t, Intervals{X: Axis{Unit: Percent, Max: 1}, Estimates: []Estimate{
		{Label: "first", Value: 0.3, Low: 0.2, High: 0.6},
		{Label: "second", Series: "other", Value: 0.8},
		{Label: "never", High: 0.00383},
	}})
	p.expect("30%", "first", 0, 5, blue)
	p.expect("60%", "first", -5, 0, blue)
	p.expect("80%", "second", 0, 5, vermilion)
	p.find("<0.4%")
}

func TestBarsReachTheirValues(t *testing.T) {
	p := newPicture(t, Bars{X: Axis{Names: []string{"up", "down"}}, Y: Axis{Unit: Ratio}, Points: []Point{{X: 0, Y: 6.02}, {X: 1, Y: -2.02}}})
	p.expect("up", "6×", 80, 3, blue)
	p.expect("up", "6×", 80, -6, white)
	p.expect("down", "-2×", 80, -3, blue)
	p.expect("down", "-2×", 80, 6, white)
	p.find("6.02×")
}
