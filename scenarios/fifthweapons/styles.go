package fifthweapons

import (
	"fmt"
	"strconv"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// countedRounds is enough for vex to pay, as it does from the second attack on.
const countedRounds = 3

func (g game) dealt(b build, level int, rules edition) scenarios.Measure {
	return g.damage(b.at(level, rules), armorClass(level), countedRounds)
}

// score is that of two weapons, against a rival of the same level.
func (g game) score(rival build, level int, rules edition) scenarios.Measure {
	return scenarios.Score(g.duel(twoWeapons.at(level, rules), rival.at(level, rules)))
}

func (g game) levelFiveDuels() (duels []scenarios.NamedDuel) {
	for _, rules := range []edition{of2014, of2024} {
		for _, rival := range rivals {
			duels = append(duels, scenarios.NamedDuel{
				Name:    fmt.Sprintf("Two weapons against %s, at level 5 in %v", rival.name, rules),
				Matchup: g.duel(twoWeapons.at(5, rules), rival.at(5, rules)),
			})
		}
	}
	return duels
}

// A verdict is the levels at which two weapons deal more than a rival, at which
// they win more often, and at which those two disagree.
type verdict struct{ dealsMore, winsMore, disagree []int }

func (g game) judge(e *scenarios.Evidence, rival build, rules edition) (v verdict) {
	for level := 1; level <= topLevel; level++ {
		deals := e.Value(g.dealt(twoWeapons, level, rules)) > e.Value(g.dealt(rival, level, rules))
		wins := e.Value(g.score(rival, level, rules)) > 0.5
		if deals {
			v.dealsMore = append(v.dealsMore, level)
		}
		if wins {
			v.winsMore = append(v.winsMore, level)
		}
		if deals != wins {
			v.disagree = append(v.disagree, level)
		}
	}
	return v
}

// atLevels writes "at levels 1 to 4 and 11", or "at no level".
func atLevels(levels []int) string {
	var runs []string
	for i, from := 0, 0; i < len(levels); i++ {
		if i == len(levels)-1 || levels[i+1] != levels[i]+1 {
			runs = append(runs, strconv.Itoa(levels[from])+prose.If(i > from, " to "+strconv.Itoa(levels[i]), ""))
			from = i + 1
		}
	}
	switch len(levels) {
	case 0:
		return "at no level"
	case 1:
		return "at level " + runs[0]
	case topLevel:
		return "at every level"
	}
	return "at levels " + phrase.And(runs)
}

// styles sets damage a round beside the fight itself, under one edition's rules.
func (g game) styles(rules edition) scenarios.Topic {
	damage := func(b build) []scenarios.Case {
		return byLevel(func(level int) scenarios.Measure { return g.dealt(b, level, rules) })
	}
	scores := func(rival build) []scenarios.Case {
		return byLevel(func(level int) scenarios.Measure { return g.score(rival, level, rules) })
	}
	var topic scenarios.Topic
	for _, cases := range [][]scenarios.Case{damage(twoWeapons), damage(greatWeapon), damage(swordAndShield), scores(greatWeapon), scores(swordAndShield)} {
		for _, c := range cases {
			topic.Needs = append(topic.Needs, c.Measure)
		}
	}
	topic.Explain = func(e *scenarios.Evidence) (headline, text string) {
		disagree := 0
		for _, rival := range rivals {
			v := g.judge(e, rival, rules)
			disagree += len(v.disagree)
			text += fmt.Sprintf("Against %s, two weapons deal more %s, and win more often %s, scoring %s. ",
				rival.name, atLevels(v.dealsMore), atLevels(v.winsMore), e.Span(scores(rival)))
		}
		return fmt.Sprintf("Under the %v rules, damage a round picks the wrong winner in %s duels", rules, prose.Share(disagree, len(rivals)*topLevel)),
			text + "Damage a round leaves out what a shield or a sap saves, who strikes first, and what is wasted on a last blow."
	}
	topic.Draw = func(e *scenarios.Evidence) []scenarios.Figure {
		level := plots.Axis{Label: "Level"}
		dealt := plots.Lines{Title: "Damage a round", X: level, Y: plots.Axis{Label: "Mean of the first three rounds"}}
		fights := plots.Lines{Title: "The fight itself", X: level, Y: plots.Axis{Label: "Score of two weapons", Unit: plots.Percent}, Band: scenarios.FairBand()}
		for _, rival := range rivals {
			dealt.Series = append(dealt.Series, e.Series(rival.name, damage(rival)))
			fights.Series = append(fights.Series, e.Series("against "+rival.name, scores(rival)))
		}
		dealt.Series = append(dealt.Series, e.Series(twoWeapons.name, damage(twoWeapons)))
		return []scenarios.Figure{
			{Name: "damage-" + rules.String(), Chart: titled(dealt, rules)},
			{Name: "fights-" + rules.String(), Chart: titled(fights, rules)},
			{Name: "disagree-" + rules.String(), Chart: g.disagreements(e, rules)},
		}
	}
	return topic
}

func titled(chart plots.Lines, rules edition) plots.Lines {
	chart.Title += fmt.Sprintf(", under the %v rules", rules)
	chart.Subtitle = "Exact, for fighters of equal level with no feats or subclass."
	return chart
}

func (g game) disagreements(e *scenarios.Evidence, rules edition) plots.Heatmap {
	chart := plots.Heatmap{
		Title:     fmt.Sprintf("Where damage a round picks the wrong winner, under the %v rules", rules),
		Subtitle:  "The figure is how much more two weapons deal a round, in percent. The colour is their score in the fight.",
		X:         plots.Axis{Label: "Level"},
		Value:     plots.Axis{Label: "Score", Unit: plots.Percent},
		Center:    0.5,
		MarkLabel: "the one who deals more loses more often",
	}
	for level := 1; level <= topLevel; level++ {
		chart.X.Names = append(chart.X.Names, strconv.Itoa(level))
	}
	for _, rival := range rivals {
		var row []plots.Cell
		for level := 1; level <= topLevel; level++ {
			lead := e.Value(g.dealt(twoWeapons, level, rules))/e.Value(g.dealt(rival, level, rules)) - 1
			row = append(row, plots.Cell{Value: e.Value(g.score(rival, level, rules)), Text: fmt.Sprintf("%+.0f", 100*lead)})
		}
		for _, level := range g.judge(e, rival, rules).disagree {
			row[level-1].Marked = true
		}
		chart.Y.Names, chart.Cells = append(chart.Y.Names, "against "+rival.name), append(chart.Cells, row)
	}
	return chart
}
