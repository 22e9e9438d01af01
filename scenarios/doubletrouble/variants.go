package doubletrouble

import (
	"fmt"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
)

var stances = []struct {
	bx.Stance
	name string
}{{bx.Strike, "strike"}, {bx.Parry, "parry"}, {bx.Best, "best play"}}

var allFoes = []foe{loneSword, shield, twoHander}

func variantName(kind foe, v variant, stance string) string {
	return fmt.Sprintf("Against %s: %s, %s", kind.name, v.name, stance)
}

// variantDuels are every stance under every variant, against every foe.
func (g game) variantDuels() []scenarios.NamedDuel {
	var duels []scenarios.NamedDuel
	for _, kind := range allFoes {
		for _, v := range allVariants {
			for _, s := range stances {
				duels = append(duels, scenarios.NamedDuel{
					Name: variantName(kind, v, s.name), Matchup: g.duel(usual.duelist(s.Stance), usual.foe(kind), v.rules),
				})
			}
		}
	}
	return duels
}

func (g game) variants() scenarios.Topic {
	return scenarios.Topic{Detail: true, Explain: g.explainVariants, Draw: func(e *scenarios.Evidence) []scenarios.Figure {
		var figures []scenarios.Figure
		for _, kind := range allFoes {
			var rows []scenarios.ScoreRow
			for _, v := range allVariants {
				for _, s := range stances {
					rows = append(rows, scenarios.ScoreRow{Duel: variantName(kind, v, s.name), Label: v.name, Series: s.name})
				}
			}
			title := fmt.Sprintf("Sword and dagger against %s, at %s", kind.name, usualName)
			figures = append(figures, scenarios.Figure{Name: "variants-" + kind.id, Chart: e.ScoreChart(title, rows...)})
		}
		return figures
	}}
}

func (g game) explainVariants(e *scenarios.Evidence) (headline, text string) {
	var spans []string
	var all []scenarios.Case
	for _, kind := range allFoes {
		var scores []scenarios.Case
		for _, v := range allVariants {
			scores = append(scores, scenarios.Case{Name: fmt.Sprintf("“%s” against %s", v.name, kind.name), Measure: g.score(usual, bx.Best, kind, v.rules)})
		}
		spans = append(spans, e.Span(scores)+" against "+kind.name)
		if kind.id != loneSword.id {
			all = append(all, scores...)
		}
	}
	least, most := e.Extremes(all)
	return fmt.Sprintf("Against shield or two-hander at %s, variants put best play at %s", usualName, e.Span(all)),
		fmt.Sprintf("Over %d rule variants at %s, best play scores %s. Leaving aside the sword alone, the duelist does best with %s, and worst with %s.",
			len(allVariants), usualName, prose.List(spans), most.Name, least.Name)
}
