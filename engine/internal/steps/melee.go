package steps

import (
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/sim"
)

// Limits on a melee, which its 16-bit words set.
const (
	maxMeleeMembers = 16
	maxMeleeRounds  = 8   // different lists of swings
	maxSwings       = 64  // in a round
	maxStrikes      = 512 // different ones
	maxMeleeColumns = 1 << 18
)

// A melee is a program's round, if the trees show that it is nothing but strikes
// that deal damage and end their steps. Its fights need no agenda and no queues, and
// are played in a pool.
type melee struct {
	length int // of the longest round, in swings

	// Either a die picks the swings of each round, or they follow the turn order.
	pick   die
	picked [][maxMeleeRounds]swing // by place in the round, then by the die's total
	turns  []meleeTurns

	columns  []shortColumn // of damage: by strike, then by the target's slot, then a row
	logWidth uint32        // of each row
	flags    swing         // all that any swing has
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
// strike in 9, and then these. Strike 0 does nothing, so the zero swing is idle.
type swing uint16

const (
	strikeBits swing = (maxStrikes - 1) << 4
	atRandom   swing = 1 << 13
	atWeakest  swing = 1 << 14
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
}

// findMelee returns nil if the program's round is not one.
func (p *Program) findMelee() *melee {
	if p.wide || len(p.slots) > maxMeleeMembers {
		return nil
	}
	f, m := &meleeFinder{Program: p, strikes: []node{0}}, &melee{}
	head := p.round.entries[len(p.round.entries)-1]
	var ok bool
	switch root := node(uint32(head) >> 8); {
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
	return m
}

func (p *Program) row(n node) []column { return p.columns[n>>8<<2:][:1<<(n>>kindBits&15)] }

// pickedBy finds the swings that follow each outcome of a row.
func (f *meleeFinder) pickedBy(m *melee, row []column, swingsAfter func(node) ([]swing, bool)) bool {
	var seen []node
	for _, c := range row {
		var totals [2]uint16
		for k, to := range c.to {
			next := node(to >> 8)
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
	for ; n.kind() == kindTurns; n = f.turns[n.index()].next {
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
		root := node(uint32(entry) >> 8)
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
		swings, f.flags = append(swings, one), f.flags|one
	}
	return swings, true
}

func (f *meleeFinder) swingOf(root node, actor int32) (s swing, ok bool) {
	if root == 0 {
		return 0, true
	}
	foes := f.sideOf(actor).Foe()
	// The tree of one who has a lone foe begins with the draw.
	switch {
	case root.kind() == kindDraw && f.size(foes) == 1:
	case root.kind() == kindAsk && f.asks[root.index()].picksWeakest(foes):
		s = atWeakest
	case root.kind() != kindStrike || root.index()&1 != uint32(foes):
		return 0, false
	case root.index()&2 != 0:
		s = atRandom
	}
	for slot := f.first[foes]; slot < f.first[foes+1]; slot++ {
		for _, c := range f.rowAgainst(root, slot) {
			for k, to := range c.to {
				if to>>8 != 0 || c.damage[k] > 0 && to != uint32(slot) {
					return 0, false
				}
			}
		}
	}
	if !slices.Contains(f.strikes, root) {
		f.strikes = append(f.strikes, root)
	}
	strike := slices.Index(f.strikes, root)
	f.strikers[actor] = append(f.strikers[actor], strike)
	return s | swing(strike<<4) | swing(actor), len(f.strikes) <= maxStrikes
}

// picksWeakest reports whether an ask only picks the weakest of a side, and draws.
func (a *ask) picksWeakest(foes sim.Side) bool {
	return a.kind == askTarget && sim.Targeting(a.n) == sim.Weakest && a.side == foes &&
		!slices.ContainsFunc(a.children[1:], func(n node) bool { return n.kind() != kindDraw })
}

// rowAgainst returns the row of a strike against a slot, or nil if that is no foe.
func (f *meleeFinder) rowAgainst(root node, slot int32) []column {
	switch side := f.sideOf(slot); {
	case root.kind() == kindDraw:
		return f.row(root)
	case root.kind() == kindStrike && root.index()&1 == uint32(side):
		return f.row(f.targets[root.index()>>2+uint32(1+slot-f.first[side])])
	case root.kind() == kindAsk && f.asks[root.index()].side == side:
		return f.row(f.asks[root.index()].children[1+slot-f.first[side]])
	}
	return nil
}

// minMeleeWidth is the fewest columns of a row, which leaves some for misses alone.
const minMeleeWidth = 32

// fillColumns makes the rows again, all of one width and with the misses last.
func (f *meleeFinder) fillColumns(m *melee) bool {
	width := minMeleeWidth
	for _, root := range f.strikes {
		for slot := range f.first[2] {
			width = max(width, len(f.rowAgainst(root, slot)))
		}
	}
	if len(f.strikes)*maxMeleeMembers*width > maxMeleeColumns {
		return false
	}
	m.logWidth, m.flags = uint32(bits.Len(uint(width-1))), f.flags
	m.columns = make([]shortColumn, len(f.strikes)*maxMeleeMembers*width)
	live := make([]int, len(f.strikes))
	for strike, root := range f.strikes {
		for slot := range f.first[2] {
			to := m.columns[(strike*maxMeleeMembers+int(slot))*width:][:width]
			live[strike] = max(live[strike], missesLast(to, f.rowAgainst(root, slot)))
		}
	}
	for slot, strikes := range f.strikers {
		for _, strike := range strikes {
			m.live[slot] = max(m.live[slot], uint32(live[strike]))
		}
	}
	return true
}

// missesLast fills zeroed columns with the damage of a row, using as few as it can.
// It returns how many.
func missesLast(to []shortColumn, row []column) (used int) {
	// Weights are in columns of to. They are exact, as multiples of 2^-32.
	weightOf, each := map[uint16]float64{0: 0}, float64(len(to))/float64(len(row))
	for _, c := range row {
		below := each * (float64(c.cut) - math.MinInt32) / (1 << 32)
		weightOf[c.damage[1]] += below
		weightOf[c.damage[0]] += each - below
	}
	damages := slices.Sorted(maps.Keys(weightOf))
	if len(damages) == 1 {
		return 0
	}
	weights := make([]float64, len(damages))
	for i, damage := range damages {
		weights[i] = weightOf[damage]
	}
	used = min(max(len(to)-int(weights[0]), len(damages)-1), len(to))
	weights[0] -= float64(len(to) - used)
	for i, c := range lanes.AliasPart(weights, used, len(to)) {
		to[i] = shortColumn{c.Cut, [2]uint16{damages[c.Above], damages[c.Below]}}
	}
	return used
}
