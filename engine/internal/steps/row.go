package steps

import (
	"context"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// A fight that follows another plays all of that one's first, on a runner of its own,
// and then begins from the parties that they left. A party is side A's hit points,
// its full hit points, and the marks that it carries.

// playEarlier fills arrivals with the parties of that many earlier fights.
func (r *Runner) playEarlier(ctx context.Context, k lanes.Kernel, seed func() uint64, fights int) error {
	if r.before == nil {
		r.before = &Runner{keepsParties: true}
	}
	r.before.parties = r.before.parties[:0]
	err := r.before.Run(ctx, r.earlier, k, seed, fights, new(tally.Counts[int64]))
	r.arrivals = r.before.parties
	return err
}

// leave appends the party of a fight that has ended, as state.AppendParty does.
func (f fight) leave(outcome tally.Outcome) {
	size := f.size(sim.A)
	for _, hp := range f.cells[hpCell:][:size] {
		if hp > 0 && outcome != tally.AWins {
			hp = hpOf(sim.Absent)
		}
		f.parties = append(f.parties, hp)
	}
	f.parties = append(f.parties, f.cells[f.full:][:size]...)
	for _, mark := range f.rules.Row.Carried {
		f.parties = append(f.parties, f.cells[f.marks[mark-1]])
	}
}

// arrive gives a fight that has just begun the next party, and lets it rest.
func (f fight) arrive() {
	size, carried := f.size(sim.A), len(f.earlier.rules.Row.Carried)
	hps, fulls, marks := f.arrivals[:size], f.arrivals[size:2*size], f.arrivals[2*size:][:carried]
	f.arrivals = f.arrivals[int(2*size)+carried:]
	copy(f.cells[f.full:], fulls)
	for i, value := range marks {
		f.cells[f.marks[f.rules.Row.Carried[i]-1]] = value
	}
	for slot := range size {
		switch hp := hps[slot]; {
		case hp <= 0:
			if f.fall(slot, sim.Down-sim.Status(hp)); hp < 0 {
				*f.word |= removed
			}
		case f.rest != nil:
			f.raise(slot, hp+max(0, f.roll(f.rest)))
		default:
			f.raise(slot, hp)
		}
	}
}
