package doubletrouble

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// noAdvantage is the gain in score below which an even fight stays fair.
var noAdvantage = scenarios.Below(0.05)

// choosing is what the best stance in each round adds to keeping the better one.
func (g game) choosing(p pairing, kind foe, rules bx.Rules) scenarios.Measure {
	return g.score(p, bx.Best, kind, rules).Minus(g.betterStance(p, kind, rules))
}

// freedom asks what the choice of stance is worth under the basic rule.
func (g game) freedom() scenarios.Topic {
	worth := func(kind foe) []scenarios.Case {
		cases := grid(func(p pairing) scenarios.Measure { return g.choosing(p, kind, bx.Rules{}) })
		for i := range cases {
			cases[i].Name += " against " + kind.name
		}
		return cases
	}
	claim := scenarios.Claim{
		ID: "choice-no-advantage", Says: "The freedom to change stance is worth less than 5 points of score",
		Over:  everyPairing + ", against sword and shield and a two-handed sword",
		Cases: slices.Concat(worth(shield), worth(twoHander)), Want: noAdvantage, Question: true,
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{claim}, Detail: true,
		Explain: func(e *scenarios.Evidence) (string, string) {
			_, most := e.Extremes(claim.Cases)
			gain := scenarios.FormatPoints(e.Value(most.Measure))
			return fmt.Sprintf("The freedom to change stance is worth up to %s of score", gain),
				fmt.Sprintf("A duelist who picks the best stance in every round, knowing both sides' hit points, gains up to %s over one who keeps "+
					"the better stance all fight, the most at %s. So under the basic rule the choice gives %s.", gain, most.Name,
					prose.If(e.Claim(claim.ID).Verdict == scenarios.Holds,
						"versatility and no real advantage (under 5 points), as the text intends", "5 points or more, which is our own bound for a real advantage"))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			gain := plots.Axis{Label: "Score gained", Unit: plots.Percent}
			figures := figure("freedom", plots.Panels{
				Title:    "What the freedom to change stance is worth",
				Subtitle: "Exact score with best play, less that of the better fixed stance. At level 13 in clothing only a 1 misses, in either stance.",
				Charts: []plots.Chart{
					levelLines(e, "Against "+shield.name, gain, worth(shield)),
					levelLines(e, "Against "+twoHander.name, gain, worth(twoHander)),
				},
			})
			for _, chart := range e.TacticsCharts(g.duel(usual.duelist(bx.Best), usual.foe(shield), bx.Rules{})) {
				if stances, ok := chart.(plots.CategoryMap); ok {
					stances.Title = fmt.Sprintf("When to strike and when to parry, against %s at %s", shield.name, usualName)
					chart = stances
				}
				figures = append(figures, figure("tactics", chart)...)
			}
			return figures
		},
	}
}

// freedomWithOptions asks the same under each of the text's optional rules.
func (g game) freedomWithOptions() scenarios.Topic {
	// The strict option differs only when a 20 is needed, which in mail it never is.
	options := slices.DeleteFunc(slices.Clone(textOptions), func(v variant) bool { return v.rules.OffHandDamage == bx.OffHandStrict })
	topic := scenarios.Topic{Detail: true}
	var cases []scenarios.Case
	best := map[string]scenarios.Measure{} // the score of best play, by the case's name
	for _, v := range options {
		for l, level := range levels {
			p, name := pairing{level: level, armor: bx.Mail}, fmt.Sprintf("“%s” at %s", v.name, levelNames[l])
			best[name] = g.score(p, bx.Best, shield, v.rules)
			gain := best[name].Minus(g.betterStance(p, shield, v.rules))
			cases, topic.Needs = append(cases, scenarios.Case{Name: name, Measure: gain}), append(topic.Needs, gain)
		}
	}
	topic.Explain = func(e *scenarios.Evidence) (string, string) {
		_, most := e.Extremes(cases)
		gain := scenarios.FormatPoints(e.Value(most.Measure))
		small, _ := e.Sift(cases, noAdvantage)
		return fmt.Sprintf("With optional rules, the freedom to change stance is worth up to %s in mail", gain),
			fmt.Sprintf("In mail against sword and shield, choosing the stance each round adds most with %s: %s over the better fixed stance, for a score of %s. "+
				"It adds less than 5 points in %s combinations of optional rule and level. A fixed parrier makes a sacrifice at the first chance, "+
				"so under those rules the gain includes choosing its moment.", most.Name, gain, e.Words(best[most.Name]), prose.Share(len(small), len(cases)))
	}
	topic.Draw = func(e *scenarios.Evidence) []scenarios.Figure {
		chart := plots.Heatmap{
			Title:    "What the freedom to change stance is worth, under each optional rule",
			Subtitle: "Exact points of score that best play adds to the better fixed stance, in mail against sword and shield.",
			X:        plots.Axis{Names: levelNames}, Value: plots.Axis{Label: "Points"},
		}
		for i, v := range options {
			var row []plots.Cell
			for _, c := range cases[i*len(levels):][:len(levels)] {
				points := max(0, 100*e.Value(c.Measure))
				row = append(row, plots.Cell{Value: points, Text: phrase.Fixed(points, 1)})
			}
			chart.Y.Names, chart.Cells = append(chart.Y.Names, v.name), append(chart.Cells, row)
		}
		return figure("freedom-options", chart)
	}
	return topic
}
