package multiweapon

import (
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/studytest"
)

func TestAllThatIsPrintedHolds(t *testing.T) {
	for seed := range uint64(3) {
		results := studytest.VerifyPrinted(t, Study(), seed)
		if all, refuted := studytest.Tally(results, scenarios.TableClaim); all != 80 || len(refuted) > 0 {
			t.Errorf("of %d cells, refuted: %q", all, refuted)
		}
		if all, refuted := studytest.Tally(results, scenarios.ProseClaim); all == 0 || len(refuted) > 0 {
			t.Errorf("of %d rules, refuted: %q", all, refuted)
		}
		// Outside its tables, the text prints only these two penalties as they are measured.
		var printed []float64
		for _, c := range results.Claims {
			if c.Kind == scenarios.ProseClaim && c.Printed != nil {
				printed = append(printed, *c.Printed)
			}
		}
		if !slices.Equal(printed, []float64{-2, -4}) {
			t.Errorf("shown as printed in the prose: %v", printed)
		}
	}
}

func TestTheWholeStudy(t *testing.T) {
	results := studytest.Run(t, Study())
	if c := results.Studies[0].Counts; c.Holds != c.Claims || c.Questions != 5 {
		t.Errorf("counts %+v, want every claim to hold, and 5 questions apart", c)
	}
	for _, f := range results.Studies[0].Findings {
		if f.Verdict == scenarios.Refuted {
			t.Errorf("the text has no error, yet this reads as one: %s", f.Headline)
		}
	}
	// These were worked out independently of the engine.
	studytest.Says(t, results, "longsword deals 15.43", "16.25 with a short sword added", "17.90 with the short sword last", "greatsword deals 23.595")
}
