package plots

import (
	"cmp"
	"errors"
	"fmt"
	"math"
)

// The limits of one chart.
const (
	maxValue      = 1e15
	maxSeries     = 30
	maxEstimates  = 4000
	maxPanels     = 100
	maxCategories = 8
)

var errEmpty = errors.New("it has no values to show")

func checkCount(what string, n, limit int) error {
	if n > limit {
		return fmt.Errorf("it has %d %s and the limit is %d: split it into several charts", n, what, limit)
	}
	return nil
}

func checkValues(values ...float64) error {
	for _, v := range values {
		if math.IsNaN(v) || math.Abs(v) > maxValue {
			return fmt.Errorf("%g is not a number between %g and %g", v, -maxValue, maxValue)
		}
	}
	return nil
}

func checkInterval(low, high float64) error {
	if low > high {
		return fmt.Errorf("the range from %g to %g runs backward", low, high)
	}
	return checkValues(low, high)
}

// within says where an error, if there is one, was found.
func within(place string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", place, err)
	}
	return nil
}

func (a Axis) check() error { return within("axis", checkValues(a.Min, a.Max)) }

func (b Band) check() error { return within("band", checkInterval(b.Low, b.High)) }

func checkMarks(marks []Mark) error {
	for _, m := range marks {
		if err := checkValues(m.X); err != nil {
			return fmt.Errorf("mark %q: %w", m.Label, err)
		}
	}
	return nil
}

func checkPoints(points []Point, x Axis) error {
	for i, p := range points {
		err := checkValues(p.X)
		if _, named := x.nameAt(p.X); len(x.Names) > 0 && !named {
			err = fmt.Errorf("its X is %g, but the axis names the positions 0 to %d", p.X, len(x.Names)-1)
		}
		if !p.Missing {
			err = cmp.Or(err, checkValues(p.Y), checkInterval(p.Low, p.High))
		}
		if err != nil {
			return fmt.Errorf("point %d: %w", i, err)
		}
	}
	return nil
}

func checkGrid[T any](cells [][]T, x, y Axis, checkCell func(T) error) error {
	if len(cells) == 0 || len(cells[0]) == 0 {
		return errEmpty
	}
	if len(cells) != len(y.Names) {
		return fmt.Errorf("it has %d rows of cells but %d names on its Y axis", len(cells), len(y.Names))
	}
	for r, row := range cells {
		if len(row) != len(x.Names) {
			return fmt.Errorf("row %d has %d cells but the X axis has %d names", r, len(row), len(x.Names))
		}
		for c, cell := range row {
			if err := checkCell(cell); err != nil {
				return fmt.Errorf("row %d, column %d: %w", r, c, err)
			}
		}
	}
	return nil
}
