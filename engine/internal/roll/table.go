// Package roll is the dice way: it plays a fight by rolling every die. It shares
// no arithmetic with the other two ways, which makes it the check on them.
package roll

import (
	"cmp"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A table is the sim.Table of real dice.
type table struct {
	state.State
	dice   stream.Stream
	rolls  []total // of the current step, so that a Roll needs no allocation
	sealed []int

	// tell, if set, makes each roll, to log it.
	tell func(what string, e dice.Expr) int
	// room is how many rolls of a step can skip throw's checks.
	room int

	policy   *state.Policy
	decision *state.Decision // for the current step
	lines    [2]int          // drawn from its mix
	key      []byte

	order  []int // scratch memory for RollOrder
	scores []orderScore
}

func newTable(rules *state.Rules, policy *state.Policy) *table {
	return &table{State: state.New(rules), policy: policy, sealed: make([]int, rules.Plan.Seals)}
}

type total int

func (r *total) AtLeast(n int) bool { return int(*r) >= n }
func (r *total) Total() int         { return int(*r) }

// throw rolls dice, and keeps the total until the step ends.
func (t *table) throw(what string, e dice.Expr) *total {
	var sum int
	if t.tell == nil {
		sum = e.Roll(&t.dice)
	} else {
		sum = t.tell(what, e)
	}
	if sum == 0 { // as bad dice always roll
		state.CheckDice(e)
	}
	n := len(t.rolls)
	if n == cap(t.rolls) {
		state.CheckRolls(n)
	}
	if t.rolls = append(t.rolls, total(sum)); t.tell == nil {
		t.room = cap(t.rolls)
	}
	return &t.rolls[n]
}

// Roll and Margin go round throw for single dice, which are most of all rolls.
func (t *table) Roll(what string, e dice.Expr) sim.Roll {
	sides, plus := e.Single()
	if sides == 0 || len(t.rolls) >= t.room {
		return t.throw(what, e)
	}
	return t.keep(1, t.dice.Face(sides)+plus)
}

// keep stores the total of some rolls for which there is room.
func (t *table) keep(rolls, sum int) *total {
	n := len(t.rolls)
	t.rolls = t.rolls[:n+rolls]
	t.rolls[n] = total(sum)
	return &t.rolls[n]
}

// against is what the log calls the second roll of two.
const against = "against"

func (t *table) Margin(what string, e, other dice.Expr) sim.Roll {
	sides, plus := e.Single()
	if otherSides, otherPlus := other.Single(); sides != 0 && otherSides != 0 && len(t.rolls)+1 < t.room {
		return t.keep(2, plus-otherPlus+t.dice.Face(sides)-t.dice.Face(otherSides))
	}
	first := t.throw(what, e).Total()
	margin := t.throw(against, other)
	*margin = total(first) - *margin
	return margin
}

func (t *table) Contest(what string, e, other dice.Expr) bool {
	before := len(t.rolls)
	for {
		if margin := t.Margin(what, e, other).Total(); margin != 0 {
			t.rolls = t.rolls[:before+2] // ties count as one contest, as in the exact way
			return margin > 0
		}
	}
}

type orderScore struct {
	total, tiebreak int
	lot             uint64
}

func (t *table) RollOrder(what string, entrants []sim.Entrant) {
	t.rollOrder(entrants, func(e sim.Entrant) int { return t.throw(what, e.Roll).Total() })
}

func (t *table) rollOrder(entrants []sim.Entrant, roll func(sim.Entrant) int) {
	t.CheckEntrants(entrants)
	t.order, t.scores = t.order[:0], t.scores[:0]
	for i, e := range entrants {
		t.order = append(t.order, i)
		t.scores = append(t.scores, orderScore{roll(e), e.Tiebreak, t.dice.Uint64()})
	}
	slices.SortFunc(t.order, func(i, j int) int {
		a, b := &t.scores[j], &t.scores[i]
		return cmp.Or(cmp.Compare(a.total, b.total), cmp.Compare(a.tiebreak, b.tiebreak), cmp.Compare(a.lot, b.lot))
	})
	t.SetOrder(entrants, t.order)
}

func (t *table) Seal(s sim.Seal, what string, e dice.Expr) {
	i := state.Index(s, len(t.Seals))
	t.Seals[i], t.sealed[i] = 1, t.throw(what, e).Total()
}

func (t *table) Meets(what string, e dice.Expr, s sim.Seal, plus int) bool {
	t.Held(s)
	return t.throw(what, e).AtLeast(t.sealed[s-1] + plus)
}

func (t *table) Target(attacker sim.Who, policy sim.Targeting) sim.Who {
	return t.Aim(attacker, policy, &t.dice)
}

func (t *table) Choose(c sim.Choice) int {
	state.Index(c, len(t.Choices))
	if t.decision == nil {
		return 0
	}
	return t.Option(t.decision.Choices, c, t.lines[t.Chooser(c)])
}

// decide draws each side's line for the next step.
func (t *table) decide() {
	if t.decision = t.policy.At(&t.State, &t.key); t.decision == nil {
		return
	}
	for side, mix := range t.decision.Mix {
		u := t.dice.Float64()
		for line, p := range mix {
			if p > 0 && u >= 0 {
				t.lines[side] = line
				u -= p
			}
		}
	}
}

func (t *table) Attacked(sim.Who, bool) {}
func (t *table) Note(sim.Who, string)   {}
