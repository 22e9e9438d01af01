package branch

import (
	"context"
	"errors"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// FirstRounds is the graph of a fight's first rounds, with no damage applied and
// nobody put out. Its states hold the round, so it has no cycles.
type FirstRounds struct {
	chain.Rounds
	Rules  *state.Rules
	Layout state.Layout
	Forks  []Fork
	// Unrolled is set if everyone has its most hit points, since no rule reads them.
	Unrolled bool
}

// EnumerateRounds returns the graph of the first rounds. It follows the policy if
// there is one, and otherwise has a fork for each choice.
func EnumerateRounds(ctx context.Context, rules *state.Rules, rounds int, policy *state.Policy) (*FirstRounds, error) {
	if err := checkMembers(rules); err != nil {
		return nil, err
	}
	layout := state.Layout{Clock: true, Full: policy != nil && policy.Layout.Full}
	graph, err := enumerateRounds(ctx, rules, layout, &statsTable{lastRound: rounds, policy: policy, unrolled: policy == nil && rules.Row == nil})
	if errors.Is(err, errNeedFull) {
		layout.Full = true
		return enumerateRounds(ctx, rules, layout, &statsTable{lastRound: rounds, policy: policy})
	}
	return graph, err
}

type roundsBuilder struct {
	*wholeBuilder
	stats *statsTable
	out   *FirstRounds
}

func enumerateRounds(ctx context.Context, rules *state.Rules, layout state.Layout, t *statsTable) (*FirstRounds, error) {
	// Simulation is quicker than a large graph, but cannot stand in for solving choices.
	limit := budget{maxStates / 8, maxBranches / 8}
	if t.policy == nil && len(rules.Choices) > 0 {
		limit = budget{maxStates, maxBranches}
	}
	b := roundsBuilder{
		wholeBuilder: &wholeBuilder{builder: newBuilder(ctx, rules, layout, limit)},
		stats:        t, out: &FirstRounds{Rules: rules, Layout: layout, Unrolled: t.unrolled},
	}
	if t.table = b.table; t.unrolled {
		t.SkipHPRolls()
	}
	if err := b.run(b.expand); err != nil {
		return nil, err
	}
	b.pad()
	b.out.Graph, b.out.Forks, b.out.Last = b.graph, b.forks, t.lastRound
	return b.out, nil
}

// pad gives the nodes and edges that have no figures yet their zeros.
func (b roundsBuilder) pad() {
	b.out.Steps = append(b.out.Steps, make([]chain.StepMeans, b.keys.len()-len(b.out.Steps))...)
	b.out.Damage = append(b.out.Damage, make([]int64, len(b.graph.To)-len(b.out.Damage))...)
}

func (b roundsBuilder) expand(node int32) {
	b.pad()
	isCell := b.takeCell(node)
	step := chain.StepMeans{Round: b.from.Round}
	for key, p := range b.branchesOf(node, func() []byte { return b.stats.play(b.builder) }) {
		switch {
		case b.stats.policy != nil || slices.Equal(b.asked, b.choices):
		case isCell || len(b.graph.To) > int(b.graph.First[node]):
			state.Complain(dependentChoice)
		default:
			b.fork(node)
			return
		}
		counts := b.stats.counts
		if step.Round == 0 { // the opening is no round
			counts = state.RoundStats{}
		}
		b.link(b.find(key), p)
		b.out.Damage = append(b.out.Damage, counts[0].Damage)
		for side, o := range counts {
			tally.AddOffense(&step.Means[side], p, o)
		}
	}
	b.out.Steps[node] = step
}
