package scenarios_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
)

func wantNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func wantRefusal(t *testing.T, err error, says string) {
	t.Helper()
	if !errors.Is(err, engine.ErrInput) || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "\n") {
		t.Errorf("error = %v, want bad input on one line with %q", err, says)
	}
}
