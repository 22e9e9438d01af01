package exact

import (
	"context"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/memory"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

const (
	// maxCells bounds a duel's states: its nodes, times pairs of hit points.
	maxCells = 12 << 20
	// faint is the chance below which the edge of a grid is cut off, so that
	// work follows where the fights are.
	faint = 1e-19
	// cellsPerEdge is how many cells cost as much as one edge of a graph.
	cellsPerEdge = 2
)

// Duel solves a duel, with a grid of hit points at each node.
func Duel(ctx context.Context, d *chain.Duel, maxRounds int) (*Solution, error) {
	// Each Start node has a second grid, for what arrives for the next round.
	into, count := make([]int, len(d.Kinds)), len(d.Kinds)
	for n, kind := range d.Kinds {
		if into[n] = n; kind == chain.Start {
			into[n] = count
			count++
		}
	}
	if count*len(d.HP[0])*len(d.HP[1]) > maxCells {
		return nil, chain.TooLargef("its pairs of hit points make over %d states; it would take a lower hp to fit", maxCells)
	}
	if err := memory.Need(ctx, 8*count*len(d.HP[0])*len(d.HP[1])); err != nil {
		return nil, err
	}
	grids, s := chain.NewGrids(count, d.Most()), &Solution{}
	for a, pa := range d.HP[0] {
		for b, pb := range d.HP[1] {
			if pa > 0 && pb > 0 {
				grids[0].Add(a, b, pa*pb)
			}
		}
	}
	// The cut of a round is bounded by that of all its steps.
	var cutEachRound float64
	for _, cut := range d.Cut {
		cutEachRound += float64(cut)
	}
	for round, work := 0, 0; ; round++ {
		for _, n := range d.Order {
			for e := d.First[n]; e < d.First[n+1] && !grids[n].Empty(); e++ {
				work += grids[n].Push(&grids[into[d.To[e]]], d.P[e], &d.Blows[e], chain.AddQuickly)
				if work > maxWork*cellsPerEdge { // one round alone can be far over
					return nil, tooLong
				}
			}
			grids[n].Clear()
		}
		var fighting float64
		for n, next := range into {
			if next != n && !grids[next].Empty() {
				fighting += s.endRound(&grids[next], round)
				grids[n], grids[next] = grids[next], grids[n]
			}
		}
		if s.stops(fighting, round, maxRounds) {
			if s.Cut > 0 {
				s.keepPossible(d.Outcomes(), round)
			}
			s.countLost(d, grids)
			return s, nil
		}
		s.Cut += fighting * cutEachRound
		if work += len(d.To); work > maxWork*cellsPerEdge {
			return nil, tooLong
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
}

// endRound takes the fights that are over out of a grid, and gives the chance
// that is left in it.
func (s *Solution) endRound(g *chain.Grid, round int) (fighting float64) {
	low, high := [2]int{chain.Unbounded, chain.Unbounded}, [2]int{-1, -1}
	var ended [tally.Unresolved]float64
	for a := g.Low[0]; a <= g.High[0]; a++ {
		row := g.Row(a)
		for b := g.Low[1]; b <= g.High[1]; b++ {
			switch p := row[b]; {
			case p == 0:
				continue
			case a == 0 || b == 0:
				outcome := tally.OutcomeOf(a > 0, b > 0)
				ended[outcome] += p
				s.AddEnd(tally.End{Outcome: outcome, Left: int32(a + b)}, false, p)
			case p < faint:
				s.Cut += p
			default:
				fighting += p
				low, high = [2]int{min(low[0], a), min(low[1], b)}, [2]int{a, max(high[1], b)}
				continue
			}
			row[b] = 0
		}
	}
	g.Low, g.High = low, high
	for outcome, p := range ended {
		tally.Bump(&s.Ended[outcome], round, p)
	}
	return fighting
}
