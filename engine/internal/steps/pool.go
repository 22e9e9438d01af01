package steps

import (
	"math/bits"

	"github.com/riposte-sim/riposte/sim"
)

// poolSize decides which fight gets which draw: see format.
const poolSize = 256

// A pool holds the fights of a melee from their first round to their last. Each has
// a seat, and all take each swing of a round together. The assembly knows the layout
// of its columns.
type pool struct {
	standing [poolSize]uint16
	stood    [poolSize]uint16 // when the run that is played at once began
	hp       [maxMeleeMembers][poolSize]uint16
	swings   [2 * maxSwings][poolSize]swing // with room for padding

	taken  [poolSize]uint16 // signBit, or 0 if vacant
	tops   [poolSize]uint32
	flags  [poolSize]uint32 // of its standing word
	seated [poolSize]int64  // the value of clock then
	clock  int64            // rounds played
	oldest int64            // no later than any of seated
	vacant []uint8

	// For the Go kernel. By slot: its bit, its foes' bits, and the first foe's slot.
	self, foes, firstFoe [maxMeleeMembers]uint32
	seats                [poolSize]uint8
	attacks              [poolSize]attack
}

const (
	signBit = 1 << 15
	// eachOf4 times a 16-bit word repeats it four times.
	eachOf4 = 0x0001_0001_0001_0001
)

// four returns the words of four seats as one, which compiles to one load.
func four[W ~uint16](column *[poolSize]W, i int) uint64 {
	w := (*[4]W)(column[4*i:])
	return uint64(w[0]) | uint64(w[1])<<16 | uint64(w[2])<<32 | uint64(w[3])<<48
}

func (p *pool) reset(l *Program) {
	for slot := range l.first[2] {
		foes := l.sideOf(slot).Foe()
		p.self[slot], p.foes[slot], p.firstFoe[slot] = 1<<slot, l.sides[foes], uint32(l.first[foes])
	}
	p.vacant, p.oldest = p.vacant[:0], p.clock
	clear(p.swings[:l.melee.length])
	for seat := range poolSize {
		p.standing[seat], p.taken[seat], p.vacant = 0, 0, append(p.vacant, uint8(poolSize-1-seat))
	}
}

// playPool seats some of the fights that have finished their opening, and plays a
// round. It tallies those that end, and begins others in their lanes.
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

	before := len(p.vacant)
	p.vacateWon(uint64(r.sides[sim.A]), uint64(r.sides[sim.B]))
	if p.clock-p.oldest >= int64(r.maxRounds) {
		p.vacateUnresolved(int64(r.maxRounds))
	}
	var tops [poolSize]uint32
	ended := p.vacant[before:]
	for i, seat := range ended {
		r.unseat(seat)
		tops[i] = p.tops[seat]
	}
	r.beginFights(&r.queues[kindPop], tops[:len(ended)])
}

// vacateWon lists as vacant the seats where nobody stands on one of the sides.
func (p *pool) vacateWon(sideA, sideB uint64) {
	const low = (signBit - 1) * eachOf4
	sideA, sideB = sideA*eachOf4, sideB*eachOf4
	for first := 0; first < poolSize/4; first += 16 {
		var won uint64 // bit 16k+i is for seat k of the ith four
		for i := range 16 {
			standing := four(&p.standing, (first+i)%(poolSize/4))
			a, b := standing&sideA, standing&sideB
			won = won>>1 | four(&p.taken, (first+i)%(poolSize/4))&^((a&low+low|a)&(b&low+low|b))
		}
		for ; won != 0; won &= won - 1 {
			bit := bits.TrailingZeros64(won)
			p.vacate(uint8(4*(first+bit%16) + bit/16))
		}
	}
}

func (p *pool) vacateUnresolved(maxRounds int64) {
	p.oldest = p.clock
	for seat, seated := range &p.seated {
		switch {
		case p.taken[seat] == 0:
		case p.clock-seated >= maxRounds:
			p.vacate(uint8(seat))
		default:
			p.oldest = min(p.oldest, seated)
		}
	}
}

func (p *pool) vacate(seat uint8) { p.taken[seat], p.vacant = 0, append(p.vacant, seat) }

func (r *Runner) seat(seat uint8, top, standing uint32) {
	p, cells := r.pool, r.record(top)
	p.flags[seat], p.taken[seat] = standing&(always|removed), signBit
	p.tops[seat], p.standing[seat], p.seated[seat] = top, uint16(standing), p.clock
	hps := &p.hp[0][seat]
	for slot, hp := range cells[hpCell:][:len(r.slots)] {
		*at(hps, uint32(slot)*poolSize) = uint16(hp &^ (hp >> 31))
	}
	if r.melee.turns == nil {
		return
	}
	swings, place := &p.swings[0][seat], uint32(0)
	for i := range r.melee.turns {
		t := &r.melee.turns[i]
		place = t.put(swings, place, r.orderIn(cells, t.by))
	}
	for ; place < uint32(r.melee.length)*poolSize; place += poolSize {
		*at(swings, place) = 0
	}
}

// put writes the members' swings down a column from a place, and returns the next.
// To avoid branch mispredictions, it writes as many for each as the most that any
// has. It goes from their last to their first, so real swings overwrite the padding.
func (t *meleeTurns) put(column *swing, first uint32, ordered []int32) (place uint32) {
	for k := len(t.swings) - 1; k >= 0; k-- {
		swings, column := &t.swings[k], at(column, uint32(k)*poolSize)
		place = first
		for _, slot := range ordered {
			*at(column, place) = swings[uint32(slot)%maxMeleeMembers]
			place += t.counts[uint32(slot)%maxMeleeMembers] * poolSize
		}
	}
	return place
}

// unseat tallies the fight in a seat.
func (r *Runner) unseat(seat uint8) {
	p := r.pool
	var left int32
	for hps, place := &p.hp[0][seat], uint32(len(r.slots))*poolSize; place > 0; {
		place -= poolSize
		left += int32(*at(hps, place))
	}
	word := p.flags[seat] | uint32(p.standing[seat])
	p.standing[seat] = 0
	if outcome := r.tallyFight(word, int32(p.clock-p.seated[seat]), left); word&removed != 0 {
		f := fight{r, r.record(p.tops[seat]), new(word)}
		for slot := range int32(len(r.slots)) {
			f.cells[hpCell+slot] = min(f.hp(slot), int32(p.hp[slot][seat]))
		}
		f.tallyRemoved(outcome)
	}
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
	stood := &p.standing
	if r.melee.runs {
		stood = p.followRuns(swings)
	}
	attacks := p.attacks[:p.sift(p.seats[:p.mayHit(swings, damages, r.melee)], swings, stood)]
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

// followRuns brings stood up to date, and returns it.
func (p *pool) followRuns(swings *[poolSize]swing) *[poolSize]uint16 {
	for i := range poolSize / 4 {
		continued := four(swings, i) >> 15 & eachOf4 * 0xffff
		stood, to := four(&p.standing, i)|four(&p.stood, i)&continued, (*[4]uint16)(p.stood[4*i:])
		to[0], to[1], to[2], to[3] = uint16(stood), uint16(stood>>16), uint16(stood>>32), uint16(stood>>48)
	}
	return &p.stood
}

// mayHit lists the seats whose draw is not a miss against every target, and returns
// how many there are. It is much cheaper than the passes that it spares the rest.
//
//go:noinline
func (p *pool) mayHit(swings *[poolSize]swing, draws *[poolSize]uint32, m *melee) (n uint32) {
	seats, live, mask := &p.seats[0], &m.live, uint32(1)<<m.logWidth-1
	_, _ = swings[0], draws[0] // checks for nil, once
	for seat := 0; seat < poolSize-1; seat += 2 {
		*at(seats, n) = uint8(seat)
		n += (draws[seat]&mask - live[swings[seat]%maxMeleeMembers]) >> 31
		*at(seats, n) = uint8(seat + 1)
		n += (draws[seat+1]&mask - live[swings[seat+1]%maxMeleeMembers]) >> 31
	}
	return n
}

// sift lists the attacks of some seats, and returns how many there are.
//
//go:noinline
func (p *pool) sift(seats []uint8, swings *[poolSize]swing, stood *[poolSize]uint16) (n uint32) {
	_, _, _ = p.clock, swings[0], stood[0]
	for _, seat := range seats {
		s := swings[seat]
		slot := uint64(s) % maxMeleeMembers
		foes, a := uint32(p.standing[seat])&p.foes[slot], at(&p.attacks[0], n)
		a.seat, a.swing, a.foes = uint16(seat), s, foes
		n += (-(uint32(stood[seat]) & p.self[slot]) & -foes) >> 31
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
		left := int32(*hp) - int32(c.pick(draw))
		*hp = uint16(left &^ (left >> 31))
		p.standing[seat] &^= uint16((lowOnes[target] + 1) & uint32((left-1)>>31))
	}
}
