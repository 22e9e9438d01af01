package steps

import "github.com/riposte-sim/riposte/sim"

// The passes for sides that are too large to have a bit for each member.

func (r *Runner) widePop(q *queue, n int) {
	records, stride, agenda, needs := &r.records[0], r.stride, uint32(r.agenda), &r.needs
	for i, to := range q.nodes[:n] {
		ended := uint32(int32(to-1) >> 31)
		top := q.tops[i] + ended
		q.tops[i] = top
		record := at(records, top>>depthBits*stride)
		entry, standing := uint32(*at(record, agenda+top&depthMask)), uint64(q.standing[i])
		need, noActor := &needs[uint8(entry)], uint32(int32(needsBoth-1-entry&255)>>31)
		ended &= uint32(-*at(record, hpCell+entry&255&^noActor)>>31) | noActor
		q.nodes[i] = to | node(entry>>8&ended&uint32((-(standing&need[0])&-(standing&need[1]))>>32))
	}
}

func (r *Runner) wideAim(q *queue, n int) {
	lists, stride := &r.records[r.list], r.stride
	for i, draw := range r.take(n) {
		index := q.nodes[i].index()
		a, first, child := &r.aimings[index&3], r.first[sim.Side(index&1)], index>>2
		if count := q.standing[i] & a.foes >> (a.shift & 31); count > 0 {
			child += uint32(1 - first + *at(lists, q.tops[i]>>depthBits*stride+uint32(first)+below(draw&a.random, count)))
		}
		q.nodes[i] = r.targets[child]
	}
}

func (r *Runner) wideDraw(q *queue, n int) {
	// The blows that do damage are listed first, to spare the rest a branch.
	blows, hits := r.pick(q, n), 0
	var lanes [maxLanes]uint16
	for i, blow := range blows {
		lanes[hits%maxLanes] = uint16(i)
		hits += int(-(blow >> 8) >> 31)
	}
	for _, i := range lanes[:hits] {
		r.fightIn(q, int(i)).hurt(int32(uint8(blows[i])), int32(blows[i]>>8))
	}
}
