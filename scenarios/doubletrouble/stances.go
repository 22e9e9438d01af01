package doubletrouble

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
)

const everyCell = "THAC0 19 to 10, against AC 9 to 2"

// except names the cases that are not as wanted, with any reason, as the end of
// a sentence.
func except(e *scenarios.Evidence, c scenarios.Claim, reason string) string {
	held, others := e.Sift(c.Cases, c.Want)
	if len(held) == 0 || len(others) == 0 {
		return ""
	}
	return " (all but " + prose.List(prose.Names(others)) + reason + ")"
}

// jointly counts the cases in which claims over the same range all hold: "all 40",
// or "all but 3 of 40".
func jointly(e *scenarios.Evidence, claims ...scenarios.Claim) string {
	failed := map[string]bool{}
	for _, c := range claims {
		_, others := e.Sift(c.Cases, c.Want)
		for _, x := range others {
			failed[x.Name] = true
		}
	}
	all := len(claims[0].Cases)
	if len(failed) == 0 || len(failed) > all/2 {
		return prose.Share(all-len(failed), all)
	}
	return fmt.Sprintf("all but %d of %d", len(failed), all)
}

// capped gives the reason for a claim's exceptions, if in each of them a plain
// attack is as likely to hit as it can be.
func capped(e *scenarios.Evidence, c scenarios.Claim, hitChances []scenarios.Case) string {
	const allButAOne = 0.95
	_, exceptions := e.Sift(c.Cases, c.Want)
	sure, _ := e.Sift(hitChances, scenarios.Between(allButAOne, allButAOne))
	if len(exceptions) == 0 || slices.ContainsFunc(exceptions, func(x scenarios.Case) bool { return !slices.Contains(prose.Names(sure), x.Name) }) {
		return ""
	}
	return ", where only a 1 misses anyway, a limit that the text notes"
}

// firstTier credits the text with a claim's exceptions, if all are in its first row.
func firstTier(e *scenarios.Evidence, c scenarios.Claim) string {
	_, later := e.Sift(c.Cases[len(classes):], c.Want)
	return prose.If(len(later) == 0, ", an exception at the first tier that the text notes", "")
}

func (g game) striking() scenarios.Topic {
	more := scenarios.Claim{
		ID: "striker-over-one-weapon", Says: "A striker deals more damage than one weapon", Over: everyCell,
		Cases: cells(g.net(d8, d8)), Want: scenarios.Above(0), Recorded: scenarios.Refuted,
	}
	less := scenarios.Claim{
		ID: "striker-under-two-hander", Says: "A striker deals less damage than a two-handed weapon", Over: everyCell,
		Cases: cells(g.net(d8, d10)), Want: scenarios.Below(0), Recorded: scenarios.Refuted,
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{more, less},
		Explain: func(e *scenarios.Evidence) (string, string) {
			hits := cells(func(row, column int) scenarios.Measure { return g.hitChance(attacker(row, d8), target(column)) })
			over, under := prose.Held(e.Claim(more.ID)), prose.Held(e.Claim(less.ID))
			return fmt.Sprintf("A striker's damage lies between one weapon's and a two-hander's in %s cases", jointly(e, more, less)),
				fmt.Sprintf("Over %s, a striking sword deals more than a sword alone in %s cases%s. It deals less than a two-handed sword in %s%s.",
					everyCell, over, except(e, more, capped(e, more, hits)), under, except(e, less, firstTier(e, less)))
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

// A guard gives a defender in the armour of a column.
type guard func(column int) bx.Fighter

func shieldBearer(column int) bx.Fighter { return target(column + 1) }

func twoHanded(column int) bx.Fighter {
	f := target(column)
	f.Weapon = bx.TwoHandedSword
	return f
}

var bow = die{"bow", bx.Bow}

// hitOn is the chance that an attacker of a footing's level hits one in its armour.
func (g game) hitOn(f footing, with die, defender guard) scenarios.Measure {
	return g.hitChance(attacker(slices.Index(levels, f.level), with), defender(bx.Clothing.AC()-f.armor.AC()))
}

func (g game) hitsOnUnguarded() []scenarios.Case {
	return grid(func(f footing) scenarios.Measure { return g.hitOn(f, d8, twoHanded) })
}

func (g game) parrying() scenarios.Topic {
	// beside is how much more often a parrier is hit than another defender.
	beside := func(other guard, with die) []scenarios.Case {
		return grid(func(f footing) scenarios.Measure { return g.hitOn(f, with, parrier).Minus(g.hitOn(f, with, other)) })
	}
	harder := scenarios.Claim{
		ID: "parrier-over-two-hander", Says: "A parrier is harder to hit than one with a two-handed weapon", Over: everyFooting,
		Cases: beside(twoHanded, d8), Want: scenarios.Below(0), Recorded: scenarios.Refuted,
	}
	equal := scenarios.Claim{
		ID: "parry-equals-shield", Says: "In melee a parry is as good as a shield", Over: everyFooting,
		Cases: beside(shieldBearer, d8), Want: scenarios.Between(0, 0),
	}
	worse := scenarios.Claim{
		ID: "parry-under-shield", Says: "Against missiles a parry is worse than a shield", Over: everyFooting,
		Cases: beside(shieldBearer, bow), Want: scenarios.Above(0), Recorded: scenarios.Refuted,
	}
	return scenarios.Topic{
		Claims: []scenarios.Claim{harder, equal, worse},
		Explain: func(e *scenarios.Evidence) (string, string) {
			same, shot := prose.Held(e.Claim(equal.ID)), prose.Held(e.Claim(worse.ID))
			return fmt.Sprintf("A parry ranks between no guard and a shield, as intended, in %s cases", jointly(e, harder, equal, worse)),
				fmt.Sprintf("Over %s, a parrier is hit in melee just as often as a shield bearer in %s cases%s. "+
					"A parrier is hit less often than a two-hander in %s%s. Arrows hit a parrier more often than a shield bearer in %s%s.",
					everyFooting, same, except(e, equal, ""), prose.Held(e.Claim(harder.ID)), except(e, harder, capped(e, harder, g.hitsOnUnguarded())),
					shot, except(e, worse, ""))
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			chart := plots.Intervals{
				Title: "How often each guard is hit", Subtitle: "Exact chance for a first-level attacker.",
				X: plots.Axis{Label: "Chance to be hit", Unit: plots.Percent, Max: 0.6},
			}
			for a, armor := range armors {
				add := func(series string, with die, defender guard) {
					chance := e.Value(g.hitOn(footing{level: 1, armor: armor}, with, defender))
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
