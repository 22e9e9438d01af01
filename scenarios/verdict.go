package scenarios

import (
	"errors"
	"fmt"
	"math"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/printed"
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
const roundoff = estimate.Roundoff

// A Want is the values for which a claim holds.
type Want struct {
	low, high float64
	margin    float64 // how far inside its bounds a value must be
	printed   *printed.Figure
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
	p, err := printed.Parse(figure)
	if err != nil {
		return Want{err: err}
	}
	return wantPrinted(p)
}

func (w Want) check() error {
	if w == (Want{}) {
		return errors.New("it has no Want: give one, such as Fair()")
	}
	return w.err
}

// slack is how far inside the wanted values x lies, and negative outside them.
func (w Want) slack(x float64) float64 { return min(x-w.low, w.high-x) - w.margin }

// values returns the wanted values, with the margin taken off.
func (w Want) values() printed.Range { return printed.Range{Low: w.low, High: w.high}.Widen(-w.margin) }

func (w Want) verdict(e engine.Estimate) Verdict { return Verdict(w.values().Judge(e)) }

// describe writes the wanted values.
func (w Want) describe(s scale) string {
	switch {
	case w.printed != nil:
		return w.printed.Text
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
		return w.printed.Like(e.Value)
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

// wantPrinted wants the values that round to a figure.
func wantPrinted(p printed.Figure) Want {
	r := p.Rounding()
	return Want{low: r.Low, high: r.High, printed: &p}
}
