package scenarios_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/fifth"
)

// The foe never attacks and outlasts three rounds, in each of which the paladin
// hits half the time. It spends min(hits, 2) smites: (3×1 + 3×2 + 1×2) / 8.
func TestMeanMark(t *testing.T) {
	duel, err := fifth.System().Parse("name=Paladin hp=1 weapon=1 smite=1 smites=2", "hp=20 ac=11 weapon=none")
	if err != nil {
		t.Fatal(err)
	}
	study := func(name string) scenarios.Study {
		return studyOf(
			scenarios.Claim{Measure: scenarios.MeanMark(duel, "Paladin", name), Want: scenarios.Printed("1.375")},
			scenarios.Claim{Measure: scenarios.MeanRounds(duel), Want: scenarios.Printed("3.000")},
		)
	}
	for _, method := range []engine.Method{engine.Auto, engine.Exact, engine.Dice} {
		results := runStudy(t, engine.Settings{Method: method, Fights: 2000, MaxRounds: 3}, study("smites spent"))
		if failed := results.Failures(); len(failed) > 0 {
			t.Errorf("%v: %+v", method, failed)
		}
		wantNear(t, "smites spent", *results.Claims[0].Exact, 11.0/8)
	}
	_, err = scenarios.Run(t.Context(), withSettings(engine.Settings{Fights: 10, MaxRounds: 3}), study("slots"))
	if !errors.Is(err, engine.ErrInput) || !strings.Contains(err.Error(), `it has "smites spent" of Paladin`) {
		t.Errorf("an unknown mark gives %v", err)
	}
}

// Half of attacks hit, and with vex three quarters of those that follow a hit.
func TestARuleThatPaysFromRoundTwo(t *testing.T) {
	plain, err := fifth.System().Parse("hp=9 weapon=1", "hp=9 ac=11 weapon=none")
	if err != nil {
		t.Fatal(err)
	}
	vex, _ := plain.With("a.mastery", "vex")
	gain := func(rounds int) scenarios.Measure {
		return scenarios.DamageOver(vex, rounds).Minus(scenarios.DamageOver(plain, rounds))
	}
	study := studyOf(
		scenarios.Claim{Says: "at once", Measure: scenarios.Damage(vex).Minus(scenarios.Damage(plain)), Want: scenarios.Above(0), Recorded: scenarios.Refuted},
		scenarios.Claim{Says: "later", Measure: gain(2), Want: scenarios.Above(0)},
		scenarios.Claim{Says: "hits", Measure: scenarios.HitChanceOver(vex, 2), Want: scenarios.Above(0.5)},
		scenarios.Claim{Says: "safe", Measure: scenarios.Losses(vex), Want: scenarios.Below(0.01)},
	)
	for _, method := range []engine.Method{engine.Auto, engine.Exact, engine.Dice} {
		claims := runStudy(t, engine.Settings{Method: method, Fights: 2000}, study).Claims
		for i, want := range []struct {
			value float64
			note  string
		}{{0, "over round 1,"}, {0.0625, "over rounds 1 and 2,"}, {0.5625, "over rounds 1 and 2,"}, {0, "found 0%."}} {
			if wantNear(t, claims[i].Says, *claims[i].Exact, want.value); !strings.Contains(claims[i].Note, want.note) || claims[i].Failure != "" {
				t.Errorf("%v: %+v, want a note with %q", method, claims[i], want.note)
			}
		}
	}
	_, err = scenarios.Verify(t.Context(), engine.Options{}, studyOf(scenarios.Claim{Says: "none", Measure: gain(0), Want: scenarios.Above(0)}))
	wantRefusal(t, err, "counts 0 rounds")
}
