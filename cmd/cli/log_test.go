package cli_test

import (
	"context"
	"io"
	"strings"
	"testing"
)

// A stoppingWriter ends the run as soon as anything is printed.
type stoppingWriter struct {
	strings.Builder
	stop context.CancelFunc
}

func (w *stoppingWriter) Write(p []byte) (int, error) {
	w.stop()
	return w.Builder.Write(p)
}

// The simulation would take days, so the test ends only if the log comes first.
func TestALogDoesNotWaitForTheOdds(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	out := &stoppingWriter{stop: stop}
	status := riposte().Run(ctx, []string{"duel", "bx", "hp=9 count=100", "hp=9 count=100", "--fights", "1e12", "--log", "2"}, out, io.Discard)
	if status != 130 || !strings.HasPrefix(out.String(), "Fight 2, with seed 1\n") || !strings.Contains(out.String(), "Round 1\n") {
		t.Errorf("exit status %d, output %.200q", status, out)
	}
}
