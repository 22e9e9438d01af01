package d6twoweapon

import (
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/studytest"
)

func TestOnlyVorlansSumIsRefuted(t *testing.T) {
	for seed := range uint64(3) {
		results := studytest.VerifyPrinted(t, Study(), seed)
		if _, refuted := studytest.Tally(results, scenarios.ProseClaim); !slices.Equal(refuted, []string{"vorlan-parry-sum"}) {
			t.Errorf("refuted: %q", refuted)
		}
		studytest.Says(t, results, "prints 4D+2, and comes to 5D+2", "as the prose says", "attacks at 4D and 3D+1")
		studytest.Says(t, results, "shoots at 6D, then at 4D and 4D, and dodges at 4D")
	}
}

func TestTheWholeStudy(t *testing.T) {
	results := studytest.Run(t, Study())
	if c := results.Studies[0].Counts; c.Refuted != 1 || c.Questions != 6 {
		t.Errorf("counts %+v, want only Vorlan's sum refuted, and 6 questions apart", c)
	}
	studytest.Says(t, results, "Will Jax survive? Probably not against 4", "probably against 2", "each stormtrooper to have blaster 3D")
}
