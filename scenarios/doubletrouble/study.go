// Package doubletrouble is the study of "Double Trouble" (Clerics Wear Ringmail,
// 2020), which gives B/X fighters with two weapons a choice of stance. It checks
// every printed figure, and the claim that the rule grants no advantage.
package doubletrouble

import (
	"slices"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
)

// Study returns the study. Any house rules are on in all its fights, to show
// which of the text's claims they would upset.
func Study(house ...sim.HouseRule[bx.Fighter]) scenarios.Study {
	g := game{house: house}
	return scenarios.Study{
		Name:   "double-trouble",
		Title:  "Double Trouble: two-weapon stances in B/X",
		Source: `"Double Trouble", Clerics Wear Ringmail, 2020`,
		System: bx.System(house...),
		Assumes: []string{
			"The duelist has a sword (d8) and a dagger (d4). Both fighters have the same level, hit points and armour.",
			"Hit points start at 6 and rise by 4 a level. Nobody has a Strength bonus. The two-handed sword deals d10, and the battle axe d8.",
			"The tables of net damage have no column headings. We infer AC 9 to 2 from the tables before them.",
			prose.FairMeans,
		},
		Duels: slices.Concat(g.variantDuels(), g.survivalDuels()),
		Topics: []scenarios.Topic{
			g.againstShield(), g.againstTwoHander(), g.againstAxe(), g.striking(), g.parrying(), g.bothBonuses(), g.twoAttacks(), g.freedom(),
			g.netDamage(), g.gainFromPlusOne(), g.roundCounts(), g.basicTables(), g.workedExamples(), g.survival(),
			g.optionalRules(), g.freedomWithOptions(), g.underEachRule(), g.variants(),
		},
	}
}

// A game makes the study's fights.
type game struct{ house []sim.HouseRule[bx.Fighter] }

func (g game) duel(a, b bx.Fighter, rules bx.Rules) bx.Duel {
	rules.House = g.house
	return bx.Duel{A: a, B: b, Rules: rules}
}
