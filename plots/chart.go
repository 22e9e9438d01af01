package plots

import (
	"cmp"
	"slices"
)

// A Chart is a [Lines], [Heatmap], [CategoryMap], [Intervals], [Bars] or [Panels].
type Chart interface {
	// Caption returns the title, which says what is shown, and the subtitle,
	// which says how it was found and from how many fights.
	Caption() (title, subtitle string)
	// Table returns the numbers that the chart shows.
	Table() Table

	figure() (figure, error)
}

// An Axis is a scale of numbers or of names.
type Axis struct {
	Label string
	Unit  Unit
	// Names, if any, label the positions 0, 1, 2 and so on. The axes of a map
	// need them, and the X axis of [Lines] and [Bars] may have them.
	Names []string
	// Min and Max, unless both are zero, are values that a scale of numbers
	// must reach. It still grows to hold the data.
	Min, Max float64
}

// A Band shades a range of values, such as the win rates that count as fair.
// The zero Band is not drawn.
type Band struct {
	Label     string
	Low, High float64
}

// A Point is a value at a position, with its interval.
type Point struct {
	X, Y      float64
	Low, High float64 // the interval of Y; both zero if it has none
	Missing   bool    // there is no value at X, and the line has a gap
}

// A Mark is a labelled upright line, such as a printed round or a fair value.
type Mark struct {
	X     float64
	Label string
}

func (b Band) drawn() bool { return b.Low != 0 || b.High != 0 }

func (p Point) hasInterval() bool { return !p.Missing && (p.Low != 0 || p.High != 0) }

// bounds returns the point's interval, or else its value.
func (p Point) bounds() (low, high float64) {
	if p.hasInterval() {
		return p.Low, p.High
	}
	return p.Y, p.Y
}

// sortedByX returns points in order, and copies them only if they were not.
func sortedByX(points []Point) []Point {
	byX := func(a, b Point) int { return cmp.Compare(a.X, b.X) }
	if slices.IsSortedFunc(points, byX) {
		return points
	}
	return slices.SortedStableFunc(slices.Values(points), byX)
}

// intern finds name in names, adding it if it is new.
func intern(names *[]string, name string) int {
	if i := slices.Index(*names, name); i >= 0 {
		return i
	}
	*names = append(*names, name)
	return len(*names) - 1
}
