package steps

import (
	"github.com/riposte-sim/riposte/sim"
)

// poolSize decides which fight gets which draw: see format.
const poolSize = maxLanes / 2

// A pool holds the fights of a melee from their first round to their last. Each has
// a seat, and all take each swing of a round together. The assembly knows the layout
// of its columns.
type pool struct {
	standing [poolSize]uint16
	stood    [poolSize]uint16 // when the run that is played at once began
	hp       [maxMeleeMembers][poolSize]uint16
	swings   [maxSwings][poolSize]swing

	tops   [poolSize]uint32
	flags  [poolSize]uint32 // of its standing word
	last   [poolSize]int64  // the value of clock at which its rounds run out; 0 if vacant
	clock  int64            // rounds played
	vacant []uint8

	// For the Go kernel. By slot: its bit, its foes' bits, and the first foe's slot.
	self, foes, firstFoe [maxMeleeMembers]uint32
	attacks              [poolSize]attack
}

func (p *pool) reset(l *layout) {
	for slot := range l.first[2] {
		foes := l.sideOf(slot).Foe()
		p.self[slot], p.foes[slot], p.firstFoe[slot] = 1<<slot, l.sides[foes], uint32(l.first[foes])
	}
	p.vacant = p.vacant[:0]
	clear(p.swings[:])
	for seat := range poolSize {
		p.standing[seat], p.last[seat], p.vacant = 0, 0, append(p.vacant, uint8(poolSize-1-seat))
	}
}

// playPool seats some of the fights that have finished their opening, and plays a
// round. It sends those that end to be tallied.
func (r *Runner) playPool(q *queue) {
	p, m := r.pool, r.melee
	for ; q.n > 0 && len(p.vacant) > 0; p.vacant = p.vacant[:len(p.vacant)-1] {
		q.n--
		r.seat(p.vacant[len(p.vacant)-1], q.tops[q.n], q.standing[q.n])
	}
	if m.picked != nil {
		totals := r.take(poolSize)
		r.rollAll(&m.pick, totals)
		r.passes.lookUp(p, (*[poolSize]uint32)(totals), m.picked)
	}
	for place := range m.length {
		// Where no target is random, the draws for damage stand in, and are not read.
		draws := r.take(poolSize << oneIf(m.random))
		r.passes.swing(r, &p.swings[place], (*[poolSize]uint32)(draws), (*[poolSize]uint32)(draws[len(draws)-poolSize:]))
	}
	p.clock++

	var ended [poolSize]uint8
	n, a, b, clock := 0, int64(r.sides[sim.A]), int64(r.sides[sim.B]), p.clock
	for seat := range p.standing {
		standing := int64(p.standing[seat])
		ended[uint8(n)] = uint8(seat)
		n += int(uint64(^(-(standing&a)&-(standing&b)&(clock-p.last[seat]))&-p.last[seat]) >> 63)
	}
	for _, seat := range ended[:n] {
		r.unseat(seat)
	}
}

func (r *Runner) seat(seat uint8, top, standing uint32) {
	p, cells := r.pool, r.record(top)
	p.flags[seat] = standing & (always | removed)
	p.tops[seat], p.standing[seat], p.last[seat] = top, uint16(standing), p.clock+int64(r.maxRounds)
	for slot, hp := range cells[hpCell:][:len(r.slots)] {
		p.hp[slot%maxMeleeMembers][seat] = uint16(hp &^ (hp >> 31))
	}
	if r.melee.turns == nil {
		return
	}
	place := 0
	for _, t := range r.melee.turns {
		for _, slot := range r.orderIn(cells, t.by) {
			for _, s := range t.swings[slot] {
				p.swings[place%maxSwings][seat] = s
				place++
			}
		}
	}
	for ; place < r.melee.length; place++ {
		p.swings[place][seat] = 0
	}
}

func (r *Runner) unseat(seat uint8) {
	p, q := r.pool, &r.queues[kindFinish]
	cells := r.record(p.tops[seat])
	cells[roundCell] = int32(p.clock - p.last[seat] + int64(r.maxRounds))
	hps := cells[hpCell:][:len(r.slots)]
	for slot, hp := range hps {
		hps[slot] = int32(p.hp[slot%maxMeleeMembers][seat]) | hp&(hp>>31)
	}
	q.tops[q.n], q.standing[q.n] = p.tops[seat], p.flags[seat]|uint32(p.standing[seat])
	q.n++
	p.standing[seat], p.last[seat], p.vacant = 0, 0, append(p.vacant, seat)
}

// lookUp gives each seat the swings that its total picks.
func (p *pool) lookUp(totals *[poolSize]uint32, picked [][maxMeleeRounds]swing) {
	for place := range picked {
		swings, of := &p.swings[place], picked[place]
		for seat := 0; seat < poolSize; seat += 4 {
			to, total := (*[4]swing)(swings[seat:]), (*[4]uint32)(totals[seat:])
			to[0], to[1] = of[total[0]%maxMeleeRounds], of[total[1]%maxMeleeRounds]
			to[2], to[3] = of[total[2]%maxMeleeRounds], of[total[3]%maxMeleeRounds]
		}
	}
}

// swing plays one swing of each seat, with its draws for damage and for the target.
func (r *Runner) swing(swings *[poolSize]swing, damages, aims *[poolSize]uint32) {
	p := r.pool
	attacks := p.attacks[:p.sift(swings)]
	if max(r.size(sim.A), r.size(sim.B)) <= 8 {
		p.aimAtFew(attacks, aims)
	} else {
		aimAtMany(attacks, aims)
	}
	p.hurt(attacks, damages, r.melee)
}

// An attack is a swing that is played. Its foes become the slot of its target.
type attack struct {
	seat  uint16
	swing swing
	foes  uint32
}

// sift lists the attacks, and returns how many there are.
//
//go:noinline
func (p *pool) sift(swings *[poolSize]swing) (n uint32) {
	_, _ = p.clock, swings[0] // checks for nil, once
	for seat := range poolSize {
		s, standing := swings[seat], uint32(p.standing[seat])
		stood := standing | uint32(p.stood[seat])&uint32(int16(s)>>15)
		p.stood[seat] = uint16(stood)
		slot := uint64(s) % maxMeleeMembers
		foes, a := standing&p.foes[slot], at(&p.attacks[0], n)
		a.seat, a.swing, a.foes = uint16(seat), s, foes
		n += (-(stood & p.self[slot]) & -foes) >> 31
	}
	return n
}

//go:noinline
func (p *pool) aimAtFew(attacks []attack, draws *[poolSize]uint32) {
	_, _ = p.clock, draws[0]
	for i := range attacks {
		a := &attacks[i]
		first := p.firstFoe[a.swing%maxMeleeMembers]
		foes := uint32(uint8(a.foes >> (first & 31)))
		skip := below(draws[uint8(a.seat)]&a.swing.random(), uint32(bitCounts[foes]))
		a.foes = first - 1 + uint32(*at(&bitPlaces[0], 8*foes+skip))
	}
}

// random returns all ones if the swing's target is random, and otherwise 0.
func (s swing) random() uint32 { return uint32(int32(s) << 18 >> 31) }

func aimAtMany(attacks []attack, draws *[poolSize]uint32) {
	for i := range attacks {
		a := &attacks[i]
		count := uint32(bitCounts[uint8(a.foes)] + bitCounts[uint8(a.foes>>8)])
		a.foes = nthBit(a.foes, below(draws[uint8(a.seat)]&a.swing.random(), count)) - 1
	}
}

//go:noinline
func (p *pool) hurt(attacks []attack, draws *[poolSize]uint32, m *melee) {
	columns, width := &m.columns[0], uint32(1)<<m.logWidth
	for i := range attacks {
		a := &attacks[i]
		seat, target := uint8(a.seat), a.foes%maxMeleeMembers
		draw := draws[seat]
		c := at(columns, (uint32(a.swing&strikeBits)|target)*width+draw&(width-1))
		hp := at(&p.hp[0][0], target*poolSize+uint32(seat))
		left := int32(*hp) - int32(*at(&c.damage[0], uint32(uint64(int64(int32(draw))-int64(c.cut))>>63)))
		*hp = uint16(left &^ (left >> 31))
		p.standing[seat] &^= uint16((lowOnes[target] + 1) & uint32((left-1)>>31))
	}
}
