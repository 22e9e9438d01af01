package doubletrouble

import (
	"fmt"
	"strconv"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
)

// mainClaim is the text's chief one, for a duelist who chooses stances well.
func (g game) mainClaim(kind foe) scenarios.Claim {
	return scenarios.Claim{
		ID: "fair-against-" + kind.id, Says: "Two weapons are an even match for " + kind.name,
		Over: everyFooting + ", with the best stance in each round", Want: scenarios.Fair(),
		Cases: grid(func(f footing) scenarios.Measure { return g.score(f, bx.Best, kind, bx.Rules{}) }),
	}
}

// mainTopic words and draws a main claim. The remark ends its finding.
func mainTopic(claim scenarios.Claim, kind foe, remark func(*scenarios.Evidence) string, more ...scenarios.Claim) scenarios.Topic {
	return scenarios.Topic{
		Claims: append([]scenarios.Claim{claim}, more...),
		Explain: func(e *scenarios.Evidence) (string, string) {
			c := e.Claim(claim.ID)
			least, most := e.Extremes(claim.Cases)
			return fmt.Sprintf("Two weapons are fair against %s in %s fights (%s)", kind.name,
					prose.If(0 < c.Held && c.Held < c.Cases, "only ", "")+prose.Held(c), e.Span(claim.Cases)),
				fmt.Sprintf("Against %s, a duelist with sword and dagger who picks the best stance each round has a fair fight (45%% to 55%%) "+
					"in %s pairings of level and armour%s. The score runs from %s at %s to %s at %s. %s", kind.name, prose.Held(c), tilt(e, claim.Cases),
					e.Words(least.Measure), least.Name, e.Words(most.Measure), most.Name, remark(e))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			return figure("against-"+kind.id, scoreMap(e, "Sword and dagger against "+kind.name,
				"Exact score with the best stance in each round, at equal level, hit points and armour. Fair is 45% to 55%.", claim.Cases))
		},
	}
}

// tilt says which way the unfair fights of a grid lean, as the end of a sentence.
func tilt(e *scenarios.Evidence, cases []scenarios.Case) string {
	var leanings []string
	lean := func(way string, want scenarios.Want) {
		var at []string
		count := 0
		for l, level := range levels {
			if found, _ := e.Sift(cases[l*len(armors):][:len(armors)], want); len(found) > 0 {
				at, count = append(at, strconv.Itoa(level)), count+len(found)
			}
		}
		if count > 0 {
			leanings = append(leanings, fmt.Sprintf("too %s in %d (at %s %s)", way, count, prose.If(len(at) == 1, "level", "levels"), prose.List(at)))
		}
	}
	lean("weak", scenarios.Below(scenarios.FairBand().Low))
	lean("strong", scenarios.Above(scenarios.FairBand().High))
	if len(leanings) == 0 {
		return ""
	}
	return ", and is " + prose.List(leanings)
}

func (g game) againstShield() scenarios.Topic {
	fixed := scenarios.Claim{
		ID: "fixed-stance-against-shield", Says: "Keeping to the better stance is as strong as sword and shield", Over: everyFooting,
		Cases: grid(func(f footing) scenarios.Measure { return g.betterStance(f, shield, bx.Rules{}) }), Want: scenarios.Fair(), Question: true,
	}
	return mainTopic(g.mainClaim(shield), shield, func(e *scenarios.Evidence) string {
		return fmt.Sprintf("One who never changes stance scores %s.", e.Span(fixed.Cases))
	}, fixed)
}

func (g game) againstTwoHander() scenarios.Topic {
	claim := g.mainClaim(twoHander)
	claim.Recorded = scenarios.Refuted
	quick := scenarios.Claim{
		ID: "fair-against-quick-two-handed", Says: "Two weapons are as strong as a two-handed sword that does not act last",
		Over:  everyFooting + ", keeping to the better stance",
		Cases: grid(func(f footing) scenarios.Measure { return g.betterStance(f, twoHander, bx.Rules{NoSlow: true}) }),
		Want:  scenarios.Fair(), Question: true, Recorded: scenarios.Refuted,
	}
	return mainTopic(claim, twoHander, func(e *scenarios.Evidence) string {
		return fmt.Sprintf("That counts on the base rule that two-handed weapons act last, which the text never mentions: "+
			"without it the better fixed stance scores %s, and is fair in %s.", e.Span(quick.Cases), prose.Held(e.Claim(quick.ID)))
	}, quick)
}
