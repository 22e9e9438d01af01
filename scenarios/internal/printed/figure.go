// Package printed reads the figures and tables that a text prints, judges them,
// and finds the pattern behind wrong ones. Studies and ask.Check share it.
package printed

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A Figure is a number as a text prints it.
type Figure struct {
	Text     string
	Value    float64 // a percentage as a fraction, and a D6 code in pips
	Decimals int     // as printed: 1 for 12.5%
	Percent  bool
	code     bool
}

const pipsPerDie = 3

// Parse reads a figure in its plain form: 2.025, -4, 18%, 1.5e-3 or 4D+2.
func Parse(text string) (Figure, error) {
	f := Figure{Text: text}
	if strings.Contains(text, "D") {
		code, err := dice.ParseCode(text)
		f.Value, f.code = float64(pipsPerDie*code.Dice+code.Pips), true
		return f, err
	}
	mantissa, percent := strings.CutSuffix(text, "%")
	mantissa, exponent, _ := strings.Cut(mantissa, "e")
	_, fraction, _ := strings.Cut(mantissa, ".")
	power, err := strconv.Atoi(exponent)
	if err != nil && exponent != "" {
		mantissa = ""
	}
	f.Percent, f.Decimals = percent, max(0, len(fraction)-power)
	if percent {
		power -= 2
	}
	if f.Value, err = strconv.ParseFloat(mantissa+"e"+strconv.Itoa(power), 64); err != nil {
		return f, fmt.Errorf("cannot read the printed figure %q: write it like 2.025, -4, 18%% or 4D+2", text)
	}
	return f, nil
}

// unit returns the value of a 1 in the last digit.
func (f Figure) unit() float64 {
	if f.Percent {
		return math.Pow10(-f.Decimals) / 100
	}
	return math.Pow10(-f.Decimals)
}

// Rounding returns the values that round to the figure. A half may go either way.
func (f Figure) Rounding() Range { return f.Within(f.unit() / 2) }

// Within returns the values that are at most a tolerance from the figure.
func (f Figure) Within(tolerance float64) Range {
	return Range{f.Value - tolerance, f.Value + tolerance}.Widen(estimate.Roundoff)
}

// cutOff returns the values that give the figure when further digits are dropped.
func (f Figure) cutOff() Range {
	reach := f.unit() - 2*estimate.Roundoff
	r := Range{f.Value, f.Value}
	if f.Value >= 0 {
		r.High += reach
	}
	if f.Value <= 0 {
		r.Low -= reach
	}
	return r.Widen(estimate.Roundoff)
}

// Like writes x as the text would have printed it.
func (f Figure) Like(x float64) string {
	if f.code {
		pips := int(math.Round(x))
		return dice.Code{Dice: pips / pipsPerDie, Pips: pips % pipsPerDie}.String()
	}
	if f.Percent {
		x *= 100
	}
	unit := math.Pow10(f.Decimals)
	if x = math.Round(x*unit*(1+estimate.Roundoff)) / unit; x == 0 { // a half rounds up, whatever its roundoff
		x = 0 // not -0
	}
	if f.Percent {
		return strconv.FormatFloat(x, 'f', f.Decimals, 64) + "%"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// A Verdict is the result of testing a figure.
type Verdict string

// The verdicts.
const (
	Holds        Verdict = "holds"
	Refuted      Verdict = "refuted"
	Inconclusive Verdict = "inconclusive"
)

// A Range is the values from Low to High.
type Range struct{ Low, High float64 }

// Widen moves both ends outward.
func (r Range) Widen(by float64) Range { return Range{r.Low - by, r.High + by} }

// Judge reports whether a value is in the range. The verdict is inconclusive if the
// value's interval straddles an end.
func (r Range) Judge(e engine.Estimate) Verdict {
	switch {
	case r.Low <= e.Low && e.High <= r.High:
		return Holds
	case e.High < r.Low || e.Low > r.High:
		return Refuted
	}
	return Inconclusive
}
