package scenarios

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A Verdict is the result of testing a claim.
type Verdict string

// The verdicts.
const (
	Holds   Verdict = "holds"
	Refuted Verdict = "refuted"
	// Inconclusive is for a fight that is too large to solve, when the 95%
	// interval of its simulation straddles a bound.
	Inconclusive Verdict = "inconclusive"
)

// severity orders verdicts from none to the worst.
func (v Verdict) severity() int {
	switch v {
	case Holds:
		return 1
	case Inconclusive:
		return 2
	case Refuted:
		return 3
	}
	return 0
}

// roundoff is the difference below which exact figures count as equal.
const roundoff = 1e-9

// A Want is the values for which a claim holds.
type Want struct {
	low, high float64
	margin    float64 // how far inside its bounds a value must be
	printed   *printedFigure
	err       error
}

// Between wants a value from low to high.
func Between(low, high float64) Want {
	w := Want{low: low, high: high, margin: -roundoff}
	if !(low <= high) {
		w.err = fmt.Errorf("no value is between %v and %v: give the lower bound first", low, high)
	}
	return w
}

// Fair wants a score from 0.45 to 0.55.
func Fair() Want { return Between(estimate.FairBand.Low, estimate.FairBand.High) }

// Above wants a value over a bound.
func Above(bound float64) Want { return Between(bound, math.Inf(1)).strictly() }

// Below wants a value under a bound.
func Below(bound float64) Want { return Between(math.Inf(-1), bound).strictly() }

func (w Want) strictly() Want {
	w.margin = roundoff
	return w
}

// Printed wants a value that rounds to a figure as it is printed: "2.025" or
// "18%", or a D6 code such as "4D+2", whose measure counts three pips to a die.
func Printed(figure string) Want {
	p, err := parsePrinted(figure)
	if err != nil {
		return Want{err: err}
	}
	return p.want()
}

func (w Want) check() error {
	if w == (Want{}) {
		return errors.New("it has no Want: give one, such as Fair()")
	}
	return w.err
}

// slack is how far inside the wanted values x lies, and negative outside them.
func (w Want) slack(x float64) float64 { return min(x-w.low, w.high-x) - w.margin }

func (w Want) verdict(e engine.Estimate) Verdict {
	switch {
	case w.slack(e.Low) >= 0 && w.slack(e.High) >= 0:
		return Holds
	case e.High < w.low+w.margin || e.Low > w.high-w.margin:
		return Refuted
	}
	return Inconclusive
}

// describe writes the wanted values.
func (w Want) describe(s scale) string {
	switch {
	case w.printed != nil:
		return w.printed.text
	case math.IsInf(w.high, 1):
		return "above " + s.bound(w.low)
	case math.IsInf(w.low, -1):
		return "below " + s.bound(w.high)
	case w.low == w.high:
		return "exactly " + s.bound(w.low)
	}
	return s.bound(w.low) + " to " + s.bound(w.high)
}

// show writes a value in the same form as what was wanted.
func (w Want) show(e engine.Estimate, s scale) string {
	if w.printed != nil && e.Low == e.High {
		return w.printed.like(e.Value)
	}
	return s.show(e)
}

func (s scale) bound(x float64) string {
	switch s {
	case chanceScale:
		return fmt.Sprintf("%.6g%%", 100*x)
	case pointsScale:
		return fmt.Sprintf("%.6g points", 100*x)
	}
	return fmt.Sprintf("%.6g", x)
}

func (s scale) show(e engine.Estimate) string {
	if e.Low == e.High && s != chanceScale && math.Abs(e.Value) < roundoff {
		return s.bound(0)
	}
	switch s {
	case chanceScale:
		return FormatChanceEstimate(e)
	case pointsScale:
		return FormatNumberEstimate(engine.Estimate{Value: 100 * e.Value, Low: 100 * e.Low, High: 100 * e.High}) + " points"
	}
	return FormatNumberEstimate(e)
}

// A printedFigure is a figure as a text prints it.
type printedFigure struct {
	text     string
	value    float64
	decimals int
	percent  bool
	code     bool // of D6
}

const pipsPerDie = 3

func parsePrinted(text string) (printedFigure, error) {
	p := printedFigure{text: text}
	if strings.Contains(text, "D") {
		code, err := dice.ParseCode(text)
		p.value, p.code = float64(pipsPerDie*code.Dice+code.Pips), true
		return p, err
	}
	digits, percent := strings.CutSuffix(text, "%")
	_, fraction, _ := strings.Cut(digits, ".")
	p.percent, p.decimals = percent, len(fraction)
	exponent := "e0"
	if percent {
		exponent = "e-2"
	}
	var err error
	if p.value, err = strconv.ParseFloat(digits+exponent, 64); err != nil {
		return p, fmt.Errorf("cannot read the printed figure %q: write it like 2.025, -4, 18%% or 4D+2", text)
	}
	return p, nil
}

func (p printedFigure) want() Want {
	half := math.Pow10(-p.decimals) / 2
	if p.percent {
		half /= 100
	}
	w := Between(p.value-half, p.value+half)
	w.printed = &p
	return w
}

// like writes x as the text would have printed it.
func (p printedFigure) like(x float64) string {
	if p.code {
		pips := int(math.Round(x))
		return dice.Code{Dice: pips / pipsPerDie, Pips: pips % pipsPerDie}.String()
	}
	if p.percent {
		x *= 100
	}
	unit := math.Pow10(p.decimals)
	if x = math.Round(x*unit) / unit; x == 0 {
		x = 0 // not -0
	}
	if p.percent {
		return strconv.FormatFloat(x, 'f', p.decimals, 64) + "%"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
