package doubletrouble

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
)

const everyCell = "THAC0 19 to 10, against AC 9 to 2"

// counterexamples returns a sentence that names the cases in which claims fail, or
// "" if there are none.
func counterexamples(e *scenarios.Evidence, claims ...scenarios.Claim) string {
	var failed []string
	for _, c := range claims {
		if _, others := e.Sift(c.Cases, c.Want); len(others) > 0 {
			failed = append(failed, fmt.Sprintf(" “%s” fails for %s.", c.Says, prose.List(prose.Names(others))))
		}
	}
	return strings.Join(failed, "")
}

// asClaimed is the headline for claims that the text makes together.
func asClaimed(e *scenarios.Evidence, statement string, claims ...scenarios.Claim) string {
	if counterexamples(e, claims...) != "" {
		return "It is not always true that " + statement
	}
	return "As the text says, " + statement
}

func (g game) striking() scenarios.Topic {
	more := alreadySure.from(scenarios.Claim{
		ID: "striker-over-one-weapon", Says: "A striker deals more damage than one weapon", Over: everyCell,
		Cases: cells(g.net(d8, d8)), Want: scenarios.Above(0),
	})
	less := bestArmor.from(scenarios.Claim{
		ID: "striker-under-two-hander", Says: "A striker deals less damage than a two-handed weapon", Over: everyCell,
		Cases: cells(g.net(d8, d10)), Want: scenarios.Below(0),
	})
	return scenarios.Topic{
		Claims: []scenarios.Claim{more, less},
		Explain: func(e *scenarios.Evidence) (string, string) {
			return asClaimed(e, "a striker deals more than one weapon and less than a two-hander", more, less),
				fmt.Sprintf("Over %s, a striking sword deals more than a sword alone in %s cases, leaving out %s. "+
					"It deals less than a two-handed sword in %s, leaving out %s.%s",
					everyCell, prose.Held(e.Claim(more.ID)), alreadySure.words, prose.Held(e.Claim(less.ID)), bestArmor.words, counterexamples(e, more, less))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			chart := plots.Panels{Title: "A striker's damage, beside one weapon and a two-handed one", Subtitle: "Exact mean damage per round."}
			for _, row := range []int{0, len(tiers) - 1} {
				line := func(name string, by bx.Fighter) plots.Series {
					all := cells(func(_, column int) scenarios.Measure { return g.damage(by, column) })
					return e.Series(name, all[:len(classes)])
				}
				chart.Charts = append(chart.Charts, plots.Lines{
					Title: tiers[row], X: plots.Axis{Names: classes}, Y: plots.Axis{Label: "Damage per round"},
					Series: []plots.Series{
						line("striking sword", striker(row, d8)), line("sword alone", attacker(row, d8)), line("two-handed sword", attacker(row, d10)),
					},
				})
			}
			return figure("striking", chart)
		},
	}
}

// parrier is the target of a column without a shield, parrying.
func parrier(column int) bx.Fighter {
	f := target(column)
	f.Weapon, f.OffHand, f.Stance = bx.Sword, bx.Dagger, bx.Parry
	return f
}

// A guard returns a defender in the armour of a column.
type guard func(column int) bx.Fighter

func shieldBearer(column int) bx.Fighter { return target(column + 1) }

func twoHanded(column int) bx.Fighter {
	f := target(column)
	f.Weapon = bx.TwoHandedSword
	return f
}

var bow = die{"bow", bx.Bow}

// hitOn is the chance that an attacker of a pairing's level hits one in its armour.
func (g game) hitOn(p pairing, with die, defender guard) scenarios.Measure {
	return g.hitChance(attacker(slices.Index(levels, p.level), with), defender(bx.Clothing.AC()-p.armor.AC()))
}

func (g game) parrying() scenarios.Topic {
	// beside is how much more often a parrier is hit than another defender.
	beside := func(other guard, with die) []scenarios.Case {
		return grid(func(p pairing) scenarios.Measure { return g.hitOn(p, with, parrier).Minus(g.hitOn(p, with, other)) })
	}
	harder := alreadySure.from(scenarios.Claim{
		ID: "parrier-over-two-hander", Says: "A parrier is harder to hit than one with a two-handed weapon", Over: everyPairing,
		Cases: beside(twoHanded, d8), Want: scenarios.Below(0),
	})
	equal := scenarios.Claim{
		ID: "parry-equals-shield", Says: "In melee a parry is as good as a shield", Over: everyPairing,
		Cases: beside(shieldBearer, d8), Want: scenarios.Between(0, 0),
	}
	worse := alreadySure.from(scenarios.Claim{
		ID: "parry-under-shield", Says: "Against missiles a parry is worse than a shield", Over: everyPairing,
		Cases: beside(shieldBearer, bow), Want: scenarios.Above(0),
	})
	return scenarios.Topic{
		Claims: []scenarios.Claim{harder, equal, worse},
		Explain: func(e *scenarios.Evidence) (string, string) {
			return asClaimed(e, "a parry beats no guard, and matches a shield in melee only", harder, equal, worse),
				fmt.Sprintf("Over %s, a parrier is hit in melee just as often as a shield bearer in %s cases. "+
					"A parrier is hit less often than a two-hander in %s, and by arrows more often than a shield bearer in %s. Those two counts leave out %s.%s",
					everyPairing, prose.Held(e.Claim(equal.ID)), prose.Held(e.Claim(harder.ID)), prose.Held(e.Claim(worse.ID)),
					alreadySure.words, counterexamples(e, harder, equal, worse))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			chart := plots.Intervals{
				Title: "How often each guard is hit", Subtitle: "Exact chance for a first-level attacker.",
				X: plots.Axis{Label: "Chance to be hit", Unit: plots.Percent, Max: 0.6},
			}
			for a, armor := range armors {
				add := func(series string, with die, defender guard) {
					chance := e.Value(g.hitOn(pairing{level: 1, armor: armor}, with, defender))
					chart.Estimates = append(chart.Estimates, plots.Estimate{Label: armorNames[a], Series: series, Value: chance})
				}
				add("two-hander, in melee", d8, twoHanded)
				add("parrier, in melee", d8, parrier)
				add("shield, in melee", d8, shieldBearer)
				add("parrier, shot at", bow, parrier)
				add("shield, shot at", bow, shieldBearer)
			}
			return figure("parrying", chart)
		},
	}
}
