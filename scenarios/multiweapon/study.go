// Package multiweapon is the study of "Two-Weapon & Multi-Weapon Fighting" on the
// FullPlate wiki, which trades a d20 fighter's accuracy for bonus attacks. It
// checks the printed penalties, and asks when the trade pays.
package multiweapon

import (
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Study returns the study. Any house rules are on in all its fights, to show
// which of its answers they would change.
func Study(house ...sim.HouseRule[d20.Fighter]) scenarios.Study {
	g := game{house: house}
	return scenarios.Study{
		Name:   "multi-weapon",
		Title:  "Multi-weapon fighting in d20",
		Source: `"Two-Weapon & Multi-Weapon Fighting", FullPlate wiki`,
		System: d20.System(house...),
		Assumes: []string{
			"The questions about balance are the study's own. The text asserts nothing about it.",
			"Fighters are of medium size, with base attack +11, Strength +4, AC 20 and 60 hit points.",
			"Unlike the base game, an unarmed strike deals a lethal 1d3 at every size, and a two-handed weapon takes two hands at every size.",
			prose.FairMeans,
		},
		Duels:  g.loadoutDuels(),
		Topics: []scenarios.Topic{penaltyTables(), rules(), g.againstGreatsword(), g.bonusAttacks(), g.routines()},
	}
}

// A game makes the study's fights.
type game struct{ house []sim.HouseRule[d20.Fighter] }

func (g game) duel(a, b d20.Fighter) d20.Duel {
	return d20.Duel{A: a, B: b, Rules: d20.Rules{House: g.house}}
}

const usualAC = 20

// fighter has as many hands as its weapons take, and at least two.
func fighter(weapon d20.Weapon, offHand ...d20.Weapon) d20.Fighter {
	return d20.Fighter{
		Name: "Fighter", HP: dice.Number(60), AC: new(usualAC), BAB: new(11), Str: 4,
		Weapon: weapon, OffHand: offHand, Hands: max(2, 1+len(offHand)),
	}
}

func target(ac int) d20.Fighter {
	return d20.Fighter{Name: "Target", HP: dice.Number(60), AC: new(ac), Weapon: d20.None}
}
