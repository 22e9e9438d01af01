package steps

import (
	"math/bits"
	"unsafe"

	"github.com/riposte-sim/riposte/sim"
)

// The passes through the nodes of a tree. Each changes the first n lanes of a queue
// in place. They avoid branches on what was drawn, which the processor would
// mispredict, and each loop is small enough to stay in registers.

// at returns an element of the list that begins at first, with no bounds check. As
// in the assembly, every index comes from a Program or from a lane.
func at[T any](first *T, i uint32) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(first), uintptr(i)*unsafe.Sizeof(*first)))
}

// pop moves each lane whose step has ended to the root of its next entry, or leaves
// it at the zero node if that entry is not played.
func (r *Runner) pop(q *queue, n int) {
	agendas, stride, needs := &r.records[r.agenda], r.stride, &r.needs
	_, _ = needs[0], q.tops[0] // checks for nil, once
	for i, to := range q.nodes[:n] {
		ended := uint32(int32(to-1) >> 31)
		top := q.tops[i] + ended
		q.tops[i] = top
		entry, standing := uint32(*at(agendas, top>>depthBits*stride+top&depthMask)), uint64(q.standing[i])
		need := &needs[uint8(entry)]
		q.nodes[i] = to | node(entry>>8&ended&uint32((-(standing&need[0])&-(standing&need[1]))>>32))
	}
}

// send appends lanes to the queues of their nodes. That may be the queue that they
// are in, since it writes no further than it has read.
func (b *batch) send(q *queue, n int) {
	queues := &b.queues
	_ = queues[0]
	for i, to := range q.nodes[:n] {
		next := &queues[to.kind()]
		k := next.n
		next.n++
		*at(&next.tops[0], k), *at(&next.standing[0], k), *at(&next.nodes[0], k) = q.tops[i], q.standing[i], to
	}
}

// For each byte: how many bits it has, and the place of each, from 1.
var (
	bitCounts [256]uint8
	bitPlaces [256 * 8]uint8
)

func init() {
	for set := range bitCounts {
		for rest := uint(set); rest != 0; rest &= rest - 1 {
			bitPlaces[8*set+int(bitCounts[set])] = uint8(1 + bits.TrailingZeros(rest))
			bitCounts[set]++
		}
	}
}

// nthBit returns the place, from 1, of bit number n of a 16-bit set.
func nthBit(set, n uint32) uint32 {
	low := uint32(bitCounts[uint8(set)])
	high := uint32(int32(low-1-n) >> 31)
	return high&8 + uint32(*at(&bitPlaces[0], 8*(set>>(high&8)&255)+n-low&high))
}

// An aiming is what the low bits of an aim's index stand for.
type aiming struct {
	foes, shift uint32 // their bits of the standing word, and the place of the first
	random      uint32 // all ones, or 0 for the first foe
	_           uint32
}

func (r *Runner) aim(q *queue, n int) {
	draws, targets, aimings := &r.take(n)[0], &r.targets[0], &r.aimings
	_ = aimings[0]
	if max(r.size(sim.A), r.size(sim.B)) <= 8 {
		for i, from := range q.nodes[:n] {
			a := &aimings[from.index()&3]
			foes := uint32(uint8(q.standing[i] & a.foes >> (a.shift & 31)))
			skip := below(*at(draws, uint32(i))&a.random, uint32(bitCounts[foes]))
			q.nodes[i] = *at(targets, from.index()>>2+uint32(*at(&bitPlaces[0], 8*foes+skip)))
		}
		return
	}
	for i, from := range q.nodes[:n] {
		a := &aimings[from.index()&3]
		foes := q.standing[i] & a.foes >> (a.shift & 31)
		count := uint32(bitCounts[uint8(foes)] + bitCounts[uint8(foes>>8)])
		place := nthBit(foes, below(*at(draws, uint32(i))&a.random, count)) & uint32(-int32(count)>>31)
		q.nodes[i] = *at(targets, from.index()>>2+place)
	}
}

// lowOnes has n ones at index n.
var lowOnes = func() (masks [32]uint32) {
	for n := range masks {
		masks[n] = 1<<n - 1
	}
	return masks
}()

// pick moves each lane to the node that it draws. It returns their blows: the
// damage, then 8 bits for the slot.
func (r *Runner) pick(q *queue, n int) []uint32 {
	blows, columns := r.take(n), &r.columns[0]
	for i, from := range q.nodes[:n] {
		draw := at(&blows[0], uint32(i))
		c := at(columns, uint32(from>>8)<<2+*draw&lowOnes[from>>kindBits&15])
		k := uint32(uint64(int64(int32(*draw))-int64(c.cut)) >> 63)
		to := *at(&c.to[0], k)
		q.nodes[i], *draw = node(to>>8), uint32(*at(&c.damage[0], k))<<8|to&255
	}
	return blows
}

func (r *Runner) draw(q *queue, n int) {
	blows, hps, stride := &r.pick(q, n)[0], &r.records[hpCell], r.stride
	for i, top := range q.tops[:n] {
		blow := *at(blows, uint32(i))
		cell := at(hps, top>>depthBits*stride+blow&31)
		hp := *cell
		hp = max(hp-int32(blow>>8), hp&(hp>>31))
		*cell = hp
		q.standing[i] &^= (lowOnes[blow&31] + 1) & uint32((hp-1)>>31)
	}
}

func (r *Runner) read(q *queue, n int) {
	records, stride, words := &r.records[0], r.stride, &r.words[0]
	for i, from := range q.nodes[:n] {
		head := at(words, from.index())
		low, high := *at(head, 1), *at(head, 2)
		value := *at(records, q.tops[i]>>depthBits*stride+uint32(*head))
		q.nodes[i] = node(*at(head, 3+uint32(min(max(value, low), high)-low)))
	}
}

func (r *Runner) set(q *queue, n int) {
	records, stride, words := &r.records[0], r.stride, &r.words[0]
	for i, from := range q.nodes[:n] {
		head := at(words, from.index())
		*at(records, q.tops[i]>>depthBits*stride+uint32(*head)) = *at(head, 1)
		q.nodes[i] = node(*at(head, 2))
	}
}

// countAll needs no cells while all who do not stand are down. It lists the other
// lanes, and leaves them to the end.
func (r *Runner) countAll(q *queue, n int) {
	counts, others := &r.counts[0], uint32(0)
	for i, from := range q.nodes[:n] {
		c, word := at(counts, from.index()), q.standing[i]
		q.nodes[i] = *at(&c.byStanding[0], uint32(bits.OnesCount32(word&c.members)))
		*at(&r.listed[0], others) = uint64(from)<<32 | uint64(i)
		others += -(word & c.unless) >> 31
	}
	for _, listed := range r.listed[:others] {
		a, i := &r.counts[node(listed>>32).index()].ask, int(uint32(listed))
		q.nodes[i] = a.children[r.fightIn(q, i).count(a.side, sim.Status(a.n))]
	}
}

func (r *Runner) ask(q *queue, n int) {
	for i, from := range q.nodes[:n] {
		a := &r.asks[from.index()]
		if a.kind == askMostHurt { // the commonest, without the cost of a fight
			q.nodes[i] = a.children[r.lowest(r.record(q.tops[i]), a.side, 2)-a.low]
			continue
		}
		q.nodes[i] = a.children[r.fightIn(q, i).answer(&a.question)-a.low]
	}
}

// change gathers neighbours who roll the same order, to roll it together.
func (r *Runner) change(q *queue, n int) {
	var rolling *order
	records := make([]*int32, 0, orderLanes)
	for i, from := range q.nodes[:n] {
		c := &r.changes[from.index()]
		if q.nodes[i] = c.next; c.kind != doOrder {
			r.fightIn(q, i).apply(&c.effect)
			continue
		}
		if len(records) == orderLanes || len(records) > 0 && c.order != rolling {
			r.rollOrders(rolling, records)
			records = records[:0]
		}
		rolling, records = c.order, append(records, &r.records[q.tops[i]>>depthBits*r.stride])
	}
	if len(records) > 0 {
		r.rollOrders(rolling, records)
	}
}
