package steps

import (
	"slices"
	"unsafe"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// The passes that put entries on the agenda.

// makeRoom makes room on every agenda for more entries than any of some lanes has.
func (r *Runner) makeRoom(tops []uint32, more int) {
	// An upper bound, which is quicker to find than the maximum.
	var depth uint32
	for _, top := range tops {
		depth |= top
	}
	need := int(r.agenda) + int(depth&depthMask) + more
	if need+shortCopy <= int(r.stride) {
		return
	}
	stride := strideFor(need + (need-int(r.agenda))/4)
	records := make([]int32, (r.lanes+1)*stride)
	for lane := range r.lanes {
		copy(records[lane*stride:], r.record(lane<<depthBits))
	}
	r.records, r.stride = records, stride
}

// endless reports a step that has queued too much in one round.
func (r *Runner) endless(by int32) {
	r.step = by
	state.CheckSteps(state.MaxSteps)
}

// copy4 copies four cells. A copy of a fixed size needs no call.
func copy4(to, from *int32, offset uint32) {
	*(*[4]int32)(unsafe.Pointer(at(to, offset))) = *(*[4]int32)(unsafe.Pointer(at(from, offset)))
}

// put copies entries, and up to shortCopy cells after them.
func put(to *int32, entries []int32) {
	from := unsafe.SliceData(entries)
	for offset := uint32(0); ; offset += 4 {
		if copy4(to, from, offset); int(offset)+4 >= len(entries) {
			return
		}
	}
}

// push plays scripts that may need no more than copying.
func (r *Runner) push(q *queue, n int) {
	r.makeRoom(q.tops[:n], r.longestScript)
	records, stride, agenda, scripts := &r.records[0], r.stride, uint32(r.agenda), &r.scripts[0]
	for i, from := range q.nodes[:n] {
		s, top := at(scripts, from.index()), q.tops[i]
		record := at(records, top>>depthBits*stride)
		above, size := at(record, agenda+top&depthMask), len(s.entries)
		q.tops[i], q.nodes[i] = top+uint32(size), s.next
		if *at(record, queuedCell) += int32(size); *at(record, queuedCell) > state.MaxSteps {
			r.endless(s.by)
		}
		// The entry of the step that is ending is still just above the top.
		if s.inherits && playedAtOnce(*above) {
			r.resolve(q, i, s, true)
		} else {
			put(above, s.entries)
		}
	}
}

// pushAtOnce plays scripts whose entries depend on who stands.
func (r *Runner) pushAtOnce(q *queue, n int) {
	r.makeRoom(q.tops[:n], r.longestScript)
	for i, from := range q.nodes[:n] {
		s, top, standing := &r.scripts[from.index()], q.tops[i], q.standing[i]
		cells := r.record(top)
		above := cells[r.agenda+int32(top&depthMask):][:len(s.entries)]
		q.tops[i], q.nodes[i] = top+uint32(len(above)), s.next
		if cells[queuedCell] += int32(len(above)); cells[queuedCell] > state.MaxSteps {
			r.endless(s.by)
		}
		if inherits := s.inherits && playedAtOnce(above[0]); inherits || r.wide {
			r.resolve(q, i, s, inherits)
			continue
		}
		ifStanding := s.ifStanding[:len(above)]
		for k, entry := range s.entries {
			if other := ifStanding[k]; standing&(1<<(entry&31)) != 0 {
				entry = other
			}
			above[k] = entry
		}
	}
}

// resolve writes a script's entries one by one, below a lane's new top.
func (r *Runner) resolve(q *queue, i int, s *script, byAtOnce bool) {
	f := r.fightIn(q, i)
	for k, it := range s.items {
		f.cells[int(r.agenda)+int(q.tops[i]&depthMask)-1-k] = f.entryOf(it, s.by, byAtOnce)
	}
}

func (r *Runner) pushTurns(q *queue, n int) {
	r.makeRoom(q.tops[:n], r.longestScript)
	for i, from := range q.nodes[:n] {
		t, top := &r.turns[from.index()], q.tops[i]
		cells := r.record(top)
		size := t.put(&cells[r.agenda+int32(top&depthMask)], r.orderIn(cells, t.by))
		q.tops[i], q.nodes[i] = top+size, t.next
		if cells[queuedCell] += int32(size); cells[queuedCell] > state.MaxSteps {
			r.endless(t.by)
		}
	}
}

// orderIn returns the slots in a record's turn order, for a step that needs one.
func (r *Runner) orderIn(cells []int32, by int32) []int32 {
	if cells[r.order] == 0 {
		r.step = by
		r.table.check.ThenInOrder(make([][]sim.Step, len(r.slots))) // which has no order, and complains
	}
	return cells[r.order+1:][:cells[r.order]]
}

// put copies the members' entries, last first, and returns how many there are.
func (t *turns) put(to *int32, ordered []int32) (size uint32) {
	scripts, longest := &t.scripts[0], t.longest
	for i := len(ordered) - 1; i >= 0; i-- {
		entries := at(scripts, uint32(ordered[i])).entries
		if longest <= 4 {
			copy4(at(to, size), unsafe.SliceData(entries), 0)
		} else {
			put(at(to, size), entries)
		}
		size += uint32(len(entries))
	}
	return size
}

func (r *Runner) playHoles(q *queue, n int) {
	t := r.table
	for i, from := range q.nodes[:n] {
		h, above := &r.holes[from.index()], r.agenda+int32(q.tops[i]&depthMask)
		r.step, t.fight = h.step, r.fightIn(q, i)
		t.atOnce = playedAtOnce(t.fight.cells[above])
		t.follow(h)
		t.play(h.step)
		if q.nodes[i] = 0; len(t.queue) == 0 {
			continue
		}
		if t.fight.cells[queuedCell] += int32(len(t.queue)); t.fight.cells[queuedCell] > state.MaxSteps {
			r.endless(h.step)
		}
		r.makeRoom(q.tops[i:i+1], len(t.queue))
		slices.Reverse(t.queue)
		copy(r.record(q.tops[i])[above:], t.queue)
		q.tops[i] += uint32(len(t.queue))
	}
	if r.census != nil {
		r.census.steps -= n
	}
}

// beginRounds finds only the entry that finishes the fight on each agenda.
func (r *Runner) beginRounds(q *queue, n int) {
	records, stride, agenda, entries := &r.records[0], r.stride, uint32(r.agenda), r.round.entries
	if first, end := uint32(r.resets[0]), uint32(r.resets[1]); first < end {
		for _, top := range q.tops[:n] {
			record := at(records, top>>depthBits*stride)
			// What the opening sets lasts round 1.
			keep := (*at(record, roundCell) - 1) >> 31
			for cell := first; cell < end; cell++ {
				*at(record, cell) &= keep
			}
		}
	}
	clear(q.nodes[:n])
	last := int32(r.maxRounds)
	for i, top := range q.tops[:n] {
		if record := at(records, top>>depthBits*stride); *at(record, roundCell) < last {
			*at(record, roundCell)++
			*at(record, queuedCell) = 0
			put(at(record, agenda+1), entries)
			q.tops[i] = top + uint32(len(entries))
		}
	}
}
