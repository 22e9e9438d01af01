package sim

import "github.com/riposte-sim/riposte/sim/dice"

// A Condition is a state that a member can be put in, such as being stunned. Its
// hooks are played for the member only while it lasts.
type Condition[F any] struct {
	// Name completes "Orc is ...". Conditions of one name are one condition.
	Name string
	// Turns is how many of the member's own turns it lasts, from the next to
	// begin. It is rolled each time. The zero value lasts until it is lifted.
	Turns dice.Expr
	// Hooks, if any, is called once for each member who may be put in it.
	Hooks func(me Combatant[F], it Effect) Hooks[F]
}

// An Effect is a condition that has been declared on some members of a fight.
type Effect struct{ *effect }

type effect struct {
	name, begins, ends string
	turns              dice.Expr
	// By member. For a condition with Turns, a mark counts the starts and ends
	// of turns that are left, so it is odd during a turn that counts.
	marks []Mark
}

// Declare makes a condition ready to be put on some members, such as c.Foes().
// Call it when the fight is declared, and not from a hook.
func (c Combatant[F]) Declare(kind Condition[F], on ...Combatant[F]) Effect {
	h := c.house
	e, ok := h.effect(kind.Name)
	if !ok {
		e = Effect{&effect{
			name: kind.Name, begins: "is " + kind.Name, ends: "is no longer " + kind.Name,
			turns: kind.Turns, marks: make([]Mark, len(h.members)),
		}}
		h.effects = append(h.effects, e)
	}
	for _, bearer := range on {
		who := bearer.Who
		if e.marks[who] != 0 {
			continue
		}
		e.marks[who] = h.fight.Mark(who, kind.Name)
		r := ruleHooks[F]{name: e.begins, while: e.marks[who]}
		if choices := len(h.fight.plan.Choices); kind.Hooks != nil {
			r.Hooks = kind.Hooks(bearer, e)
			r.chooses = len(h.fight.plan.Choices) > choices
		}
		h.add(who, r)
		if !e.turns.IsZero() {
			r.Hooks = Hooks[F]{TurnStart: e.countDown(who, 0), TurnEnd: e.countDown(who, 1)}
			h.add(who, r)
		}
	}
	return e
}

func (h *House[F]) effect(name string) (Effect, bool) {
	for _, e := range h.effects {
		if e.name == name {
			return e, true
		}
	}
	return Effect{}, false
}

// countDown returns a hook that takes 1 from a mark of the given parity.
func (e Effect) countDown(who Who, parity int) func(Table) {
	return func(t Table) {
		switch left := t.Get(e.marks[who]); {
		case left%2 != parity:
		case left == 1:
			e.Lift(t, who)
		default:
			t.Set(e.marks[who], left-1)
		}
	}
}

// Put puts a member in the condition. If it is in it already, the longer of the
// two durations holds.
func (e Effect) Put(t Table, who Who) {
	mark, value := e.marks[who], 1
	if mark == 0 {
		panic("the condition " + e.name + " was not declared on the member who is put in it")
	}
	if !e.turns.IsZero() {
		turns := e.turns.Min()
		if turns < e.turns.Max() {
			turns = t.Roll("turns", e.turns).Total()
		}
		if value = max(2*turns, t.Get(mark)); value == 0 {
			return
		}
	}
	t.Set(mark, value)
	t.Note(who, e.begins)
}

// Stack puts a member in a condition that has no Turns, n more times over.
func (e Effect) Stack(t Table, who Who, n int) {
	if !e.turns.IsZero() {
		panic("the condition " + e.name + " has Turns, and cannot be stacked")
	}
	before := e.Stacks(t, who)
	e.Put(t, who)
	t.Set(e.marks[who], before+n)
}

// Stacks returns how many times over a member is in a condition that has no Turns.
func (e Effect) Stacks(t Table, who Who) int {
	if e.marks[who] == 0 {
		return 0
	}
	return t.Get(e.marks[who])
}

// Lift ends the condition for a member who is in it.
func (e Effect) Lift(t Table, who Who) {
	if e.On(t, who) {
		t.Set(e.marks[who], 0)
		t.Note(who, e.ends)
	}
}

// On reports whether a member is in the condition.
func (e Effect) On(t Table, who Who) bool { return e.Stacks(t, who) != 0 }

// Is reports whether c is in a condition, which another rule may have declared.
func (c Combatant[F]) Is(t Table, kind Condition[F]) bool {
	e, ok := c.house.effect(kind.Name)
	return ok && e.On(t, c.Who)
}

// Recover ends all of c's conditions, with no line in the log.
func (c Combatant[F]) Recover(t Table) {
	for _, e := range c.house.effects {
		if mark := e.marks[c.Who]; mark != 0 {
			t.Set(mark, 0)
		}
	}
}
