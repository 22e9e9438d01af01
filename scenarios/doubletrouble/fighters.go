package doubletrouble

import (
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// The first level of each of the text's five tiers, and its four armours.
var (
	levels     = []int{1, 4, 7, 10, 13}
	levelNames = []string{"level 1", "level 4", "level 7", "level 10", "level 13"}
	armors     = []bx.Armor{bx.Clothing, bx.Leather, bx.Mail, bx.Plate}
	armorNames = []string{"clothing", "leather", "mail", "plate"}
)

const everyPairing = "levels 1, 4, 7, 10 and 13, in each of the four armours"

// A pairing is the level and armour of both fighters.
type pairing struct {
	level int
	armor bx.Armor
}

// usual is the pairing of the text's own examples.
var usual = pairing{level: 4, armor: bx.Mail}

const usualName = "level 4 in mail"

func (p pairing) fighter(name string, weapon bx.Weapon) bx.Fighter {
	return bx.Fighter{Name: name, Level: p.level, HP: dice.Number(6 + 4*(p.level-1)), Armor: p.armor, Weapon: weapon}
}

func (p pairing) duelist(stance bx.Stance) bx.Fighter {
	duelist := p.fighter("Duelist", bx.Sword)
	duelist.OffHand, duelist.Stance = bx.Dagger, stance
	return duelist
}

// A foe is what the duelist is measured against.
type foe struct {
	id, name string
	weapon   bx.Weapon
	shield   bool
}

var (
	loneSword = foe{id: "sword", name: "a sword alone", weapon: bx.Sword}
	shield    = foe{id: "shield", name: "sword and shield", weapon: bx.Sword, shield: true}
	twoHander = foe{id: "two-handed", name: "a two-handed sword", weapon: bx.TwoHandedSword}
	axe       = foe{id: "axe", name: "a battle axe", weapon: bx.BattleAxe}
)

func (p pairing) foe(kind foe) bx.Fighter {
	foe := p.fighter("Foe", kind.weapon)
	foe.Shield = kind.shield
	return foe
}

func (g game) score(p pairing, stance bx.Stance, kind foe, rules bx.Rules) scenarios.Measure {
	return scenarios.Score(g.duel(p.duelist(stance), p.foe(kind), rules))
}

// betterStance is the score for keeping to whichever stance does better.
func (g game) betterStance(p pairing, kind foe, rules bx.Rules) scenarios.Measure {
	return scenarios.Nearest(1, g.score(p, bx.Strike, kind, rules), g.score(p, bx.Parry, kind, rules))
}

func pairingName(level, armor int) string { return levelNames[level] + " in " + armorNames[armor] }

// grid returns a case for every pairing, level by level.
func grid(measure func(pairing) scenarios.Measure) []scenarios.Case {
	var cases []scenarios.Case
	for l, level := range levels {
		for a, armor := range armors {
			cases = append(cases, scenarios.Case{Name: pairingName(l, a), Measure: measure(pairing{level, armor})})
		}
	}
	return cases
}

// inArmor returns the cases of a grid that are in one armour, by level.
func inArmor(cases []scenarios.Case, armor int) []scenarios.Case {
	var picked []scenarios.Case
	for l := range levels {
		picked = append(picked, cases[l*len(armors)+armor])
	}
	return picked
}

// gridMap draws a grid as a heat map, and marks the cases that are not as wanted.
func gridMap(e *scenarios.Evidence, cases []scenarios.Case, want scenarios.Want, show func(scenarios.Measure) (value float64, text string)) plots.Heatmap {
	chart := plots.Heatmap{X: plots.Axis{Names: armorNames}, Y: plots.Axis{Names: levelNames}}
	for row := range slices.Chunk(cases, len(armors)) {
		var cells []plots.Cell
		for i, c := range row {
			held, _ := e.Sift(row[i:i+1], want)
			value, text := show(c.Measure)
			cells = append(cells, plots.Cell{Value: value, Text: text, Marked: len(held) == 0})
		}
		chart.Cells = append(chart.Cells, cells)
	}
	return chart
}

// scoreMap draws the scores of a grid, and marks those that are not fair.
func scoreMap(e *scenarios.Evidence, title, subtitle string, cases []scenarios.Case) plots.Heatmap {
	chart := gridMap(e, cases, scenarios.Fair(), func(m scenarios.Measure) (float64, string) { return e.Value(m), e.Words(m) })
	chart.Title, chart.Subtitle, chart.MarkLabel = title, subtitle, "outside 45% to 55%"
	chart.Value, chart.Center = plots.Axis{Label: "Duelist's score", Unit: plots.Percent, Min: 0.4, Max: 0.6}, 0.5
	return chart
}

// levelLines draws a grid by level, with a line for each armour.
func levelLines(e *scenarios.Evidence, title string, y plots.Axis, cases []scenarios.Case) plots.Lines {
	chart := plots.Lines{Title: title, X: plots.Axis{Names: levelNames}, Y: y}
	for a, name := range armorNames {
		chart.Series = append(chart.Series, e.Series(name, inArmor(cases, a)))
	}
	return chart
}

func figure(name string, chart plots.Chart) []scenarios.Figure {
	return []scenarios.Figure{{Name: name, Chart: chart}}
}
