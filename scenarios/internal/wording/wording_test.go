package wording_test

import (
	"math"
	"regexp"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

func TestFormats(t *testing.T) {
	chance := func(value, low, high float64) string {
		return wording.ChanceEstimate(engine.Estimate{Value: value, Low: low, High: high})
	}
	number := func(value, low, high float64) string {
		return wording.NumberEstimate(engine.Estimate{Value: value, Low: low, High: high})
	}
	for _, c := range []struct{ got, want string }{
		{wording.Chance(0), "0%"},
		{wording.Chance(1), "100%"},
		{wording.Chance(0.5234), "52.3%"},
		{wording.Chance(0.05), "5.0%"},
		{wording.Chance(0.000042), "0.0042%"},
		{wording.Chance(0.999987), "99.9987%"},
		{wording.Chance(1e-30), "below 0.0001%"},
		{wording.Chance(1 - 1e-15), "above 99.9999%"},
		// Wilson intervals: 0, 2 and 1,000 in 1,000, then 0 in a million.
		{chance(0, 0, 0.003827), "below 0.4%"},
		{chance(0.002, 0.000549, 0.007263), "0.2% (0.05% to 0.8%)"},
		{chance(1, 0.996173, 1), "above 99.6%"},
		{chance(0, 0, 3.84e-6), "below 0.0004%"},
		{chance(0.52314, 0.52216, 0.52412), "52.3% ± 0.1"},
		{chance(0.52314, 0.52311, 0.52317), "52.314% ± 0.003"},
		{chance(0.523, 0.492, 0.554), "52% ± 3"},
		{chance(0.523, 0.509, 0.537), "52.3% ± 1.4"},
		{chance(0.25, 0.25, 0.25), "25.0%"},
		{wording.Points(-0.0321), "3.2 points"},
		{wording.Points(0.00041), "0.041 points"},
		{wording.Points(1e-8), "under 0.0001 points"},
		{wording.Number(4.2712), "4.27"},
		{wording.Number(12), "12"},
		{wording.Number(1.575 - 1e-13), "1.58"},
		{wording.Number(9.995 - 1e-13), "10.0"},
		{wording.Chance(0.0625), "6.3%"},
		{wording.Number(-1234567.8), "-1,234,568"},
		{wording.Number(0.00123), "0.00123"},
		{number(4.2712, 4.2662, 4.2762), "4.271 ± 0.005"},
		{number(4, 4, 5), "4 (4 to 5)"},
		{number(1, 0.99616, 1.00384), "1 ± 0.004"},
		{number(0, 0, 0.00384), "0 (0 to 0.0039)"},
		{number(1000, 999.99616, 1000), "1,000 (999.9961 to 1,000)"},
		{number(1, 0, math.MaxInt32), "1 (no upper bound)"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestNoChanceReadsAsImpossibleOrCertain(t *testing.T) {
	extreme := regexp.MustCompile(`(^|[ (])(0|100)(\.0*)?%`)
	check := func(text string) {
		if extreme.MatchString(text) {
			t.Errorf("%q reads as impossible or certain", text)
		}
	}
	for p := 0.5; p > 1e-15; p *= 0.93 {
		check(wording.Chance(p))
		check(wording.Chance(1 - p))
	}
	for n := 10.0; n <= 1e12; n *= 10 {
		for _, k := range []float64{0, 1, 2, 3, 5, 9, n - 9, n - 2, n - 1, n} {
			const z = 1.96
			mid, half := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
			check(wording.ChanceEstimate(engine.Estimate{Value: k / n, Low: max(0, mid-half), High: min(1, mid+half)}))
		}
	}
}
