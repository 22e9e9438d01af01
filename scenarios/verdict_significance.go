package scenarios

import (
	"math"

	"github.com/riposte-sim/riposte/engine"
)

const (
	// falseAlarms is the chance that a run fails by bad luck alone.
	falseAlarms = 1e-9
	// tableLoss bounds the error in one fight's odds from sampling with 32-bit draws.
	tableLoss = 1e-7
	z95       = 1.959964
)

// A significance is the significance level, as -ln p, past which a simulation
// disagrees with a value.
type significance float64

// significanceFor applies the Bonferroni correction to falseAlarms, for the given number
// of two-sided comparisons. For a thousand it is 7.5 standard errors.
func significanceFor(comparisons int) significance {
	return significance(math.Log(2 * float64(max(1, comparisons)) / falseAlarms))
}

// rejects reports whether an observation's simulation disagrees with its exact value.
func (a significance) rejects(o observation) bool {
	if o.exact == nil || o.simulated == nil {
		return false
	}
	plausible := a.plausible(o)
	slack := (o.cut + tableLoss) * max(1, o.upperBound)
	return *o.exact < plausible.Low-slack || *o.exact > plausible.High+slack
}

// plausible returns the confidence interval of a simulated figure at this level.
// The normal approximation fails for rare events and small counts, so a chance uses
// the Chernoff bound, and a mean the empirical Bernstein bound.
func (a significance) plausible(o observation) engine.Estimate {
	x := o.simulated.Value
	if o.upperBound == 0 {
		return engine.Estimate{Value: x, Low: a.chernoff(x, 0, o.trials), High: a.chernoff(x, 1, o.trials)}
	}
	standardError := max(o.simulated.High-x, x-o.simulated.Low) / z95
	width := math.Sqrt(2*float64(a))*standardError + 7*o.upperBound*float64(a)/(3*max(1, o.trials-1))
	return engine.Estimate{Value: x, Low: x - width, High: x + width}
}

// chernoff bisects for the chance, between the share seen and an end of 0 or 1,
// at which seeing that share in n trials becomes significant.
func (a significance) chernoff(seen, end, n float64) float64 {
	near, far := seen, end
	for range 50 {
		if p := (near + far) / 2; n*(divergence(seen, p)+divergence(1-seen, 1-p)) > float64(a) {
			far = p
		} else {
			near = p
		}
	}
	return far
}

// divergence is one term of the Kullback-Leibler divergence.
func divergence(seen, p float64) float64 {
	if seen <= 0 {
		return 0
	}
	return seen * math.Log(seen/p)
}
