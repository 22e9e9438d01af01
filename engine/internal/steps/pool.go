package steps

import (
	"math/bits"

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
	last   [poolSize]int64 // the value of clock at which its rounds run out; 0 if vacant
	clock  int64           // rounds played
	vacant []uint8
}

func (p *pool) empty() {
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
	q.tops[q.n], q.standing[q.n] = p.tops[seat], always|uint32(p.standing[seat])
	q.n++
	p.standing[seat], p.last[seat], p.vacant = 0, 0, append(p.vacant, seat)
}

// lookUp gives each seat the swings that its total picks.
func (p *pool) lookUp(totals *[poolSize]uint32, picked [][maxMeleeRounds]swing) {
	for place := range picked {
		swings, of := &p.swings[place], &picked[place]
		for seat, total := range totals {
			swings[seat] = of[total%maxMeleeRounds]
		}
	}
}

// swing plays one swing of each seat, with its draws for damage and for the target.
func (r *Runner) swing(swings *[poolSize]swing, damages, aims *[poolSize]uint32) {
	var attacks [poolSize]attack
	n := r.pool.sift(swings, &r.foes, &attacks)
	if max(r.size(sim.A), r.size(sim.B)) <= 8 {
		aimAtFew(attacks[:n], aims)
	} else {
		aimAtMany(attacks[:n], aims)
	}
	r.pool.hurt(attacks[:n], damages, r.melee)
}

// An attack is a swing that is played. Its foes become the slot of its target.
type attack struct {
	seat  uint16
	swing swing
	foes  uint32
}

//go:noinline
func (p *pool) sift(swings *[poolSize]swing, foesOf *[maxMeleeMembers]uint16, attacks *[poolSize]attack) (n uint32) {
	for seat, s := range swings {
		standing := uint32(p.standing[seat])
		stood := standing&uint32(int16(s)>>15) | uint32(p.stood[seat])&uint32(int16(s<<1)>>15)
		p.stood[seat] = uint16(stood)
		foes := standing & uint32(foesOf[s%maxMeleeMembers])
		attacks[uint8(n)] = attack{uint16(seat), s, foes}
		n += (standing | stood) >> (s % maxMeleeMembers) & (-foes >> 31)
	}
	return n
}

//go:noinline
func aimAtFew(attacks []attack, draws *[poolSize]uint32) {
	for i := range attacks {
		a := &attacks[i]
		first := uint32(bits.TrailingZeros32(a.foes | always))
		foes := uint32(uint8(a.foes >> first))
		skip := below(draws[uint8(a.seat)]&uint32(int16(a.swing<<2)>>15), uint32(bitCounts[foes]))
		a.foes = first - 1 + uint32(*at(&bitPlaces[0], 8*foes+skip))
	}
}

func aimAtMany(attacks []attack, draws *[poolSize]uint32) {
	for i := range attacks {
		a := &attacks[i]
		count := uint32(bitCounts[uint8(a.foes)] + bitCounts[uint8(a.foes>>8)])
		a.foes = nthBit(a.foes, below(draws[uint8(a.seat)]&uint32(int16(a.swing<<2)>>15), count)) - 1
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
