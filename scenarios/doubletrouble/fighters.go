package doubletrouble

import (
	"fmt"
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

const everyFooting = "levels 1, 4, 7, 10 and 13, in each of the four armours"

// A footing is the level and armour of both fighters.
type footing struct {
	level int
	armor bx.Armor
}

// usual is the footing of the text's own examples.
var usual = footing{level: 4, armor: bx.Mail}

const usualName = "level 4 in mail"

func (f footing) fighter(name string, weapon bx.Weapon) bx.Fighter {
	return bx.Fighter{Name: name, Level: f.level, HP: dice.Number(6 + 4*(f.level-1)), Armor: f.armor, Weapon: weapon}
}

func (f footing) duelist(stance bx.Stance) bx.Fighter {
	duelist := f.fighter("Duelist", bx.Sword)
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
)

func (f footing) foe(kind foe) bx.Fighter {
	foe := f.fighter("Foe", kind.weapon)
	foe.Shield = kind.shield
	return foe
}

func (g game) score(f footing, stance bx.Stance, kind foe, rules bx.Rules) scenarios.Measure {
	return scenarios.Score(g.duel(f.duelist(stance), f.foe(kind), rules))
}

// betterStance is the score for keeping to whichever stance does better.
func (g game) betterStance(f footing, kind foe, rules bx.Rules) scenarios.Measure {
	return scenarios.Nearest(1, g.score(f, bx.Strike, kind, rules), g.score(f, bx.Parry, kind, rules))
}

// grid gives a case for every footing, level by level.
func grid(measure func(footing) scenarios.Measure) []scenarios.Case {
	var cases []scenarios.Case
	for l, level := range levels {
		for a, armor := range armors {
			name := fmt.Sprintf("%s in %s", levelNames[l], armorNames[a])
			cases = append(cases, scenarios.Case{Name: name, Measure: measure(footing{level, armor})})
		}
	}
	return cases
}

// scoreMap draws the scores of a grid, and marks those that are not fair.
func scoreMap(e *scenarios.Evidence, title, subtitle string, cases []scenarios.Case) plots.Heatmap {
	chart := plots.Heatmap{
		Title: title, Subtitle: subtitle,
		X:      plots.Axis{Names: armorNames},
		Y:      plots.Axis{Names: levelNames},
		Value:  plots.Axis{Label: "Duelist's score", Unit: plots.Percent, Min: 0.4, Max: 0.6},
		Center: 0.5, MarkLabel: "not fair",
	}
	for row := range slices.Chunk(cases, len(armors)) {
		var cells []plots.Cell
		for i, c := range row {
			fair, _ := e.Sift(row[i:i+1], scenarios.Fair())
			cells = append(cells, plots.Cell{Value: e.Value(c.Measure), Text: e.Words(c.Measure), Marked: len(fair) == 0})
		}
		chart.Cells = append(chart.Cells, cells)
	}
	return chart
}

// levelLines draws a grid by level, with a line for each armour.
func levelLines(e *scenarios.Evidence, title string, y plots.Axis, cases []scenarios.Case) plots.Lines {
	chart := plots.Lines{Title: title, X: plots.Axis{Names: levelNames}, Y: y}
	for a, name := range armorNames {
		var line []scenarios.Case
		for l := range levels {
			line = append(line, cases[l*len(armors)+a])
		}
		chart.Series = append(chart.Series, e.Series(name, line))
	}
	return chart
}

func figure(name string, chart plots.Chart) []scenarios.Figure {
	return []scenarios.Figure{{Name: name, Chart: chart}}
}
