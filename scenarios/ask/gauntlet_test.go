package ask_test

import (
	"errors"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Each fight's opening would send members away anew, and shrink the party.
func TestAGauntletRefusesAPartyOfRolledSize(t *testing.T) {
	fight, err := bx.Duel{A: bx.Fighter{HP: dice.Number(2), Count: 2}, B: bx.Fighter{HP: dice.Number(1)}}.Fight()
	if err != nil {
		t.Fatal(err)
	}
	q := ask.Gauntlet{Fights: []sim.Matchup{fight, fight}}
	o := engine.Options{Settings: engine.Settings{Method: engine.Exact}}
	if _, err := q.Run(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	coin := dice.D(1, 2)
	fight.Opening(fight.Step("muster", func(t sim.Table) {
		if t.Roll("number", coin).AtLeast(2) {
			t.Remove(1, sim.Absent)
		}
	}))
	if _, err := q.Run(t.Context(), o); !errors.Is(err, engine.ErrInput) {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestFoesOfRolledNumberAreNotCalledByTheMost(t *testing.T) {
	d, err := bx.System().Parse("hp=2", "hp=1 count=1d2")
	if err != nil {
		t.Fatal(err)
	}
	r, err := ask.Gauntlet{Fights: []sim.Matchup{d}}.Run(t.Context(), engine.Options{Settings: engine.Settings{Method: engine.Exact}})
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Fights[0].Foes; got != "up to 2 foes" {
		t.Errorf("the foes are called %q", got)
	}
}
