package steps

import (
	"slices"
	"unsafe"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// maxTotals is the most different totals that dice may have in a table.
const maxTotals = 1 << 11

func fitsTable(e dice.Expr) bool { return e.Max()-e.Min() < maxTotals }

// A die is dice whose total goes into the state as it is.
type die struct {
	expr dice.Expr
	row  []lanes.Column // of totals less low; nil to roll real dice
	low  int32
}

func newDie(e dice.Expr) die {
	if !fitsTable(e) {
		return die{expr: e}
	}
	d := e.Distribution()
	return die{e, lanes.Alias(d.P), int32(d.Min)}
}

// pick returns the total that a draw gives. The die must have a row.
func (d *die) pick(draw uint32) int32 {
	c := at(unsafe.SliceData(d.row), draw&uint32(len(d.row)-1))
	// Loading both lets the compiler select without a branch.
	total, less := c.Above, c.Below
	if int32(draw) < c.Cut {
		total = less
	}
	return d.low + int32(total)
}

func (r *Runner) roll(d *die) int32 {
	if d.row == nil {
		return int32(d.expr.Roll(&r.dice))
	}
	return d.pick(r.take(1)[0])
}

// rollAll replaces draws with totals.
func (r *Runner) rollAll(d *die, draws []uint32) {
	if d.row == nil {
		for i := range draws {
			draws[i] = uint32(r.roll(d))
		}
		return
	}
	for i, draw := range draws {
		draws[i] = uint32(d.pick(draw))
	}
}

// below returns a number from 0 up to n.
func below(draw, n uint32) uint32 { return uint32(uint64(draw) * uint64(n) >> 32) }

// An order is a roll for the turn order. Each entrant gets a key, and the highest
// goes first. From the top it has the total, the rank of the tiebreak, a lot and
// the slot.
type order struct {
	dice []die
	keys []uint64 // without the roll and the lot
}

const (
	lotShift      = 8
	tiebreakShift = 35
	totalShift    = 43
	totalBias     = 1 << 20 // above the limit on totals
)

func (l *layout) newOrder(entrants []sim.Entrant, dieOf func(dice.Expr) die) *order {
	tiebreaks := make([]int, len(entrants))
	for i, e := range entrants {
		tiebreaks[i] = e.Tiebreak
	}
	slices.Sort(tiebreaks)
	o := &order{make([]die, len(entrants)), make([]uint64, len(entrants))}
	for i, e := range entrants {
		rank, _ := slices.BinarySearch(tiebreaks, e.Tiebreak)
		o.dice[i], o.keys[i] = dieOf(e.Roll), totalBias<<totalShift|uint64(rank)<<tiebreakShift|uint64(l.slots[e.Who])
	}
	return o
}

func (f fight) rollOrder(o *order) {
	n := len(o.keys)
	keys, draws, places := f.keys[:n], f.take(2*n), f.cells[f.order+1:][:n]
	for i := range keys {
		var total int32
		if d := &o.dice[i]; d.row != nil {
			total = d.pick(draws[2*i])
		} else {
			total = f.roll(d)
		}
		keys[i] = o.keys[i] + uint64(total)<<totalShift + uint64(draws[2*i+1]>>(32+lotShift-tiebreakShift))<<lotShift
	}
	f.cells[f.order] = int32(n)
	if f.wide {
		slices.Sort(keys)
		for i, key := range keys {
			places[n-1-i] = int32(uint8(key))
		}
		return
	}
	// An insertion sort with no branch to mispredict.
	for i, key := range keys {
		for j, other := range keys[:i] {
			keys[j], key = max(key, other), min(key, other)
		}
		keys[i] = key
	}
	for i, key := range keys {
		places[i] = int32(uint8(key))
	}
}

// odds is the chance of each total of a roll.
type odds = dice.Distribution

// marginOf returns the odds of one roll less another.
func marginOf(a, b *odds) *odds {
	d := &odds{Min: a.Min - (b.Min + len(b.P) - 1), P: make([]float64, len(a.P)+len(b.P)-1)}
	for i, p := range b.P {
		chain.AddPortably(d.P[len(b.P)-1-i:], p, a.P)
	}
	return d
}

func sum(list []float64) (total float64) {
	for _, x := range list {
		total += x
	}
	return total
}

// An openRoll is known only as far as the step has asked.
type openRoll struct {
	t         *table
	odds      *odds
	low, high int
}

func (r *openRoll) between(low, high int) []float64 {
	return r.odds.P[low-r.odds.Min : high-r.odds.Min+1]
}

func (r *openRoll) AtLeast(n int) bool {
	switch {
	case n <= r.low || n > r.high:
		return n <= r.low
	case r.t.live:
		return r.Total() >= n
	}
	about := printOf(-1, n, r.low)
	yes, ok := r.t.replay(about)
	if !ok {
		yes = r.t.tracer.either(about, sum(r.between(r.low, n-1)), sum(r.between(n, r.high)))
	}
	if yes == 1 {
		r.low = n
	} else {
		r.high = n - 1
	}
	return yes == 1
}

func (r *openRoll) Total() int {
	if r.low == r.high {
		return r.low
	}
	weights, about := r.between(r.low, r.high), printOf(-2, r.low, r.high)
	var above int32
	if r.t.live { // the roll was made on the way to a hole
		above = choose(weights, r.t.fight.dice.Float64())
	} else if answer, ok := r.t.replay(about); ok {
		above = answer
	} else {
		above = r.t.tracer.among(about, weights)
	}
	r.low += int(above)
	r.high = r.low
	return r.low
}

// choose returns the index of weights that a number from 0 up to 1 falls on.
func choose(weights []float64, u float64) (chosen int32) {
	left := float64(u * sum(weights))
	for i, w := range weights {
		if w > 0 && left >= 0 {
			chosen, left = int32(i), left-w
		}
	}
	return chosen
}
