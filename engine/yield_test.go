package engine_test

import (
	"context"
	"errors"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/bx"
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

func TestBestPlayYields(t *testing.T) {
	duel, err := bx.System().Parse("hp=20 offhand=dagger stance=best", "hp=20")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ctx = engine.WithYield(ctx, cancel)
	if _, err := engine.BestPlay(ctx, duel, engine.Settings{}); !errors.Is(err, context.Canceled) {
		t.Errorf("best play: got %v, want the work cancelled", err)
	}
}
