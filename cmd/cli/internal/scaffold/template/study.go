package main

import (
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

func study() scenarios.Study {
	duelist := bx.Fighter{Name: "Duelist", HP: dice.Number(10), Armor: bx.Leather, Weapon: bx.Sword, OffHand: bx.Dagger}
	guard := bx.Fighter{Name: "Guard", HP: dice.Number(10), Armor: bx.Leather, Weapon: bx.Sword, Shield: true}
	before := bx.Duel{A: duelist, B: guard}
	after := bx.Duel{A: duelist, B: guard, Rules: bx.Rules{House: []sim.HouseRule[bx.Fighter]{grudge}}}

	return scenarios.Study{
		Name:   "grudge",
		Title:  "What a grudge changes",
		System: game,
		Duels: []scenarios.NamedDuel{
			{Name: "by the book", Matchup: before},
			{Name: "with grudges", Matchup: after},
		},
		Claims: []scenarios.Claim{{
			ID:      "fair",
			Says:    "With grudges, two weapons are a fair match for sword and shield",
			Measure: scenarios.Score(after),
			Want:    scenarios.Fair(),
		}, {
			ID:      "shorter",
			Says:    "Grudges make the fight shorter",
			Measure: scenarios.MeanRounds(before).Minus(scenarios.MeanRounds(after)),
			Want:    scenarios.Above(0),
		}},
	}
}
