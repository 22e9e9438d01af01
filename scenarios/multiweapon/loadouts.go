package multiweapon

import (
	"fmt"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/d20"
)

// A loadout is a way to fight with two hands.
type loadout struct {
	name    string
	fighter d20.Fighter
}

var loadouts = []loadout{
	{"longsword and dagger", fighter(d20.Longsword, d20.Dagger)},
	{"longsword and short sword", fighter(d20.Longsword, d20.ShortSword)},
	{"two short swords", fighter(d20.ShortSword, d20.ShortSword)},
	{"two longswords", fighter(d20.Longsword, d20.Longsword)},
}

// A training is a routine and a level of Multi-Weapon Style.
type training struct {
	name    string
	routine d20.Routine
	style   int
}

var (
	untrained = training{name: "best routine", routine: d20.BestRoutine}
	trained   = training{name: "best routine, style 2", routine: d20.BestRoutine, style: 2}
	trainings = []training{
		{name: "usual routine"}, untrained,
		{name: "best routine, style 1", routine: d20.BestRoutine, style: 1}, trained,
		{name: "best routine, style 3", routine: d20.BestRoutine, style: 3},
	}
)

const loneName = "longsword alone"

func (g game) challenge(f d20.Fighter, t training) d20.Duel {
	f.Routine, f.Style = t.routine, t.style
	foe := fighter(d20.Greatsword)
	foe.Name = "Greatsword"
	return g.duel(f, foe)
}

func duelName(loadout string, t training) string {
	return fmt.Sprintf("Against a greatsword: %s, %s", loadout, t.name)
}

func (g game) loadoutDuels() []scenarios.NamedDuel {
	duels := []scenarios.NamedDuel{{Name: duelName(loneName, trainings[0]), Matchup: g.challenge(fighter(d20.Longsword), trainings[0])}}
	for _, l := range loadouts {
		for _, t := range trainings {
			duels = append(duels, scenarios.NamedDuel{Name: duelName(l.name, t), Matchup: g.challenge(l.fighter, t)})
		}
	}
	return duels
}

func (g game) againstGreatsword() scenarios.Topic {
	claim := func(id, says string, t training) scenarios.Claim {
		c := scenarios.Claim{
			ID: id, Says: says, Over: "four pairs of weapons, with the best routine",
			Want: scenarios.Fair(), Question: true, Recorded: scenarios.Refuted,
		}
		for _, l := range loadouts {
			c.Cases = append(c.Cases, scenarios.Case{Name: l.name, Measure: scenarios.Score(g.challenge(l.fighter, t))})
		}
		return c
	}
	plain := claim("fair-against-greatsword", "Two weapons are a fair match for a greatsword", untrained)
	styled := claim("fair-with-style", "With two levels of style, two weapons are a fair match for a greatsword", trained)
	control := scenarios.Claim{
		ID: "longsword-fair-against-greatsword", Says: "A longsword alone is a fair match for a greatsword", Over: "base attack +11 and AC 20, with no shield",
		Measure: scenarios.Score(g.challenge(fighter(d20.Longsword), trainings[0])), Want: scenarios.Fair(), Question: true, Recorded: scenarios.Refuted,
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{plain, control, styled},
		Explain: func(e *scenarios.Evidence) (string, string) {
			_, best := e.Extremes(plain.Cases)
			alone := e.Words(control.Measure)
			return fmt.Sprintf("Against a greatsword, untrained pairs score %s, and a longsword alone %s", e.Span(plain.Cases), alone),
				fmt.Sprintf("The text makes no claim about balance, and d20 3.5 stands in for its base game. Against a greatsword, at base attack +11 and AC 20, "+
					"a longsword alone scores %s, and four pairs of weapons in their best routines %s; the strongest is %s. "+
					"With two levels of Multi-Weapon Style the pairs score %s.",
					alone, e.Span(plain.Cases), best.Name, e.Span(styled.Cases))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			rows := []scenarios.ScoreRow{{Duel: duelName(loneName, trainings[0]), Label: loneName, Series: trainings[0].name}}
			for _, l := range loadouts {
				for _, t := range trainings {
					rows = append(rows, scenarios.ScoreRow{Duel: duelName(l.name, t), Label: l.name, Series: t.name})
				}
			}
			return []scenarios.Figure{{Name: "variants", Chart: e.ScoreChart("Two weapons against a greatsword, at base attack +11 and AC 20", rows...)}}
		},
	}
}
