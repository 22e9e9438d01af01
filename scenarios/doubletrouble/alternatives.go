package doubletrouble

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
)

// This file tries the two rules that the text considers and turns down.

func (g game) bothBonuses() scenarios.Topic {
	cases := grid(func(f footing) scenarios.Measure {
		both := f.duelist(bx.Parry)
		both.Hit = 1
		return scenarios.Score(g.duel(both, f.foe(shield), bx.Rules{}))
	})
	better := scenarios.Claim{
		ID: "both-bonuses-better", Says: "Both bonuses at once would be better than sword and shield",
		Over: everyFooting, Cases: cases, Want: scenarios.Above(0.5), Recorded: scenarios.Refuted,
	}
	plainly := scenarios.Claim{
		ID: "both-bonuses-unfair", Says: "Both bonuses at once would be better than is fair",
		Over: everyFooting, Cases: cases, Want: scenarios.Above(scenarios.FairBand().High), Recorded: scenarios.Refuted,
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{better, plainly},
		Explain: func(e *scenarios.Evidence) (string, string) {
			ahead, unfair := prose.Held(e.Claim(better.ID)), prose.Held(e.Claim(plainly.ID))
			return fmt.Sprintf("Both bonuses at once would be plainly better than a shield in %s fights", jointly(e, plainly)),
				fmt.Sprintf("With +1 to hit and a better armour class at once, a duelist would score %s against sword and shield. "+
					"That is ahead in %s pairings of level and armour%s. It is plainly better, above 55%%, in %s.",
					e.Span(cases), ahead, except(e, better, capped(e, better, g.hitsOnUnguarded())), unfair)
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			return figure("both-bonuses", scoreMap(e, "Both bonuses at once, against sword and shield",
				"Exact score with +1 to hit and to armour class in every round. Fair is 45% to 55%.", cases))
		},
	}
}

// maxPenalty is the most that is taken from both of two attacks.
const maxPenalty = 7

func twice(f footing, main, off int) bx.Fighter {
	fighter := f.duelist(0)
	fighter.Name, fighter.Twice = "Attacks twice", &bx.Twice{Main: -main, Off: -off}
	return fighter
}

// ladder sets two attacks against a striker, at penalties that grow by one hand
// at a time.
func (g game) ladder(f footing) []scenarios.Case {
	var rungs []scenarios.Case
	for total := 0; total <= 2*maxPenalty; total++ {
		main, off := total/2, total-total/2
		rungs = append(rungs, scenarios.Case{
			Name:    fmt.Sprintf("%d/%d", -main, -off),
			Measure: scenarios.Score(g.duel(twice(f, main, off), f.duelist(bx.Strike), bx.Rules{})),
		})
	}
	return rungs
}

func (g game) twoAttacks() scenarios.Topic {
	const over = "levels 1, 4, 7, 10 and 13, in mail"
	match := scenarios.Claim{ID: "twice-can-match", Says: "Two attacks at some penalty are a fair match for a striker", Over: over, Want: scenarios.Fair()}
	rolls := scenarios.Claim{
		ID: "twice-the-rolls", Says: "Two attacks at -2/-4 take about twice a striker's rolls", Over: over, Want: scenarios.Between(1.5, 2.5),
	}
	var ladders [][]scenarios.Case
	for l, level := range levels {
		f := footing{level: level, armor: bx.Mail}
		ladder := g.ladder(f)
		ladders = append(ladders, ladder)
		var tries []scenarios.Measure
		for _, rung := range ladder {
			tries = append(tries, rung.Measure)
		}
		match.Cases = append(match.Cases, scenarios.Case{Name: levelNames[l], Measure: scenarios.Nearest(0.5, tries[0], tries[1:]...)})
		rollsOf := func(by bx.Fighter) scenarios.Measure {
			return scenarios.Rolls(g.duel(by, target(mailColumn), bx.Rules{}))
		}
		rolls.Cases = append(rolls.Cases, scenarios.Case{Name: levelNames[l], Measure: rollsOf(twice(f, 2, 4)).Over(rollsOf(striker(l, d8)))})
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{match, rolls},
		Explain: func(e *scenarios.Evidence) (string, string) {
			var atLevel []string
			fairAt := map[string]int{} // the levels at which each penalty is fair
			suitsAll := false
			for l, ladder := range ladders {
				rung := slices.MinFunc(ladder, func(a, b scenarios.Case) int {
					return cmp.Compare(math.Abs(e.Value(a.Measure)-0.5), math.Abs(e.Value(b.Measure)-0.5))
				})
				atLevel = append(atLevel, rung.Name+" at "+levelNames[l])
				fair, _ := e.Sift(ladder, match.Want)
				for _, penalty := range fair {
					fairAt[penalty.Name]++
					suitsAll = suitsAll || fairAt[penalty.Name] == len(levels)
				}
			}
			least, most := e.Extremes(rolls.Cases)
			times := fmt.Sprintf("%.1f to %.1f", e.Value(least.Measure), e.Value(most.Measure))
			matched := prose.Held(e.Claim(match.ID))
			return fmt.Sprintf("Two attacks can match a striker at %s levels; -2/-4 takes %s times the rolls", matched, times),
				fmt.Sprintf("In mail, attacking with both sword and dagger can be made a fair match for a striker at %s levels tried. "+
					"%s: the fairest is %s. At -2/-4 a turn takes %s times the rolls.", matched,
					prose.If(suitsAll, "One penalty suits them all", "The penalty has to change with level"), prose.List(atLevel), times)
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			chart := plots.Lines{
				Title: "Two attacks at a penalty, against a striker", Subtitle: "Exact score, with sword and dagger and mail on both sides.",
				X:    plots.Axis{Label: "Modifier to the sword and to the dagger", Names: prose.Names(ladders[0])},
				Y:    plots.Axis{Label: "Score of two attacks", Unit: plots.Percent},
				Band: scenarios.FairBand(),
			}
			for l, ladder := range ladders {
				chart.Series = append(chart.Series, e.Series(levelNames[l], ladder))
			}
			return figure("two-attacks", chart)
		},
	}
}
