// Package fifthweapons is a study of the fifth edition: two weapons against a great
// weapon and against sword and shield, and when -5/+10 and a smite pay.
package fifthweapons

import (
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
)

// Study returns the study. Any house rules are on in all its fights, to show
// which of its answers they would change.
func Study(house ...sim.HouseRule[fifth.Fighter]) scenarios.Study {
	g := game{house: house}
	return scenarios.Study{
		Name:   "fifth-weapons",
		Title:  "Two weapons in the fifth edition",
		Source: "our own questions, on the rules of the System Reference Documents 5.1 and 5.2",
		System: fifth.System(house...),
		Assumes: []string{
			"These questions are the study's own, and fault no text.",
			"A fighter has 12 hit points and 8 more a level, AC 16 and from level 5 AC 18, and an ability modifier of +3, +4 from level 4 and +5 from level 6. It attacks twice from level 5, three times from 11 and four at 20.",
			"Two short blades have the two-weapon style, a greatsword the great-weapon style, and a longsword the duelling style and a shield.",
			"Under the rules of 2024 the main weapons have vex, graze and sap. Under both there are no feats, subclasses, magic items, Action Surge or Second Wind, any of which can change the order.",
			"Damage a round is the mean of the first three rounds, against the armour of that level without a shield.",
			prose.FairMeans,
		},
		Duels:  g.levelFiveDuels(),
		Topics: []scenarios.Topic{g.styles(of2014), g.styles(of2024), g.power(), g.smites()},
	}
}

// A game makes the study's fights.
type game struct {
	house []sim.HouseRule[fifth.Fighter]
}

func (g game) duel(a, b fifth.Fighter) fifth.Duel {
	return fifth.Duel{A: a, B: b, Rules: fifth.Rules{House: g.house}}
}

// damage is what a fighter deals a round to an armour class, over some rounds.
func (g game) damage(by fifth.Fighter, ac, rounds int) scenarios.Measure {
	// Nobody is hurt, so levels that differ only in these share their work.
	by.HP, by.AC = dice.Number(1), nil
	return scenarios.DamageOver(g.duel(by, fifth.Fighter{Name: "Target", HP: by.HP, AC: new(ac), Weapon: fifth.None}), rounds)
}
