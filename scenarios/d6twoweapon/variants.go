package d6twoweapon

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/dice"
)

// usualSkill is Jax's, in dice.
const usualSkill = 7

var contests = []struct {
	name string
	a, b style
}{
	{"pair against one attack", pair, oneShot},
	{"Ambidextrous against one attack", ambidextrous, oneShot},
	{"pair against two actions", pair, twoActions},
	{"Ambidextrous against two actions", ambidextrous, twoActions},
	{"parry die against one knife", parryingKnife, oneKnife},
}

var wildDice = []struct {
	name string
	rule dice.Wild
}{{"a wild 1 counts", dice.WildAdd}, {"a wild 1 drops a die", dice.WildDrop}, {"no wild die", dice.WildOff}}

func variantName(contest, wild string) string {
	return fmt.Sprintf("At %v: %s, %s", whole(usualSkill), contest, wild)
}

// variantDuels are every contest under every reading of the wild die.
func (g game) variantDuels() []scenarios.NamedDuel {
	var duels []scenarios.NamedDuel
	for _, c := range contests {
		for _, wild := range wildDice {
			duels = append(duels, scenarios.NamedDuel{Name: variantName(c.name, wild.name), Matchup: g.duel(c.a(usualSkill), c.b(usualSkill), wild.rule)})
		}
	}
	return duels
}

func (game) variants() scenarios.Topic {
	return scenarios.Topic{Detail: true, Explain: explainVariants, Draw: func(e *scenarios.Evidence) []scenarios.Figure {
		var rows []scenarios.ScoreRow
		for _, c := range contests {
			for _, wild := range wildDice {
				rows = append(rows, scenarios.ScoreRow{Duel: variantName(c.name, wild.name), Label: c.name, Series: wild.name})
			}
		}
		title := fmt.Sprintf("Two weapons at skill %v and dodge 4D, under each reading of the wild die", whole(usualSkill))
		return []scenarios.Figure{{Name: "variants", Chart: e.ScoreChart(title, rows...)}}
	}}
}

func explainVariants(e *scenarios.Evidence) (headline, text string) {
	var widest float64
	widestIn, turned := contests[0].name, 0
	for _, c := range contests {
		var scores []float64
		for _, wild := range wildDice {
			scores = append(scores, e.Duel(variantName(c.name, wild.name)).Score().Value)
		}
		low, high := slices.Min(scores), slices.Max(scores)
		if high-low > widest {
			widest, widestIn = high-low, c.name
		}
		if low < 0.5 && high > 0.5 {
			turned++
		}
	}
	gap := scenarios.FormatPoints(widest)
	return fmt.Sprintf("How the wild die is read moves a score by up to %s, at skill %v", gap, whole(usualSkill)),
		fmt.Sprintf("Whether a 1 on the wild die counts or drops a die, or there is no wild die, moves the score at skill %v by up to %s (%s). "+
			"It changes who is favoured in %s contests tried.", whole(usualSkill), gap, widestIn, prose.Share(turned, len(contests)))
}
