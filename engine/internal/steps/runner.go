package steps

import (
	"context"
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// These sizes decide which fight gets which draw: see format.
const (
	maxLanes   = 1024
	minLanes   = 64
	batchCells = 1 << 16 // of all the records, to fit the L2 cache
	drawsAhead = 4 * maxLanes
)

const (
	// vectorLanes is how far past the end of a list vector code may read and write.
	vectorLanes = 8
	// shortCopy is how far past the end of an agenda or a script a push may copy.
	shortCopy = 4
	// A lane's top is the number of its record, then the depth of its agenda.
	depthBits = 20
	depthMask = 1<<depthBits - 1
)

// A queue is the lanes that wait at nodes of one kind. The assembly knows its layout.
type queue struct {
	tops  [maxLanes + vectorLanes]uint32
	nodes [maxLanes + vectorLanes]node
	// standing has a bit for each slot that stands, or in the wide form a count for
	// each side, in 16 bits. It also has the flags always and removed.
	standing [maxLanes + vectorLanes]uint32
	n        uint32
	_        [vectorLanes - 1]uint32 // aligns the next
}

// A Runner is one worker's scratch memory, for any Program. The zero value is
// ready to use.
type Runner struct {
	*Program
	*batch
	table  *table
	census *census // nil unless this is one

	// For fights in a row.
	before       *Runner // plays the earlier fights
	arrivals     []int32 // the parties that are yet to begin
	keepsParties bool
	parties      []int32
}

// A batch is the fights in progress.
type batch struct {
	queues [1 << kindBits]queue

	records []int32 // one for each lane, and a spare for padding
	stride  uint32
	lanes   uint32
	needs   [256][2]uint64 // by an entry's low bits: it is played if the standing word meets both
	aimings [4]aiming
	pool    *pool // nil until there is a melee

	passes *passes
	bits   lanes.Bits
	draws  [drawsAhead + vectorLanes]uint32
	drawn  int
	dice   stream.Stream    // for Go code
	listed [maxLanes]uint64 // see countAll
	keys   [2 * sim.MaxPerSide]orderKeys

	step    int32 // to blame for a panic
	unbegun int   // fights
	into    *tally.Counts[int64]
	// How often each byte of the standing word had each value at the end. The wide
	// form counts survivors by slot.
	standingBytes [4][256]int64
	survived      []int64
	statuses      [][5]int64 // the same, then by hit points from leastHP to 1, where some are removed
}

// Run plays that many fights on one of lanes.Kernels, and adds them to the counts.
// It seeds itself from seed, which must give well mixed bits.
func (r *Runner) Run(ctx context.Context, p *Program, k lanes.Kernel, seed func() uint64, fights int, into *tally.Counts[int64]) (err error) {
	if r.Program != p {
		r.load(p)
	}
	if p.earlier != nil {
		if err := r.playEarlier(ctx, k, seed, fights); err != nil {
			return err
		}
	}
	switch {
	case p.wide:
		r.passes = &widePasses
	case k.Vector():
		r.passes = assembly
	default:
		r.passes = &narrowPasses
	}
	r.bits.Seed(k, seed)
	r.dice.Seed(seed(), 0)
	r.drawn, r.unbegun, r.into = drawsAhead, fights, into
	for k := range r.queues {
		r.queues[k].n = 0
	}
	clear(r.survived)
	clear(r.standingBytes[:])
	clear(r.statuses)
	if p.melee != nil {
		r.pool.reset(p)
	}
	defer func() {
		if why := recover(); why != nil {
			err = r.table.blame(r.step, func() { panic(why) })
		}
	}()

	tops := r.queues[kindPop].tops[:r.lanes]
	for i := range tops {
		tops[i] = uint32(i) << depthBits
	}
	r.beginFights(&r.queues[kindPop], tops)
	for passes := 1; r.pass(); passes++ {
		if passes%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if r.census != nil && r.census.steps < 0 {
			return nil
		}
	}
	r.tallyMembers()
	return nil
}

func (r *Runner) load(p *Program) {
	if r.batch == nil {
		r.batch = new(batch)
	}
	r.Program, r.table, r.statuses = p, newTable(p), make([][5]int64, len(p.slots))
	r.survived = make([]int64, len(p.slots))
	r.lanes = uint32(min(max(batchCells/(int(p.agenda)+len(p.entries)), minLanes), maxLanes))
	if p.melee != nil {
		// With marks, some fights are on the trees.
		r.lanes = 2 * poolSize << oneIf(len(p.marks) > 0)
		if r.pool == nil {
			r.pool = new(pool)
		}
	} else if r.census != nil {
		r.lanes = 2 // so that its few steps see fights through
	}
	r.stride = strideFor(int(p.agenda) + len(p.opening.entries) + len(p.round.entries))
	r.records = slices.Grow(r.records[:0], int((r.lanes+1)*r.stride))[:(r.lanes+1)*r.stride]
	clear(r.records)

	a, b := uint64(p.sides[sim.A]), uint64(p.sides[sim.B])
	for slot := range int32(len(p.slots)) {
		if r.needs[slot] = [2]uint64{a, b}; !p.wide {
			r.needs[slot][p.sideOf(slot)] = 1 << slot
		}
	}
	copy(r.needs[needsBoth:], [][2]uint64{{a, b}, {a, a}, {b, b}, {always, always}})
	for index := range r.aimings {
		foes := p.sides[index&1]
		r.aimings[index] = aiming{foes: foes, shift: uint32(bits.TrailingZeros32(foes)), random: -uint32(index >> 1)}
	}
}

// strideFor returns the size of a record. An odd number of cache lines spreads
// the records over all the sets of the cache.
func strideFor(cells int) uint32 { return uint32((cells+shortCopy+15)/16|1) * 16 }

func (r *Runner) record(top uint32) []int32 { return r.records[top>>depthBits*r.stride:][:r.stride] }

func (r *Runner) fightIn(q *queue, i int) fight { return fight{r, r.record(q.tops[i]), &q.standing[i]} }

// take returns fresh draws, which are good until the next call.
func (b *batch) take(n int) []uint32 {
	if b.drawn+n > drawsAhead {
		b.refill()
	}
	b.drawn += n
	return b.draws[b.drawn-n : b.drawn]
}

//go:noinline
func (b *batch) refill() {
	b.bits.Fill(b.draws[:drawsAhead])
	b.drawn = 0
}

// passes are those that differ between forms and kernels.
type passes struct {
	pop, aim, draw, read func(r *Runner, q *queue, n int)
	send                 func(b *batch, q *queue, n int)
	pickAll              func(d *die, draws []uint32)
	sort                 func(keys *orderKeys, n int, network [][2]uint8)
	lookUp               func(p *pool, totals *[poolSize]uint32, picked [][maxMeleeRounds]swing)
	swing                func(r *Runner, swings *[poolSize]swing, damages, aims *[poolSize]uint32)
}

var (
	narrowPasses = passes{
		pop: (*Runner).pop, aim: (*Runner).aim, draw: (*Runner).draw, read: (*Runner).read, send: (*batch).send,
		pickAll: (*die).pickAll, sort: sortKeys, lookUp: (*pool).lookUp, swing: (*Runner).swing,
	}
	widePasses = passes{
		pop: (*Runner).widePop, aim: (*Runner).wideAim, draw: (*Runner).wideDraw, read: (*Runner).read, send: (*batch).send,
		pickAll: (*die).pickAll, sort: sortKeys,
	}
	assembly = vectorPasses()
)

// pass plays the longest queue, and reports whether there was one.
func (r *Runner) pass() bool {
	var longest uint32
	for k := range kinds {
		longest = max(longest, r.queues[k].n<<kindBits|uint32(k))
	}
	k, n := node(longest).kind(), int(longest>>kindBits)
	if r.melee != nil && (k == kindRound || n == 0 && len(r.pool.vacant) < poolSize) {
		if r.seatFights(&r.queues[kindRound]) {
			r.playPool()
		}
		return true
	}
	if n == 0 {
		return false
	}
	q, p := &r.queues[k], r.passes
	q.n = 0
	switch k {
	case kindPop:
	case kindDraw:
		p.draw(r, q, n)
	case kindAim:
		p.aim(r, q, n)
	case kindStrike:
		p.aim(r, q, n)
		p.draw(r, q, n)
	case kindRead:
		p.read(r, q, n)
	case kindSet:
		r.set(q, n)
	case kindCount:
		r.countAll(q, n)
	case kindAsk:
		r.ask(q, n)
	case kindChange:
		r.change(q, n)
	case kindPush:
		r.push(q, n)
	case kindAtOnce:
		r.pushAtOnce(q, n)
	case kindTurns:
		r.pushTurns(q, n)
	case kindHole:
		r.playHoles(q, n)
	case kindRound:
		r.beginRounds(q, n)
	case kindFinish:
		r.tallyFights(q, n)
		r.beginFights(q, q.tops[:n])
		n, q.n = int(q.n), 0
	}
	if k != kindAim && k != kindRead && k != kindCount && k != kindAsk { // which seldom end a step
		p.pop(r, q, n)
	}
	p.send(r.batch, q, n)
	return true
}
