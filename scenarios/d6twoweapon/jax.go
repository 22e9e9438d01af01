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

// A tactic is how the stormtroopers spend every round. The text shows one round
// only, and Jax's odds turn on what they do afterwards.
type tactic struct {
	id, name       string
	actions, moves int
	recorded       scenarios.Verdict // on whether Jax is likely to win
}

var (
	moving   = tactic{"jax-survives-moving", "move, then fire", 2, 1, scenarios.Holds} // as in the text's round
	standing = tactic{"jax-survives", "never move", 1, 0, scenarios.Refuted}
	tactics  = []tactic{moving, standing}
)

func (g game) firefight(troopers int, t tactic) sim.Matchup {
	foes := stormtrooper
	foes.Count, foes.Actions, foes.Moves = troopers, t.actions, t.moves
	duel := g.duel(jax, foes, dice.WildAdd)
	if troopers > mostSolved {
		return scenarios.ByDice(duel)
	}
	return duel
}

func (t tactic) foes(troopers int) string {
	return fmt.Sprintf("%d stormtroopers who %s", troopers, t.name)
}

func (g game) jaxDuels() []scenarios.NamedDuel {
	var duels []scenarios.NamedDuel
	for _, t := range tactics {
		duels = append(duels, scenarios.NamedDuel{Name: "Jax against " + t.foes(squad), Matchup: g.firefight(squad, t)})
	}
	return duels
}

// jaxQuestions asks whether Jax is likely to beat the squad, and one of any size.
func (g game) jaxQuestions(t tactic) (ofSquad, ofAnySize scenarios.Claim) {
	ofSquad = scenarios.Claim{
		ID: t.id, Says: "Jax is likely to outlast " + t.foes(squad), Over: "a fight to the finish",
		Measure: scenarios.Wins(g.firefight(squad, t)), Want: scenarios.Above(0.5), Question: true, Recorded: t.recorded,
	}
	ofAnySize = ofSquad
	ofAnySize.ID, ofAnySize.Says, ofAnySize.Measure = ofSquad.ID+"-any-squad", "Jax is likely to outlast any squad of up to "+t.foes(largestSquad), scenarios.Measure{}
	for troopers := 1; troopers <= largestSquad; troopers++ {
		ofAnySize.Cases = append(ofAnySize.Cases, scenarios.Case{Name: "a squad of " + strconv.Itoa(troopers), Measure: scenarios.Wins(g.firefight(troopers, t))})
	}
	return ofSquad, ofAnySize
}

func (g game) jaxSurvives() scenarios.Topic {
	moves, movesBySize := g.jaxQuestions(moving)
	stands, standsBySize := g.jaxQuestions(standing)
	return scenarios.Topic{
		Claims: []scenarios.Claim{moves, stands, movesBySize, standsBySize},
		Explain: func(e *scenarios.Evidence) (string, string) {
			favoured := func(c scenarios.Claim) string {
				held, _ := e.Sift(c.Cases, c.Want)
				return prose.Share(len(held), len(c.Cases))
			}
			return fmt.Sprintf("Jax's odds against %d troopers: %s if they move as in the text, %s if not",
					squad, e.Words(moves.Measure), e.Words(stands.Measure)),
				fmt.Sprintf("In the text the stormtroopers move before they fire, which costs them a die and gives Jax the first shot. "+
					"If %d of them do that every round, he is left standing %s of the time; if they never move, %s. "+
					"Against squads of 1 to %d, the odds are with him at %s sizes if they move, and at %s if not. %s",
					squad, e.Words(moves.Measure), e.Words(stands.Measure), largestSquad, favoured(movesBySize), favoured(standsBySize), jaxAssumed)
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			return []scenarios.Figure{{Name: "jax", Chart: plots.Lines{
				Title:    "Will Jax survive? It turns on whether the stormtroopers move",
				Subtitle: fmt.Sprintf("Exact against up to %d; simulated, with 95%% intervals, against more. Each is assumed to shoot a rifle at %v.", mostSolved, stormtrooper.Skill),
				Y:        plots.Axis{Label: "Jax is left standing", Unit: plots.Percent, Max: 1},
				Series: []plots.Series{
					e.Series("they "+moving.name+", as in the text's round", movesBySize.Cases),
					e.Series("they "+standing.name, standsBySize.Cases),
				},
			}}}
		},
	}
}
