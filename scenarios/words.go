package scenarios

import (
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// FormatChance writes an exact chance: "52.3%", "0.0042%", "99.9987%". It
// writes 0% and 100% only for what is impossible or certain.
func FormatChance(p float64) string { return wording.Chance(p) }

// FormatChanceEstimate writes a simulated chance with the digits that its
// interval supports: "52.3% ± 0.1", "0.2% (0.05% to 0.8%)" where the interval is
// lopsided, and "below 0.4%" for what never came up. An interval of no width is
// written as an exact chance.
func FormatChanceEstimate(e engine.Estimate) string { return wording.ChanceEstimate(e) }

// FormatPoints writes the size of a difference of chances: "3.2 points".
func FormatPoints(difference float64) string { return wording.Points(difference) }

// FormatNumber writes a figure such as a mean, to three digits or its whole
// part: "4.27", "12", "1,000,000".
func FormatNumber(x float64) string { return wording.Number(x) }

// FormatNumberEstimate writes a simulated figure: "4.271 ± 0.005", "1 ± 0.004" for
// a whole number, or "4 (4 to 5)" where the interval is lopsided.
func FormatNumberEstimate(e engine.Estimate) string { return wording.NumberEstimate(e) }
