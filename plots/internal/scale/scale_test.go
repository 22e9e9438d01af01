package scale

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestRoundTicks(t *testing.T) {
	for _, test := range []struct{ values, want []float64 }{
		{[]float64{0, 1 + 1e-12}, []float64{0, 0.2, 0.4, 0.6, 0.8, 1}},
		{[]float64{0.61, 0.43}, []float64{0.4, 0.45, 0.5, 0.55, 0.6, 0.65}},
		{[]float64{-3, 14}, []float64{-5, 0, 5, 10, 15}},
		{[]float64{7}, []float64{6, 6.5, 7, 7.5, 8}},
		{[]float64{0, 1e-17}, []float64{0, 0.2, 0.4, 0.6, 0.8, 1}},
	} {
		var r Range
		r.Include(test.values...)
		r = r.Open(1)
		step := Step(r.Span(), 5)
		if diff := cmp.Diff(test.want, r.Round(step).Ticks(step), cmpopts.EquateApprox(0, 1e-12)); diff != "" {
			t.Errorf("%v (-want +got):\n%s", test.values, diff)
		}
	}
}
