package branch

import (
	"context"
	"errors"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// A practiceTable counts damage in place of applying it, and follows a policy.
type practiceTable struct {
	*table
	counts state.Practice
	policy *state.Policy
	key    []byte
}

func (p *practiceTable) Hurt(who sim.Who, damage int) {
	p.hurts.Count()
	p.counts.Hurt(&p.State, who, damage)
}

func (p *practiceTable) Remove(who sim.Who, as sim.Status) { p.CheckRemoval(who, as) }

func (p *practiceTable) Attacked(by sim.Who, hit bool) { p.counts.Attacked(&p.State, by, hit) }

func (p *practiceTable) Choose(c sim.Choice) int {
	return p.Option(p.choices, c, p.lines[p.Chooser(c)])
}

func (p *practiceTable) decide() {
	p.choices = nil
	if p.policy == nil {
		return
	}
	if d := p.policy.At(&p.State, &p.key); d != nil {
		p.choices = d.Choices
		for side, mix := range d.Mix {
			p.lines[side] = p.among(question{nil, side, 6}, mix)
		}
	}
}

func (p *practiceTable) play(b *builder) []byte {
	if p.counts = (state.Practice{}); p.Pending() {
		p.decide()
		p.Open().Do(p)
		p.Close()
		p.counts.Rolled(&p.State, p.thrown)
	}
	switch {
	case p.Ready():
		return b.keyOf(chain.Within)
	case p.Round > 0:
		return append(b.key[:0], byte(chain.Over))
	}
	p.EndRound()
	p.BeginRound()
	return b.keyOf(chain.Within)
}

// FirstRound gives the means of what each side does in round 1, if no damage is
// applied. The policy is nil where there are no choices.
func FirstRound(ctx context.Context, rules *state.Rules, policy *state.Policy) (means [2]tally.Offense[float64], err error) {
	if err := checkMembers(rules); err != nil {
		return means, err
	}
	layout := state.Layout{Clock: true, Full: policy != nil && policy.Layout.Full}
	if means, err = firstRound(ctx, rules, policy, layout); errors.Is(err, errNeedFull) {
		layout.Full = true
		return firstRound(ctx, rules, policy, layout)
	}
	return means, err
}

func firstRound(ctx context.Context, rules *state.Rules, policy *state.Policy, layout state.Layout) (means [2]tally.Offense[float64], err error) {
	b := newBuilder(ctx, rules, layout, budget{maxStates / 8, maxBranches / 8})
	p := &practiceTable{table: b.table, policy: policy}
	var own [][2]tally.Offense[float64] // by node: the means of its one step
	err = b.run(func(node int32) {
		own = append(own, make([][2]tally.Offense[float64], int(node)+1-len(own))...)
		for key, chance := range b.branchesOf(node, func() []byte { return p.play(b) }) {
			b.link(b.find(key), chance)
			for side := 0; side < 2 && b.from.Round > 0; side++ {
				addOffense(&own[node][side], chance, p.counts[side])
			}
		}
	})
	if err != nil {
		return means, err
	}
	g := &b.graph
	reach := make([]float64, len(g.Kinds))
	reach[0] = 1
	for _, n := range g.Order {
		for e := g.First[n]; e < g.First[n+1]; e++ {
			reach[g.To[e]] += reach[n] * g.P[e]
		}
		for side := 0; side < 2 && int(n) < len(own); side++ {
			addOffense(&means[side], reach[n], own[n][side])
		}
	}
	return means, nil
}

func addOffense[T int64 | float64](to *tally.Offense[float64], p float64, o tally.Offense[T]) {
	to.Attacks += p * float64(o.Attacks)
	to.Hits += p * float64(o.Hits)
	to.Damage += p * float64(o.Damage)
	to.Rolls += p * float64(o.Rolls)
}
