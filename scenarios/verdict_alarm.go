package scenarios

import (
	"math"

	"github.com/riposte-sim/riposte/engine"
)

const (
	// falseAlarms is the chance that a run fails by bad luck alone.
	falseAlarms = 1e-9
	// tableLoss is more than the chance that 32-bit draws lose in one fight.
	tableLoss = 1e-7
	z95       = 1.959964
)

// An alarm is the level of surprise, as minus the logarithm of a chance, past
// which a simulation is at odds with a value.
type alarm float64

// alarmFor shares falseAlarms among both tails of so many comparisons. For a
// thousand it comes to 7.5 standard errors.
func alarmFor(comparisons int) alarm {
	return alarm(math.Log(2 * float64(max(1, comparisons)) / falseAlarms))
}

// rings says whether an observation's simulation is at odds with its exact value.
func (a alarm) rings(o observation) bool {
	if o.exact == nil || o.simulated == nil {
		return false
	}
	plausible := a.plausible(o)
	slack := (o.cut + tableLoss) * max(1, o.reach)
	return *o.exact < plausible.Low-slack || *o.exact > plausible.High+slack
}

// plausible widens a simulated figure to all that it does not rule out. The
// normal curve would cry wolf at rare events and small counts, so a chance gets
// Chernoff's bound, and a mean the empirical Bernstein bound.
func (a alarm) plausible(o observation) engine.Estimate {
	x := o.simulated.Value
	if o.reach == 0 {
		return engine.Estimate{Value: x, Low: a.chernoff(x, 0, o.trials), High: a.chernoff(x, 1, o.trials)}
	}
	standardError := max(o.simulated.High-x, x-o.simulated.Low) / z95
	width := math.Sqrt(2*float64(a))*standardError + 7*o.reach*float64(a)/(3*max(1, o.trials-1))
	return engine.Estimate{Value: x, Low: x - width, High: x + width}
}

// chernoff bisects for the chance, between the share seen and an end of 0 or 1,
// at which that share of n trials becomes too surprising.
func (a alarm) chernoff(seen, end, n float64) float64 {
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
