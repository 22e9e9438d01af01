package chain

import "github.com/riposte-sim/riposte/engine/internal/tally"

// Outcomes says of each way for a fight to end in a fall whether it can happen.
type Outcomes [tally.Unresolved]bool

// Reachable reports, for each of Ends, whether a fight can be over there, given
// rounds enough.
func (g *Graph) Reachable() []bool {
	possible := make([]bool, len(g.Ends))
	seen := make([]bool, len(g.Kinds))
	for open := []int32{0}; len(open) > 0; open = open[1:] {
		n := open[0]
		if g.Kinds[n] == Over {
			possible[g.EndOf[n]] = true
		}
		for e := g.First[n]; e < g.First[n+1]; e++ {
			if to := g.To[e]; g.P[e] > 0 && !seen[to] {
				seen[to], open = true, append(open, to)
			}
		}
	}
	return possible
}

// Outcomes returns those that a round can end in, from any hit points.
func (d *Duel) Outcomes() (possible Outcomes) {
	// By node, and then by whether A and B are down, as 0 or 1.
	reached := make([][2][2]bool, len(d.Kinds))
	for _, n := range d.Order {
		if d.Kinds[n] == Start {
			reached[n][0][0] = true
		}
		for e := d.First[n]; e < d.First[n+1]; e++ {
			for pair := range 16 {
				wasA, wasB, a, b := pair&1, pair>>1&1, pair>>2&1, pair>>3
				switch {
				case !reached[n][wasA][wasB] || !d.Blows[e].allows(0, wasA, a) || !d.Blows[e].allows(1, wasB, b):
				case d.Kinds[d.To[e]] != Start:
					reached[d.To[e]][a][b] = true
				case a+b > 0:
					possible[tally.OutcomeOf(a == 0, b == 0)] = true
				}
			}
		}
	}
	return possible
}

// allows reports whether a side can be down (1) or not (0) before a blow and after it.
func (b *Blow) allows(side, before, after int) bool {
	switch {
	case before == 1:
		return after == 1 && b.Low[side] == 0
	case after == 1:
		return max(1, b.Low[side]) <= min(b.High[side], b.Damage[side])
	}
	return b.High[side] > b.Damage[side]
}
