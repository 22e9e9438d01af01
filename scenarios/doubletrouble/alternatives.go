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

// This file tests the two rules that the text considers and rejects.

func (g game) bothBonuses() scenarios.Topic {
	cases := grid(func(p pairing) scenarios.Measure {
		both := p.duelist(bx.Parry)
		both.Hit = 1
		return scenarios.Score(g.duel(both, p.foe(shield), bx.Rules{}))
	})
	better := alreadySure.from(scenarios.Claim{
		ID: "both-bonuses-better", Says: "Both bonuses at once would be better than sword and shield",
		Over: everyPairing, Cases: cases, Want: scenarios.Above(0.5),
	})
	unfair := scenarios.Claim{
		ID: "both-bonuses-unfair", Says: "Both bonuses at once would always score above 55%",
		Over: everyPairing, Cases: cases, Want: scenarios.Above(scenarios.FairBand().High), Question: true, Recorded: scenarios.Refuted,
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{better, unfair},
		Explain: func(e *scenarios.Evidence) (string, string) {
			return asClaimed(e, fmt.Sprintf("both bonuses at once would beat a shield (%s)", e.Span(better.Cases)), better),
				fmt.Sprintf("With +1 to hit and a better armour class at once, a duelist would be ahead of sword and shield in %s pairings "+
					"of level and armour, leaving out %s. The score passes 55%%, our own bound for a fair fight, in %s.%s",
					prose.Held(e.Claim(better.ID)), alreadySure.words, prose.Held(e.Claim(unfair.ID)), counterexamples(e, better))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			return figure("both-bonuses", scoreMap(e, "Both bonuses at once, against sword and shield",
				"Exact score with +1 to hit and to armour class in every round. Fair is 45% to 55%.", cases))
		},
	}
}

// maxPenalty is the most that is taken from both of two attacks.
const maxPenalty = 7

func twice(p pairing, main, off int) bx.Fighter {
	fighter := p.duelist(0)
	fighter.Name, fighter.Twice = "Attacks twice", &bx.Twice{Main: -main, Off: -off}
	return fighter
}

// byPenalty returns the score of two attacks against a striker, as the penalty
// grows by 1 in each hand in turn.
func (g game) byPenalty(p pairing) []scenarios.Case {
	var cases []scenarios.Case
	for total := 0; total <= 2*maxPenalty; total++ {
		main, off := total/2, total-total/2
		cases = append(cases, scenarios.Case{
			Name:    fmt.Sprintf("%d/%d", -main, -off),
			Measure: scenarios.Score(g.duel(twice(p, main, off), p.duelist(bx.Strike), bx.Rules{})),
		})
	}
	return cases
}

func (g game) twoAttacks() scenarios.Topic {
	const over = "levels 1, 4, 7, 10 and 13, in mail"
	match := scenarios.Claim{ID: "twice-can-match", Says: "Two attacks at some penalty are a fair match for a striker", Over: over, Want: scenarios.Fair()}
	rolls := scenarios.Claim{
		ID: "twice-the-rolls", Says: "Two attacks at -2/-4 take about twice a striker's rolls", Over: over, Want: scenarios.Between(1.5, 2.5),
	}
	var byLevel [][]scenarios.Case
	for l, level := range levels {
		p := pairing{level: level, armor: bx.Mail}
		penalties := g.byPenalty(p)
		byLevel = append(byLevel, penalties)
		var tries []scenarios.Measure
		for _, c := range penalties {
			tries = append(tries, c.Measure)
		}
		match.Cases = append(match.Cases, scenarios.Case{Name: levelNames[l], Measure: scenarios.Nearest(0.5, tries[0], tries[1:]...)})
		rollsOf := func(by bx.Fighter) scenarios.Measure {
			return scenarios.Rolls(g.duel(by, target(mailColumn), bx.Rules{}))
		}
		rolls.Cases = append(rolls.Cases, scenarios.Case{Name: levelNames[l], Measure: rollsOf(twice(p, 2, 4)).Over(rollsOf(striker(l, d8)))})
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{match, rolls},
		Explain: func(e *scenarios.Evidence) (string, string) {
			var atLevel []string
			fairAt := map[string]int{} // the levels at which each penalty is fair
			suitsAll := false
			for l, penalties := range byLevel {
				fairest := slices.MinFunc(penalties, func(a, b scenarios.Case) int {
					return cmp.Compare(math.Abs(e.Value(a.Measure)-0.5), math.Abs(e.Value(b.Measure)-0.5))
				})
				atLevel = append(atLevel, fairest.Name+" at "+levelNames[l])
				fair, _ := e.Sift(penalties, match.Want)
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
				X:    plots.Axis{Label: "Modifier to the sword and to the dagger", Names: prose.Names(byLevel[0])},
				Y:    plots.Axis{Label: "Score of two attacks", Unit: plots.Percent},
				Band: scenarios.FairBand(),
			}
			for l, penalties := range byLevel {
				chart.Series = append(chart.Series, e.Series(levelNames[l], penalties))
			}
			return figure("two-attacks", chart)
		},
	}
}
