package steps

import (
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// An order is a roll for the turn order. Each entrant gets a key, and the highest
// goes first. From the top it has the total, the rank of the tiebreak, a lot and
// the slot.
type order struct {
	dice    []die
	keys    []int64 // without the roll and the lot
	network [][2]uint8
}

const (
	lotShift      = 8
	tiebreakShift = 34
	totalShift    = 42
)

// orderLanes is how many fights roll an order together. See format.
const orderLanes = 32

// orderKeys are the keys of one entrant, or of one place, in each of those fights.
type orderKeys [orderLanes]int64

func (l *layout) newOrder(entrants []sim.Entrant, dieOf func(dice.Expr) die) *order {
	tiebreaks := make([]int, len(entrants))
	for i, e := range entrants {
		tiebreaks[i] = e.Tiebreak
	}
	slices.Sort(tiebreaks)
	o := &order{make([]die, len(entrants)), make([]int64, len(entrants)), sortingNetwork(len(entrants))}
	for i, e := range entrants {
		rank, _ := slices.BinarySearch(tiebreaks, e.Tiebreak)
		o.dice[i], o.keys[i] = dieOf(e.Roll), int64(rank)<<tiebreakShift|int64(l.slots[e.Who])
	}
	return o
}

// sortingNetwork returns the comparators of Batcher's merge exchange sort for n
// keys: Knuth, The Art of Computer Programming, algorithm 5.2.2M.
func sortingNetwork(n int) (pairs [][2]uint8) {
	top := 1 << bits.Len(uint(max(n, 1)-1)) >> 1
	for p := top; p > 0; p >>= 1 {
		for q, r, d := top, 0, p; q >= p; q, r, d = q>>1, p, q-p {
			for i := range n - d {
				if i&p == r {
					pairs = append(pairs, [2]uint8{uint8(i), uint8(i + d)})
				}
			}
		}
	}
	return pairs
}

// rollOrders fills in the turn order of at most orderLanes records, each given by
// its first cell.
func (r *Runner) rollOrders(o *order, records []*int32) {
	n := len(records)
	for i, key := range o.keys {
		draws, keys := r.take(2*n), r.keys[i][:n]
		totals, lots := draws[:n], draws[n:][:n]
		r.rollAll(&o.dice[i], totals)
		for k := range keys {
			keys[k] = int64(int32(totals[k]))<<totalShift + int64(lots[k]>>(32+lotShift-tiebreakShift))<<lotShift + key
		}
	}
	r.passes.sort(&r.keys[0], n, o.network)
	first, places := uint32(r.order), r.keys[:len(o.keys)]
	for k, record := range records {
		cells := at(record, first)
		*cells = int32(len(places))
		for place := range places {
			*at(cells, uint32(place+1)) = int32(uint8(places[place][k%orderLanes]))
		}
	}
}

// sortKeys sorts the keys of each of n fights, highest first.
func sortKeys(keys *orderKeys, n int, network [][2]uint8) {
	for _, pair := range network {
		high, low := at(keys, uint32(pair[0]))[:n], at(keys, uint32(pair[1]))[:n]
		for k, a := range high {
			high[k], low[k] = max(a, low[k]), min(a, low[k])
		}
	}
}
