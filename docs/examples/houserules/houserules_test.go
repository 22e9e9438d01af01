package houserules_test

import (
	"math"
	"testing"

	"github.com/riposte-sim/riposte/docs/examples/houserules"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

func with(rule sim.HouseRule[bx.Fighter]) bx.Rules {
	return bx.Rules{House: []sim.HouseRule[bx.Fighter]{rule}}
}

// scores checks A's score in all three ways.
func scores(t *testing.T, m sim.Matchup, want float64) {
	t.Helper()
	for method, way := range map[engine.Method]engine.Way{engine.Auto: engine.ByTables, engine.Dice: engine.ByDice} {
		const fights = 50_000
		r, err := engine.Run(t.Context(), m, engine.Options{Settings: engine.Settings{Method: method, Fights: fights, Seed: 1}})
		if err != nil {
			t.Fatal(err)
		}
		if method == engine.Auto && math.Abs(r.Exact.AScore-want) > 1e-9 {
			t.Errorf("exact score %v, want %v", r.Exact.AScore, want)
		}
		if got := r.Simulated; got.Way != way || math.Abs(got.AScore.Value-want) > 4*0.5/math.Sqrt(fights) {
			t.Errorf("score %v by %s, want %v by %s", got.AScore.Value, got.Way, want, way)
		}
	}
}

func TestExploding(t *testing.T) {
	// An exploding die of n sides shows kn+r, for r from 1 to n-1, once in n^(k+1).
	exploding := func(hit, sides float64) blow {
		b := blow{0: 1 - hit}
		for total := 1; total < 200; total++ {
			if n := int(sides); total%n != 0 {
				b[total] = hit / math.Pow(sides, float64(total/n+1))
			}
		}
		return b
	}
	scores(t, bx.Duel{
		A:     bx.Fighter{HP: dice.Number(11), Weapon: bx.Dagger, Armor: bx.Mail},
		B:     bx.Fighter{HP: dice.Number(9), Weapon: bx.Sword},
		Rules: with(houserules.Exploding[bx.Fighter]()),
	}, bruteForce(11, 9, exploding(11.0/20, 4), exploding(7.0/20, 8), false))
}

func TestSoak(t *testing.T) {
	// A's 1d8 hits on 11, for the shield, and loses 1 to leather. B's 1d6 hits on
	// 10, and loses 3 to plate.
	scores(t, bx.Duel{
		A:     bx.Fighter{HP: dice.Number(4), Weapon: bx.Sword, Armor: bx.Plate},
		B:     bx.Fighter{HP: dice.Number(12), Armor: bx.Leather, Shield: true},
		Rules: with(houserules.Soak),
	}, bruteForce(4, 12, faces(10.0/20, 0, 1, 2, 3, 4, 5, 6, 7), faces(11.0/20, 0, 0, 0, 1, 2, 3), false))
}

func TestSecondWind(t *testing.T) {
	a, b := bx.Fighter{HP: dice.Number(8)}, bx.Fighter{HP: dice.Number(10), Weapon: bx.Dagger}
	scores(t, bx.Duel{A: a, B: b, Rules: with(houserules.SecondWind)},
		bruteForce(8, 10, faces(11.0/20, 1, 2, 3, 4, 5, 6), faces(11.0/20, 1, 2, 3, 4), true))
}

// If B knew A's choice before making its own, B would have an edge.
func TestSecondWindFavoursNeitherSide(t *testing.T) {
	twin := bx.Fighter{HP: dice.Number(8)}
	scores(t, bx.Duel{A: twin, B: twin, Rules: with(houserules.SecondWind)}, 0.5)
}

func TestTheFallenTakeNoSecondWind(t *testing.T) {
	hero, rats := bx.Fighter{HP: dice.Number(4)}, bx.Fighter{HP: dice.Number(2), Weapon: bx.Dagger, Count: 2}
	tactics, err := engine.BestPlay(t.Context(), bx.Duel{A: hero, B: rats, Rules: with(houserules.SecondWind)}, engine.Settings{})
	if err != nil || len(tactics.Choices) != 3 {
		t.Fatalf("%d choices, error %v", len(tactics.Choices), err)
	}
	for _, choice := range tactics.Choices {
		for _, decision := range choice.Decisions {
			if decision.HP[choice.Chooser] == 0 {
				t.Errorf("member %d chooses at hit points %v", choice.Chooser, decision.HP)
			}
		}
	}
}
