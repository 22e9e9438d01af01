package scenarios_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/scenarios"
)

// A witness keeps the failures that would have been a test's.
type witness struct {
	*testing.T
	said []string
}

func (w *witness) Errorf(format string, args ...any) {
	w.said = append(w.said, fmt.Sprintf(format, args...))
}

func TestTestShowsEachFailedClaim(t *testing.T) {
	w := &witness{T: t}
	scenarios.Test(w, studyOf(
		scenarios.Claim{ID: "even", Measure: scenarios.Score(duelAt(0)), Want: scenarios.Fair()},
		scenarios.Claim{ID: "known", Measure: scenarios.Score(duelAt(8)), Want: scenarios.Fair(), Recorded: scenarios.Refuted},
		scenarios.Claim{ID: "wishful", Measure: scenarios.Score(duelAt(8)), Want: scenarios.Fair()},
	))
	if len(w.said) != 1 {
		t.Fatalf("failures = %q, want one", w.said)
	}
	for _, part := range []string{"trial/wishful", "It is so", "45% to 55%", scenarios.FormatChance(scoreAt(8)), "interval from 0.70"} {
		if !strings.Contains(w.said[0], part) {
			t.Errorf("failure %q lacks %q", w.said[0], part)
		}
	}
}
