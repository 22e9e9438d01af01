package scenarios

import (
	"math"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/engine"
)

// leastChance is the smallest chance that is written as a figure.
const leastChance = 1e-6

// FormatChance writes an exact chance: "52.3%", "0.0042%", "99.9987%". It
// writes 0% and 100% only for what is impossible or certain.
func FormatChance(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p >= 1:
		return "100%"
	case p < leastChance:
		return "below 0.0001%"
	case 1-p < leastChance:
		return "above 99.9999%"
	}
	return withDecimals(100*p, max(1, decimalsFor(100*min(p, 1-p), 2))) + "%"
}

// FormatChanceEstimate writes a simulated chance with the digits that its
// interval earns: "52.3% ± 0.1", "0.2% (0.05% to 0.8%)" where the interval is
// lopsided, and "below 0.4%" for what never came up. An interval of no width is
// written as an exact chance.
func FormatChanceEstimate(e engine.Estimate) string {
	value, low, high := 100*e.Value, 100*e.Low, 100*e.High
	switch {
	case isPoint(e):
		return FormatChance(e.Value)
	case e.Value <= 0:
		return "below " + roundedBy(math.Ceil, high, decimalsFor(high, 1)) + "%"
	case e.Value >= 1:
		return "above " + roundedBy(math.Floor, low, decimalsFor(100-low, 1)) + "%"
	}
	margin := (high - low) / 2
	// A figure near 0 or 100 gets the digits that keep it from rounding to that.
	decimals := func(percent float64) int {
		return max(marginDecimals(margin), decimalsFor(min(percent, 100-percent), 1))
	}
	text := withDecimals(value, decimals(value)) + "%"
	if isLopsided(e) {
		return text + " (" + roundedBy(math.Floor, low, decimals(low)) + "% to " + roundedBy(math.Ceil, high, decimals(high)) + "%)"
	}
	return text + " ± " + withDecimals(margin, decimals(value))
}

// FormatPoints writes the size of a difference of chances: "3.2 points".
func FormatPoints(difference float64) string {
	size := math.Abs(difference)
	switch {
	case size == 0:
		return "0 points"
	case size < leastChance:
		return "under 0.0001 points"
	}
	return withDecimals(100*size, max(1, decimalsFor(100*size, 2))) + " points"
}

// FormatNumber writes a figure such as a mean, to three digits or its whole
// part: "4.27", "12", "1,000,000".
func FormatNumber(x float64) string {
	if x == 0 {
		return "0"
	}
	if math.Abs(x) < leastChance {
		return strconv.FormatFloat(x, 'g', 2, 64)
	}
	text := withDecimals(x, decimalsFor(math.Abs(x), 3))
	if whole := math.Round(x); math.Abs(x-whole) < sameScore {
		text = withDecimals(whole, 0)
	}
	return text
}

// FormatNumberEstimate writes a simulated figure: "4.271 ± 0.005", "1 ± 0.004" for
// a whole number, or "4 (4 to 5)" where the interval is lopsided.
func FormatNumberEstimate(e engine.Estimate) string {
	switch {
	case isPoint(e):
		return FormatNumber(e.Value)
	case e.High >= math.MaxInt32 && e.Value < e.High/2:
		return FormatNumber(e.Value) + " (no upper bound)" // as from a single trial
	}
	margin := (e.High - e.Low) / 2
	decimals := marginDecimals(margin)
	figure := func(x float64, round func(float64) float64) string {
		if x == math.Round(x) {
			return withDecimals(x, 0)
		}
		return roundedBy(round, x, decimals)
	}
	value := figure(e.Value, math.Round)
	if isLopsided(e) {
		return value + " (" + figure(e.Low, math.Floor) + " to " + figure(e.High, math.Ceil) + ")"
	}
	return value + " ± " + withDecimals(margin, decimals)
}

// formatScore is FormatChanceEstimate with the digits, if it needs more, that show
// which side a score favours.
func formatScore(e engine.Estimate) string {
	edge := 100 * math.Abs(e.Value-evenScore)
	if isPoint(e) && leanOf(e) != leansNowhere && edge <= 0.05 {
		return withDecimals(100*e.Value, decimalsFor(edge, 1)) + "%"
	}
	return FormatChanceEstimate(e)
}

// isPoint says whether an estimate has no interval, as an exact figure has none.
func isPoint(e engine.Estimate) bool { return e.High <= e.Low }

// isLopsided says whether "±" would misstate the interval.
func isLopsided(e engine.Estimate) bool {
	below, above := e.Value-e.Low, e.High-e.Value
	return min(below, above) < 0.7*max(below, above)
}

// decimalsFor gives the decimals that show a positive x to so many digits.
func decimalsFor(x float64, digits int) int {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', digits-1, 64), "e")
	power, _ := strconv.Atoi(exponent) // 0 for what is not finite
	return max(0, digits-1-power)
}

// marginDecimals shows a margin to one digit, or two where one would be far off.
func marginDecimals(margin float64) int {
	if digits := strconv.FormatFloat(margin, 'e', 1, 64); digits[0] == '1' && digits[2] != '0' {
		return decimalsFor(margin, 2)
	}
	return decimalsFor(margin, 1)
}

// roundedBy writes x rounded by a function such as [math.Floor].
func roundedBy(round func(float64) float64, x float64, decimals int) string {
	steps := math.Pow10(decimals)
	if nearest := math.Round(x * steps); math.Abs(x*steps-nearest) < 1e-6 {
		return withDecimals(nearest/steps, decimals)
	}
	return withDecimals(round(x*steps)/steps, decimals)
}

// withDecimals writes x with commas between thousands, and no sign on zero.
func withDecimals(x float64, decimals int) string {
	text := strconv.FormatFloat(math.Abs(x), 'f', decimals, 64)
	whole, _, _ := strings.Cut(text, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if x < 0 && strings.Trim(text, "0.") != "" {
		return "-" + text
	}
	return text
}

// counted writes "1 cell" or "1,200 cells".
func counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return FormatNumber(float64(n)) + " " + noun
}

// listed joins words as "a, b and c", and cuts a long list short.
func listed(words []string) string {
	const most = 6
	if len(words) > most {
		return strings.Join(words[:most-1], ", ") + " and " + FormatNumber(float64(len(words)-most+1)) + " more"
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}
