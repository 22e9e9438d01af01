package steps

import (
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// A fight is one record of a batch. Its methods are the general form of all that
// a step can ask or do, with the meanings that package state gives them.
type fight struct {
	*Runner
	cells []int32
	word  *uint32 // see queue.standing
}

type questionKind uint8

const (
	askCell     questionKind = iota // cell at, clamped from low to high
	askMark                         // cell at
	askCount                        // how many of the side have the status n
	askBloodied                     // 1 if slot at is
	askMeets                        // 1 if die reaches cell at plus n
	askMostHurt                     // a slot of the side, or low for nobody
	askTarget                       // the same, for slot at with the policy n
)

// A question is a read of the state. Its answers run from low to high.
type question struct {
	kind             questionKind
	side             sim.Side
	at, n, low, high int32
	die              *die
}

func (f fight) answer(q *question) int32 {
	switch q.kind {
	case askCell:
		return min(max(f.cells[q.at], q.low), q.high)
	case askMark:
		return f.cells[q.at]
	case askCount:
		return f.count(q.side, sim.Status(q.n))
	case askBloodied:
		return oneIf(f.bloodied(q.at))
	case askMeets:
		return oneIf(f.roll(q.die) >= f.cells[q.at]+q.n)
	case askMostHurt:
		return f.lowest(f.cells, q.side, 2)
	}
	return f.target(q.at, q.side, sim.Targeting(q.n))
}

func oneIf(yes bool) int32 {
	if yes {
		return 1
	}
	return 0
}

func (f fight) hp(slot int32) int32 { return f.cells[hpCell+slot] }

func (f fight) bloodied(slot int32) bool { return 2*f.hp(slot) <= f.cells[f.full+slot] }

func (f fight) standing(side sim.Side) int32 { return f.standingIn(*f.word, side) }

// standingIn returns how many of a side stand, by a lane's standing word.
func (l *layout) standingIn(word uint32, side sim.Side) int32 {
	if word &= l.sides[side]; l.wide {
		return int32(word >> (16 * side))
	}
	return int32(bits.OnesCount32(word))
}

func (f fight) count(side sim.Side, status sim.Status) (n int32) {
	if status == sim.Standing {
		return f.standing(side)
	}
	if *f.word&removed == 0 {
		return (f.size(side) - f.standing(side)) * oneIf(status == sim.Down)
	}
	for _, hp := range f.cells[hpCell+f.first[side] : hpCell+f.first[side+1]] {
		n += oneIf(hp == hpOf(status))
	}
	return n
}

// nth returns the slot of the standing member number n of a side, from 0.
func (f fight) nth(side sim.Side, n int32) int32 {
	first := f.first[side]
	if f.wide {
		return f.cells[f.list+first+n]
	}
	return first - 1 + int32(nthBit(*f.word&f.sides[side]>>first, uint32(n)))
}

// lowest returns the slot with the fewest hit points, and then the first, among
// those of a side who stand and have at most a share of their full hit points.
func (l *layout) lowest(cells []int32, side sim.Side, oneIn int32) int32 {
	const none = 1 << 30
	first, best := l.first[side], int32(none)
	hps := cells[hpCell+first : hpCell+l.first[side+1]]
	for i, full := range cells[l.full+first:][:len(hps)] {
		// A negative difference rules a member out, which avoids a branch misprediction.
		hp := hps[i]
		best = min(best, hp<<8&(none-1)|int32(i)|((hp-1)|(full-oneIn*hp))>>31&none)
	}
	return first + best&255 - best>>30
}

func (f fight) target(attacker int32, foes sim.Side, policy sim.Targeting) int32 {
	n := f.standing(foes)
	switch {
	case n == 0:
		return f.first[foes] - 1
	case n == 1 || policy == sim.First:
		return f.nth(foes, 0)
	case policy == sim.Random:
		return f.nth(foes, int32(below(f.take(1)[0], uint32(n))))
	case policy == sim.Weakest && !f.wide:
		return f.lowest(f.cells, foes, 1)
	case policy == sim.Weakest:
		weakest := &f.cells[f.weakest+int32(foes)]
		if *weakest == 0 {
			*weakest = 1 + f.lowest(f.cells, foes, 1)
		}
		return *weakest - 1
	case policy != sim.Spread:
		state.Complain("picked a target by the unknown policy %d", policy)
	}
	// Keeping the round beside it saves clearing it. The opening counts as round 1.
	reached, now, slot := &f.cells[f.spread+attacker], max(1, f.cells[roundCell])<<8, f.nth(foes, 0)
	for slot = max(slot, *reached-now); slot < f.first[foes+1]; slot++ {
		if f.hp(slot) > 0 {
			*reached = now | (slot + 1)
			return slot
		}
	}
	return f.nth(foes, 0)
}

// several appends to picked what sim.Table's Targets returns.
func (f fight) several(picked []sim.Who, foes sim.Side, policy sim.Targeting, n int) []sim.Who {
	for slot := f.first[foes]; slot < f.first[foes+1]; slot++ {
		if f.hp(slot) > 0 {
			picked = append(picked, f.members[slot])
		}
	}
	if n = max(0, n); n >= len(picked) {
		return picked
	}
	switch policy {
	case sim.First, sim.Spread:
	case sim.Weakest:
		slices.SortStableFunc(picked, func(a, b sim.Who) int { return int(f.hp(f.slots[a]) - f.hp(f.slots[b])) })
	case sim.Random:
		for i := range n {
			j := i + f.dice.Face(len(picked)-i) - 1
			picked[i], picked[j] = picked[j], picked[i]
		}
	default:
		state.Complain("picked targets by the unknown policy %d", policy)
	}
	slices.Sort(picked[:n])
	return picked[:n]
}

// entryOf returns the entry that an item puts on the agenda now. An action that
// is played at once passes that on to its actor's further steps.
func (f fight) entryOf(it item, by int32, byAtOnce bool) int32 {
	entries := &f.entries[it.step]
	actor := int32(uint8(entries[0]))
	switch {
	case actor == needsBoth || !byAtOnce && !it.atOnce:
		return entries[0]
	case byAtOnce && actor == int32(uint8(f.entries[by][0])):
		return entries[1]
	}
	return entries[oneIf(it.atOnce)&oneIf(f.hp(actor) > 0)]
}

// ordered returns the slots in the turn order.
func (f fight) ordered() []int32 { return f.cells[f.order+1:][:f.cells[f.order]] }
