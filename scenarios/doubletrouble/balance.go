package doubletrouble

import (
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
)

// This file tests the text's chief claim: that two weapons are no stronger and no
// weaker than the base game's styles. Those styles are not even with each other, so
// sword and shield is the control in every fight against a two-handed weapon.

const withBestStance = everyPairing + ", with the best stance in each round"

// likeControl is the difference in score within which two styles count as alike.
// It is as wide as the range of a fair fight.
var likeControl = scenarios.Between(-0.05, 0.05)

// bestPlay returns the scores of a duelist who picks the best stance in each round.
func (g game) bestPlay(kind foe) []scenarios.Case {
	return grid(func(p pairing) scenarios.Measure { return g.score(p, bx.Best, kind, bx.Rules{}) })
}

// control returns the scores of sword and shield in the duelist's place.
func (g game) control(kind foe, rules bx.Rules) []scenarios.Case {
	// The options for two weapons change nothing here. Without them, equal fights are solved once.
	rules = bx.Rules{Sunder: rules.Sunder, NoSlow: rules.NoSlow, RerollTies: rules.RerollTies, RollSurprise: rules.RollSurprise}
	return grid(func(p pairing) scenarios.Measure {
		bearer := p.foe(shield)
		bearer.Name = "Shield bearer"
		return scenarios.Score(g.duel(bearer, p.foe(kind), rules))
	})
}

// minus subtracts one grid from another, case by case.
func minus(cases, others []scenarios.Case) []scenarios.Case {
	differences := slices.Clone(cases)
	for i, c := range cases {
		differences[i].Measure = c.Measure.Minus(others[i].Measure)
	}
	return differences
}

// widest returns the size of the largest of some differences, in points.
func widest(e *scenarios.Evidence, differences []scenarios.Case) string {
	least, most := e.Extremes(differences)
	return scenarios.FormatPoints(math.Max(-e.Value(least.Measure), e.Value(most.Measure)))
}

func (g game) againstShield() scenarios.Topic {
	even := scenarios.Claim{
		ID: "fair-against-shield", Says: "Two weapons are an even match for sword and shield",
		Over: withBestStance, Cases: g.bestPlay(shield), Want: scenarios.Fair(),
	}
	fixed := scenarios.Claim{
		ID: "fixed-stance-against-shield", Says: "Keeping to the better stance is as strong as sword and shield", Over: everyPairing,
		Cases: grid(func(p pairing) scenarios.Measure { return g.betterStance(p, shield, bx.Rules{}) }), Want: scenarios.Fair(), Question: true,
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{even, fixed},
		Explain: func(e *scenarios.Evidence) (string, string) {
			fair := prose.Held(e.Claim(even.ID))
			return fmt.Sprintf("Two weapons are fair against sword and shield in %s fights (%s)", fair, e.Span(even.Cases)),
				fmt.Sprintf("Against sword and shield, a duelist with sword and dagger who picks the best stance each round scores %s. "+
					"That is a fair fight (45%% to 55%%) in %s pairings of level and armour. One who never changes stance scores %s.",
					e.Span(even.Cases), fair, e.Span(fixed.Cases))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			return figure("against-shield", scoreMap(e, "Sword and dagger against sword and shield",
				"Exact score with the best stance in each round, at equal level, hit points and armour. Fair is 45% to 55%.", even.Cases))
		},
	}
}

// A comparison sets two weapons, and then sword and shield, against one foe.
type comparison struct {
	alike            scenarios.Claim // the text's claim: they do equally well
	duelist, control scenarios.Claim // our questions: is each fight fair?
}

func (g game) compare(kind foe) comparison {
	fair := func(id, who, over string, cases []scenarios.Case) scenarios.Claim {
		return scenarios.Claim{
			ID: id + kind.id, Says: who + " an even match for " + kind.name, Over: over,
			Cases: cases, Want: scenarios.Fair(), Question: true, Recorded: scenarios.Refuted,
		}
	}
	duelist, control := g.bestPlay(kind), g.control(kind, bx.Rules{})
	return comparison{
		alike: scenarios.Claim{
			ID: "like-shield-against-" + kind.id, Says: "Against " + kind.name + ", two weapons do no better and no worse than sword and shield",
			Over: withBestStance, Cases: minus(duelist, control), Want: likeControl,
		},
		duelist: fair("fair-against-", "Two weapons are", withBestStance, duelist),
		control: fair("shield-fair-against-", "Sword and shield is", everyPairing, control),
	}
}

func (c comparison) claims() []scenarios.Claim {
	return []scenarios.Claim{c.alike, c.duelist, c.control}
}

// explain words a comparison. Any imbalance is put down to the base game only if
// the control shares it.
func (c comparison) explain(e *scenarios.Evidence, kind foe) (headline, text string) {
	gap, alike := widest(e, c.alike.Cases), e.Claim(c.alike.ID).Verdict == scenarios.Holds
	text = fmt.Sprintf("Against %s, two weapons score %s, and are fair (45%% to 55%%) in %s pairings of level and armour. "+
		"Sword and shield, in the same fights, scores %s and is fair in %s. ",
		kind.name, e.Span(c.duelist.Cases), prose.Held(e.Claim(c.duelist.ID)), e.Span(c.control.Cases), prose.Held(e.Claim(c.control.ID)))
	if !alike {
		return fmt.Sprintf("Against %s, two weapons and the shield differ by up to %s", kind.name, gap), text + "They differ by up to " + gap + "."
	}
	return fmt.Sprintf("Against %s, two weapons (%s) track the shield (%s)", kind.name, e.Span(c.duelist.Cases), e.Span(c.control.Cases)),
		text + fmt.Sprintf("They never differ by more than %s, so any imbalance is the base game's, and the rule does what its author meant.", gap)
}

func (g game) againstTwoHander() scenarios.Topic {
	c, noSlow := g.compare(twoHander), bx.Rules{NoSlow: true}
	quick := scenarios.Claim{
		ID: "fair-against-quick-two-handed", Says: "Two weapons are an even match for a two-handed sword that does not act last",
		Over:  everyPairing + ", keeping to the better stance",
		Cases: grid(func(p pairing) scenarios.Measure { return g.betterStance(p, twoHander, noSlow) }),
		Want:  scenarios.Fair(), Question: true, Recorded: scenarios.Refuted,
	}
	quickControl := quick
	quickControl.ID, quickControl.Says = "shield-"+quick.ID, "Sword and shield is an even match for a two-handed sword that does not act last"
	quickControl.Over, quickControl.Cases = everyPairing, g.control(twoHander, noSlow)
	return scenarios.Topic{
		Claims: append(c.claims(), quick, quickControl),
		Explain: func(e *scenarios.Evidence) (string, string) {
			headline, text := c.explain(e, twoHander)
			return headline, text + fmt.Sprintf(" Without the base rule that two-handed weapons act last, the better fixed stance scores %s, and the shield %s.",
				e.Span(quick.Cases), e.Span(quickControl.Cases))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			return figure("against-two-handed", g.controlChart(e))
		},
	}
}

func (g game) againstAxe() scenarios.Topic {
	c := g.compare(axe)
	return scenarios.Topic{Claims: c.claims(), Explain: func(e *scenarios.Evidence) (string, string) {
		headline, text := c.explain(e, axe)
		return headline, text + " The text names an axe as well as a sword: it is two-handed and acts last, yet deals only a sword's d8."
	}}
}

// controlChart draws two weapons and their control against both two-handed weapons.
func (g game) controlChart(e *scenarios.Evidence) plots.Panels {
	chart := plots.Panels{
		Title:    "Two weapons, and sword and shield, against two-handed weapons",
		Subtitle: "Exact score at equal level, hit points and armour. The duelist picks the best stance in each round.",
	}
	for a, armor := range armorNames {
		panel := plots.Lines{
			Title: "In " + armor, Band: scenarios.FairBand(),
			X: plots.Axis{Names: levelNames}, Y: plots.Axis{Label: "Score", Unit: plots.Percent},
		}
		for _, kind := range []foe{twoHander, axe} {
			panel.Series = append(panel.Series,
				e.Series("two weapons against "+kind.name, inArmor(g.bestPlay(kind), a)),
				e.Series("shield against "+kind.name, inArmor(g.control(kind, bx.Rules{}), a)))
		}
		chart.Charts = append(chart.Charts, panel)
	}
	return chart
}
