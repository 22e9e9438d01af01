package lanes

import (
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// In a walk, a fight's word is one of these flags and the place of its node's
// row, or else the bin in which it ended. With a grid, it has in their stead the
// index of the cell that holds them.
const (
	withinFlag = 1 << 31
	startFlag  = 1 << 30
)

var flagOf = [...]uint32{chain.Within: withinFlag, chain.Start: startFlag}

// placeOf packs the place of a row that begins at a multiple of its width. Such
// a beginning ends in zeros, which leaves room for the width as a run of ones.
func placeOf(first, width int) uint32 { return uint32(first<<1 | (width - 1)) }

// rowOf returns the first column of a state's row, and its width less 1.
func rowOf(state uint32) (first, mask uint32) {
	return (state & (state + 1)) << 2 >> 3, state &^ (state + 1)
}

// A walk is a compiled chain.Graph.
type walk struct {
	bins
	columns   []column[uint32]
	cells     []uint32 // of a grid, or nil
	start     uint32
	stops     map[uint32]uint32 // the bin for a fight left unresolved in each Start state; groups only
	maxRounds int
}

// FromGraph compiles a graph, whose fights are unresolved after maxRounds.
func FromGraph(g *chain.Graph, maxRounds int) *Program {
	if g.Points != nil && len(g.To) >= minGridEdges {
		if w := fromGrid(g, maxRounds, minSharing); w != nil {
			return &Program{form: "grid", narrow: w}
		}
	}
	f := fuse(g, nil)
	nodes := f.reachable()
	w := &walk{maxRounds: maxRounds}
	binOf := w.sortEnds(g)
	states, columns := placeRows(f, nodes, binOf)
	w.setStates(g, nodes, states, binOf)
	w.columns = newColumns[uint32](columns)

	var alias aliaser[uint32]
	var outcomes []outcome[uint32]
	for _, n := range nodes {
		if g.Kinds[n] == chain.Over {
			continue
		}
		outcomes = f.appendOutcomes(outcomes[:0], n, states)
		first, mask := rowOf(states[n])
		alias.fill(w.columns[first:][:mask+1], outcomes)
	}
	return &Program{form: "walk", narrow: w}
}

// appendOutcomes appends one for each edge of a node: its chance, and what it adds
// to a fight's word.
func (f *fusion) appendOutcomes(outcomes []outcome[uint32], n int32, states []uint32) []outcome[uint32] {
	to, p := f.edges(n)
	for i, next := range to {
		outcomes = append(outcomes, outcome[uint32]{p[i], states[f.same[next]] - states[n]})
	}
	return outcomes
}

// setStates keeps the word in which a fight begins, and those in which it may be
// left unresolved.
func (w *walk) setStates(g *chain.Graph, nodes []int32, states, binOf []uint32) {
	w.start, w.stops = states[nodes[0]], map[uint32]uint32{}
	for _, n := range nodes {
		if g.Kinds[n] == chain.Start && g.Groups {
			w.stops[states[n]] = binOf[g.EndOf[n]]
		}
	}
}

// sortEnds makes the bins, and gives the bin of each of the graph's ends.
func (w *walk) sortEnds(g *chain.Graph) []uint32 {
	binOf := make([]uint32, len(g.Ends))
	add := func(o tally.Outcome) (next uint32) {
		for i, end := range g.Ends {
			if end.Outcome == o {
				binOf[i], w.ends = uint32(len(w.ends)), append(w.ends, end)
			}
		}
		return uint32(len(w.ends))
	}
	w.first[0] = add(tally.BothDown)
	w.first[1] = add(tally.AWins)
	add(tally.BWins)
	add(tally.Unresolved)
	w.groups = g.Groups
	return binOf
}

// placeRows returns each node's word, and the size of the table. The widest rows
// come first, so that each begins at a multiple of its width.
func placeRows(f *fusion, nodes []int32, binOf []uint32) (states []uint32, columns int) {
	g := f.graph
	states = make([]uint32, len(g.Kinds))
	var bySize [32][]int32
	for _, n := range nodes {
		if g.Kinds[n] == chain.Over {
			states[n] = binOf[g.EndOf[n]]
			continue
		}
		to, _ := f.edges(n)
		size := bits.TrailingZeros(uint(widthFor(len(to))))
		bySize[size] = append(bySize[size], n)
	}
	for size, alike := range slices.Backward(bySize[:]) {
		for _, n := range alike {
			states[n] = flagOf[g.Kinds[n]] | placeOf(columns, 1<<size)
			columns += 1 << size
		}
	}
	return states, columns
}

func (w *walk) Play(b *batch[uint32], fights int) {
	live := b.begin(fights, w.start)
	for round := 0; ; round++ {
		arrived, ended := w.finishRound(b, live), b.lists[2]
		over := b.Sift(startFlag, arrived, arrived, ended, live)
		if w.cells != nil {
			b.LookUp(w.cells, ended[:over], ended)
		}
		b.record(&w.bins, ended[:over], round)
		if live = live[:len(live)-over]; len(live) == 0 || round == w.maxRounds {
			break
		}
		w.step(b, live)
	}
	tally.Bump(&b.into.Ended[tally.Unresolved], w.maxRounds, int64(len(live)))
	if w.groups {
		for _, state := range live {
			b.counts[w.stops[state]]++
		}
	}
}

// finishRound walks on until no fight is within a round. It uses up the list that
// it is given, and gives another.
func (w *walk) finishRound(b *batch[uint32], within []uint32) []uint32 {
	arrived := b.lists[1][:len(within)]
	for len(within) > 0 {
		n := b.Sift(withinFlag, within, within, arrived[len(arrived)-len(within):], within)
		within = within[:len(within)-n]
		w.step(b, within)
	}
	return arrived
}

func (w *walk) step(b *batch[uint32], states []uint32) {
	for block := range slices.Chunk(states, blockSize) {
		places := block
		if w.cells != nil {
			places = b.after
			b.LookUp(w.cells, block, places)
		}
		b.Walk(w.columns, block, places, b.draw(block))
	}
}
