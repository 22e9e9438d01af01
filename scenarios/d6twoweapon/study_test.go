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
	if c := results.Studies[0].Counts; c.Refuted != 1 || c.Questions != 9 {
		t.Errorf("counts %+v, want only Vorlan's sum refuted, and 9 questions apart", c)
	}
	studytest.Says(t, results, "Jax's odds against 4 troopers", "if they move as in the text", "each stormtrooper to have blaster 3D")
}

// Worked out independently of the engine, Jax survives about 84% of fights against four
// troopers who move, and about 22% against four who do not.
func TestJaxsOddsTurnOnWhetherTheTroopersMove(t *testing.T) {
	var g game
	var claims []scenarios.Claim
	for tactic, odds := range map[tactic]float64{moving: 0.84, standing: 0.22} {
		claims = append(claims, scenarios.Claim{
			Says: tactic.foes(squad), Measure: scenarios.Wins(g.firefight(squad, tactic)), Want: scenarios.Between(odds-0.015, odds+0.015),
		})
	}
	scenarios.Test(t, scenarios.Study{Name: "jax", Claims: claims})
}
