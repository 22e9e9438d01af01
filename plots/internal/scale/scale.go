// Package scale places numbers along a line, and picks round ones to label.
package scale

import "math"

// A Range is the span of some numbers. The zero Range holds none.
type Range struct {
	Min, Max float64
	used     bool
}

// Include widens the range to hold values.
func (r *Range) Include(values ...float64) {
	for _, v := range values {
		if !r.used {
			*r = Range{v, v, true}
		}
		r.Min, r.Max = min(r.Min, v), max(r.Max, v)
	}
}

// Span is the distance from Min to Max.
func (r Range) Span() float64 { return r.Max - r.Min }

// Open gives a range that is one number, but for rounding error, room on each
// side. It does not make a range negative that was not.
func (r Range) Open(room float64) Range {
	size := max(math.Abs(r.Min), math.Abs(r.Max))
	if r.Span() > 1e-9*max(size, 1e-3) {
		return r
	}
	room = max(room, size/100)
	if r.Min >= 0 {
		return Range{max(0, r.Min-room), r.Max + room, true}
	}
	return Range{r.Min - room, r.Max + room, true}
}

// Pad adds room at both ends.
func (r Range) Pad(room float64) Range { return Range{r.Min - room, r.Max + room, true} }

// slack is the share of a step by which rounding error may miss a tick.
const slack = 1e-6

// Step is the smallest round number, 1, 2 or 5 times a power of ten, that cuts
// span into at most n parts.
func Step(span, n float64) float64 {
	rough := span / max(n, 1)
	power := math.Pow10(int(math.Floor(math.Log10(rough))))
	for _, m := range [...]float64{1, 2, 5} {
		if m*power >= rough*(1-slack) {
			return m * power
		}
	}
	return 10 * power
}

// Round widens the range to multiples of step.
func (r Range) Round(step float64) Range {
	return Range{math.Floor(r.Min/step+slack) * step, math.Ceil(r.Max/step-slack) * step, true}
}

// Ticks lists the multiples of step in the range.
func (r Range) Ticks(step float64) []float64 {
	var ticks []float64
	for i := int64(math.Ceil(r.Min/step - slack)); i <= int64(math.Floor(r.Max/step+slack)); i++ {
		ticks = append(ticks, float64(i)*step)
	}
	return ticks
}

// Onto maps the range onto the positions from one place to another.
func (r Range) Onto(from, to float64) func(value float64) float64 {
	return func(v float64) float64 { return from + (v-r.Min)/r.Span()*(to-from) }
}
