package fifthweapons

import (
	"testing"

	"github.com/riposte-sim/riposte/scenarios/internal/studytest"
)

func TestTheWholeStudy(t *testing.T) {
	results := studytest.Run(t, Study())
	if c := results.Studies[0].Counts; c.Claims != 0 || c.Questions != 3 {
		t.Errorf("counts %+v, want 3 questions and no claim", c)
	}
	// Published: 5.200 against 5.075 at AC 16, and so 4.225 against 4.600 at AC 17.
	studytest.Says(t, results, "adds 0.125 against AC 16", "-0.375 against AC 17")
	// The trade pays while AC < bonus + 16 - damage/2. A greatsword deals 11.33 at +5,
	// and 13.33 at +11.
	studytest.Says(t, results, "up to AC 15 at level 1, and AC 20 at level 20")
	// Each hit of two weapons deals 3.5 + mod, and of a greatsword 8.33 + mod. At level 5
	// that is 3 x 7.5 against 2 x 12.33. Against the longsword's 6.5 + mod, level 11
	// gives 34 against 34.5, which the extra die of a critical does not make up.
	studytest.Says(t, results, "2014", "a greatsword, two weapons deal more at levels 1 to 4,", "sword and shield, two weapons deal more at levels 1 to 10,")
}

func TestAtLevels(t *testing.T) {
	for want, levels := range map[string][]int{"at no level": nil, "at level 3": {3}, "at levels 1 to 3, 5 and 7 to 8": {1, 2, 3, 5, 7, 8}} {
		if got := atLevels(levels); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
