package branch

import (
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// A rewardTable notes what one replay of a step adds to the members' totals.
type rewardTable struct {
	*table
	earned []chain.Reward
}

func (t *rewardTable) Hurt(who sim.Who, damage int)      { t.HurtAndCount(who, damage, t) }
func (t *rewardTable) Remove(who sim.Who, as sim.Status) { t.RemoveAndCount(who, as, t) }

// Add implements state.Ledger.
func (t *rewardTable) Add(who sim.Who, figure tally.Figure, amount int) {
	t.earned = append(t.earned, chain.Reward{Member: int16(who), Figure: figure, Mean: float64(amount)})
}

// face returns the table to show a step.
func (w *wholeBuilder) face() sim.Table {
	if !w.Watch.Damage {
		return w.table
	}
	return &w.rewards
}

// reward adds the last replay, which has chance p, to a node's rewards.
func (w *wholeBuilder) reward(node int32, p float64) {
	if m := w.Watch.Mark; m != 0 && w.Get(m) != w.from.Get(m) {
		w.rewards.Add(chain.OfMark, 0, w.Get(m)-w.from.Get(m))
	}
	for _, earned := range w.rewards.earned {
		earned.Node, earned.Mean = node, p*earned.Mean
		w.graph.Rewards = addReward(w.graph.Rewards, earned)
	}
}

// addReward merges a reward into those of its node, which are the last.
func addReward(rewards []chain.Reward, r chain.Reward) []chain.Reward {
	for i, old := range slices.Backward(rewards) {
		if old.Node != r.Node {
			break
		}
		if old.Member == r.Member && old.Figure == r.Figure {
			rewards[i].Mean += r.Mean
			return rewards
		}
	}
	return append(withRoom(rewards, 1), r)
}
