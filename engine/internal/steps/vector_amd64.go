package steps

import "github.com/riposte-sim/riposte/sim"

//go:generate go run -C ../lanes/gen . -out ../../steps/avx2_amd64.s -stubs ../../steps/avx2_amd64.go -pkg steps

// minVector is the shortest list that is sent by assembly.
const minVector = 24

// noKind is that of the lanes that fill the last vector while lanes are sent.
const noKind = 1<<kindBits - 1

// vectorPasses run in assembly. It takes a queue by its first word.
func vectorPasses() *passes {
	p := narrowPasses
	p.pop = func(r *Runner, q *queue, n int) {
		popAVX2(&q.tops[0], r.pad(q, n), &r.records[r.agenda], r.stride, r.sides[sim.A], r.sides[sim.B])
	}
	p.aim = func(r *Runner, q *queue, n int) {
		mostFoes := int(max(r.size(sim.A), r.size(sim.B)))
		aimAVX2(&q.tops[0], r.pad(q, n), &r.take(n)[0], (*uint32)(&r.targets[0]), r.sides[sim.A], uint32(r.first[sim.B]), mostFoes)
	}
	p.draw = func(r *Runner, q *queue, n int) {
		drawAVX2(&q.tops[0], r.pad(q, n), &r.take(n)[0], &r.columns[0].cut, &r.records[hpCell], r.stride)
	}
	p.read = func(r *Runner, q *queue, n int) {
		readAVX2(&q.tops[0], r.pad(q, n), &r.words[0], &r.records[0], r.stride)
	}
	p.send = (*batch).sendVectors
	p.pickAll = func(d *die, draws []uint32) {
		whole := len(draws) &^ (vectorLanes - 1)
		pickAllAVX2(draws[:whole], &d.row[0].cut, uint32(len(d.row)-1), uint32(d.low))
		d.pickAll(draws[whole:])
	}
	p.sort = func(keys *orderKeys, n int, network [][2]uint8) { sortAVX2(&keys[0], n, network) }
	p.lookUp = func(p *pool, totals *[poolSize]uint32, picked [][maxMeleeRounds]swing) {
		lookUpAVX2((*uint16)(&p.swings[0][0]), &totals[0], (*uint16)(&picked[0][0]), len(picked))
	}
	p.swing = func(r *Runner, swings *[poolSize]swing, damages, aims *[poolSize]uint32) {
		m, mostFoes := r.melee, 1 // that an aim may have to pass over, and one more
		if m.flags&atRandom != 0 {
			mostFoes = int(max(r.size(sim.A), r.size(sim.B)))
		}
		var ahead *uint16
		if m.flags&atNext != 0 {
			ahead = &r.pool.ahead[0]
		}
		swingAVX2(&r.pool.standing[0], ahead, (*uint16)(&swings[0]), &damages[0], &aims[0], &m.columns[0].cut,
			m.logWidth, r.sides[sim.A], uint32(r.first[sim.B]), len(r.slots), mostFoes, m.flags&atWeakest != 0)
	}
	return &p
}

// pad fills the last vector with lanes of the spare record, and returns n.
func (r *Runner) pad(q *queue, n int) int {
	padAVX2(&q.tops[n], r.lanes<<depthBits|1, uint32(q.nodes[0]))
	return n
}

// sendVectors is send, one kind at a time. The first lane's kind tends to be common.
func (b *batch) sendVectors(q *queue, n int) {
	for rest := &b.queues[noKind]; n >= minVector; q = rest {
		k := q.nodes[0].kind()
		padAVX2(&q.tops[n], 0, noKind)
		next := &b.queues[k]
		sent := sendAVX2(&q.tops[0], n, uint32(k), &next.tops[next.n], &rest.tops[0])
		next.n, n = next.n+uint32(sent), n-sent
	}
	b.send(q, n)
}
