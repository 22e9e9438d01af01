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
	thrown int              // rolls in the current step
	totals [keptRolls]total // of its first rolls, so that a Roll needs no allocation
	sealed []int

	earlier *earlierFight // nil unless the fight follows another
	party   []byte        // what that one left

	// tell, if set, makes each roll, to log it.
	tell func(what string, e dice.Expr) int

	policy   *state.Policy
	decision *state.Decision // for the current step
	lines    [2]int          // drawn from its mix
	key      []byte

	order  []int // scratch memory for RollOrder
	scores []orderScore
}

func newTable(rules *state.Rules, policy *state.Policy) *table {
	return &table{State: state.New(rules), policy: policy, sealed: make([]int, rules.Seals)}
}

// keptRolls is enough for the rolls of any small step.
const keptRolls = 256

type total int

func (r *total) AtLeast(n int) bool { return int(*r) >= n }
func (r *total) Total() int         { return int(*r) }

// throw rolls any dice.
func (t *table) throw(what string, e dice.Expr) int {
	t.thrown++
	state.CheckRolls(t.thrown)
	var sum int
	if t.tell == nil {
		sum = e.Roll(&t.dice)
	} else {
		sum = t.tell(what, e)
	}
	if sum == 0 { // as bad dice always roll
		state.CheckDice(e)
	}
	return sum
}

// keep stores the total of the last roll until the step ends.
func (t *table) keep(sum int) *total {
	if uint(t.thrown) >= keptRolls {
		return new(total(sum))
	}
	kept := &t.totals[t.thrown]
	*kept = total(sum)
	return kept
}

// quick reports whether a die, or two with this product of sides, can go round
// throw. Single dice are most of all rolls.
func (t *table) quick(sides int) bool {
	return sides > 1 && t.tell == nil && t.dice.Holds(sides)
}

func (t *table) Roll(what string, e dice.Expr) sim.Roll {
	sides, plus := e.Single()
	if !t.quick(sides) {
		return t.keep(t.throw(what, e))
	}
	t.thrown++
	return t.keep(t.dice.Digit(sides) + plus)
}

// against is what the log calls the second roll of two.
const against = "against"

func (t *table) Margin(what string, e, other dice.Expr) sim.Roll {
	sides, plus := e.Single()
	otherSides, otherPlus := other.Single()
	if !t.quick(sides * otherSides) {
		return t.keep(t.throw(what, e) - t.throw(against, other))
	}
	t.thrown += 2
	return t.keep(t.dice.Digit(sides) + plus - t.dice.Digit(otherSides) - otherPlus)
}

func (t *table) Contest(what string, e, other dice.Expr) bool {
	before := t.thrown
	for {
		if margin := t.Margin(what, e, other).Total(); margin != 0 {
			t.thrown = before + 2 // ties count as one contest, as in the exact way
			return margin > 0
		}
	}
}

type orderScore struct {
	total, tiebreak int
	lot             uint64
}

func (t *table) RollOrder(what string, entrants []sim.Entrant) {
	t.rollOrder(entrants, func(e sim.Entrant) int { return t.throw(what, e.Roll) })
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
	t.Seals[i], t.sealed[i] = 1, t.throw(what, e)
}

func (t *table) Meets(what string, e dice.Expr, s sim.Seal, plus int) bool {
	t.Held(s)
	return t.throw(what, e) >= t.sealed[s-1]+plus
}

func (t *table) Target(attacker sim.Who, policy sim.Targeting) sim.Who {
	return t.Aim(attacker, policy, &t.dice)
}

func (t *table) Targets(attacker sim.Who, policy sim.Targeting, n int) []sim.Who {
	return t.AimAtSeveral(attacker, policy, n, &t.dice)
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
