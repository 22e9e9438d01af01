package plots

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTables(t *testing.T) {
	curves := Lines{Title: "one", X: Axis{Label: "Round"}, Y: Axis{Unit: Percent}, Series: []Series{
		{Name: "A", Points: []Point{{X: 2, Y: 0.25}, {X: 1, Y: 0.5}}},
		{Name: "A", BandOnly: true, Points: []Point{{X: 1, Missing: true}, {X: 2, High: 0.00383}}},
	}}
	other := Lines{Title: "two", X: curves.X, Series: []Series{{Name: "B", Points: []Point{{X: 1, Y: 7}}}}}
	cells := []Cell{{Value: 0.5, Note: "true 0.4", Marked: true}, {Missing: true}}
	for _, test := range []struct {
		chart Chart
		want  []string
	}{
		{curves, []string{"Round|A|A, simulated|A, simulated, low|A, simulated, high", "1|50.00%|||", "2|25.00%|<0.39%|0%|0.38%"}},
		{Panels{Charts: []Chart{other, Lines{Title: "one", X: curves.X, Series: curves.Series[:1]}}}, []string{"Panel|Round|B|A", "two|1|7|", "one|1||0.5", "one|2||0.25"}},
		{Bars{X: Axis{Names: []string{"Go"}}, Y: Axis{Label: "Speed", Unit: Ratio}, Points: []Point{{Y: 2.4}}}, []string{"X|Speed", "Go|2.4×"}},
		{heat(count(1, 2), count(9, 1), func(_, c int) Cell { return cells[c] }), []string{`Level \ Armour class|1|2`, "9|50.00% (true 0.4; too close to call)|forbidden"}},
		{tactics("", 1), []string{`Own hit points \ Foe's hit points|1`, "1|mixed"}},
		{
			Intervals{Estimates: []Estimate{{Label: "a", Series: "s", Value: 2, Low: 1, High: 3}, {Label: "b", Value: 4, Exact: 5, HasExact: true}}},
			[]string{"Name|Series|Value|Low|High|Exact", "a|s|2|1|3|", "b||4|||5"},
		},
	} {
		table := test.chart.Table()
		got := []string{strings.Join(table.Headers, "|")}
		for _, row := range table.Rows {
			got = append(got, strings.Join(generate(len(row), func(i int) string { return row[i].Text }), "|"))
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%T (-want +got):\n%s", test.chart, diff)
		}
	}
	if got := line(Point{Y: 1.0 / 3}).Table().Rows[0][1]; got != (Entry{"0.3333", 1.0 / 3, true}) {
		t.Errorf("got %v, want the number unrounded", got)
	}
}

func TestUnitFormat(t *testing.T) {
	for _, test := range []struct {
		unit  Unit
		value float64
		want  string
	}{
		{Percent, 0.52349, "52.3%"}, {Percent, 0, "0%"}, {Percent, 1, "100%"},
		{Percent, 1e-30, "<0.1%"}, {Percent, 0.99999, ">99.9%"}, {Percent, -1e-9, "0.0%"}, {Percent, -0.25, "-25.0%"},
		{Number, 1234567, "1,234,567"}, {Number, -1234.56, "-1,235"}, {Number, 2.5, "2.5"}, {Number, 99.96, "100"},
		{Number, 0.012345, "0.0123"}, {Number, 3e-7, "3e-07"}, {Ratio, 15.24, "15.2×"},
	} {
		if got := test.unit.format(test.value, chartDigits); got != test.want {
			t.Errorf("%g is written %q, want %q", test.value, got, test.want)
		}
	}
}
