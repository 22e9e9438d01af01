package d6

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// declareAttacks declares a step for each attack of a side.
func (x *fray) declareAttacks(f *sim.Fight, side sim.Side) *phases {
	last, attackers := map[Use]*member{}, map[Use]int{} // by the reaction that meets them
	for _, m := range x.sides[side] {
		if len(m.attacks) == 0 {
			continue
		}
		kind := m.metBy()
		attackers[kind]++
		if last[kind] == nil || m.lastAction() >= last[kind].lastAction() {
			last[kind] = m
		}
	}
	var steps phases
	for _, m := range x.sides[side] {
		m.alone = len(m.attacks) > 0 && attackers[m.metBy()] == 1
		for i, a := range m.attacks {
			lastOfKind := m == last[m.metBy()] && i == len(m.attacks)-1
			steps[a.action-1] = append(steps[a.action-1], f.Action(m.who, m.describe(a), x.strike(m, a, lastOfKind)))
		}
	}
	return &steps
}

// strike returns the step for one attack. The last of its kind that a side makes
// in a round is the last that can meet the foes' reactions.
func (x *fray) strike(m *member, a attack, lastOfKind bool) func(sim.Table) {
	rolls, damage := x.diceCache.upTo(a.pool), x.diceCache.roll(a.damage)
	return func(t sim.Table) {
		if pool, ok := shrink(a.pool, m.diceLost(t)); ok {
			target := x.members[t.Target(m.who, m.Target)]
			if x.hits(t, m, target, rolls[pool.Dice], a.difficulty) {
				x.harm(t, m, target, damage)
			}
		} else {
			t.Note(m.who, "cannot attack")
		}
		if lastOfKind {
			x.forgetReactionsTo(t, m)
		}
	}
}

// hits rolls an attack against the target's reaction, or else its difficulty.
func (x *fray) hits(t sim.Table, m, target *member, pool dice.Expr, difficulty int) (hit bool) {
	g := target.guardAgainst(m.combatant)
	reacts := target.react(t, g)
	pool, bonus := x.house.AttackRoll(t, m.who, target.who, pool)
	switch {
	case !reacts:
		hit = t.Roll("to hit", pool).AtLeast(difficulty - bonus)
	case target.React == FullReaction:
		hit = t.Meets("to hit", pool, target.seals[g], difficulty-bonus)
	default:
		hit = t.Meets("to hit", pool, target.seals[g], -bonus)
	}
	t.Attacked(m.who, hit)
	return hit
}

// forgetReactionsTo is for when no attack of m's kind will come from its side
// in the rest of the round.
func (x *fray) forgetReactionsTo(t sim.Table, m *member) {
	for _, foe := range x.sides[m.side.Foe()] {
		foe.forget(t, m.metBy())
	}
}

// metBy returns the kind of reaction that meets a combatant's attacks.
func (c *combatant) metBy() Use {
	if c.Ranged {
		return Dodge
	}
	return Parry
}

// lastAction returns the action of a combatant's last attack.
func (c *combatant) lastAction() int { return c.attacks[len(c.attacks)-1].action }
