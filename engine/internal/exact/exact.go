// Package exact solves a fight's absorbing Markov chain, round by round.
package exact

import (
	"context"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

const (
	// settled is the chance of still fighting below which rounds stop.
	settled = 1e-12
	// Trace stands for a chance that is not 0, but lies wholly in what was cut.
	Trace = 1e-300
	// maxWork bounds the edges followed, over all rounds.
	maxWork = 1_500_000_000

	tooLong = chain.TooLarge("it lasts too many rounds for its size; it would take fewer max-rounds, or combatants who fall sooner, to fit")
)

// A Solution is the chance of each way that a fight can end.
type Solution struct {
	tally.Counts[float64]
	// Cut bounds the chance of the fights that were not followed in full.
	Cut float64
	// Stopped is the chance of each of a graph's Ends. It is nil for a plain duel.
	Stopped []float64
	// Possible is those of them that can happen.
	Possible []tally.End

	// The means of a graph's rewards: by figure and member, and of the mark.
	Totals [tally.Figures][]float64
	Mark   float64
	// Lost is the mean of the hit points that each side of a duel loses.
	Lost [2]float64
}

// Score returns side A's.
func (s *Solution) Score() float64 { return s.ScoreOf(sim.A) }

// ScoreOf returns a side's score. Unlike 1 less the foe's, it keeps a tiny chance.
func (s *Solution) ScoreOf(side sim.Side) float64 {
	e := &s.Ended
	return tally.Sum(e[side]) + (tally.Sum(e[tally.BothDown])+tally.Sum(e[tally.Unresolved]))/2
}

// Graph solves a graph of whole states. Unless visits is nil, it adds to it how
// often a fight comes to each node.
func Graph(ctx context.Context, g *chain.Graph, maxRounds int, visits []float64) (*Solution, error) {
	s := &Solution{}
	if visits == nil && len(g.Rewards) > 0 {
		visits = make([]float64, len(g.Kinds))
	}
	var starts []int32
	for n, kind := range g.Kinds {
		if kind == chain.Start {
			starts = append(starts, int32(n))
		}
	}
	// Start nodes are played first, from what was waiting, so their places
	// in mass are free to collect the next round's.
	mass, waiting, stopped := make([]float64, len(g.Kinds)), make([]float64, len(starts)), make([]float64, len(g.Ends))
	mass[0] = 1
	work := 0
	push := func(n int32, p float64) {
		to, chances := g.To[g.First[n]:g.First[n+1]], g.P[g.First[n]:g.First[n+1]]
		for e, chance := range chances {
			mass[to[e]] += float64(p * chance) // not fused: the tables of a later fight rest on it
		}
		s.Cut += p * float64(g.Cut[n])
		work += len(to)
		if visits != nil {
			visits[n] += p
		}
	}
	for round := 0; ; round++ {
		for _, n := range g.Order {
			p := mass[n]
			if p == 0 || g.Kinds[n] == chain.Start {
				continue
			}
			if mass[n] = 0; g.Kinds[n] == chain.Within {
				push(n, p)
				continue
			}
			stopped[g.EndOf[n]] += p
			tally.Bump(&s.Ended[g.Ends[g.EndOf[n]].Outcome], round, p)
		}
		for i, n := range starts {
			waiting[i], mass[n] = mass[n], 0
		}
		fighting := tally.Sum(waiting)
		if round == maxRounds {
			for i, n := range starts {
				stopped[g.EndOf[n]] += waiting[i]
			}
		}
		if s.stops(fighting, round, maxRounds) {
			s.addEnds(g, stopped, round, round < maxRounds && fighting > 0)
			break
		}
		if work += len(g.Order); work > maxWork {
			return nil, tooLong
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i, n := range starts {
			if waiting[i] > 0 {
				push(n, waiting[i])
			}
		}
	}
	s.Stopped = stopped
	s.collect(g.Rewards, visits)
	return s, nil
}

// addEnds counts the chance of stopping at each of a graph's ends. If the last
// fights were cut, an end that only they could reach counts as Trace.
func (s *Solution) addEnds(g *chain.Graph, stopped []float64, round int, cut bool) {
	var reachable []bool
	if cut {
		reachable = g.Reachable()
	}
	var outcomes chain.Outcomes
	for i, p := range stopped {
		if p == 0 && cut && reachable[i] {
			p, outcomes[g.Ends[i].Outcome] = Trace, true
		}
		if p > 0 {
			s.AddEnd(g.Ends[i], g.Groups, p)
			s.Possible = append(s.Possible, g.Ends[i])
		}
	}
	s.keepPossible(outcomes, round)
}

// keepPossible gives Trace to the outcomes that can happen and have a chance of 0,
// which would say that they cannot.
func (s *Solution) keepPossible(possible chain.Outcomes, round int) {
	for outcome, can := range possible {
		if can && len(s.Ended[outcome]) == 0 {
			tally.Bump(&s.Ended[outcome], round, Trace)
		}
	}
}

// stops reports whether a round is the last to follow, and accounts for the rest.
func (s *Solution) stops(fighting float64, round, maxRounds int) bool {
	switch {
	case round == maxRounds:
		tally.Bump(&s.Ended[tally.Unresolved], round, fighting)
	case fighting < settled:
		s.Cut += fighting
	default:
		return false
	}
	return true
}
