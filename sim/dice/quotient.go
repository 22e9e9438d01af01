package dice

import (
	"errors"
	"strconv"
	"strings"
)

// A quotient is dice divided by a number above 1, and rounded down.
type quotient struct {
	dividend sum
	by       int
}

func (s sum) divide(by int) (sum, error) {
	switch {
	case by < 1:
		return sum{}, errors.New("divide by a whole number above 0, as in 8d6/2")
	case by > maxTotal:
		return sum{}, errTotal
	case by == 1:
		return s, nil
	case len(s.terms) == 0:
		return sum{plus: floorDiv(s.plus, by)}, nil
	}
	return sumOf(quotient{s, by}), nil
}

func floorDiv(n, by int) int {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}

// String always has brackets, so that the slash cannot be taken for one that
// parts attacks.
func (q quotient) String() string {
	text := q.dividend.String()
	if only := q.dividend.only(); only == nil || countsSuccesses(only) {
		text = "(" + text + ")"
	}
	return "(" + text + "/" + strconv.Itoa(q.by) + ")"
}

func (q quotient) measure() (size, error) {
	s, err := q.dividend.measure()
	if err != nil {
		return size{}, err
	}
	s.parts, s.work = s.parts+1, s.work+s.span()
	s.min, s.max = floorDiv(s.min, q.by), floorDiv(s.max, q.by)
	return s, s.check()
}

func (q quotient) distribution() *Distribution {
	d := q.dividend.distribution()
	low := floorDiv(d.Min, q.by)
	p := make([]float64, floorDiv(d.max(), q.by)-low+1)
	for i, chance := range d.P {
		p[floorDiv(d.Min+i, q.by)-low] += chance
	}
	return &Distribution{Min: low, P: p, Cut: d.Cut}
}

func (q quotient) roll(src Source) int { return floorDiv(q.dividend.roll(src), q.by) }

func (q quotient) tell(src Source) (int, string) {
	total, shown := q.dividend.tell(src)
	if strings.ContainsAny(shown, "+-") {
		shown = "(" + shown + ")"
	}
	return floorDiv(total, q.by), shown + "/" + strconv.Itoa(q.by)
}
