package sim

import (
	"slices"

	"github.com/riposte-sim/riposte/sim/dice"
)

// A HouseRule changes a rule system whose combatants are of type F.
type HouseRule[F any] struct {
	Name  string // as typed after --rule, such as "second-wind"
	About string // one line, for help
	// Hooks is called for each member once all have joined, and gives the
	// hooks for that member. It may declare marks, steps and choices on f.
	Hooks func(f *Fight, me Combatant[F]) Hooks[F]
}

// A Combatant is a member of a fight, with the struct that it was made from.
type Combatant[F any] struct {
	Who     Who
	Fighter *F // read only
}

// Hooks are where a house rule acts for one member. Any may be nil. Like steps
// they must be pure. Several house rules apply in order, each to the result of
// the one before.
type Hooks[F any] struct {
	// Choose opens each round. All standing members choose in one step, none
	// knowing the others' choices, so it may not roll: queue an action with Then.
	Choose func(t Table)
	// RoundStart is an action of its own at the start of each round, after
	// Choose. Members take it in the order that they joined.
	RoundStart func(t Table)
	// AttackRoll gives the dice for this member's attack on a foe, and a bonus
	// to add. The dice's own total is the natural roll.
	AttackRoll func(t Table, foe Combatant[F], roll dice.Expr) (natural dice.Expr, bonus int)
	// Damage gives the dice for the damage of this member's hit on a foe.
	Damage func(t Table, foe Combatant[F], roll dice.Expr) dice.Expr
	// Struck gives the damage that this member takes when a foe has hit it and
	// rolled some. Less than 0 counts as 0.
	Struck func(t Table, foe Combatant[F], damage int) int
}

// House is the house rules of one fight, as a rule system calls them.
type House[F any] struct {
	members []Combatant[F]
	hooks   [][]Hooks[F] // by member
}

// NewHouse applies house rules to a fight whose members have all joined, with
// their fighters in the same order. It adds the Choose and RoundStart hooks to
// the round, so call it before the system's own EachRound.
func NewHouse[F any](f *Fight, fighters []F, rules []HouseRule[F]) *House[F] {
	h := &House[F]{hooks: make([][]Hooks[F], len(fighters))}
	for i := range fighters {
		h.members = append(h.members, Combatant[F]{Who: Who(i), Fighter: &fighters[i]})
	}
	for _, rule := range rules {
		if rule.Hooks != nil {
			h.apply(f, rule)
		}
	}
	return h
}

func (h *House[F]) apply(f *Fight, rule HouseRule[F]) {
	all := make([]Hooks[F], len(h.members))
	for who, me := range h.members {
		all[who] = rule.Hooks(f, me)
		h.hooks[who] = append(h.hooks[who], all[who])
	}
	if slices.ContainsFunc(all, func(hooks Hooks[F]) bool { return hooks.Choose != nil }) {
		f.EachRound(f.Step(rule.Name, func(t Table) {
			for who := range all {
				if choose := all[who].Choose; choose != nil && t.Standing(Who(who)) {
					choose(t)
				}
			}
		}))
	}
	for who, hooks := range all {
		if hooks.RoundStart != nil {
			f.EachRound(f.Action(Who(who), rule.Name, hooks.RoundStart))
		}
	}
}

// AttackRoll runs the attacker's AttackRoll hooks, and sums their bonuses.
func (h *House[F]) AttackRoll(t Table, attacker, target Who, roll dice.Expr) (natural dice.Expr, bonus int) {
	for i := range h.hooks[attacker] {
		if hook := h.hooks[attacker][i].AttackRoll; hook != nil {
			var more int
			roll, more = hook(t, h.members[target], roll)
			bonus += more
		}
	}
	return roll, bonus
}

// Damage runs the attacker's Damage hooks.
func (h *House[F]) Damage(t Table, attacker, target Who, roll dice.Expr) dice.Expr {
	for i := range h.hooks[attacker] {
		if hook := h.hooks[attacker][i].Damage; hook != nil {
			roll = hook(t, h.members[target], roll)
		}
	}
	return roll
}

// Struck runs the target's Struck hooks.
func (h *House[F]) Struck(t Table, attacker, target Who, damage int) int {
	for i := range h.hooks[target] {
		if hook := h.hooks[target][i].Struck; hook != nil {
			damage = max(0, hook(t, h.members[attacker], damage))
		}
	}
	return damage
}
