package multiweapon

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/d20"
)

// rules checks what the text says outside its tables.
func rules() scenarios.Topic {
	long, short := d20.Longsword, d20.ShortSword
	split := fighter(long, long)
	split.Bonus, split.Routine = new(0), d20.Using(0, 1, 0)
	oneShort := fighter(long, short)
	oneShort.Routine = d20.Using(0, 0, 0, 1)
	offHand := func(size d20.Size) scenarios.Measure { return penalty(fighter(d20.Dagger, sized(size)), 1) }
	brawler := fighter(d20.Unarmed, d20.Unarmed, d20.Unarmed, d20.Unarmed)

	claims := []scenarios.Claim{
		prose.Figure("light-rate", "The penalty for each bonus attack, with light weapons", "-2", penalty(fighter(short, short), 0)),
		prose.Figure("non-light-rate", "The penalty for each bonus attack, with weapons that are not light", "-4", penalty(fighter(long, long), 0)),
		prose.Implied("half-light", "The penalty for three bonus attacks, when two weapons of four are light", -6,
			penalty(fighter(long, long, short, short), 0)),
		prose.Implied("under-half-light", "The penalty for two bonus attacks, when one weapon of three is light", -8,
			penalty(fighter(long, long, short), 0)),
		prose.Implied("weapons-not-attacks", "The penalty when one weapon of two is light, though it makes one attack of four", -2,
			penalty(oneShort, 0)),
		prose.Implied("split-main-hand", "The main hand's penalty with no bonus attack", 0, penalty(split, 0)),
		prose.Implied("split-off-hand", "The off hand's penalty with no bonus attack, for a weapon of the wielder's size", -4, penalty(split, 1)),
		prose.Implied("two-larger", "The further penalty for a weapon two sizes larger", -4, offHand(d20.Huge).Minus(offHand(d20.Large))),
		prose.Implied("three-larger", "The further penalty for one three sizes larger", -4, offHand(d20.Gargantuan).Minus(offHand(d20.Huge))),
		prose.Implied("bonus-per-hand", "The bonus attacks open to four hands, with a one-handed weapon", 3, mostBonus(long, 4)),
		prose.Implied("two-handed", "The bonus attacks open to four hands, with a two-handed weapon", 2, mostBonus(d20.Greatsword, 4)),
		prose.Implied("unarmed", "The bonus attacks that an off hand, a kick and a headbutt grant together", 1,
			attackCount(brawler).Minus(attackCount(fighter(d20.Unarmed)))),
	}
	return scenarios.Topic{Claims: claims, Detail: true, Explain: func(e *scenarios.Evidence) (string, string) {
		held, faults := prose.Audit(e, claims)
		share := prose.Share(held, len(claims))
		return fmt.Sprintf("The rules stated in prose hold in %s cases", share),
			fmt.Sprintf("Fighters were built to try mixes of light and heavy weapons, base attacks split between the hands, outsize weapons, "+
				"two-handed weapons and unarmed attacks. They get what the text says in %s cases. "+
				"The text prints the penalties of -2 and -4 for a bonus attack; we worked the other values from its rules.%s", share, faults)
	}}
}

func attackCount(f d20.Fighter) scenarios.Measure {
	return scenarios.Computed(func() (float64, error) {
		attacks, err := f.Attacks(target(usualAC))
		return float64(len(attacks)), err
	})
}

// mostBonus adds daggers to a main weapon until the rules refuse another, and
// gives the attacks gained.
func mostBonus(main d20.Weapon, hands int) scenarios.Measure {
	return scenarios.Computed(func() (float64, error) {
		var counts []int
		for daggers := range mostBonusAttacks {
			f := fighter(main, slices.Repeat([]d20.Weapon{d20.Dagger}, daggers)...)
			f.Hands = hands
			if attacks, err := f.Attacks(target(usualAC)); err == nil {
				counts = append(counts, len(attacks))
			} else if daggers == 0 {
				return 0, err
			}
		}
		return float64(slices.Max(counts) - counts[0]), nil
	})
}
