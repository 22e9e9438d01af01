package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/engine"
)

func TestEveryDuelFitsItsExactOdds(t *testing.T) {
	var out strings.Builder
	duels := slices.Concat(measure.References, measure.Others)
	if err := run(t.Context(), &out, duels, engine.Settings{Fights: 2_000_000, Seed: 1}); err != nil {
		t.Errorf("%v\n%s", err, &out)
	}
	if n := strings.Count(out.String(), "last round"); n != len(duels) {
		t.Errorf("tested the rounds of %d duels, want %d", n, len(duels))
	}
}
