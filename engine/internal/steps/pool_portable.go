package steps

import (
	"math"
	"math/bits"

	"github.com/riposte-sim/riposte/sim"
)

// The passes through a pool, on the Go kernel.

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
	if r.melee.flags&continuesRun != 0 {
		stood = p.followRuns(swings)
	}
	attacks := p.attacks[:p.sift(p.seats[:p.mayHit(swings, damages, r.melee)], swings, stood)]
	if r.melee.flags&atNext != 0 {
		p.followSpread(swings, attacks)
	}
	if r.melee.flags&atWeakest != 0 {
		p.keepWeakest(attacks)
	}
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

// followSpread leaves an attack that spreads only the foes who are ahead, if any is.
// It looks at every seat, since a swing that misses moves on too.
func (p *pool) followSpread(swings *[poolSize]swing, attacks []attack) {
	var choices [poolSize]uint16
	for seat, s := range swings {
		passed := ^p.ahead[seat] & uint16(int16(s<<3)>>15)
		foes := p.standing[seat] & uint16(p.foes[s%maxMeleeMembers]) &^ passed
		choices[seat], p.ahead[seat] = foes, foes&(foes-1)
	}
	for i := range attacks {
		a := &attacks[i]
		foes := uint32(choices[uint8(a.seat)])
		a.foes = foes | a.foes&uint32(int32(foes-1)>>31)
	}
}

// keepWeakest leaves an attack at the weakest only that foe, or the first such.
func (p *pool) keepWeakest(attacks []attack) {
	for i := range attacks {
		a := &attacks[i]
		if a.swing&atWeakest == 0 {
			continue
		}
		best := uint32(math.MaxUint32)
		for foes := a.foes; foes != 0; foes &= foes - 1 {
			slot := uint32(bits.TrailingZeros32(foes)) % maxMeleeMembers
			best = min(best, uint32(p.hp[slot][uint8(a.seat)])<<4|slot)
		}
		a.foes = 1 << (best % maxMeleeMembers)
	}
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
