package ask

import (
	"cmp"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// An Axis is a key or rule, and the values that it takes.
type Axis struct {
	Path   string   `json:"path"` // such as "a.ac"
	Values []string `json:"values"`
}

// numbers returns the values as numbers, or nil unless all of them are.
func (a Axis) numbers() []float64 {
	numbers := make([]float64, len(a.Values))
	for i, value := range a.Values {
		n, ok := wholeNumber(value)
		if !ok {
			return nil
		}
		numbers[i] = float64(n)
	}
	return numbers
}

// labels returns the values as people read them.
func (a Axis) labels() []string {
	labels := make([]string, len(a.Values))
	for i, value := range a.Values {
		labels[i] = valueEntry(value).Text
	}
	return labels
}

// at names one value, such as "a.ac=5".
func (a Axis) at(i int) string { return a.Path + "=" + valueEntry(a.Values[i]).Text }

// valueEntry returns a value of an axis, which may be a number or the empty value.
func valueEntry(value string) plots.Entry {
	if value == "" {
		return textEntry("(not set)")
	}
	n, isNumber := wholeNumber(value)
	return plots.Entry{Text: value, Number: float64(n), IsNumber: isNumber}
}

// scale returns the axis as the X of a line chart.
func (a Axis) scale() plots.Axis {
	if a.numbers() == nil {
		return plots.Axis{Label: a.Path, Names: a.labels()}
	}
	return plots.Axis{Label: a.Path}
}

// positions returns where each value lies on the axis's scale.
func (a Axis) positions() []float64 {
	positions := a.numbers()
	for i := len(positions); i < len(a.Values); i++ {
		positions = append(positions, float64(i))
	}
	return positions
}

// points returns the line of one cell for each value.
func (a Axis) points(cells []SweepCell) []plots.Point {
	points := make([]plots.Point, len(cells))
	for i, x := range a.positions() {
		points[i] = plots.Point{X: x, Missing: true}
		if figure, ok := cells[i].figure(); ok {
			points[i] = estimate.Point(x, figure)
		}
	}
	slices.SortFunc(points, func(p, q plots.Point) int { return cmp.Compare(p.X, q.X) })
	return points
}

// rising returns the indexes of the axis's values, as they lie along a chart.
func (a Axis) rising() []int {
	positions, order := a.positions(), make([]int, len(a.Values))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(positions[i], positions[j]) })
	return order
}

// runs writes the values at some places in an order of them, such as "2 to 5 and 9".
// Values that are not numbers are each named.
func (a Axis) runs(order, places []int) string {
	var runs []string
	labels, numeric := a.labels(), a.numbers() != nil
	for i := 0; i < len(places); i++ {
		end := i
		for numeric && end+1 < len(places) && places[end+1] == places[end]+1 {
			end++
		}
		text := labels[order[places[i]]]
		if end > i+1 {
			text, i = text+" to "+labels[order[places[end]]], end
		}
		runs = append(runs, text)
	}
	return listed(runs)
}
