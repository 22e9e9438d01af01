package scenarios

import (
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/engine"
)

// T is the part of *testing.T that [Test] uses.
type T interface {
	Helper()
	Context() context.Context
	Errorf(format string, args ...any)
}

// Test verifies the studies with seed 1, and fails t for each claim that fails:
//
//	func TestBalance(t *testing.T) { scenarios.Test(t, study) }
func Test(t T, studies ...Study) {
	t.Helper()
	results, err := Verify(t.Context(), engine.Options{Settings: engine.Settings{Seed: 1}}, studies...)
	if err != nil {
		t.Errorf("%v", err)
		return
	}
	for _, c := range results.Failures() {
		simulated := ""
		if s := c.Simulated; s != nil {
			simulated = fmt.Sprintf("\nSimulated %.5g, with a 95%% interval from %.5g to %.5g.", s.Value, s.Low, s.High)
		}
		t.Errorf("%s: %s\n%s\n%s%s", c.ID, c.Says, c.Failure, c.Note, simulated)
	}
}
