package fifthweapons

import (
	"fmt"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
)

// smites asks when a paladin should spend its one smite, in a single fight.
func (g game) smites() scenarios.Topic {
	duel := func(on fifth.SmiteOn) fifth.Duel {
		paladin := swordAndShield.at(2, of2014)
		paladin.Name, paladin.Smite, paladin.SmiteOn = "Paladin", dice.D(2, 8), on
		return g.duel(paladin, fifth.Fighter{Name: "Brute", HP: dice.Number(45), AC: new(12), Hit: []int{5}, Weapon: fifth.Damage(dice.D(1, 10).Plus(3))})
	}
	first, critical, best := scenarios.Score(duel(fifth.AnyHit)), scenarios.Score(duel(fifth.CriticalHit)), scenarios.Score(duel(fifth.BestHit))
	return scenarios.Topic{
		Claims: []scenarios.Claim{{
			ID: "smite-at-once", Says: "Smiting on the first hit beats waiting for a critical", Over: "a paladin of level 2 with one smite, against a brute of 45 hit points",
			Measure: first.Minus(critical), Want: scenarios.Above(0), Question: true,
		}},
		Needs:  []scenarios.Measure{best},
		Detail: true,
		Explain: func(e *scenarios.Evidence) (string, string) {
			return fmt.Sprintf("Choosing when to smite adds %s to smiting on the first hit", e.Words(best.Minus(first))),
				fmt.Sprintf("A paladin of level 2 with one smite of 2d8 fights a brute of 45 hit points. It scores %s by smiting on its first hit, %s by waiting for a critical, "+
					"and %s with best play, which knows both sides' hit points. A smite that is kept for a later fight counts for nothing here.",
					e.Words(first), e.Words(critical), e.Words(best))
		},
		Draw: func(e *scenarios.Evidence) (figures []scenarios.Figure) {
			for _, chart := range e.TacticsCharts(duel(fifth.BestHit)) {
				figures = append(figures, scenarios.Figure{Name: "smite", Chart: chart})
			}
			return figures
		},
	}
}
