// Package wording writes chances and other figures, for questions and studies alike.
package wording

import (
	"math"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// LeastChance is the smallest chance that is written as a figure.
const LeastChance = 1e-6

// Chance writes an exact chance: "52.3%", "0.0042%", "99.9987%". It
// writes 0% and 100% only for what is impossible or certain.
func Chance(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p >= 1:
		return "100%"
	case p < LeastChance:
		return "below 0.0001%"
	case 1-p < LeastChance:
		return "above 99.9999%"
	}
	return phrase.Fixed(100*p, max(1, Decimals(100*min(p, 1-p), 2))) + "%"
}

// ChanceEstimate writes a simulated chance with the digits that its
// interval supports: "52.3% ± 0.1", "0.2% (0.05% to 0.8%)" where the interval is
// lopsided, and "below 0.4%" for what never came up. An interval of no width is
// written as an exact chance.
func ChanceEstimate(e engine.Estimate) string {
	value, low, high := 100*e.Value, 100*e.Low, 100*e.High
	switch {
	case estimate.IsExact(e):
		return Chance(e.Value)
	case e.Value <= 0:
		return "below " + roundedBy(math.Ceil, high, Decimals(high, 1)) + "%"
	case e.Value >= 1:
		return "above " + roundedBy(math.Floor, low, Decimals(100-low, 1)) + "%"
	}
	margin := (high - low) / 2
	// A figure near 0 or 100 gets the digits that keep it from rounding to that.
	decimals := func(percent float64) int {
		return max(MarginDecimals(margin), Decimals(min(percent, 100-percent), 1))
	}
	text := phrase.Fixed(value, decimals(value)) + "%"
	if isLopsided(e) {
		return text + " (" + roundedBy(math.Floor, low, decimals(low)) + "% to " + roundedBy(math.Ceil, high, decimals(high)) + "%)"
	}
	return text + " ± " + phrase.Fixed(margin, decimals(value))
}

// Points writes the size of a difference of chances: "3.2 points".
func Points(difference float64) string {
	size := math.Abs(difference)
	switch {
	case size == 0:
		return "0 points"
	case size < LeastChance:
		return "under 0.0001 points"
	}
	return phrase.Fixed(100*size, max(1, Decimals(100*size, 2))) + " points"
}

// Number writes a figure such as a mean, to three digits or its whole
// part: "4.27", "12", "1,000,000".
func Number(x float64) string {
	if x == 0 {
		return "0"
	}
	if math.Abs(x) < LeastChance {
		return strconv.FormatFloat(x, 'g', 2, 64)
	}
	text := phrase.Fixed(x, Decimals(math.Abs(x), 3))
	if whole := math.Round(x); math.Abs(x-whole) < estimate.Roundoff {
		text = phrase.Fixed(whole, 0)
	}
	return text
}

// NumberEstimate writes a simulated figure: "4.271 ± 0.005", "1 ± 0.004" for
// a whole number, or "4 (4 to 5)" where the interval is lopsided.
func NumberEstimate(e engine.Estimate) string {
	switch {
	case estimate.IsExact(e):
		return Number(e.Value)
	case e.High >= math.MaxInt32 && e.Value < e.High/2:
		return Number(e.Value) + " (no upper bound)" // as from a single trial
	}
	margin := (e.High - e.Low) / 2
	decimals := MarginDecimals(margin)
	figure := func(x float64, round func(float64) float64) string {
		if x == math.Round(x) {
			return phrase.Fixed(x, 0)
		}
		return roundedBy(round, x, decimals)
	}
	value := figure(e.Value, math.Round)
	if isLopsided(e) {
		return value + " (" + figure(e.Low, math.Floor) + " to " + figure(e.High, math.Ceil) + ")"
	}
	return value + " ± " + phrase.Fixed(margin, decimals)
}

// isLopsided reports whether "±" would misstate the interval.
func isLopsided(e engine.Estimate) bool {
	below, above := e.Value-e.Low, e.High-e.Value
	return min(below, above) < 0.7*max(below, above)
}

// Decimals returns the decimals that show a positive x to so many digits.
func Decimals(x float64, digits int) int {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(x*(1+estimate.Roundoff), 'e', digits-1, 64), "e")
	power, _ := strconv.Atoi(exponent) // 0 for what is not finite
	return max(0, digits-1-power)
}

// MarginDecimals shows a margin to one digit, or two where one would be far off.
func MarginDecimals(margin float64) int {
	if digits := strconv.FormatFloat(margin, 'e', 1, 64); digits[0] == '1' && digits[2] != '0' {
		return Decimals(margin, 2)
	}
	return Decimals(margin, 1)
}

// roundedBy writes x rounded by a function such as [math.Floor].
func roundedBy(round func(float64) float64, x float64, decimals int) string {
	steps := math.Pow10(decimals)
	if nearest := math.Round(x * steps); math.Abs(x*steps-nearest) < 1e-6 {
		return phrase.Fixed(nearest/steps, decimals)
	}
	return phrase.Fixed(round(x*steps)/steps, decimals)
}

// Count writes "1 cell" or "1,200 cells".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(float64(n)) + " " + noun
}

// FirstRounds writes "round 1", "rounds 1 and 2" or "rounds 1 to 3".
func FirstRounds(n int) string {
	switch n {
	case 1:
		return "round 1"
	case 2:
		return "rounds 1 and 2"
	}
	return "rounds 1 to " + strconv.Itoa(n)
}
