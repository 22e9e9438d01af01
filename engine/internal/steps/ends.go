package steps

import (
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// beginFights begins a fight in each of some lanes while any is left, and appends
// them to a queue. They may be those that it would overwrite.
func (r *Runner) beginFights(q *queue, tops []uint32) {
	first, n := int(q.n), min(len(tops), r.unbegun)
	r.unbegun, q.n = r.unbegun-n, q.n+uint32(n)
	for i, top := range tops[:n] {
		cells := r.record(top)
		copy(cells, r.fresh)
		put(&cells[r.agenda], r.opening.entries)
		q.tops[first+i], q.nodes[first+i], q.standing[first+i] = top&^depthMask+uint32(len(r.opening.entries)), 0, r.everyone
	}
	for i := first; r.earlier != nil && i < int(q.n); i++ {
		r.fightIn(q, i).arrive()
	}
	for k := range r.hitPoints {
		r.rollHitPoints(&r.hitPoints[k], q.tops[first:q.n])
	}
}

func (r *Runner) rollHitPoints(h *hitDice, tops []uint32) {
	totals := r.take(len(tops))[:len(tops)]
	r.rollAll(&h.die, totals)
	hps, fulls, stride, most, hurt := &r.records[hpCell+h.slot], &r.records[r.full+h.slot], r.stride, h.most, h.hurt
	for i, top := range tops {
		base, total := top>>depthBits*stride, min(max(int32(totals[i]), 1), most)
		*at(hps, base), *at(fulls, base) = max(1, total-hurt), total
	}
}

// outcomes is indexed by whether each side stands.
var outcomes = [2][2]tally.Outcome{{tally.BothDown, tally.BWins}, {tally.AWins, tally.Unresolved}}

func (r *Runner) tallyFights(q *queue, n int) {
	members := len(r.slots)
	for i, top := range q.tops[:n] {
		cells, word := r.record(top), q.standing[i]
		var left int32
		for _, hp := range cells[hpCell:][:members] {
			left += hp &^ (hp >> 31)
		}
		if outcome := r.tallyFight(word, cells[roundCell], left); r.needsCells(word) {
			r.fightIn(q, i).end(outcome)
		}
		for slot := 0; r.wide && slot < members; slot++ {
			r.survived[slot] -= int64(-cells[hpCell+slot] >> 31)
		}
	}
}

// tallyFight counts a fight by its standing word, its last round, and the hit
// points of all who stand.
func (r *Runner) tallyFight(word uint32, round, left int32) tally.Outcome {
	into, a, b := r.into, r.standingIn(word, sim.A), r.standingIn(word, sim.B)
	outcome := outcomes[oneIf(a > 0)][oneIf(b > 0)]
	bump(&into.Ended[outcome], round)
	if outcome < tally.BothDown {
		bump(&into.Left[outcome], left)
	}
	if r.rules.Groups {
		bump(&into.Standing[sim.A], a)
		bump(&into.Standing[sim.B], b)
	}
	bytes := &r.standingBytes
	bytes[0][uint8(word)]++
	bytes[1][uint8(word>>8)]++
	bytes[2][uint8(word>>16)]++
	bytes[3][uint8(word>>24)]++
	return outcome
}

// needsCells reports whether a fight that has ended needs a call of end.
func (r *Runner) needsCells(word uint32) bool { return word&removed != 0 || r.keepsParties }

func (f fight) end(outcome tally.Outcome) {
	if f.keepsParties { // and its tallies are not read
		f.leave(outcome)
	} else {
		f.tallyRemoved(outcome)
	}
}

// bump is tally.Bump by 1, with its usual case small enough to inline.
func bump(list *[]int64, i int32) {
	if int(i) < len(*list) {
		(*list)[i]++
	} else {
		grow(list, i)
	}
}

//go:noinline
func grow(list *[]int64, i int32) { tally.Bump(list, int(i), 1) }

func (f fight) tallyRemoved(outcome tally.Outcome) {
	for slot, hp := range f.cells[hpCell:][:len(f.statuses)] {
		f.statuses[slot][min(hp, 1)-leastHP]++
	}
	routed := false
	for _, side := range [...]sim.Side{sim.A, sim.B} {
		if f.standing(side) < f.size(side) && f.count(side, sim.Down)+f.count(side, sim.Dead) == 0 {
			tally.Bump(&f.into.Lossless, int(side), 1)
		}
		routed = routed || f.standing(side) == 0 && f.count(side, sim.Fled) > 0
	}
	if routed {
		tally.Bump(&f.into.Routs, int(outcome), 1)
	}
}

func (r *Runner) tallyMembers() {
	for slot := 0; !r.wide && slot < len(r.slots); slot++ {
		for value, n := range &r.standingBytes[slot/8] {
			r.survived[slot] += n * int64(value>>(slot%8)&1)
		}
	}
	for who, slot := range r.slots {
		with := func(status sim.Status) int64 { return r.statuses[slot][hpOf(status)-leastHP] }
		if r.rules.Groups {
			tally.Bump(&r.into.Survived, who, r.survived[slot])
		}
		tally.Bump(&r.into.Fled, who, with(sim.Fled))
		tally.Bump(&r.into.Dead, who, with(sim.Dead))
		tally.Bump(&r.into.Absent, who, with(sim.Absent))
	}
}
