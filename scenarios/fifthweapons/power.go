package fifthweapons

import (
	"fmt"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/fifth"
)

// The armour classes tried. Far above them only a 20 hits either way, and the trade
// pays again.
const lowestAC, highestAC = 10, 28

// A trader is one attack that may trade -5 to hit for +10 damage.
type trader struct {
	name  string
	equip func(*fifth.Fighter)
}

var traders = []trader{
	{"greatsword", greatWeapon.equip},
	{"greatsword with advantage", func(f *fifth.Fighter) {
		greatWeapon.equip(f)
		f.Advantage = true
	}},
	{"longbow with the archery style", func(f *fifth.Fighter) { f.Weapon, f.Hit = fifth.Named("longbow"), []int{2} }},
}

// gain is what the trade adds to the mean damage of an attack.
func (g game) gain(f fifth.Fighter, ac int) scenarios.Measure {
	traded := f
	traded.Power = fifth.On
	return g.damage(traded, ac, 1).Minus(g.damage(f, ac, 1))
}

// paysUpTo is the armour class before the first at which the trade does not pay.
func (g game) paysUpTo(f fifth.Fighter) scenarios.Measure {
	var gains []scenarios.Measure
	for ac := lowestAC; ac <= highestAC; ac++ {
		gains = append(gains, g.gain(f, ac))
	}
	return scenarios.Derive(func(gains []float64) float64 {
		paying := 0
		for paying < len(gains) && gains[paying] > 1e-9 { // a tie does not pay
			paying++
		}
		return float64(lowestAC + paying - 1)
	}, gains...)
}

func (g game) power() scenarios.Topic {
	axe := fighter("Fighter", 1)
	axe.Weapon = fifth.Named("greataxe")
	claim := func(ac int, want scenarios.Want, verb string) scenarios.Claim {
		return scenarios.Claim{
			ID: fmt.Sprint("power-at-", ac), Says: fmt.Sprintf("Trading -5 for +10 %s against AC %d", verb, ac),
			Over: "one attack at +5 for 1d12+3", Measure: g.gain(axe, ac), Want: want, Question: true,
		}
	}
	topic := scenarios.Topic{Claims: []scenarios.Claim{claim(16, scenarios.Above(0), "pays"), claim(17, scenarios.Below(0), "costs damage")}, Detail: true}
	limits := make([][]scenarios.Case, len(traders))
	for i, t := range traders {
		limits[i] = byLevel(func(level int) scenarios.Measure {
			f := fighter("Fighter", level)
			f.Attacks = 0 // each attack is a trade of its own
			t.equip(&f)
			topic.Needs = append(topic.Needs, g.paysUpTo(f))
			return topic.Needs[len(topic.Needs)-1]
		})
	}
	topic.Explain = func(e *scenarios.Evidence) (string, string) {
		at := func(trader, level int) float64 { return e.Value(limits[trader][level-1].Measure) }
		return fmt.Sprintf("With a greatsword, -5/+10 pays up to AC %.0f at level 1, and AC %.0f at level %d", at(0, 1), at(0, topLevel), topLevel),
			fmt.Sprintf("At level 5, taking -5 to hit for +10 damage raises the mean damage of a greatsword up to AC %.0f, or %.0f with advantage, and of an archer's longbow up to AC %.0f. "+
				"At +5 for 1d12+3 it adds %s against AC 16, and %s against AC 17. It pays again where only a 20 could hit anyway. The option is in neither reference document.",
				at(0, 5), at(1, 5), at(2, 5), e.Words(topic.Claims[0].Measure), e.Words(topic.Claims[1].Measure))
	}
	topic.Draw = func(e *scenarios.Evidence) []scenarios.Figure {
		chart := plots.Lines{
			Title: "The armour class up to which -5 to hit for +10 damage pays", Subtitle: "Exact, by the mean damage of one attack.",
			X: plots.Axis{Label: "Level"}, Y: plots.Axis{Label: "Highest armour class"},
		}
		for i, t := range traders {
			chart.Series = append(chart.Series, e.Series(t.name, limits[i]))
		}
		return []scenarios.Figure{{Name: "power", Chart: chart}}
	}
	return topic
}
