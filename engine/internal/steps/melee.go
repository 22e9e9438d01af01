package steps

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// Limits on a melee, which its 16-bit words set.
const (
	maxMeleeMembers = 16
	maxMeleeRounds  = 8   // different lists of swings
	maxSwings       = 64  // in a round
	maxStrikes      = 256 // different ones
	maxMeleeColumns = 1 << 18
)

// A melee is a program's round while every mark is 0, if the trees show that it is
// then nothing but strikes that deal damage and end their steps. So the marks stay 0.
// Its fights need no agenda and no queues, and are played in a pool.
type melee struct {
	length int // of the longest round, in swings

	// Either a die picks the swings of each round, or they follow the turn order.
	pick   die
	picked [][maxMeleeRounds]swing // by place in the round, then by the die's total
	turns  []meleeTurns

	columns  []shortColumn // of damage: by strike, then by the target's slot, then a row
	logWidth uint32        // of each row
	flags    swing         // all that any swing has
	spreads  bool          // whether any is by the policy Spread
	// live is, by the actor's slot, how many columns of its rows come before those
	// that deal no damage.
	live [maxMeleeMembers]uint32
}

// meleeTurns is one call of ThenInOrder.
type meleeTurns struct {
	by     int32
	swings [][maxMeleeMembers]swing // by place in a turn, then by slot; never empty
	counts [maxMeleeMembers]uint32  // by slot
}

// A swing is an entry of a melee: its actor's slot in 4 bits, the number of its
// strike in 8, and then these. Strike 0 does nothing, so the zero swing is idle.
type swing uint16

const (
	strikeBits swing = (maxStrikes - 1) << 4
	// atNext marks a swing that spreads on from the one before it. An attacker's first
	// such swing in a round needs no flag, since it is at the first foe.
	atNext    swing = 1 << 12
	atRandom  swing = 1 << 13
	atWeakest swing = 1 << 14
	// continuesRun marks a swing that is played at once with the one before it.
	continuesRun swing = 1 << 15
)

// A meleeFinder reads a melee from a linked program.
type meleeFinder struct {
	*Program
	strikes  []node
	strikers [maxMeleeMembers][]int // by slot: the numbers of its strikes
	flags    swing
	work     int
	// spreading has a bit for each slot that has spread a swing in the round so far.
	spreading uint32
}

// findMelee returns nil if the program's round is not one.
func (p *Program) findMelee() *melee {
	if p.wide || len(p.slots) > maxMeleeMembers {
		return nil
	}
	f, m := &meleeFinder{Program: p, strikes: []node{0}}, &melee{}
	head := p.round.entries[len(p.round.entries)-1]
	var ok bool
	switch root := p.unmarked(node(uint32(head) >> 8)); {
	case len(p.round.items) > 1 || uint8(head) != needsBoth:
		ok = f.pickedBy(m, []column{{}}, func(node) ([]swing, bool) { return f.script(nil, &p.round) })
	case root.kind() == kindTurns:
		ok = f.inOrder(m, root)
	case root.kind() == kindDraw:
		ok = f.pickedBy(m, p.row(root), func(next node) ([]swing, bool) { return f.queued(nil, next) })
	default:
		ok = f.pickedBy(m, []column{{}}, func(node) ([]swing, bool) { return f.queued(nil, root) })
	}
	if !ok || m.length > maxSwings || !f.fillColumns(m) {
		return nil
	}
	m.spreads = slices.ContainsFunc(f.strikes, f.spreads)
	return m
}

func (p *Program) row(n node) []column { return p.columns[n>>8<<2:][:1<<(n>>kindBits&15)] }

// unmarked returns the first node from n on that does anything while every mark is 0.
func (p *Program) unmarked(n node) node {
	for n.kind() == kindRead || n.kind() == kindSet {
		switch w := p.words[n.index():]; {
		case w[0] < p.firstMark() || w[0] >= p.sealed:
			return n
		case n.kind() == kindRead:
			n = node(w[3+min(max(0, w[1]), w[2])-w[1]])
		case w[1] == 0:
			n = node(w[2])
		default:
			return n
		}
	}
	return n
}

// pickedBy finds the swings that follow each outcome of a row.
func (f *meleeFinder) pickedBy(m *melee, row []column, swingsAfter func(node) ([]swing, bool)) bool {
	var seen []node
	for _, c := range row {
		var totals [2]uint16
		for k, to := range c.to {
			next := f.unmarked(node(to >> 8))
			if !slices.Contains(seen, next) {
				seen = append(seen, next)
			}
			totals[k] = uint16(slices.Index(seen, next))
		}
		if c.damage != [2]uint16{} || len(seen) > maxMeleeRounds {
			return false
		}
		m.pick.row = append(m.pick.row, shortColumn{c.cut, totals})
	}
	for total, next := range seen {
		f.spreading = 0
		swings, ok := swingsAfter(next)
		if !ok {
			return false
		}
		for place, s := range swings {
			if place == m.length {
				m.picked, m.length = append(m.picked, [maxMeleeRounds]swing{}), m.length+1
			}
			m.picked[place][total] = s
		}
	}
	return true
}

func (f *meleeFinder) inOrder(m *melee, n node) bool {
	for ; n.kind() == kindTurns; n = f.unmarked(f.turns[n.index()].next) {
		t := &f.turns[n.index()]
		found := meleeTurns{by: t.by, swings: make([][maxMeleeMembers]swing, 1)}
		for i := range t.scripts {
			swings, ok := f.script(nil, &t.scripts[i])
			if !ok {
				return false
			}
			for place, s := range swings {
				if place == len(found.swings) {
					found.swings = append(found.swings, [maxMeleeMembers]swing{})
				}
				found.swings[place][i] = s
			}
			found.counts[i], m.length = uint32(len(swings)), m.length+len(swings)
		}
		m.turns = slices.Insert(m.turns, 0, found) // the last to be pushed is played first
	}
	return n == 0
}

// queued appends the swings of a tree that only queues steps.
func (f *meleeFinder) queued(swings []swing, n node) ([]swing, bool) {
	if n == 0 {
		return swings, true
	}
	if n.kind() != kindPush && n.kind() != kindAtOnce || f.scripts[n.index()].next != 0 {
		return nil, false
	}
	return f.script(swings, &f.scripts[n.index()])
}

func (f *meleeFinder) script(swings []swing, s *script) (_ []swing, ok bool) {
	for i, it := range s.items {
		if f.work++; f.work > maxMeleeRounds*maxSwings*2 { // steps may queue each other for ever
			return nil, false
		}
		entry := f.entries[it.step][0]
		root := f.unmarked(node(uint32(entry) >> 8))
		if uint8(entry) == needsBoth {
			// Once a side is down, no swing that this would queue does anything.
			if swings, ok = f.queued(swings, root); !ok || it.atOnce {
				return nil, false
			}
			continue
		}
		one, ok := f.swingOf(root, int32(uint8(entry)))
		switch {
		case !ok, it.atOnce && i > 0 && !s.items[i-1].atOnce:
			return nil, false
		case it.atOnce && i > 0:
			one |= continuesRun
		}
		if one, ok = f.spreadOn(swings, one); !ok {
			return nil, false
		}
		swings, f.flags = append(swings, one), f.flags|one
	}
	return swings, true
}

// spreadOn flags a swing that goes on with its actor's spread. A seat remembers only
// how far its last swing got, so ok is false if another has come between.
func (f *meleeFinder) spreadOn(before []swing, s swing) (_ swing, ok bool) {
	actor, last := s%maxMeleeMembers, len(before)-1
	switch {
	case !f.isSpread(s):
		return s, true
	case f.spreading&(1<<actor) == 0:
		f.spreading |= 1 << actor
		return s, true
	}
	return s | atNext, last >= 0 && f.isSpread(before[last]) && before[last]%maxMeleeMembers == actor
}

func (f *meleeFinder) swingOf(root node, actor int32) (s swing, ok bool) {
	if root == 0 {
		return 0, true
	}
	foes := f.sideOf(actor).Foe()
	switch aims := root.kind() == kindStrike || root.kind() == kindAim; {
	case root.kind() == kindDraw && f.size(foes) == 1: // a lone foe needs no aim
	case root.kind() == kindAsk && f.asks[root.index()].picks(sim.Weakest, foes):
		s = atWeakest
	case root.kind() == kindAsk && f.asks[root.index()].picks(sim.Spread, foes) && f.asks[root.index()].at == actor:
	case !aims || root.index()&1 != uint32(foes):
		return 0, false
	case root.index()&2 != 0:
		s = atRandom
	}
	for slot := f.first[foes]; slot < f.first[foes+1]; slot++ {
		if !f.onlyDamages(f.against(root, slot), slot) {
			return 0, false
		}
	}
	if !slices.Contains(f.strikes, root) {
		f.strikes = append(f.strikes, root)
	}
	strike := slices.Index(f.strikes, root)
	f.strikers[actor] = append(f.strikers[actor], strike)
	return s | swing(strike<<4) | swing(actor), len(f.strikes) <= maxStrikes
}

func (q *question) picks(policy sim.Targeting, foes sim.Side) bool {
	return q.kind == askTarget && sim.Targeting(q.n) == policy && q.side == foes
}

func (f *meleeFinder) isSpread(s swing) bool { return f.spreads(f.strikes[s&strikeBits>>4]) }

// spreads reports whether a strike picks its target by the policy Spread.
func (f *meleeFinder) spreads(root node) bool {
	return root.kind() == kindAsk && sim.Targeting(f.asks[root.index()].n) == sim.Spread
}

// against returns the node that a strike goes on to when its target is a slot, or 0
// if that is no foe.
func (f *meleeFinder) against(root node, slot int32) node {
	side := f.sideOf(slot)
	switch child := uint32(1 + slot - f.first[side]); root.kind() {
	case kindDraw:
		return root
	case kindStrike, kindAim:
		if root.index()&1 == uint32(side) {
			return f.unmarked(f.targets[root.index()>>2+child])
		}
	case kindAsk:
		if a := &f.asks[root.index()]; a.side == side {
			return f.unmarked(a.children[child])
		}
	}
	return 0
}

// onlyDamages reports whether a node does nothing but draw damage to a slot.
func (f *meleeFinder) onlyDamages(n node, slot int32) bool {
	return n == 0 || n.kind() == kindDraw && !slices.ContainsFunc(f.row(n), func(c column) bool {
		for k, to := range c.to {
			if f.unmarked(node(to>>8)) != 0 || c.damage[k] > 0 && int32(uint8(to)) != slot {
				return true
			}
		}
		return false
	})
}

// rowAgainst returns the row of a strike against a slot, or nil if it does nothing.
func (f *meleeFinder) rowAgainst(root node, slot int32) []column {
	if n := f.against(root, slot); n != 0 {
		return f.row(n)
	}
	return nil
}
