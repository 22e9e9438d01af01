package sim

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/riposte-sim/riposte/sim/dice"
)

// A HouseRule changes a rule system whose combatants are of type F.
type HouseRule[F any] struct {
	Name  string // as typed after --rule, such as "second-wind"
	About string // one line, for help
	// Hooks is called for each member once all have joined, and returns the
	// hooks for that member. It may declare marks, steps and choices on f.
	Hooks func(f *Fight, me Combatant[F]) Hooks[F]

	// Keys are typed on a combatant, and Settings after --rule. One that has the
	// name of a key or rule of the system takes its place.
	Keys, Settings []Key
	// Values are those given to the Settings. See [HouseRule.With].
	Values Values
}

// With returns the rule with values for some of its Settings.
func (r HouseRule[F]) With(values ...Value) HouseRule[F] {
	r.Values = slices.Concat(r.Values, values)
	return r
}

// House is the house rules of one fight, as a rule system calls them. A system
// that takes its turns from [House.Turns] plays every hook. One that makes its
// own passes each attack through AttackRoll, Damage and Struck, and then a fight
// with a hook that it cannot play is refused.
type House[F any] struct {
	fight   *Fight
	members []Combatant[F]
	sides   [2][]Combatant[F]
	hooks   [][]ruleHooks[F] // by member
	values  Values           // of all the rules' settings
	effects []Effect

	game     *Game    // nil unless the system called Turns
	attacks  [][]Step // by member, then by attack
	ordering bool     // the system called Initiative
	sums     sumCache
}

// ruleHooks are the hooks that one rule or condition has on one member.
type ruleHooks[F any] struct {
	Hooks[F]
	name    string
	while   Mark // if declared, the hooks are played only while it is set
	chooses bool // the rule declared a choice along with them
}

func (r *ruleHooks[F]) active(t Table) bool { return r.while == 0 || t.Get(r.while) != 0 }

// gated wraps a hook so that it does nothing while r is inactive.
func (r *ruleHooks[F]) gated(hook func(Table)) func(Table) {
	if r.while == 0 {
		return hook
	}
	while := r.while
	return func(t Table) {
		if t.Get(while) != 0 {
			hook(t)
		}
	}
}

// NewHouse applies house rules to a fight whose members have all joined, with
// their fighters in the same order. It adds the Choose and RoundStart hooks to
// the round, so call it before the system's own EachRound.
func NewHouse[F any](f *Fight, fighters []F, rules []HouseRule[F]) *House[F] {
	h := &House[F]{fight: f, hooks: make([][]ruleHooks[F], len(fighters))}
	for i := range fighters {
		me := Combatant[F]{Who: Who(i), Fighter: &fighters[i], house: h}
		h.members = append(h.members, me)
		if i < len(f.plan.Members) {
			h.sides[me.Side()&1] = append(h.sides[me.Side()&1], me)
		}
	}
	if len(rules) == 0 {
		return h
	}
	for _, rule := range rules {
		h.values = append(h.values, rule.Values...)
	}
	for _, rule := range rules {
		if rule.Hooks != nil {
			h.apply(rule)
		}
	}
	h.watchFalls()
	f.checks = append(f.checks, h.checkValues, h.checkHooksArePlayed)
	return h
}

func (h *House[F]) apply(rule HouseRule[F]) {
	f, before := h.fight, make([]int, len(h.members))
	for who := range before {
		before[who] = len(h.hooks[who])
	}
	for _, me := range h.members {
		choices := len(f.plan.Choices)
		hooks := rule.Hooks(f, me)
		h.add(me.Who, ruleHooks[F]{Hooks: hooks, name: rule.Name, chooses: len(f.plan.Choices) > choices})
	}

	// The rule's conditions may have added hooks to any member.
	var choose []func(Table)
	var starts []Step
	for i, hooks := range h.hooks {
		who := Who(i)
		for _, r := range hooks[before[who]:] {
			if r.Choose != nil {
				hook := r.gated(r.Choose)
				choose = append(choose, func(t Table) {
					if t.Standing(who) {
						hook(t)
					}
				})
			}
			if r.RoundStart != nil {
				starts = append(starts, f.Action(who, r.name, r.gated(r.RoundStart)))
			}
			if r.RoundEnd != nil {
				f.closing = append(f.closing, f.Action(who, r.name, r.gated(r.RoundEnd)))
			}
		}
	}
	if choose != nil {
		f.EachRound(f.Step(rule.Name, func(t Table) {
			for _, hook := range choose {
				hook(t)
			}
		}))
	}
	f.EachRound(starts...)
}

func (h *House[F]) add(who Who, r ruleHooks[F]) {
	if !reflect.ValueOf(&r.Hooks).Elem().IsZero() {
		h.hooks[who] = append(h.hooks[who], r)
	}
}

// anyHook reports whether any member has hooks that pass a test.
func (h *House[F]) anyHook(test func(ruleHooks[F]) bool) bool {
	return slices.ContainsFunc(h.hooks, func(hooks []ruleHooks[F]) bool { return slices.ContainsFunc(hooks, test) })
}

// playedByAnySystem names the hooks that need neither Turns nor Initiative.
var playedByAnySystem = []string{"Choose", "RoundStart", "RoundEnd", "AttackRoll", "Damage", "Struck", "Damaged", "Fall", "Rise"}

// checkHooksArePlayed refuses a hook that would leave the odds unchanged only
// because the system never calls it.
func (h *House[F]) checkHooksArePlayed() error {
	if h.game != nil && h.ordering {
		return nil
	}
	for _, r := range slices.Concat(h.hooks...) {
		for field, hook := range reflect.ValueOf(r.Hooks).Fields() {
			played := h.game != nil || slices.Contains(playedByAnySystem, field.Name)
			if field.Name == "Initiative" {
				played = h.ordering
			}
			if !played && !hook.IsNil() {
				return fmt.Errorf("%s has the hook %s, which this system never plays", r.name, field.Name)
			}
		}
	}
	return nil
}

// AttackRoll runs the attacker's AttackRoll hooks, and sums their bonuses.
func (h *House[F]) AttackRoll(t Table, attacker, target Who, roll dice.Expr) (natural dice.Expr, bonus int) {
	for i := range h.hooks[attacker] {
		if r := &h.hooks[attacker][i]; r.AttackRoll != nil && r.active(t) {
			var more int
			roll, more = r.AttackRoll(t, h.members[target], roll)
			bonus += more
		}
	}
	return roll, bonus
}

// Damage runs the attacker's Damage hooks.
func (h *House[F]) Damage(t Table, attacker, target Who, roll dice.Expr) dice.Expr {
	for i := range h.hooks[attacker] {
		if r := &h.hooks[attacker][i]; r.Damage != nil && r.active(t) {
			roll = r.Damage(t, h.members[target], roll)
		}
	}
	return roll
}

// Struck runs the target's Struck hooks.
func (h *House[F]) Struck(t Table, attacker, target Who, damage int) int {
	for i := range h.hooks[target] {
		if r := &h.hooks[target][i]; r.Struck != nil && r.active(t) {
			damage = max(0, r.Struck(t, h.members[attacker], damage))
		}
	}
	return damage
}
