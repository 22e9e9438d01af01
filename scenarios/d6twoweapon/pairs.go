package d6twoweapon

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

// The skills that are tried, in dice.
const (
	leastSkill, mostSkill = 3, 10
	everySkill            = "skills from 3D to 10D"
)

// A style returns a fighter of a given skill.
type style func(skill int) d6.Fighter

func oneShot(skill int) d6.Fighter {
	return d6.Fighter{Name: "One pistol", Skill: whole(skill), Dodge: whole(4), Strength: whole(3), Weapon: d6.BlasterPistol}
}

func twoActions(skill int) d6.Fighter {
	f := oneShot(skill)
	f.Actions = 2
	return f
}

func pair(skill int) d6.Fighter {
	f := oneShot(skill)
	f.Name, f.OffHand = "Two pistols", d6.BlasterPistol
	return f
}

func ambidextrous(skill int) d6.Fighter {
	f := pair(skill)
	f.Ambidextrous = true
	return f
}

// withDodge returns the fighter with a dodge equal to its skill.
func (s style) withDodge(skill int) d6.Fighter {
	f := s(skill)
	f.Dodge = f.Skill
	return f
}

func oneKnife(skill int) d6.Fighter {
	return d6.Fighter{Name: "One knife", Skill: whole(skill), Parry: whole(skill), Strength: whole(3), Weapon: d6.Knife}
}

// parryingKnife holds a second knife only for its parry die.
func parryingKnife(skill int) d6.Fighter {
	f := oneKnife(skill)
	f.Name, f.OffHand, f.Pair = "Two knives", d6.Knife, d6.NoPairs
	return f
}

// bySkill returns one style's score against another, at each skill.
func (g game) bySkill(a, b style) []scenarios.Case {
	var cases []scenarios.Case
	for skill := leastSkill; skill <= mostSkill; skill++ {
		cases = append(cases, scenarios.Case{Name: whole(skill).String(), Measure: scenarios.Score(g.duel(a(skill), b(skill), dice.WildAdd))})
	}
	return cases
}

const skillMethod = "Exact score, at equal skill and Strength 3D."

func skillChart(title string, skills []scenarios.Case, series ...plots.Series) plots.Lines {
	return plots.Lines{
		Title: title, Subtitle: skillMethod, Series: series, Band: scenarios.FairBand(),
		X: plots.Axis{Label: "Skill", Names: prose.Names(skills)}, Y: plots.Axis{Label: "Score of two weapons", Unit: plots.Percent},
	}
}

func (g game) againstOneAttack() scenarios.Topic {
	return g.pairAgainst("one-attack", "one attack", oneShot, scenarios.Refuted, scenarios.Refuted)
}

func (g game) againstTwoActions() scenarios.Topic {
	topic := g.pairAgainst("two-actions", "two actions", twoActions, scenarios.Refuted, scenarios.Holds)
	topic.Detail = true
	return topic
}

// pairAgainst asks at which skills a pair beats another style. The verdicts are
// those recorded for its winning at them all, without and with Ambidextrous.
func (g game) pairAgainst(id, name string, foe style, plainVerdict, ambiVerdict scenarios.Verdict) scenarios.Topic {
	beats := scenarios.Above(0.5)
	plain := scenarios.Claim{
		ID: "pair-beats-" + id, Says: "A pair of pistols beats " + name, Over: everySkill + ", with dodge 4D",
		Cases: g.bySkill(pair, foe), Want: beats, Question: true, Recorded: plainVerdict,
	}
	ambi := scenarios.Claim{
		ID: "ambidextrous-beats-" + id, Says: "An Ambidextrous pair of pistols beats " + name, Over: plain.Over,
		Cases: g.bySkill(ambidextrous, foe), Want: beats, Question: true, Recorded: ambiVerdict,
	}
	topic := scenarios.Topic{Claims: []scenarios.Claim{plain, ambi}}

	// The answer turns on the dodge, so a better one is tried too.
	plainWithDodge, ambiWithDodge := g.bySkill(style(pair).withDodge, foe.withDodge), g.bySkill(style(ambidextrous).withDodge, foe.withDodge)
	for _, c := range slices.Concat(plainWithDodge, ambiWithDodge) {
		topic.Needs = append(topic.Needs, c.Measure)
	}
	topic.Explain = func(e *scenarios.Evidence) (string, string) {
		without, with := where(e, plain.Cases, beats), where(e, ambi.Cases, beats)
		return fmt.Sprintf("At dodge 4D, a pair beats %s %s, and with Ambidextrous %s", name, without, with),
			fmt.Sprintf("Between gunfighters of equal skill, from 3D to 10D, who dodge at 4D, a pair of pistols beats %s %s, and with "+
				"Ambidextrous %s. If both dodge as well as they shoot, the pair is ahead %s, and with Ambidextrous %s. "+
				"Over all those skills it then scores %s, or %s with Ambidextrous.",
				name, without, with, where(e, plainWithDodge, beats), where(e, ambiWithDodge, beats), e.Span(plainWithDodge), e.Span(ambiWithDodge))
	}
	topic.Draw = func(e *scenarios.Evidence) []scenarios.Figure {
		panel := func(title string, plain, ambi []scenarios.Case) plots.Chart {
			return skillChart(title, plain, e.Series("pair, at -2D", plain), e.Series("Ambidextrous, at -1D", ambi))
		}
		return []scenarios.Figure{{Name: id, Chart: plots.Panels{
			Title: "A pair of pistols against " + name + " with a single pistol", Subtitle: skillMethod,
			Charts: []plots.Chart{panel("Both dodge at 4D", plain.Cases, ambi.Cases), panel("Both dodge at their skill", plainWithDodge, ambiWithDodge)},
		}}}
	}
	return topic
}

func (g game) parryDie() scenarios.Topic {
	claim := scenarios.Claim{
		ID: "parry-die-fair", Says: "A second knife held only to parry leaves the fight fair", Over: everySkill,
		Cases: g.bySkill(parryingKnife, oneKnife), Want: scenarios.Fair(), Question: true, Recorded: scenarios.Refuted,
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{claim}, Detail: true,
		Explain: func(e *scenarios.Evidence) (string, string) {
			c := e.Claim(claim.ID)
			_, most := e.Extremes(claim.Cases)
			return fmt.Sprintf("The parry die alone takes an even knife fight to a score of %s", e.Span(claim.Cases)),
				fmt.Sprintf("A second knife that never attacks costs no dice, and adds 1D to each parry against a single blade. "+
					"Between equals with %s, its holder scores %s, the most at %s. That is a fair fight (45%% to 55%%) at %s skills.",
					everySkill, e.Span(claim.Cases), most.Name, prose.Held(c))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			return []scenarios.Figure{{Name: "parry-die", Chart: skillChart("What the parry die is worth: a second knife against one", claim.Cases,
				e.Series("second knife, held to parry", claim.Cases))}}
		},
	}
}

// where says at which of some skills, in rising order, a result is as wanted: "at
// 4D and 5D", "from 6D up", "up to 5D", "at every skill" or "at no skill".
func where(e *scenarios.Evidence, cases []scenarios.Case, w scenarios.Want) string {
	held, _ := e.Sift(cases, w)
	n := len(held)
	switch {
	case n == 0:
		return "at no skill"
	case n == len(cases):
		return "at every skill"
	case n > 1 && held[0].Name == cases[len(cases)-n].Name:
		return "from " + held[0].Name + " up"
	case n > 1 && held[n-1].Name == cases[n-1].Name:
		return "up to " + held[n-1].Name
	}
	return "at " + prose.List(prose.Names(held))
}
