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
	into, members, groups := r.into, len(r.slots), r.rules.Groups
	for i := range n {
		f := r.fightIn(q, i)
		left := countSurvivors(r.survived, f.cells[hpCell:][:members])
		a, b := f.standing(sim.A), f.standing(sim.B)
		outcome := outcomes[oneIf(a > 0)][oneIf(b > 0)]
		bump(&into.Ended[outcome], f.cells[roundCell])
		if outcome < tally.BothDown {
			bump(&into.Left[outcome], left)
		}
		if groups {
			bump(&into.Standing[sim.A], a)
			bump(&into.Standing[sim.B], b)
		}
		if *f.word&removed != 0 {
			f.tallyRemoved(outcome)
		}
	}
}

// countSurvivors returns the sum of their hit points.
//
//go:noinline
func countSurvivors(survived []int64, hps []int32) (left int32) {
	for slot, hp := range hps[:len(survived)] {
		stands := -hp >> 31
		left, survived[slot] = left+hp&stands, survived[slot]-int64(stands)
	}
	return left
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
