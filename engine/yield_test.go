package engine_test

import (
	"context"
	"errors"
	"testing"

	"github.com/riposte-sim/riposte/engine"
)

// The pool itself checks only twice for one solved job, so the later calls come from the solver.
func TestAYieldCanCancelASolution(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	ctx = engine.WithYield(ctx, func() {
		if calls++; calls == 4 {
			cancel()
		}
	})
	_, err := engine.Run(ctx, brawl(40), engine.Options{Settings: engine.Settings{Method: engine.Exact}, Workers: 1})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after %d calls, want the work cancelled", err, calls)
	}
}
