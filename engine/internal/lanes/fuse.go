package lanes

import (
	"math/bits"

	"github.com/riposte-sim/riposte/engine/internal/chain"
)

// Limits on fusing, which trades compiling and cache for fewer draws.
const (
	maxFusedRow   = 512     // edges of one node
	maxFusedEdges = 1 << 21 // of all Start nodes, and again of all other nodes
	narrowRow     = 32      // narrower rows need so many draws that they get twice the edges
)

// rowLimit returns the most edges of each of so many nodes. It just fills a row, whose
// width is a power of two: empty room there would only cost cache misses.
func rowLimit(nodes int) int {
	width := 1 << bits.Len(uint(maxFusedEdges/nodes)) >> 1
	if width < narrowRow {
		width *= 2
	}
	return min(width+1, maxFusedRow)
}

// A fusion is a graph with its steps run together. While a node's edges stay few,
// they lead past its successors to wherever theirs lead. They never pass a Start.
type fusion struct {
	graph  *chain.Graph
	points []chain.Point
	// same is, by node, one that does as well: a single Over node for each End,
	// and for a step that leaves nothing to chance, where it leads.
	same  []int32
	spans []span // by node: its edges in to and p, or none if it keeps the graph's
	to    []int32
	p     []float64
	slot  []int32 // by node: where an edge to it was last put
}

type span struct{ from, to int32 }

// fuse runs steps together. Given points, it never joins those that hurt different sides.
func fuse(g *chain.Graph, points []chain.Point) *fusion {
	nodes := len(g.Kinds)
	f := &fusion{graph: g, points: points, same: make([]int32, nodes), spans: make([]span, nodes), slot: make([]int32, nodes)}
	var ofKind [3]int
	overFor := make([]int32, len(g.Ends)) // 0, which is never Over, if none yet
	for n, kind := range g.Kinds {
		ofKind[kind]++
		f.same[n] = int32(n)
		if kind == chain.Over {
			over := &overFor[g.EndOf[n]]
			if *over == 0 {
				*over = int32(n)
			}
			f.same[n] = *over
		}
	}
	for i := len(g.Order) - 1; i >= 0; i-- {
		n := g.Order[i]
		if g.Kinds[n] == chain.Over {
			continue
		}
		f.inline(n, rowLimit(ofKind[g.Kinds[n]]))
		if to, _ := f.edges(n); len(to) == 1 && g.Kinds[n] == chain.Within {
			f.same[n] = f.same[to[0]]
		}
	}
	return f
}

// edges returns a node's edges. Look their ends up in same.
func (f *fusion) edges(n int32) (to []int32, p []float64) {
	if s := f.spans[n]; s.to > 0 {
		return f.to[s.from:s.to], f.p[s.from:s.to]
	}
	g := f.graph
	return g.To[g.First[n]:g.First[n+1]], g.P[g.First[n]:g.First[n+1]]
}

// inline gives a node its successors' edges, unless they are over the limit.
func (f *fusion) inline(n int32, limit int) {
	from := len(f.to)
	to, p := f.edges(n)
	for i, next := range to {
		if next = f.same[next]; f.graph.Kinds[next] != chain.Within {
			f.add(from, next, p[i])
		} else {
			onward, q := f.edges(next)
			for j, last := range onward {
				f.add(from, f.same[last], float64(p[i]*q[j]))
			}
		}
		if len(f.to)-from > limit {
			f.to, f.p = f.to[:from], f.p[:from]
			return
		}
	}
	if f.points != nil && f.changesBothSides(n, f.to[from:]) {
		f.to, f.p = f.to[:from], f.p[:from]
		return
	}
	f.spans[n] = span{int32(from), int32(len(f.to))}
}

func (f *fusion) changesBothSides(n int32, to []int32) bool {
	var changed [2]int32
	for _, next := range to {
		if f.graph.Kinds[next] != chain.Over {
			changed[0] |= f.points[next].HP[0] ^ f.points[n].HP[0]
			changed[1] |= f.points[next].HP[1] ^ f.points[n].HP[1]
		}
	}
	return changed[0] != 0 && changed[1] != 0
}

// add adds a chance to the edges that begin at from.
func (f *fusion) add(from int, to int32, p float64) {
	if slot := int(f.slot[to]); slot >= from && slot < len(f.to) && f.to[slot] == to {
		f.p[slot] += p
	} else if p > 0 {
		f.slot[to] = int32(len(f.to))
		f.to, f.p = append(f.to, to), append(f.p, p)
	}
}

// reachable lists the nodes that a fight can still come to, its first node first.
func (f *fusion) reachable() []int32 {
	nodes, seen := []int32{f.same[0]}, make([]bool, len(f.same))
	seen[f.same[0]] = true
	for i := 0; i < len(nodes); i++ {
		to, p := f.edges(nodes[i])
		for j, next := range to {
			if next = f.same[next]; p[j] > 0 && !seen[next] {
				nodes, seen[next] = append(nodes, next), true
			}
		}
	}
	return nodes
}
