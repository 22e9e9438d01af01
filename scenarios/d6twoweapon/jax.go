package d6twoweapon

import (
	"fmt"
	"strconv"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

// The text gives Jax's skills, weapons and actions. All else is assumed.
var (
	jax = d6.Fighter{
		Name: "Jax", Skill: whole(7), Dodge: whole(6), Strength: whole(3), Perception: whole(3),
		Weapon: d6.BlasterPistol, OffHand: d6.BlasterPistol, Actions: 2, Pair: d6.OnActions(2), Target: sim.Spread,
	}
	stormtrooper = d6.Fighter{
		Name: "Stormtrooper", Skill: whole(3), Dodge: whole(3), Strength: whole(2), Armor: whole(1), Weapon: d6.BlasterRifle,
	}

	jaxAssumed = fmt.Sprintf("Jax is taken to have Strength %v and Perception %v, and to repeat his round in the open; each stormtrooper to have "+
		"blaster %v and dodge %v after armour, Strength %v, %v of armour and a blaster rifle.",
		jax.Strength, jax.Perception, stormtrooper.Skill, stormtrooper.Dodge, stormtrooper.Strength, stormtrooper.Armor)
)

const (
	// squad fits the example, where he fires at two and others remain.
	squad        = 4
	largestSquad = 5
	mostSolved   = 2 // stormtroopers; with more the fight is too large
)

func (g game) ambush(troopers int) sim.Matchup {
	foes := stormtrooper
	foes.Count = troopers
	duel := g.duel(jax, foes, dice.WildAdd)
	if troopers > mostSolved {
		return scenarios.ByDice(duel)
	}
	return duel
}

func (g game) jaxDuels() []scenarios.NamedDuel {
	return []scenarios.NamedDuel{{Name: fmt.Sprintf("Jax against %d stormtroopers", squad), Matchup: g.ambush(squad)}}
}

func (g game) jaxSurvives() scenarios.Topic {
	claim := scenarios.Claim{
		ID: "jax-survives", Says: "Jax is likely to outlast the squad",
		Over:    fmt.Sprintf("a fight to the finish with %d stormtroopers", squad),
		Measure: scenarios.Wins(g.ambush(squad)), Want: scenarios.Above(0.5), Question: true, Recorded: scenarios.Refuted,
	}
	topic := scenarios.Topic{Claims: []scenarios.Claim{claim}}
	var odds []scenarios.Case
	for troopers := 1; troopers <= largestSquad; troopers++ {
		wins := scenarios.Wins(g.ambush(troopers))
		odds, topic.Needs = append(odds, scenarios.Case{Name: strconv.Itoa(troopers), Measure: wins}), append(topic.Needs, wins)
	}
	topic.Explain = func(e *scenarios.Evidence) (string, string) {
		c := e.Claim(claim.ID)
		answer := map[scenarios.Verdict]string{scenarios.Holds: "Probably", scenarios.Refuted: "Probably not", scenarios.Inconclusive: "Too close to call"}[c.Verdict]
		favoured, _ := e.Sift(odds, claim.Want)
		headline := fmt.Sprintf("Will Jax survive? %s against %d stormtroopers (%s)", answer, squad, c.Found)
		// The text does not say how many there are, and the answer turns on it.
		if n := len(favoured); n > 0 && c.Verdict == scenarios.Refuted {
			headline += fmt.Sprintf(", probably against %d", n)
		}
		return headline,
			fmt.Sprintf("In a fight to the finish with a squad of %d stormtroopers, Jax is left standing %s of the time. "+
				"He beats one %s of the time and two %s, and the odds are with him against %s. %s",
				squad, c.Found, e.Words(odds[0].Measure), e.Words(odds[1].Measure), prose.If(len(favoured) > 0, fmt.Sprintf("up to %d", len(favoured)), "none"), jaxAssumed)
	}
	topic.Draw = func(e *scenarios.Evidence) []scenarios.Figure {
		return []scenarios.Figure{{Name: "jax", Chart: plots.Bars{
			Title:    "Will Jax survive?",
			Subtitle: fmt.Sprintf("Exact against up to %d; simulated, with 95%% intervals, against more. Each is assumed to shoot a rifle at %v.", mostSolved, stormtrooper.Skill),
			X:        plots.Axis{Label: "Stormtroopers", Names: prose.Names(odds)},
			Y:        plots.Axis{Label: "Jax is left standing", Unit: plots.Percent, Max: 1},
			Points:   e.Series("", odds).Points,
		}}}
	}
	return topic
}
