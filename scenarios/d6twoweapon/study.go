// Package d6twoweapon is the study of "Two Weapon Fighting", a house rule for Star
// Wars D6 that lets one action use both weapons, at a cost in dice. It plays the
// text's two examples, and asks when the pair is worth its cost.
package d6twoweapon

import (
	"slices"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Study returns the study. Any house rules are on in all its fights, to show
// which of its answers they would change.
func Study(house ...sim.HouseRule[d6.Fighter]) scenarios.Study {
	g := game{house: house}
	return scenarios.Study{
		Name:   "d6-two-weapon",
		Title:  "Two weapon fighting in Star Wars D6",
		Source: `"Two Weapon Fighting", a house rule for Star Wars D6 at toris.magriller.net`,
		System: d6.System(house...),
		Assumes: []string{
			"The questions about balance are the study's own. The text asserts nothing about it.",
			"Duelists have Strength 3D and the same skill. Gunfighters have blaster pistols and dodge at 4D unless said otherwise; knife fighters parry at their skill.",
			"The text gives only Jax's skills, and no figures for his foes. " + jaxAssumed,
			"Unlike the base game, the winner of initiative never chooses to go last, a side acts in listed order and not by Perception, " +
				"and a reaction never uses up a declared action. Wounds do not lower Perception, and the wounded do not fall prone.",
			prose.FairMeans,
		},
		Duels: slices.Concat(g.variantDuels(), g.jaxDuels()),
		Topics: []scenarios.Topic{
			vorlanExample(), jaxExample(), g.jaxSurvives(), g.againstOneAttack(), g.againstTwoActions(), g.parryDie(), g.variants(),
		},
	}
}

// A game makes the study's fights.
type game struct{ house []sim.HouseRule[d6.Fighter] }

func (g game) duel(a, b d6.Fighter, wild dice.Wild) d6.Duel {
	return d6.Duel{A: a, B: b, Rules: d6.Rules{Wild: wild, House: g.house}}
}

// whole returns a code with no pips.
func whole(n int) dice.Code { return dice.Code{Dice: n} }
