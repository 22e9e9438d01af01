package sim_test

import (
	"math"
	"testing"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Against a harmless foe, the second of 1d2 is there in half of the second fights too.
func TestAPartysNumberIsRolledOnce(t *testing.T) {
	duel, err := bx.System().Parse("hp=1 count=1d2", "hp=1 weapon=none")
	if err != nil {
		t.Fatal(err)
	}
	fights, err := sim.InARow(dice.Expr{}, duel, duel)
	if err != nil {
		t.Fatal(err)
	}
	if odds, err := exactly(t, fights[1], 0); err != nil || math.Abs(odds.Survival[1]-0.5) > 1e-9 {
		t.Errorf("got %+v (%v)", odds, err)
	}
}
