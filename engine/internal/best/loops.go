package best

import (
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
)

// loops returns a graph's strongly connected components, each after all that it
// leads to. Within one, a node comes after those that it leads to in the same
// round, so its Start nodes are last.
func loops(g *chain.Graph) [][]int32 {
	component, count := tarjan(g)
	ends := make([]int, count+1)
	for _, c := range component {
		ends[c+1]++
	}
	list, nodes := make([][]int32, count), make([]int32, len(component))
	for c := range list {
		ends[c+1] += ends[c]
		list[c] = nodes[ends[c]:ends[c]]
	}
	for _, n := range slices.Backward(g.Order) {
		list[component[n]] = append(list[component[n]], n)
	}
	return list
}

// tarjan numbers the components, without recursion since paths are long.
func tarjan(g *chain.Graph) (component []int32, count int32) {
	type visit struct{ node, edge int32 }
	size := len(g.Kinds)
	component = slices.Repeat([]int32{-1}, size)
	found, low := make([]int32, size), make([]int32, size)
	var path []visit
	var open []int32
	var clock int32
	enter := func(n int32) {
		clock++
		found[n], low[n] = clock, clock
		path, open = append(path, visit{n, g.First[n]}), append(open, n)
	}
	for enter(0); len(path) > 0; {
		top := &path[len(path)-1]
		n := top.node
		if top.edge < g.First[n+1] {
			to := g.To[top.edge]
			if found[to] == 0 {
				enter(to)
				continue
			}
			if top.edge++; component[to] < 0 {
				low[n] = min(low[n], low[to])
			}
			continue
		}
		if path = path[:len(path)-1]; low[n] == found[n] {
			for component[n] < 0 {
				component[open[len(open)-1]], open = count, open[:len(open)-1]
			}
			count++
		}
	}
	return component, count
}
