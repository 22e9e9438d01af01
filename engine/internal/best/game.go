// Package best solves the choices of a fight: a best reply if one side chooses, and
// a minimax equilibrium, perhaps mixed, if both do.
package best

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/exact"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// A Game is a fight with choices, under a round limit.
type Game struct {
	Rules     *state.Rules
	MaxRounds int

	timeless, clocked *solver // made when first needed
}

// A Play is a game with every choice answered.
type Play struct {
	Graph    *chain.Graph // with best play's chances on its forks' edges
	Solution *exact.Solution

	solver    *solver
	decisions []state.Decision // by fork
	values    []float64        // by node
	visits    []float64        // by node
}

// Solve finds best play, but for a habit. It first ignores the round limit, and
// puts the round in the state only if the limit turns out to matter.
func (g *Game) Solve(ctx context.Context, habit Habit) (*Play, error) {
	play, err := g.solveWith(ctx, &g.timeless, 0, habit)
	if err != nil {
		return nil, err
	}
	if len(play.decisions) == 0 || habit.Choice != 0 && len(g.Rules.Choices) == 1 {
		return play, nil // nothing is left to choose
	}
	if matters, err := g.limitMatters(ctx, play); err != nil || !matters {
		return play, err
	}
	play, err = g.solveWith(ctx, &g.clocked, g.MaxRounds, habit)
	if large, ok := errors.AsType[chain.TooLarge](err); ok {
		err = "it can reach the round limit, so each round counts as a state of its own, and " + large
	}
	return play, err
}

// limitMatters reports whether play that ignores the round limit runs into it, or
// whether a side would gain by playing for it.
func (g *Game) limitMatters(ctx context.Context, play *Play) (bool, error) {
	score := play.Solution.Score()
	if tally.Sum(play.Solution.Ended[tally.Unresolved]) >= negligible || math.Abs(score-play.values[0]) >= negligible {
		return true, nil
	}
	if play.solver.endsWithin(g.MaxRounds) {
		return false, nil
	}
	limited, err := play.solver.scoreWithin(ctx, g.MaxRounds)
	return math.Abs(score-limited) >= negligible, err
}

func (g *Game) solveWith(ctx context.Context, made **solver, lastRound int, habit Habit) (*Play, error) {
	if *made == nil {
		whole, err := branch.Enumerate(ctx, g.Rules, lastRound)
		if err != nil {
			return nil, err
		}
		*made = newSolver(whole)
	}
	s := *made
	if err := s.solve(ctx, habit); err != nil {
		return nil, err
	}
	graph := s.Graph
	graph.P = slices.Clone(graph.P)
	play := &Play{
		Graph: &graph, solver: s, values: s.values,
		decisions: make([]state.Decision, len(s.Forks)), visits: make([]float64, len(s.Kinds)),
	}
	for i, fork := range s.Forks {
		d := &play.decisions[i]
		d.Choices = fork.Choices
		s.game(i, &d.Mix)
		for row, p := range d.Mix[0] {
			for col, q := range d.Mix[1] {
				graph.P[int(graph.First[fork.Node])+row*len(d.Mix[1])+col] = p * q
			}
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	var err error
	play.Solution, err = exact.Graph(ctx, play.Graph, g.MaxRounds, play.visits)
	return play, err
}

// Policy returns best play in the form that the dice way looks up.
func (p *Play) Policy() *state.Policy {
	return newPolicy(p.solver.Rules, p.solver.Layout, p.solver.Forks, p.decisions)
}

func newPolicy(rules *state.Rules, layout state.Layout, forks []branch.Fork, decisions []state.Decision) *state.Policy {
	policy := &state.Policy{
		Layout: layout, Chooses: make([]bool, len(rules.Steps)),
		Decisions: make(map[string]*state.Decision, len(forks)),
	}
	at := state.New(rules)
	for i, fork := range forks {
		at.LoadKey([]byte(fork.Key), layout)
		policy.Chooses[at.Next().Step()], policy.Decisions[fork.Key] = true, &decisions[i]
	}
	return policy
}
