package engine

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// z is the normal deviate of a 95% interval.
var z = distuv.UnitNormal.Quantile(0.975)

// wilson returns Wilson's score interval, with continuity correction, for the mean
// p of n results. Each is 0 or 1, but for a fraction of draws, which are a half.
// Without the correction it covers a small chance as little as 84% of the time.
func wilson(p, draws, n float64) Estimate {
	return Estimate{Value: p, Low: lowerBound(p, draws, n), High: 1 - lowerBound(1-p, draws, n)}
}

func lowerBound(p, draws, n float64) float64 {
	if count := p * n; count < 1.25 { // Clopper and Pearson's bound for one event, where Wilson's is still too high
		return count * count * -math.Expm1(math.Log(0.975)/n)
	}
	if draws > 0 { // they lower the variance, so count only those that are fairly sure
		draws = lowerBound(draws, 0, n)
	}
	return scoreBound(p-0.5/n, draws, n, -z)
}

// scoreBound returns the chance from which a mean p of n results is so many
// standard errors away.
func scoreBound(p, draws, n, deviate float64) float64 {
	k := deviate * deviate / n
	half := math.Sqrt(max(0, k*(p*(1-p)-draws/4)+k*k*(1-draws)/4))
	return min(1, max(0, (p+k/2+math.Copysign(half, deviate))/(1+k)))
}

// meanInterval returns Student's interval for a mean of n whole numbers, within the
// values that they can take. It is widened by tz/n standard deviations, or by tz/n
// if that is more, for skew and for a value that was too rare to come up.
func meanInterval(mean, variance, n, low, high float64) Estimate {
	if n < 2 {
		return Estimate{Value: mean, Low: low, High: high}
	}
	t := z
	if n < 10_000 {
		t = distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975)
	}
	deviation := math.Sqrt(max(0, variance))
	half := t*deviation/math.Sqrt(n) + t*z/n*max(1, deviation)
	return Estimate{Value: mean, Low: max(low, mean-half), High: min(high, mean+half)}
}

// quantile returns the least index at which a list's running sum reaches a rank.
func quantile[T int64 | float64](list []T, rank float64) float64 {
	var sum T
	for i, n := range list {
		if sum += n; float64(sum) >= rank {
			return float64(i)
		}
	}
	return float64(len(list) - 1)
}

// quantileInterval bounds a quantile by the order statistics around its rank.
func quantileInterval(counts []int64, q, high float64) Estimate {
	n := float64(tally.Sum(counts))
	e := Estimate{Value: quantile(counts, max(1, q*n)), Low: min(1, quantile(counts, 1)), High: high}
	if rank := math.Floor(scoreBound(q, 0, n, -z) * n); rank >= 1 {
		e.Low = quantile(counts, rank)
	}
	if rank := math.Ceil(scoreBound(q, 0, n, z)*n) + 1; rank <= n {
		e.High = quantile(counts, rank)
	}
	return e
}

// fightsFor estimates how many fights will bring each outcome's interval within a
// distance of its value. It returns the number so far only if they already have.
func fightsFor(counts *tally.Counts[int64], within float64) int64 {
	n := counts.Total()
	need := n
	for _, byRound := range counts.Ended {
		p := float64(tally.Sum(byRound)) / float64(n)
		if e := wilson(p, 0, float64(n)); max(e.High-p, p-e.Low) > within {
			// The far end of the interval is where its variance is taken.
			far := min(p, 1-p) + within
			need = max(need, n+1, int64(z*z*far*(1-far)/(within*within)+1/within))
		}
	}
	return need
}
