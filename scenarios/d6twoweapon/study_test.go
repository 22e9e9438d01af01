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
	studytest.Says(t, studytest.Run(t, Study()), "Will Jax survive? Probably not", "each stormtrooper to have blaster 3D")
}
