package roll

import (
	"context"

	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// A totalsTable keeps each member's totals over one fight.
type totalsTable struct {
	*table
	members [][tally.Figures]int64
}

func (t *totalsTable) Hurt(who sim.Who, damage int)      { t.HurtAndCount(who, damage, t) }
func (t *totalsTable) Remove(who sim.Who, as sim.Status) { t.RemoveAndCount(who, as, t) }

// Add implements state.Ledger.
func (t *totalsTable) Add(who sim.Who, figure tally.Figure, amount int) {
	t.members[who][figure] += int64(amount)
}

// Totals plays the fights numbered from up to to, and sums the totals that the
// rules watch. It also counts how they ended, as Fights does.
func (g Game) Totals(ctx context.Context, from, to int64, into *tally.Totals, ends *tally.Counts[int64]) (err error) {
	t := &totalsTable{table: newTable(g.Rules, g.Policy)}
	defer t.guard(&err)
	var face sim.Table = t.table
	if g.Rules.Watch.Damage {
		face, t.members = t, make([][tally.Figures]int64, len(t.Members))
	}
	for fight := from; fight < to; fight++ {
		clear(t.members)
		t.begin(g.Key, fight)
		for t.play(face, func() {}); t.goesOn(g.MaxRounds); t.play(face, func() {}) {
			if t.nextRound(); t.Round&255 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
		}
		mark := 0
		if m := g.Rules.Watch.Mark; m != 0 {
			mark = t.Get(m)
		}
		into.Count(t.members, int64(mark))
		t.Tally(ends)
	}
	return nil
}
