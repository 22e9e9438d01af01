package number

import (
	"math"
	"testing"
)

func TestCount(t *testing.T) {
	for text, want := range map[string]uint64{
		"1000000": 1e6, "1e6": 1e6, "1E+06": 1e6, "2.5M": 2_500_000, "2.5e6": 2_500_000, "1_000_000": 1e6,
		"1,000,000": 1e6, "10k": 10_000, "1.001k": 1001, "3B": 3e9, "010": 10, "08": 8, "010e1": 100, "+7": 7, "\u00a012": 12,
		"18446744073709551615": math.MaxUint64, "9007199254740993": 1<<53 + 1,
	} {
		if got, err := Count(text, 1, math.MaxUint64); got != want || err != nil {
			t.Errorf("Count(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{
		"", "0", "-1", "1.5", "1.000", "1,5", "2,5M", "1,00,000", "1e-3", "1.0001k", "0x10", "1__0", "_1", "1e6k", "NaN",
		"1e99", "1e999999999", "18446744073709551616", "1/1",
	} {
		if got, err := Count(text, 1, math.MaxUint64); err == nil {
			t.Errorf("Count(%q) = %d, want a refusal", text, got)
		}
	}
	if _, err := Count("1001", 1, 1000); err == nil || err.Error() != "give a whole number from 1 to 1,000" {
		t.Errorf("past the limit: %v", err)
	}
}

func TestShare(t *testing.T) {
	for text, want := range map[string]float64{"0.001": 0.001, "0.1%": 0.001, "0.07 %": 0.0007, "1e-3": 0.001, ".5": 0.5} {
		if got, err := Share(text); got != want || err != nil {
			t.Errorf("Share(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "%", "0", "1", "100%", "-0.1", "NaN", "Inf", "0,1"} {
		if got, err := Share(text); err == nil {
			t.Errorf("Share(%q) = %v, want a refusal", text, got)
		}
	}
}
