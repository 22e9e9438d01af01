package steps

import (
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// The methods of sim.Dice.

// throw rolls real dice.
func (t *table) throw(e dice.Expr) int {
	total := e.Roll(&t.fight.dice)
	if total == 0 { // as bad dice always roll
		state.CheckDice(e)
	}
	return total
}

func (t *table) oddsOf(e dice.Expr) *odds {
	t.spend()
	if e.Err() != nil || !fitsTable(e) {
		t.needsFight()
	}
	return e.Distribution()
}

func (t *table) marginOf(e, against dice.Expr) *odds {
	key := [2]string{e.String(), against.String()}
	a, b, o := t.oddsOf(e), t.oddsOf(against), t.margins[key]
	switch {
	case o != nil:
	case t.tracer == nil: // tracing met all the dice on the way to a hole
		t.impure()
	default:
		t.tracer.spend(len(a.P) * len(b.P) / 256)
		o = marginOf(a, b)
		t.margins[key] = o
	}
	return o
}

func (t *table) keep(o *odds, low, high int) *openRoll {
	state.CheckRolls(len(t.rolls))
	t.rolls = append(t.rolls, openRoll{t, o, low, high})
	return &t.rolls[len(t.rolls)-1]
}

func (t *table) open(o *odds) *openRoll    { return t.keep(o, o.Min, o.Min+len(o.P)-1) }
func (t *table) shown(total int) *openRoll { return t.keep(nil, total, total) }

func (t *table) Roll(_ string, e dice.Expr) sim.Roll {
	if t.live {
		return t.shown(t.throw(e))
	}
	return t.open(t.oddsOf(e))
}

func (t *table) Margin(_ string, e, against dice.Expr) sim.Roll {
	if t.live {
		return t.shown(t.throw(e) - t.throw(against))
	}
	return t.open(t.marginOf(e, against))
}

func (t *table) Contest(_ string, e, against dice.Expr) bool {
	for ties := 0; t.live; ties++ {
		state.CheckRolls(2 * ties)
		if margin := t.throw(e) - t.throw(against); margin != 0 {
			return margin > 0
		}
	}
	o := t.marginOf(e, against)
	about := printOf(-3, o.Min, len(o.P))
	won, ok := t.replay(about)
	if !ok {
		within := func(total int) int { return min(max(total-o.Min, 0), len(o.P)) }
		won = t.tracer.either(about, sum(o.P[:within(0)]), sum(o.P[within(1):]))
	}
	return won == 1
}

// dieOf returns dice to put in a question or an effect.
func (t *table) dieOf(e dice.Expr) *die {
	state.CheckDice(e)
	if t.tracer == nil {
		return nil // a path that is replayed rolls nothing
	}
	return t.tracer.dieOf(e)
}

func (t *table) RollOrder(_ string, entrants []sim.Entrant) {
	t.check.CheckEntrants(entrants)
	switch {
	case t.live:
		t.fight.apply(&effect{kind: doOrder, order: t.newOrder(entrants, func(e dice.Expr) die { return die{expr: e} })})
	case t.tracer != nil:
		t.do(effect{kind: doOrder, order: t.tracer.orderOf(entrants)})
	}
}

func (t *table) seal(s sim.Seal) int32 { return int32(state.Index(s, t.rules.Seals)) }

func (t *table) Sealed(s sim.Seal) bool { return t.read(t.sealed+t.seal(s), 0, 1) == 1 }
func (t *table) Forget(s sim.Seal)      { t.set(t.sealed+t.seal(s), 0) }

func (t *table) Seal(s sim.Seal, _ string, e dice.Expr) {
	t.set(t.sealed+t.seal(s), 1)
	if cell := t.totals + t.seal(s); t.live {
		t.fight.cells[cell] = int32(t.shown(t.throw(e)).low)
	} else {
		t.do(effect{kind: doSeal, at: cell, die: t.dieOf(e)})
	}
}

// maxPlus is well above the limit on totals, so a larger bonus changes nothing.
const maxPlus = 1 << 22

func (t *table) Meets(_ string, e dice.Expr, s sim.Seal, plus int) bool {
	if !t.Sealed(s) {
		t.check.Held(s) // which holds nothing, and complains
	}
	cell, n := t.totals+t.seal(s), int32(min(max(plus, -maxPlus), maxPlus))
	if t.live {
		return t.shown(t.throw(e)).AtLeast(int(t.fight.cells[cell] + n))
	}
	return t.ask(question{kind: askMeets, at: cell, n: n, high: 1, die: t.dieOf(e)}) == 1
}
