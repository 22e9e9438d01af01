package doubletrouble

import (
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A variant is a choice of optional rules.
type variant struct {
	id, name string
	rules    bx.Rules

	// For the text's own options: the stance that the rule acts on, and whether
	// that stays fair against sword and shield.
	stance   bx.Stance
	recorded scenarios.Verdict
}

var (
	basic = variant{name: "basic rule"}

	textOptions = []variant{
		{"offhand-damage", "off-hand damage", bx.Rules{OffHandDamage: bx.OffHandOn}, bx.Strike, scenarios.Holds},
		{"offhand-strict", "strict off-hand damage", bx.Rules{OffHandDamage: bx.OffHandStrict}, bx.Strike, scenarios.Holds},
		{"crit-sum", "summed criticals", bx.Rules{Crit: bx.CritSum}, bx.Strike, scenarios.Holds},
		{"crit-best", "best-die criticals", bx.Rules{Crit: bx.CritBest}, bx.Strike, scenarios.Holds},
		{"sacrifice-exact", "sacrifice on an exact hit", bx.Rules{Sacrifice: bx.SacrificeExact}, bx.Parry, scenarios.Refuted},
		{"sacrifice-any", "sacrifice on any hit", bx.Rules{Sacrifice: bx.SacrificeAny}, bx.Parry, scenarios.Refuted},
		{"sunder", "sundered shields", bx.Rules{Sunder: true}, bx.Parry, scenarios.Refuted},
		{"sunder-both", "sunder and sacrifice", bx.Rules{Sunder: true, Sacrifice: bx.SacrificeAny}, bx.Parry, scenarios.Holds},
	}

	allVariants = slices.Concat([]variant{basic}, textOptions, []variant{
		{name: "no slow weapons", rules: bx.Rules{NoSlow: true}},
		{name: "ties rolled again", rules: bx.Rules{RerollTies: true}},
		{name: "surprise rolled", rules: bx.Rules{RollSurprise: true}},
	})
)

func (v variant) user() string { return prose.If(v.stance == bx.Strike, "striker", "parrier") }

// optionalRules measures each of the text's options on the stance that it acts on.
func (g game) optionalRules() scenarios.Topic {
	var claims []scenarios.Claim
	for _, v := range textOptions {
		claims = append(claims, scenarios.Claim{
			ID: "option-" + v.id, Says: fmt.Sprintf("With %s, a %s is still a fair match for sword and shield", v.name, v.user()),
			Over: everyPairing, Want: scenarios.Fair(), Question: true, Recorded: v.recorded,
			Cases: grid(func(p pairing) scenarios.Measure { return g.score(p, v.stance, shield, v.rules) }),
		})
	}
	return scenarios.Topic{
		Claims: claims,
		Explain: func(e *scenarios.Evidence) (string, string) {
			var safe, unsafe []string
			for i, v := range textOptions {
				effect := fmt.Sprintf("%s (a %s scores %s)", v.name, v.user(), e.Span(claims[i].Cases))
				if e.Claim(claims[i].ID).Verdict == scenarios.Holds {
					safe = append(safe, effect)
				} else {
					unsafe = append(unsafe, effect)
				}
			}
			return fmt.Sprintf("With a fixed stance, %s optional settings keep every fight against a shield fair", prose.Share(len(safe), len(claims))),
				fmt.Sprintf("The text leaves its options to the referee, and makes no claim about their balance. "+
					"Against sword and shield, for a duelist who never changes stance, those that keep the fight fair (45%% to 55%%) "+
					"at every level and in every armour are %s. Those that tip it somewhere are %s. "+
					"Sundered shields are a rule from elsewhere, and the text offers the sacrifice on any hit to go with them.", prose.List(safe), prose.List(unsafe))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			chart := plots.Panels{
				Title:    "The effect of each optional rule, against sword and shield",
				Subtitle: "Exact score in the stance that the rule acts on. Fair is 45% to 55%.",
			}
			for i, v := range textOptions {
				chart.Charts = append(chart.Charts, scoreMap(e, v.name+": "+v.user(), "", claims[i].Cases))
			}
			return figure("options", chart)
		},
	}
}

// underEachRule repeats the comparison with the shield under every variant.
func (g game) underEachRule() scenarios.Topic {
	scores := func(v variant, kind foe) []scenarios.Case {
		return grid(func(p pairing) scenarios.Measure { return g.betterStance(p, kind, v.rules) })
	}
	lead := func(v variant) []scenarios.Case { return minus(scores(v, twoHander), g.control(twoHander, v.rules)) }
	topic := scenarios.Topic{Detail: true}
	for _, v := range allVariants {
		for _, c := range slices.Concat(scores(v, shield), lead(v)) {
			topic.Needs = append(topic.Needs, c.Measure)
		}
	}
	topic.Explain = func(e *scenarios.Evidence) (string, string) {
		var unlike []string
		for _, v := range allVariants {
			_, unfair := e.Sift(scores(v, shield), scenarios.Fair())
			_, apart := e.Sift(lead(v), likeControl)
			if len(unfair)+len(apart) > 0 {
				unlike = append(unlike, v.name)
			}
		}
		alike := prose.Share(len(allVariants)-len(unlike), len(allVariants))
		return fmt.Sprintf("A fixed stance stays within 5 points of sword and shield under %s variants", alike),
			fmt.Sprintf("At five levels and in four armours, a duelist who keeps to the better stance was set against sword and shield, and against "+
				"a two-handed sword. Under %s variants the score is always within 5 points of what sword and shield gets in the same fight.%s",
				alike, prose.If(len(unlike) > 0, " It differs by more, somewhere, under "+prose.List(unlike)+".", ""))
	}
	topic.Draw = func(e *scenarios.Evidence) []scenarios.Figure {
		againstShield := plots.Panels{
			Title:    "Sword and dagger against sword and shield, under each variant",
			Subtitle: "Exact score for keeping to the better stance. Fair is 45% to 55%.",
		}
		againstTwoHander := plots.Panels{
			Title:    "Sword and dagger's lead over the shield, when each fights a two-handed sword",
			Subtitle: "Exact points of score for keeping to the better stance, less the score of sword and shield under the same variant.",
		}
		for _, v := range allVariants {
			againstShield.Charts = append(againstShield.Charts, scoreMap(e, v.name, "", scores(v, shield)))
			againstTwoHander.Charts = append(againstTwoHander.Charts, leadMap(e, v.name, lead(v)))
		}
		return slices.Concat(figure("each-rule-"+shield.id, againstShield), figure("each-rule-"+twoHander.id, againstTwoHander))
	}
	return topic
}

// leadMap draws a grid of differences from the control, and marks the large ones.
func leadMap(e *scenarios.Evidence, title string, leads []scenarios.Case) plots.Heatmap {
	chart := gridMap(e, leads, likeControl, func(m scenarios.Measure) (float64, string) {
		points := math.Round(1000*e.Value(m))/10 + 0 // adding 0 turns -0 into 0
		return points, phrase.Fixed(points, 1)
	})
	chart.Title, chart.Value, chart.MarkLabel = title, plots.Axis{Label: "Points", Min: -10, Max: 10}, "more than 5 points apart"
	return chart
}
