package steps

import "github.com/riposte-sim/riposte/sim"

// The first cells of every record.
const (
	roundCell  = iota
	queuedCell // entries queued in this round
	hpCell     // by slot; for one who does not stand, its status: see hpOf
)

const (
	// Flags of a lane's standing word.
	always  = 1 << 31
	removed = 1 << 30 // someone may have fled, died or be absent

	// maxNarrow is the largest side that has a bit for each member.
	maxNarrow = 15
)

// hpOf returns what stands for a status in place of hit points: 0 for Down, and
// negative numbers for the rest.
func hpOf(status sim.Status) int32 { return int32(sim.Down - status) }

const leastHP = int32(sim.Down - sim.Absent)

// A layout says where a fight's record keeps each thing. Members are numbered by
// slot: side A, then side B, each in the order of joining.
type layout struct {
	slots   []int32   // by Who
	members []sim.Who // by slot
	first   [3]int32  // by side: its first slot; then the number of slots
	wide    bool
	sides   [2]uint32 // by side: its bits of a lane's standing word

	marks   []int32  // by mark: its cell
	resets  [2]int32 // the range of cells that a round's end clears
	sealed  int32    // by seal: 1 if it holds a roll
	totals  int32    // by seal
	full    int32    // by slot
	spread  int32    // by slot: the round, then 8 bits for the slot after the last foe picked
	list    int32    // wide form: from each side's first slot, those who stand, in order
	weakest int32    // wide form, by side: the slot plus 1, or 0 if not known
	order   int32    // how many are in the turn order, then their slots
	agenda  int32    // the rest of the record, last first

	everyone uint32  // the standing word of a fight that has not begun
	fresh    []int32 // the cells of a fight that has not begun
}

func newLayout(plan *sim.Plan, narrow int32) layout {
	n := len(plan.Members)
	l := layout{slots: make([]int32, n), marks: make([]int32, len(plan.Marks))}
	for _, side := range [...]sim.Side{sim.A, sim.B} {
		for who, m := range plan.Members {
			if m.Side == side {
				l.slots[who], l.members = int32(len(l.members)), append(l.members, sim.Who(who))
			}
		}
		l.first[side+1] = int32(len(l.members))
		l.wide = l.wide || l.size(side) > narrow
	}

	next := int32(hpCell + n)
	take := func(cells int) int32 {
		next += int32(cells)
		return next - int32(cells)
	}
	for _, resets := range [...]bool{false, true} {
		l.resets[0] = next
		for i, m := range plan.Marks {
			if m.Resets == resets {
				l.marks[i] = take(1)
			}
		}
	}
	l.sealed = take(plan.Seals)
	l.resets[1] = next
	l.totals, l.full, l.spread = take(plan.Seals), take(n), take(n)
	if l.wide {
		l.list, l.weakest = take(n), take(2)
	}
	l.order = take(1 + n)
	l.agenda = next
	l.fill(plan)
	return l
}

func (l *layout) fill(plan *sim.Plan) {
	l.fresh = make([]int32, l.agenda)
	for slot, who := range l.members {
		m := plan.Members[who]
		l.fresh[hpCell+slot], l.fresh[int(l.full)+slot] = int32(max(1, m.HP.Max()-m.Hurt)), int32(m.HP.Max())
		if l.wide {
			l.fresh[int(l.list)+slot] = int32(slot)
		} else {
			l.sides[m.Side] |= 1 << slot
		}
	}
	l.everyone = always | l.sides[sim.A] | l.sides[sim.B]
	if l.wide {
		l.sides, l.everyone = [2]uint32{0xffff, 0xff << 16}, always|uint32(l.size(sim.A)|l.size(sim.B)<<16)
	}
}

// firstMark returns the first cell of the marks, which end at sealed.
func (l *layout) firstMark() int32 { return hpCell + l.first[2] }

func (l *layout) size(side sim.Side) int32 { return l.first[side+1] - l.first[side] }

func (l *layout) sideOf(slot int32) sim.Side {
	if slot < l.first[sim.B] {
		return sim.A
	}
	return sim.B
}
