package branch

import (
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// A statsTable counts damage in place of applying it, and puts nobody out.
type statsTable struct {
	*table
	counts    state.RoundStats
	lastRound int
	unrolled  bool          // hit points are not rolled, so no rule may read them
	policy    *state.Policy // if nil, choices are left open
	key       []byte
}

func (t *statsTable) Hurt(who sim.Who, damage int) {
	t.hurts.Count()
	t.counts.Hurt(&t.State, who, damage)
}

func (t *statsTable) Remove(who sim.Who, as sim.Status) { t.RemoveIfAbsent(who, as) }

func (t *statsTable) Attacked(by sim.Who, hit bool) { t.counts.Attacked(&t.State, by, hit) }

// readHP restarts the enumeration if a member's hit points should have been rolled.
// The methods that read full hit points do so already.
func (t *statsTable) readHP(who sim.Who) {
	if t.unrolled {
		t.readFull(who)
	}
}

func (t *statsTable) HP(who sim.Who) int {
	t.readHP(who)
	return t.table.HP(who)
}

func (t *statsTable) AtMost(who sim.Who, n int) bool { return t.HP(who) <= n }

func (t *statsTable) Target(attacker sim.Who, policy sim.Targeting) sim.Who {
	t.readFoes(attacker, policy)
	return t.table.Target(attacker, policy)
}

func (t *statsTable) Targets(attacker sim.Who, policy sim.Targeting, n int) []sim.Who {
	t.readFoes(attacker, policy)
	return t.table.Targets(attacker, policy, n)
}

func (t *statsTable) readFoes(attacker sim.Who, policy sim.Targeting) {
	t.CheckMember(attacker)
	if foes := t.Sides[t.Members[attacker].Side.Foe()]; policy == sim.Weakest && len(foes) > 1 {
		for _, who := range foes {
			t.readHP(who)
		}
	}
}

func (t *statsTable) Choose(c sim.Choice) int {
	if t.policy == nil {
		return t.table.Choose(c)
	}
	return t.Option(t.choices, c, t.lines[t.Chooser(c)])
}

// follow branches on the policy's decision for the next step.
func (t *statsTable) follow() {
	t.choices = nil
	if d := t.policy.At(&t.State, &t.key); d != nil {
		t.choices = d.Choices
		for side, mix := range d.Mix {
			t.lines[side] = t.among(question{nil, side, 6}, mix)
		}
	}
}

// play plays one step, and returns the key of the state that follows.
func (t *statsTable) play(b *builder) []byte {
	if t.counts = (state.RoundStats{}); t.Pending() {
		if t.policy != nil {
			t.follow()
		}
		t.Open().Do(t)
		t.Close()
		t.counts.Rolled(&t.State, t.thrown)
	}
	switch {
	case t.Ready():
		return b.keyOf(chain.Within)
	case t.Round >= t.lastRound:
		return append(b.key[:0], byte(chain.Over))
	}
	t.EndRound()
	t.BeginRound()
	return b.keyOf(chain.Within)
}
