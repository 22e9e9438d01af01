package doubletrouble

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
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
			Over: everyFooting, Want: scenarios.Fair(), Question: true, Recorded: v.recorded,
			Cases: grid(func(f footing) scenarios.Measure { return g.score(f, v.stance, shield, v.rules) }),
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
			return fmt.Sprintf("With a fixed stance, %s optional rules keep every fight against a shield fair", prose.Share(len(safe), len(claims))),
				fmt.Sprintf("Against sword and shield, for a duelist who never changes stance, the options that keep the fight fair "+
					"at every level and in every armour are %s. Those that tip it somewhere are %s.", prose.List(safe), prose.List(unsafe))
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

// underEachRule tries the main claim again under every variant.
func (g game) underEachRule() scenarios.Topic {
	foes := []foe{shield, twoHander}
	scores := func(v variant, kind foe) []scenarios.Case {
		return grid(func(f footing) scenarios.Measure { return g.betterStance(f, kind, v.rules) })
	}
	var needs []scenarios.Measure
	fights := map[string][]scenarios.Case{} // by the variant's name
	for _, v := range allVariants {
		fights[v.name] = slices.Concat(scores(v, shield), scores(v, twoHander))
		for _, c := range fights[v.name] {
			needs = append(needs, c.Measure)
		}
	}
	return scenarios.Topic{
		Needs: needs,
		Explain: func(e *scenarios.Evidence) (string, string) {
			fair := map[string]int{}
			for _, v := range allVariants {
				held, _ := e.Sift(fights[v.name], scenarios.Fair())
				fair[v.name] = len(held)
			}
			byFairness := func(a, b variant) int { return fair[a.name] - fair[b.name] }
			best, worst, all := slices.MaxFunc(allVariants, byFairness), slices.MinFunc(allVariants, byFairness), len(fights[basic.name])
			return fmt.Sprintf("%s a fixed stance fair everywhere; the best is fair in %s fights",
					prose.If(fair[best.name] == all, "Some variant makes", "No variant makes"), prose.Share(fair[best.name], all)),
				fmt.Sprintf("Against both sword and shield and a two-handed sword, at five levels and in four armours, a duelist who keeps to the better "+
					"stance has a fair fight in %s cases under the basic rule. Of %d variants the fairest is “%s”, at %s, and the least fair “%s”, at %s.",
					prose.Share(fair[basic.name], all), len(allVariants), best.name, prose.Share(fair[best.name], all), worst.name, prose.Share(fair[worst.name], all))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			var figures []scenarios.Figure
			for _, kind := range foes {
				chart := plots.Panels{
					Title:    "Sword and dagger against " + kind.name + ", under each variant",
					Subtitle: "Exact score for keeping to the better stance. Fair is 45% to 55%.",
				}
				for _, v := range allVariants {
					chart.Charts = append(chart.Charts, scoreMap(e, v.name, "", scores(v, kind)))
				}
				figures = append(figures, scenarios.Figure{Name: "each-rule-" + kind.id, Chart: chart})
			}
			return figures
		},
	}
}
