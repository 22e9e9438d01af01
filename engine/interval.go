package engine

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// z is the normal deviate of a 95% interval.
var z = distuv.UnitNormal.Quantile(0.975)

// wilson gives Wilson's score interval for the mean p of n results, each 0 or 1
// but for a share of draws, which are a half. Unlike the usual interval it has
// width when something never, or always, happened.
func wilson(p, draws, n float64) Estimate {
	k := z * z / n
	draws /= 1 + k // even draws every time leave some doubt
	centre := (p + k/2) / (1 + k)
	half := math.Sqrt(max(0, k*(p*(1-p)-draws/4)+k*k*(1-draws)/4)) / (1 + k)
	if p == 0 || p == 1 { // without rounding error, one end is p itself
		return Estimate{Value: p, Low: p / (1 + k), High: (p + k) / (1 + k)}
	}
	return Estimate{Value: p, Low: max(0, centre-half), High: min(1, centre+half)}
}

// meanInterval gives Student's interval for a mean of n whole numbers, within the
// values that they can take. If they were all alike, it still allows for a
// difference of 1 that was too rare to come up.
func meanInterval(mean, variance, n, low, high float64) Estimate {
	if n < 2 {
		return Estimate{Value: mean, Low: low, High: high}
	}
	t := z
	if n < 10_000 {
		t = distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975)
	}
	half := max(t*math.Sqrt(max(0, variance)/n), z*z/n)
	return Estimate{Value: mean, Low: max(low, mean-half), High: min(high, mean+half)}
}

// quantile gives the least index at which a list's running sum reaches a rank.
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
	ranks := wilson(q, 0, n)
	e := Estimate{Value: quantile(counts, max(1, q*n)), Low: min(1, quantile(counts, 1)), High: high}
	if rank := math.Floor(ranks.Low * n); rank >= 1 {
		e.Low = quantile(counts, rank)
	}
	if rank := math.Ceil(ranks.High*n) + 1; rank <= n {
		e.High = quantile(counts, rank)
	}
	return e
}

// fightsFor gives the number of fights after which each outcome's interval should
// be within a distance of its value. That is the number so far just if it is.
func fightsFor(counts *tally.Counts[int64], within float64) int64 {
	n := counts.Total()
	need := n
	for _, byRound := range counts.Ended {
		p := float64(tally.Sum(byRound)) / float64(n)
		if e := wilson(p, 0, float64(n)); max(e.High-p, p-e.Low) > within {
			// The far end of the interval is where its variance is taken.
			far := min(p, 1-p) + within
			need = max(need, n+1, int64(z*z*far*(1-far)/(within*within)))
		}
	}
	return need
}
