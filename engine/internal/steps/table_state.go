package steps

import (
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// The methods of sim.Table that read and change the state.

func (t *table) slot(who sim.Who) int32 {
	t.check.CheckMember(who)
	return t.slots[who]
}

// hp returns a member's cell, clamped from low to high.
func (t *table) hp(who sim.Who, low, high int32) int32 { return t.read(hpCell+t.slot(who), low, high) }

// points clamps an amount to what can matter to hit points.
func points(n int) int32 { return int32(min(max(n, 0), sim.MaxHP)) }

func (t *table) Standing(who sim.Who) bool { return t.hp(who, 0, 1) == 1 }
func (t *table) HP(who sim.Who) int        { return int(t.hp(who, 0, sim.MaxHP)) }

func (t *table) Status(who sim.Who) sim.Status { return sim.Down - sim.Status(t.hp(who, leastHP, 1)) }

func (t *table) AtMost(who sim.Who, n int) bool {
	t.check.CheckMember(who)
	return n >= 0 && t.hp(who, points(n), points(n)+1) == points(n)
}

func (t *table) FullHP(who sim.Who) int {
	cell, hp := t.full+t.slot(who), t.rules.Members[who].HP
	return int(t.read(cell, int32(max(1, hp.Min())), int32(hp.Max())))
}

func (t *table) Bloodied(who sim.Who) bool {
	slot := t.slot(who)
	if hp := t.rules.Members[who].HP; hp.Min() == hp.Max() {
		return t.AtMost(who, hp.Max()/2)
	}
	return t.askOnce(question{kind: askBloodied, at: slot, high: 1}) == 1
}

func (t *table) Count(side sim.Side, status sim.Status) int {
	return int(t.askOnce(question{kind: askCount, side: side, n: int32(status), high: t.size(side)}))
}

// among returns a question whose answer is a standing member of a side, or nobody.
func (t *table) among(k questionKind, side sim.Side) question {
	return question{kind: k, side: side, low: t.first[side] - 1, high: t.first[side+1] - 1}
}

// found returns the member whom such a question found.
func (t *table) found(q question, slot int32) sim.Who {
	if slot == q.low {
		return sim.Nobody
	}
	if !t.live {
		low, high := t.known(hpCell + slot)
		t.learn(hpCell+slot, max(1, low), max(1, high))
	}
	return t.members[slot]
}

func (t *table) MostHurt(side sim.Side) sim.Who {
	q := t.among(askMostHurt, side)
	return t.found(q, t.askOnce(q))
}

func (t *table) Target(attacker sim.Who, policy sim.Targeting) sim.Who {
	slot := t.slot(attacker)
	q := t.among(askTarget, t.sideOf(slot).Foe())
	q.at, q.n = slot, int32(policy)
	if policy < sim.First || policy > sim.Spread {
		t.needsFight()
	}
	t.spend()
	return t.found(q, t.ask(q))
}

// Targets is not traced: each set of targets would multiply the tree.
func (t *table) Targets(attacker sim.Who, policy sim.Targeting, n int) []sim.Who {
	t.needsFight()
	t.picked = t.fight.several(t.picked[:0], t.sideOf(t.slot(attacker)).Foe(), policy, n)
	return t.picked
}

func (t *table) Hurt(who sim.Who, damage int) {
	t.check.CheckAmount(who, damage)
	t.do(effect{kind: doHurt, at: t.slots[who], n: points(damage)})
}

func (t *table) Heal(who sim.Who, amount int) {
	t.check.CheckAmount(who, amount)
	t.do(effect{kind: doHeal, at: t.slots[who], n: points(amount)})
}

func (t *table) Remove(who sim.Who, as sim.Status) {
	t.check.CheckRemoval(who, as)
	if as == sim.Down { // which a draw can deal
		t.Hurt(who, sim.MaxHP)
		return
	}
	t.do(effect{kind: doRemove, at: t.slots[who], n: int32(as)})
}

func (t *table) Revive(who sim.Who, hp int) {
	t.do(effect{kind: doRevive, at: t.slot(who), n: points(hp)})
}

func (t *table) Get(m sim.Mark) int {
	i := state.Index(m, len(t.marks))
	cell := t.marks[i]
	if t.live {
		if t.fight.census != nil {
			t.fight.census.count(i, t.fight.cells[cell])
		}
		return int(t.fight.cells[cell])
	}
	t.spend()
	value, high := t.known(cell)
	if value != high {
		value = t.ask(question{kind: askMark, at: cell, n: int32(i)})
		t.learn(cell, value, value)
	}
	return int(value)
}

func (t *table) Set(m sim.Mark, value int) {
	t.check.Set(m, value)
	t.set(t.marks[m-1], int32(value))
}

// InOrder is not traced: a loop over it has a path for each order.
func (t *table) InOrder(place int) sim.Who {
	t.needsFight()
	ordered := t.fight.ordered()
	if uint(place) >= uint(len(ordered)) {
		return t.check.InOrder(place) // which has no order, and complains
	}
	return t.members[ordered[place]]
}

func (t *table) Then(step sim.Step)   { t.enqueue(step, false) }
func (t *table) AtOnce(step sim.Step) { t.enqueue(step, true) }

func (t *table) enqueue(step sim.Step, atOnce bool) {
	it := item{int32(state.Index(step, len(t.entries))), atOnce}
	if t.tracer != nil {
		t.tracer.then(it)
		return
	}
	state.CheckSteps(len(t.queue))
	t.queue = append(t.queue, t.fight.entryOf(it, t.step, t.atOnce))
}

func (t *table) ThenInOrder(turns [][]sim.Step) {
	if len(turns) != len(t.slots) || t.tracer == nil && len(t.fight.ordered()) == 0 {
		t.check.ThenInOrder(turns) // which has no order, and complains
	}
	if t.tracer != nil {
		t.tracer.thenInOrder(turns)
		return
	}
	for _, slot := range t.fight.ordered() {
		for _, step := range turns[t.members[slot]] {
			t.Then(step)
		}
	}
}

// Choose is never called: Compile takes no fight that has choices.
func (t *table) Choose(c sim.Choice) int { return state.Index(c, 0) }

func (t *table) Attacked(sim.Who, bool) {}
func (t *table) Note(sim.Who, string)   {}
