package lanes

import (
	"encoding/binary"
	"math"

	"github.com/riposte-sim/riposte/engine/internal/chain"
)

// A large graph's rows outgrow the cache. But what one side's attacks do to the other
// does not depend on the attackers' hit points. If a fight's word is its place in a grid
// of the two sides' hit points, such rows add the same to many words, and can be shared.

const (
	minGridEdges = 200_000 // a smaller graph is faster with fewer draws, on rows of its own
	maxGridCells = 1 << 23
	minSharing   = 4
)

// A grid has a layer for each rest of a state. A fight that ends moves to a cell that
// holds its bin: the same cell of a layer that stands for that edge out of that rest.
type grid struct {
	width, area int
	layers      map[layer]int
	// Most cells stay empty, and a grid may be given up. So only the full ones are
	// listed until its size is known.
	full []fullCell
}

type fullCell struct {
	index uint32
	holds uint32 // the place of a row, or a bin
}

type layer struct {
	rest int32
	end  int // from 1, or 0 for the rest itself
}

// cell returns the index of a point's cell, or false if the grid would be too large.
func (g *grid) cell(p chain.Point, end int) (index uint32, ok bool) {
	n, known := g.layers[layer{p.Rest, end}]
	if !known {
		if n = len(g.layers); (n+1)*g.area > maxGridCells {
			return 0, false
		}
		g.layers[layer{p.Rest, end}] = n
	}
	return uint32(n*g.area + int(p.HP[0])*g.width + int(p.HP[1])), true
}

// layOut returns all the cells.
func (g *grid) layOut() []uint32 {
	cells := make([]uint32, len(g.layers)*g.area)
	for _, c := range g.full {
		cells[c.index] = c.holds
	}
	return cells
}

// fromGrid compiles a graph with shared rows, or returns nil unless that makes them
// so many times smaller.
func fromGrid(g *chain.Graph, maxRounds, sharing int) *walk {
	points := g.Points()
	var size [2]int
	for _, p := range points {
		size = [2]int{max(size[0], int(p.HP[0])+1), max(size[1], int(p.HP[1])+1)}
	}
	if size[0] > maxGridCells/size[1] {
		return nil
	}
	f, cells := fuse(g, points), &grid{width: size[1], area: size[0] * size[1], layers: map[layer]int{}}
	nodes, states := f.reachable(), make([]uint32, len(g.Kinds))
	for _, n := range nodes {
		if g.Kinds[n] == chain.Over {
			continue
		}
		index, ok := cells.cell(points[n], 0)
		if !ok {
			return nil
		}
		states[n] = flagOf[g.Kinds[n]] | index
	}

	w := &walk{maxRounds: maxRounds}
	binOf, rows := w.sortEnds(g), sharedRows{places: map[string]uint32{}}
	w.setStates(g, nodes, states, binOf)
	var outcomes []outcome[uint32]
	for _, n := range nodes {
		if g.Kinds[n] == chain.Over {
			continue
		}
		outcomes = f.appendOutcomes(outcomes[:0], n, states)
		to, _ := f.edges(n)
		ends := 0
		for i, next := range to {
			if g.Kinds[f.same[next]] != chain.Over {
				continue
			}
			// An end has no word of its own, but a cell for each edge that leads to it.
			ends++
			index, ok := cells.cell(points[n], ends)
			if !ok {
				return nil
			}
			outcomes[i].add = index - states[n]
			cells.full = append(cells.full, fullCell{index, binOf[g.EndOf[f.same[next]]]})
		}
		cells.full = append(cells.full, fullCell{states[n] &^ (withinFlag | startFlag), rows.add(outcomes)})
	}
	if rows.unshared == 0 || sharing*len(rows.columns) > rows.unshared {
		return nil
	}
	w.columns, w.cells = newColumns[uint32](len(rows.columns)), cells.layOut()
	copy(w.columns, rows.columns)
	return w
}

// sharedRows is a table that holds equal rows once.
type sharedRows struct {
	columns  []column[uint32]
	places   map[string]uint32
	unshared int // how many columns there would be without sharing
	key      []byte
	alias    aliaser[uint32]
}

// add returns the place of the row of some outcomes.
func (s *sharedRows) add(outcomes []outcome[uint32]) uint32 {
	width := widthFor(len(outcomes))
	s.unshared, s.key = s.unshared+width, s.key[:0]
	for _, o := range outcomes {
		s.key = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint32(s.key, o.add), math.Float64bits(o.p))
	}
	place, ok := s.places[string(s.key)]
	if !ok {
		first := (len(s.columns) + width - 1) &^ (width - 1) // see placeOf
		s.columns = append(s.columns, make([]column[uint32], first+width-len(s.columns))...)
		s.alias.fill(s.columns[first:], outcomes)
		place = placeOf(first, width)
		s.places[string(s.key)] = place
	}
	return place
}
