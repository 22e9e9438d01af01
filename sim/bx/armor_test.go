package bx_test

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

func TestABareNumberIsNoArmour(t *testing.T) {
	for _, bare := range []bx.Armor{5, 14, -1} {
		f := bx.Fighter{HP: dice.Number(5), Armor: bare}
		if _, err := (bx.Duel{A: f, B: f}).Fight(); err == nil || !strings.Contains(err.Error(), "bx.AC(") {
			t.Errorf("Armor: %d gave %v", bare, err)
		}
	}
}
