package plots

import (
	"math"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/phrase"
)

// A Unit says how numbers are written on a chart.
type Unit int

// The units.
const (
	Number  Unit = iota // 2.5 is written 2.5
	Percent             // 0.25 is written 25%
	Ratio               // 15 is written 15×
)

// factor turns a value into the number that is written.
func (u Unit) factor() float64 {
	if u == Percent {
		return 100
	}
	return 1
}

func (u Unit) suffix() string {
	switch u {
	case Percent:
		return "%"
	case Ratio:
		return "×"
	default:
		return ""
	}
}

// room is how far a scale reaches on each side of a lone value.
func (u Unit) room() float64 {
	if u == Percent {
		return 0.05
	}
	return 1
}

// tick writes a multiple of step with the decimals that step needs.
func (u Unit) tick(v, step float64) string {
	decimals := -int(math.Floor(math.Log10(step*u.factor()) + 1e-9))
	return phrase.Fixed(v*u.factor(), max(0, decimals)) + u.suffix()
}

// The significant digits of a value on a chart and in its table.
const (
	chartDigits = 3
	tableDigits = 4
)

// format rounds a value, but never so that a chance looks impossible or certain.
func (u Unit) format(v float64, digits int) string {
	if u != Percent {
		return significant(v, digits) + u.suffix()
	}
	decimals := digits - 2
	least := math.Pow10(-decimals)
	switch percent := v * 100; {
	case v == 0 || v == 1:
		return phrase.Fixed(percent, 0) + "%"
	case v > 0 && percent <= least/2:
		return "<" + phrase.Fixed(least, decimals) + "%"
	case v < 1 && percent >= 100-least*0.500001: // with all that rounds up as a half
		return ">" + phrase.Fixed(100-least, decimals) + "%"
	default:
		return phrase.Fixed(percent, decimals) + "%"
	}
}

// estimate is format for a value with an interval. An event that was never
// seen, or never missed, is given by the far end of its interval.
func (u Unit) estimate(v, low, high float64, digits int) string {
	decimals := digits - 2
	steps := math.Pow10(decimals)
	switch {
	case u == Percent && v == 0 && low == 0 && high > 0:
		return "<" + phrase.Fixed(math.Ceil(high*100*steps)/steps, decimals) + "%"
	case u == Percent && v == 1 && high == 1 && low < 1:
		return ">" + phrase.Fixed(math.Floor(low*100*steps)/steps, decimals) + "%"
	default:
		return u.format(v, digits)
	}
}

// significant keeps the whole part of v, and decimals up to so many digits.
func significant(v float64, digits int) string {
	if size := math.Abs(v); !(size >= 1e-4 && size <= maxValue) && v != 0 {
		return strconv.FormatFloat(v, 'g', 2, 64)
	}
	if v == math.Trunc(v) {
		return phrase.Fixed(v, 0)
	}
	text := phrase.Fixed(v, max(0, digits-1-int(math.Floor(math.Log10(math.Abs(v))))))
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}
