package d6twoweapon

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A round is a fighter's actions, and the attacks that come between them.
type round struct {
	fighter  d6.Fighter
	incoming []d6.Incoming
}

func pips(c dice.Code) float64 { return float64(3*c.Dice + c.Pips) }

// pool is the dice that a fight would roll for some use at an action, in pips.
func (r round) pool(action int, use d6.Use) scenarios.Measure {
	return scenarios.Computed(func() (float64, error) {
		pools, err := r.fighter.Pools(r.incoming...)
		if err != nil {
			return 0, err
		}
		i := slices.IndexFunc(pools, func(p d6.Pool) bool { return p.Action == action && p.Use == use })
		if i < 0 {
			return 0, fmt.Errorf("%s makes no %v roll at action %d", r.fighter.Name, use, action)
		}
		return pips(pools[i].Dice), nil
	})
}

// cost is how far a pool falls short of the skill that it comes from.
func cost(skill dice.Code, pool scenarios.Measure) scenarios.Measure {
	return scenarios.Derive(func(left []float64) float64 { return pips(skill) - left[0] }, pool)
}

func jaxExample() scenarios.Topic {
	r := round{jax, []d6.Incoming{{After: 2, By: stormtrooper}}}
	first, paired := r.pool(1, d6.MainHand), r.pool(2, d6.MainHand)
	claims := []scenarios.Claim{
		prose.Figure("jax-two-actions", "What two actions cost Jax", "1D", cost(jax.Skill, first)),
		prose.Figure("jax-first-shot", "Jax's first shot", "6D", first),
		prose.Figure("pair-cost", "What a pair costs", "2D", first.Minus(paired)),
		prose.Figure("jax-main-hand", "Jax's paired shot with the main hand", "4D", paired),
		prose.Figure("jax-off-hand", "Jax's paired shot with the off hand", "4D", r.pool(2, d6.OffHand)),
		prose.Figure("jax-three-actions", "What three actions cost Jax", "2D", cost(jax.Dodge, r.pool(2, d6.Dodge))),
		prose.Figure("jax-dodge", "Jax's dodge", "4D", r.pool(2, d6.Dodge)),
	}
	return scenarios.Topic{Claims: claims, Detail: true, Explain: func(e *scenarios.Evidence) (string, string) {
		held, faults := prose.Audit(e, claims)
		share := prose.Share(held, len(claims))
		return fmt.Sprintf("Jax's example holds in %s figures", share),
			fmt.Sprintf("Played by the rules that fights use, Jax shoots at %s, then at %s and %s, and dodges at %s. The text agrees in %s figures.%s",
				e.Claim("jax-first-shot").Found, e.Claim("jax-main-hand").Found, e.Claim("jax-off-hand").Found, e.Claim("jax-dodge").Found, share, faults)
	}}
}

var vorlan = d6.Fighter{
	Name: "Vorlan", Skill: whole(7), OffSkill: dice.Code{Dice: 6, Pips: 1}, Parry: dice.Code{Dice: 6, Pips: 2},
	Weapon: d6.Vibroblade, OffHand: d6.Vibrodagger, Ambidextrous: true, Actions: 2, Moves: 1,
}

func vorlanExample() scenarios.Topic {
	mercenary := d6.Incoming{After: 1, By: d6.Fighter{Weapon: d6.Knife}}
	r := round{vorlan, []d6.Incoming{mercenary, mercenary}}
	parry, blade := r.pool(1, d6.Parry), r.pool(2, d6.MainHand)
	oneBlade := r
	oneBlade.fighter.OffHand, oneBlade.fighter.OffSkill, oneBlade.fighter.Ambidextrous = d6.Weapon{}, dice.Code{}, false

	sum := prose.Figure("vorlan-parry-sum", "The result of the sum for Vorlan's parry", "4D+2", parry)
	sum.Recorded = scenarios.Refuted
	others := []scenarios.Claim{
		prose.Figure("vorlan-two-actions", "What two actions cost Vorlan", "1D", cost(vorlan.Skill, round{fighter: oneBlade.fighter}.pool(2, d6.MainHand))),
		prose.Figure("vorlan-three-actions", "What three actions cost Vorlan", "2D", cost(vorlan.Parry, oneBlade.pool(1, d6.Parry))),
		prose.Figure("parry-die", "What a second weapon adds to a parry", "1D", parry.Minus(oneBlade.pool(1, d6.Parry))),
		prose.Figure("vorlan-parry", "Vorlan's parry, as the prose gives it", "5D+2", parry),
		prose.Figure("ambidextrous-cost", "What a pair costs one who is Ambidextrous", "1D", oneBlade.pool(2, d6.MainHand).Minus(blade)),
		prose.Figure("vorlan-blade", "Vorlan's vibroblade attack", "4D", blade),
		prose.Figure("vorlan-dagger", "Vorlan's vibrodagger attack", "3D+1", r.pool(2, d6.OffHand)),
	}
	return scenarios.Topic{Claims: append(others, sum), Explain: func(e *scenarios.Evidence) (string, string) {
		held, faults := prose.Audit(e, others)
		rest := fmt.Sprintf("He attacks at %s and %s, and the rest of the example holds in %s figures.%s",
			e.Claim("vorlan-blade").Found, e.Claim("vorlan-dagger").Found, prose.Share(held, len(others)), faults)
		c := e.Claim(sum.ID)
		if c.Verdict == scenarios.Holds {
			return "The sum for Vorlan's parry holds", fmt.Sprintf("Vorlan parries at %s, as the sum prints. %s", c.Found, rest)
		}
		return fmt.Sprintf("The sum for Vorlan's parry is wrong: it prints %s, and comes to %s", c.Wanted, c.Found),
			fmt.Sprintf("Vorlan parries at %s%s, but the sum beside it prints %s. %s", c.Found,
				prose.If(e.Claim("vorlan-parry").Verdict == scenarios.Holds, ", as the prose says", ""), c.Wanted, rest)
	}}
}
