package engine

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat"
)

// binomial returns the chance of k events in n tries.
func binomial(k, n int, p float64) float64 {
	if p <= 0 || p >= 1 {
		if float64(k) == p*float64(n) {
			return 1
		}
		return 0
	}
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	return math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) + float64(k)*math.Log(p) + float64(n-k)*math.Log1p(-p))
}

func (e Estimate) covers(truth float64) bool { return e.Low <= truth && truth <= e.High }

// Coverage is lowest just outside an end of some count's interval, so those are
// the chances tried.
func TestAChanceIsCovered(t *testing.T) {
	sizes := []int{100, 300, 1000, 20_000, 1e6, 1e9}
	for n := range 70 {
		sizes = append(sizes, n+1)
	}
	for _, n := range sizes {
		var intervals []Estimate
		for k := range min(n, 300) + 1 {
			e := wilson(float64(k)/float64(n), 0, float64(n))
			if !e.covers(e.Value) || e.Low < 0 || e.High > 1 {
				t.Fatalf("%d in %d: %+v", k, n, e)
			}
			intervals = append(intervals, e)
		}
		for _, edge := range intervals[:min(n, 150)+1] {
			for _, p := range []float64{edge.Low * (1 - 1e-9), min(1, edge.High*(1+1e-9))} {
				var coverage float64
				for k, e := range intervals {
					if e.covers(p) {
						coverage += binomial(k, n, p)
					}
				}
				if coverage < 0.95 {
					t.Errorf("a chance of %v in %d fights is covered %.4f of the time", p, n, coverage)
				}
			}
		}
	}
}

func TestAScoreIsCovered(t *testing.T) {
	chances := []float64{0, 0.002, 0.01, 0.03, 0.1, 0.25, 0.5, 0.75, 0.9, 0.97, 0.99, 0.998, 1}
	for _, n := range []int{1, 2, 5, 12, 30, 60} {
		for _, draw := range chances {
			for _, win := range chances { // if there is no draw
				var coverage float64
				for draws := range n + 1 {
					for wins := range n - draws + 1 {
						all := float64(n)
						if wilson((float64(wins)+float64(draws)/2)/all, float64(draws)/all, all).covers(draw/2 + (1-draw)*win) {
							coverage += binomial(draws, n, draw) * binomial(wins, n-draws, win)
						}
					}
				}
				if coverage < 0.95 {
					t.Errorf("%d fights, draws %v, wins otherwise %v: covered %.4f of the time", n, draw, win, coverage)
				}
			}
		}
	}
}

func TestTheMeanOfARareCountIsCovered(t *testing.T) {
	for _, n := range []int{2, 5, 20, 60, 400} {
		for p := 0.001; p < 0.5; p *= 1.1 {
			var coverage float64
			for k := range n + 1 {
				all, mean := float64(n), float64(k)/float64(n)
				if meanInterval(mean, mean*(1-mean)*all/(all-1), all, 0, 1000).covers(p) {
					coverage += binomial(k, n, p)
				}
			}
			if coverage < 0.95 {
				t.Errorf("a mean of %v from %d is covered %.4f of the time", p, n, coverage)
			}
		}
	}
}

// The length of a fight that ends with one chance in 20 each round is geometric,
// with a mean of 20, and as skewed as a fight's usually gets.
func TestASkewedMeanIsCovered(t *testing.T) {
	const samples = 4000 // which gives a standard error of 0.0035
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{3, 5, 10, 30, 100} {
		covered, lengths := 0, make([]float64, n)
		for range samples {
			for i := range lengths {
				lengths[i] = math.Ceil(random.ExpFloat64() / -math.Log(0.95))
			}
			if mean, variance := stat.MeanVariance(lengths, nil); meanInterval(mean, variance, float64(n), 1, 1000).covers(20) {
				covered++
			}
		}
		if t.Logf("%d fights: %d of %d", n, covered, samples); covered < 0.94*samples {
			t.Errorf("the mean of %d fights is covered %d times in %d", n, covered, samples)
		}
	}
}

func BenchmarkInterval(b *testing.B) {
	for k := 0; b.Loop(); k++ {
		wilson(float64(k%100)/1e4, 0, 1e4)
	}
}
