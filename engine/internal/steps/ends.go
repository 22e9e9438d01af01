package steps

import (
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// beginFights begins a fight in each lane while any is left, and returns how many.
func (r *Runner) beginFights(q *queue, n int) int {
	n = min(n, r.unbegun)
	r.unbegun -= n
	for i, top := range q.tops[:n] {
		cells := r.record(top)
		copy(cells, r.fresh)
		put(&cells[r.agenda], r.opening.entries)
		q.tops[i], q.nodes[i], q.standing[i] = top&^depthMask+uint32(len(r.opening.entries)), 0, r.everyone
	}
	for k := range r.hitPoints {
		r.rollHitPoints(&r.hitPoints[k], q.tops[:n])
	}
	return n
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
	into, statuses := r.into, r.statuses
	for i := range n {
		f := r.fightIn(q, i)
		left, signs := countStatuses(statuses, f.cells[hpCell:])
		a, b := f.standing(sim.A), f.standing(sim.B)
		outcome := outcomes[oneIf(a > 0)][oneIf(b > 0)]
		bump(&into.Ended[outcome], f.cells[roundCell])
		if outcome < tally.BothDown {
			bump(&into.Left[outcome], left)
		}
		if r.rules.Groups {
			bump(&into.Standing[sim.A], a)
			bump(&into.Standing[sim.B], b)
		}
		if signs < 0 {
			f.tallyRemoved(outcome)
		}
	}
}

// countStatuses returns the sum of hit points, and a negative number if some member
// neither stands nor is down.
//
//go:noinline
func countStatuses(statuses [][5]int64, hps []int32) (left, signs int32) {
	for slot, hp := range hps[:len(statuses)] {
		left, signs = left+hp&^(hp>>31), signs|hp
		*at(&statuses[slot][0], uint32(1-leastHP+(hp-1)&((hp-1)>>31))) += 1
	}
	return left, signs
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
	for who, slot := range r.slots {
		with := func(status sim.Status) int64 { return r.statuses[slot][hpOf(status)-leastHP] }
		if r.rules.Groups {
			tally.Bump(&r.into.Survived, who, with(sim.Standing))
		}
		tally.Bump(&r.into.Fled, who, with(sim.Fled))
		tally.Bump(&r.into.Dead, who, with(sim.Dead))
		tally.Bump(&r.into.Absent, who, with(sim.Absent))
	}
}
