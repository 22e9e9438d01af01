package steps

import (
	"unsafe"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/sim/dice"
)

// maxTotals is the most different totals that dice may have in a table.
const maxTotals = 1 << 11

func fitsTable(e dice.Expr) bool { return e.Max()-e.Min() < maxTotals }

// A shortColumn is a lanes.Column of small numbers, in the 8 bytes that vector code
// loads.
type shortColumn struct {
	cut    int32
	values [2]uint16 // above, below
}

// pick returns what a draw gives from this column, without a branch.
func (c *shortColumn) pick(draw uint32) uint32 {
	return uint32(*at(&c.values[0], uint32(uint64(int64(int32(draw))-int64(c.cut))>>63)))
}

// A die is dice whose total goes into the state as it is.
type die struct {
	expr dice.Expr
	row  []shortColumn // of totals less low; nil to roll real dice
	low  int32
}

func newDie(e dice.Expr) die {
	d := die{expr: e}
	if fitsTable(e) {
		odds := e.Distribution()
		d.low = int32(odds.Min)
		for _, c := range lanes.Alias(odds.P) {
			d.row = append(d.row, shortColumn{c.Cut, [2]uint16{uint16(c.Above), uint16(c.Below)}})
		}
	}
	return d
}

// pick returns the total that a draw gives. The die must have a row.
func (d *die) pick(draw uint32) int32 {
	return d.low + int32(at(unsafe.SliceData(d.row), draw&uint32(len(d.row)-1)).pick(draw))
}

// pickAll replaces draws with totals.
func (d *die) pickAll(draws []uint32) {
	row, mask, low := &d.row[0], uint32(len(d.row)-1), uint32(d.low)
	for i, draw := range draws {
		draws[i] = low + at(row, draw&mask).pick(draw)
	}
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
	r.passes.pickAll(d, draws)
}

// below returns a number from 0 up to n.
func below(draw, n uint32) uint32 { return uint32(uint64(draw) * uint64(n) >> 32) }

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
