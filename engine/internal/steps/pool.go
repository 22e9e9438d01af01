package steps

import (
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// poolSize decides which fight gets which draw: see format.
const poolSize = 256

// A pool holds the fights of a melee until they end. Each has a seat, and all take
// each swing of a round together. The assembly knows the layout of its columns.
type pool struct {
	standing [poolSize]uint16
	stood    [poolSize]uint16 // when the run that is played at once began
	hp       [maxMeleeMembers][poolSize]uint16
	swings   [2 * maxSwings][poolSize]swing // with room for padding
	ahead    [poolSize]uint16               // the foes after the last swing's first

	taken  [poolSize]uint16 // signBit, or 0 if vacant
	tops   [poolSize]uint32
	flags  [poolSize]uint32 // of its standing word
	seated [poolSize]int64  // the value of clock at its round 0
	clock  int64            // rounds played
	oldest int64            // no later than any of seated
	vacant []uint8
	marked queue // see seatFights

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

// seatFights fills the pool from the fights that wait for a round. Those that have a
// mark play that round on the trees. It reports whether the pool is ready to play.
func (r *Runner) seatFights(q *queue) (ready bool) {
	p, marked, n := r.pool, &r.pool.marked, 0
	for q.n > 0 && len(p.vacant) > 0 {
		q.n--
		if top, standing := q.tops[q.n], q.standing[q.n]; r.fitsPool(r.record(top)) {
			last := len(p.vacant) - 1
			r.seat(p.vacant[last], top, standing)
			p.vacant = p.vacant[:last]
		} else {
			marked.tops[n], marked.standing[n] = top, standing
			n++
		}
	}
	if n > 0 {
		r.beginRounds(marked, n)
		r.passes.pop(r, marked, n)
		r.passes.send(r.batch, marked, n)
	}
	return n == 0 || len(p.vacant) == 0
}

// fitsPool reports whether a fight has another round, which begins with every mark 0,
// and with no target yet spread.
func (r *Runner) fitsPool(cells []int32) bool {
	end := r.resets[0]
	if cells[roundCell] == 0 { // what the opening sets lasts round 1
		if r.melee.spreads && slices.Max(cells[r.spread:][:len(r.slots)]) != 0 {
			return false
		}
		end = r.sealed
	}
	var marks int32
	for _, mark := range cells[r.firstMark():end] {
		marks |= mark
	}
	return marks == 0 && int(cells[roundCell]) < r.maxRounds
}

// playPool plays a round. It tallies the fights that end, and begins others in their lanes.
func (r *Runner) playPool() {
	p, m := r.pool, r.melee
	if m.picked != nil {
		totals := r.take(poolSize)
		r.rollAll(&m.pick, totals)
		r.passes.lookUp(p, (*[poolSize]uint32)(totals), m.picked)
	}
	for place := range m.length {
		// Where no target is random, the draws for damage stand in, and are not read.
		draws := r.take(poolSize << oneIf(m.flags&atRandom != 0))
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
	p.tops[seat], p.standing[seat], p.seated[seat] = top, uint16(standing), p.clock-int64(cells[roundCell])
	p.oldest = min(p.oldest, p.seated[seat])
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
	p.flags[seat], p.standing[seat] = word, 0
	if outcome := r.tallyFight(word, int32(p.clock-p.seated[seat]), left); r.needsCells(word) {
		f := fight{r, r.record(p.tops[seat]), &p.flags[seat]}
		for slot := range int32(len(r.slots)) {
			f.cells[hpCell+slot] = min(f.hp(slot), int32(p.hp[slot][seat]))
		}
		f.end(outcome)
	}
}
