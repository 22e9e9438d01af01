package roll

import (
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// A statsTable counts damage in place of applying it, and puts nobody out.
type statsTable struct {
	*table
	counts state.RoundStats
	hurts  state.Hurts
}

func (t *statsTable) Hurt(who sim.Who, damage int) {
	t.hurts.Count()
	t.counts.Hurt(&t.State, who, damage)
}

func (t *statsTable) Remove(who sim.Who, as sim.Status) { t.RemoveIfAbsent(who, as) }

func (t *statsTable) Attacked(by sim.Who, hit bool) { t.counts.Attacked(&t.State, by, hit) }

// FirstRounds plays the first rounds of the fights numbered from up to to, applying
// no damage. It counts each side's sums and, unless detail is nil, side A's damage.
func (g Game) FirstRounds(from, to int64, rounds int, sums *[2]tally.Rounds, detail *tally.Damage) (err error) {
	t := &statsTable{table: newTable(g.Rules, g.Policy)}
	defer t.guard(&err)
	countRolls := func() {
		t.counts.Rolled(&t.State, t.thrown)
		t.hurts = 0
	}
	byRound := make([]int64, rounds)
	for fight := from; fight < to; fight++ {
		if t.begin(g.Key, fight); g.Policy != nil && g.Policy.Unrolled {
			t.SkipHPRolls()
		}
		t.play(t, countRolls)
		t.counts = state.RoundStats{}
		for round := range byRound {
			before := t.counts[sim.A].Damage
			t.nextRound()
			t.play(t, countRolls)
			byRound[round] = t.counts[sim.A].Damage - before
		}
		for side, counts := range t.counts {
			sums[side].Count(counts)
		}
		if detail != nil {
			detail.Count(byRound)
		}
	}
	return nil
}
