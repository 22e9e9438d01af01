package multiweapon

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/phrase"
)

var classes = []int{10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30}

const everyClass = "even armour classes from 10 to 30"

func (g game) damage(by d20.Fighter, ac int) scenarios.Measure {
	return scenarios.Damage(g.duel(by, target(ac)))
}

func byClass(measure func(ac int) scenarios.Measure) []scenarios.Case {
	var cases []scenarios.Case
	for _, ac := range classes {
		cases = append(cases, scenarios.Case{Name: "AC " + strconv.Itoa(ac), Measure: measure(ac)})
	}
	return cases
}

// lead is how much more one fighter deals than another, by armour class.
func (g game) lead(f, other d20.Fighter) []scenarios.Case {
	return byClass(func(ac int) scenarios.Measure { return g.damage(f, ac).Minus(g.damage(other, ac)) })
}

// mostShortSwords is the most bonus attacks tried, which takes six hands.
const mostShortSwords = 5

// withShortSwords has a longsword, and a short sword in each of so many more hands.
func withShortSwords(n int) d20.Fighter {
	f := fighter(d20.Longsword, slices.Repeat([]d20.Weapon{d20.ShortSword}, n)...)
	f.Routine = d20.BestRoutine
	return f
}

func (g game) bonusAttacks() scenarios.Topic {
	first := scenarios.Claim{
		ID: "first-bonus-pays", Says: "A bonus attack with a short sword adds damage", Over: everyClass + ", with the best routine",
		Cases: g.lead(withShortSwords(1), withShortSwords(0)), Want: scenarios.Above(0), Question: true,
	}
	topic := scenarios.Topic{Claims: []scenarios.Claim{first}}
	for n := range mostShortSwords + 1 {
		for _, ac := range classes {
			topic.Needs = append(topic.Needs, g.damage(withShortSwords(n), ac))
		}
	}
	topic.Explain = func(e *scenarios.Evidence) (string, string) {
		var steps []string
		for i, from := 0, 0; i < len(classes); i++ {
			if best := g.bestCount(e, classes[i]); i == len(classes)-1 || best != g.bestCount(e, classes[i+1]) {
				steps = append(steps, fmt.Sprintf("%d at AC %d", best, classes[from])+prose.If(i > from, fmt.Sprintf(" to %d", classes[i]), ""))
				from = i + 1
			}
		}
		hardest := classes[len(classes)-1]
		pays := prose.Held(e.Claim(first.ID))
		return fmt.Sprintf("With up to six hands, the best count of bonus attacks is %d at AC %d, %d at %d and %d at %d",
				g.bestCount(e, classes[0]), classes[0], g.bestCount(e, usualAC), usualAC, g.bestCount(e, hardest), hardest),
			fmt.Sprintf("For a fighter at +11 with Strength +4 and a longsword, one bonus attack with a short sword adds damage against %s %s, in the best routine. "+
				"With up to six hands, the number of bonus attacks that deals most is %s.", pays, everyClass, prose.List(steps))
	}
	topic.Draw = func(e *scenarios.Evidence) []scenarios.Figure {
		return []scenarios.Figure{{Name: "bonus-attacks", Chart: g.bonusMap(e)}}
	}
	return topic
}

// bestCount is the number of bonus attacks that deals most to an armour class.
func (g game) bestCount(e *scenarios.Evidence, ac int) int {
	best := 0
	for n := range mostShortSwords + 1 {
		if e.Value(g.damage(withShortSwords(n), ac)) > e.Value(g.damage(withShortSwords(best), ac)) {
			best = n
		}
	}
	return best
}

func (g game) bonusMap(e *scenarios.Evidence) plots.Heatmap {
	chart := plots.Heatmap{
		Title:     "How many bonus attacks pay",
		Subtitle:  "Exact damage per round with a longsword and short swords, in the best routine, at base attack +11 and Strength +4.",
		X:         plots.Axis{Label: "Target's armour class"},
		Y:         plots.Axis{Label: "Bonus attacks"},
		Value:     plots.Axis{Label: "Gain over none"},
		MarkLabel: "the most damage", Upward: true,
	}
	for _, ac := range classes {
		chart.X.Names = append(chart.X.Names, strconv.Itoa(ac))
	}
	for n := range mostShortSwords + 1 {
		var row []plots.Cell
		for _, ac := range classes {
			damage := e.Value(g.damage(withShortSwords(n), ac))
			row = append(row, plots.Cell{
				Value: damage - e.Value(g.damage(withShortSwords(0), ac)), Text: phrase.Fixed(damage, 1), Marked: n == g.bestCount(e, ac),
			})
		}
		chart.Y.Names, chart.Cells = append(chart.Y.Names, strconv.Itoa(n)), append(chart.Cells, row)
	}
	return chart
}

func (g game) routines() scenarios.Topic {
	alone, usual, great := fighter(d20.Longsword), fighter(d20.Longsword, d20.ShortSword), fighter(d20.Greatsword)
	lastSlot := usual
	lastSlot.Routine = d20.Using(0, 0, 0, 1)
	late := scenarios.Claim{
		ID: "off-hand-last", Says: "The short sword does more in the last slot than in the bonus attack", Over: everyClass,
		Cases: g.lead(lastSlot, usual), Want: scenarios.Above(0), Question: true,
	}
	topic := scenarios.Topic{Claims: []scenarios.Claim{late}, Detail: true}
	for _, ac := range classes {
		topic.Needs = append(topic.Needs, g.damage(alone, ac), g.damage(great, ac))
	}
	topic.Explain = func(e *scenarios.Evidence) (string, string) {
		at := func(f d20.Fighter) float64 { return e.Value(g.damage(f, usualAC)) }
		held := prose.Held(e.Claim(late.ID))
		return fmt.Sprintf("Giving the off-hand weapon the last slot deals more against %s armour classes", held),
			fmt.Sprintf("The text lets any attack be the off-hand one, and giving the short sword the last slot, not the bonus attack, "+
				"deals more against %s armour classes tried. Against AC %d a longsword deals %s a round, %s with a short sword added, "+
				"and %s with the short sword last; a greatsword deals %s.", held, usualAC,
				phrase.Fixed(at(alone), 2), phrase.Fixed(at(usual), 2), phrase.Fixed(at(lastSlot), 2), phrase.Fixed(at(great), 3))
	}
	topic.Draw = func(e *scenarios.Evidence) []scenarios.Figure {
		line := func(name string, f d20.Fighter) plots.Series {
			return e.Series(name, byClass(func(ac int) scenarios.Measure { return g.damage(f, ac) }))
		}
		return []scenarios.Figure{{Name: "routines", Chart: plots.Lines{
			Title: "Damage by routine", Subtitle: "Exact mean damage per round, at base attack +11 and Strength +4.",
			Y: plots.Axis{Label: "Damage per round"},
			Series: []plots.Series{
				line("short sword last", lastSlot), line("short sword as the bonus attack", usual),
				line("longsword alone", alone), line("greatsword", great),
			},
		}}}
	}
	return topic
}
