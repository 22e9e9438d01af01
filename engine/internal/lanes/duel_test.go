package lanes

import (
	"cmp"
	"maps"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// A duel is a toy rule, from which the tests make a DamageRace, a Graph and the true
// odds. Each round one side strikes first, or both at once. Every hit by A moves
// the duel on a mode, and in odd modes B hits half as often.
type duel struct {
	hp        [2][]float64 // the chance of each total
	deals     [2][]float64 // the chance of each damage
	opening   []float64    // the chance of each mode
	tie       float64      // the chance of striking at once
	maxRounds int
	groups    bool
}

func exactly(n int) []float64 { return between(n, n) }

func between(low, high int) []float64 {
	p := make([]float64, high+1)
	for n := low; n <= high; n++ {
		p[n] = 1 / float64(high-low+1)
	}
	return p
}

// attack hits with some chance, for damage in a range.
func attack(chance float64, low, high int) []float64 {
	p := between(low, high)
	for n := range p {
		p[n] *= chance
	}
	p[0] += 1 - chance
	return p
}

func plainDuel(hpA, hpB int, a, b []float64) duel {
	return duel{
		hp: [2][]float64{exactly(hpA), exactly(hpB)}, deals: [2][]float64{a, b},
		opening: exactly(0), tie: 1.0 / 6, maxRounds: 1000,
	}
}

func (d duel) with(change func(*duel)) duel {
	change(&d)
	return d
}

// each visits what is possible.
func each(chances []float64, visit func(n int, p float64)) {
	for n, p := range chances {
		if p > 0 {
			visit(n, p)
		}
	}
}

func (d duel) damage(side, mode int) []float64 {
	p := slices.Clone(d.deals[side])
	if side == 1 && mode%2 == 1 {
		for n := range p {
			p[n] /= 2
		}
		p[0] += 0.5
	}
	return p
}

func (d duel) nextMode(mode, dealtByA int) int { return (mode + min(dealtByA, 1)) % len(d.opening) }

// orders are the chances that A is first, that B is, and that they tie.
func (d duel) orders() []float64 { return []float64{(1 - d.tie) / 2, (1 - d.tie) / 2, d.tie} }

type position struct {
	mode int
	hp   [2]int
}

func (s position) over() bool { return s.hp[0] == 0 || s.hp[1] == 0 }

func (d duel) strike(s position, order int, dealt [2]int) position {
	next := position{d.nextMode(s.mode, dealt[0]), [2]int{max(s.hp[0]-dealt[1], 0), max(s.hp[1]-dealt[0], 0)}}
	if order < 2 && next.hp[1-order] == 0 {
		next.hp[order] = s.hp[order]
	}
	return next
}

func (d duel) eachStart(visit func(position, float64)) {
	each(d.opening, func(mode int, p float64) {
		each(d.hp[0], func(a int, pa float64) {
			each(d.hp[1], func(b int, pb float64) { visit(position{mode, [2]int{a, b}}, p*pa*pb) })
		})
	})
}

func (d duel) end(s position) tally.End {
	e := tally.End{Outcome: tally.OutcomeOf(s.hp[0] > 0, s.hp[1] > 0)}
	if e.Outcome < tally.BothDown {
		e.Left = int32(s.hp[e.Outcome])
	}
	for side, hp := range s.hp {
		if d.groups && hp > 0 {
			e.Standing[side], e.Members = 1, e.Members|1<<side
		}
	}
	return e
}

// odds plays every branch of every round, and knows nothing of caps or endings.
func (d duel) odds() *tally.Counts[float64] {
	odds, live := new(tally.Counts[float64]), map[position]float64{}
	stop := func(s position, round int, p float64) {
		tally.Bump(&odds.Ended[d.end(s).Outcome], round, p)
		odds.AddEnd(d.end(s), d.groups, p)
	}
	d.eachStart(func(s position, p float64) { live[s] += p })
	for round := 1; round <= d.maxRounds && len(live) > 0; round++ {
		next := map[position]float64{}
		for _, s := range sorted(live) {
			p, byB := live[s], d.damage(1, s.mode)
			each(d.damage(0, s.mode), func(x int, px float64) {
				each(byB, func(y int, py float64) {
					if after := d.strike(s, 2, [2]int{x, y}); !after.over() {
						next[after] += p * px * py
						return
					}
					each(d.orders(), func(order int, po float64) { stop(d.strike(s, order, [2]int{x, y}), round, p*px*py*po) })
				})
			})
		}
		maps.DeleteFunc(next, func(_ position, p float64) bool { return p < 1e-18 })
		live = next
	}
	for _, s := range sorted(live) {
		stop(s, d.maxRounds, live[s])
	}
	return odds
}

func sorted(live map[position]float64) []position {
	return slices.SortedFunc(maps.Keys(live), func(s, t position) int {
		return cmp.Or(s.mode-t.mode, s.hp[0]-t.hp[0], s.hp[1]-t.hp[1])
	})
}

func (d duel) race() *chain.DamageRace {
	r := &chain.DamageRace{HP: d.hp, Opening: d.opening, Modes: make([]chain.Mode, len(d.opening))}
	for side := range r.Cap {
		r.Cap[side] = min(len(d.deals[1-side]), len(d.hp[side])-1)
	}
	for mode := range r.Modes {
		m, deals := &r.Modes[mode], [2][]float64{d.damage(0, mode), d.damage(1, mode)}
		for side := range deals {
			each(deals[side], func(n int, p float64) {
				move := chain.Move{P: p}
				move.Damage[1-side] = min(n, len(d.hp[1-side])-1)
				if side == 0 {
					move.Next = d.nextMode(mode, n)
				}
				m.Moves[side] = append(m.Moves[side], move)
			})
			for foe := range r.Cap[1-side] + 1 {
				fells, first := tally.Sum(deals[side][foe:]), d.orders()[side]
				wins := make([]float64, r.Cap[side])
				for taken := range wins {
					wins[taken] = fells * (1 - first) * deals[1-side][taken]
				}
				wins[0] += fells * first
				m.Wins[side] = append(m.Wins[side], wins)
			}
		}
		m.Goes = make([][]float64, r.Cap[0]+1)
		for a := range m.Goes {
			for b := range r.Cap[1] + 1 {
				m.Goes[a] = append(m.Goes[a], tally.Sum(deals[1][:a])*tally.Sum(deals[0][:b]))
			}
		}
	}
	return r
}

// graph makes three steps of a round: the order, A's damage and B's.
func (d duel) graph() *chain.Graph {
	type node struct {
		position
		step, order, dealtByA int
	}
	g := &chain.Graph{Kinds: []chain.Kind{chain.Within}, EndOf: []int32{0}, First: []int32{0}, Groups: d.groups}
	nodes, numbers, ends := []node{{}}, map[node]int32{}, map[tally.End]int32{}
	edge := func(to node, p float64) {
		if _, known := numbers[to]; !known {
			numbers[to], nodes = int32(len(nodes)), append(nodes, to)
			kind, end := chain.Within, d.end(to.position)
			if to.over() {
				kind = chain.Over
			} else if to.step == 0 {
				kind = chain.Start
			}
			if _, known := ends[end]; !known {
				ends[end], g.Ends = int32(len(g.Ends)), append(g.Ends, end)
			}
			g.Kinds, g.EndOf = append(g.Kinds, kind), append(g.EndOf, ends[end])
		}
		g.To, g.P = append(g.To, numbers[to]), append(g.P, p)
	}
	var byStep [4][]int32
	for len(g.First) <= len(nodes) { // until every node has its edges
		i := len(g.First) - 1
		n := nodes[i]
		switch {
		case i == 0:
			d.eachStart(func(s position, p float64) { edge(node{position: s}, p) })
		case n.over():
			n.step = 3
		case n.step == 0:
			for order, p := range d.orders() { // with an edge of chance 0 if there are no ties
				edge(node{n.position, 1, order, 0}, p)
			}
		case n.step == 1:
			each(d.damage(0, n.mode), func(x int, p float64) { edge(node{n.position, 2, n.order, x}, p) })
		default:
			each(d.damage(1, n.mode), func(y int, p float64) {
				edge(node{position: d.strike(n.position, n.order, [2]int{n.dealtByA, y})}, p)
			})
		}
		g.First, byStep[n.step] = append(g.First, int32(len(g.To))), append(byStep[n.step], int32(i))
	}
	g.Order = slices.Concat(byStep[:]...)
	return g
}
