package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
)

// resume takes over the saved work that was played for the task's own fight.
func (t *task) resume(ctx context.Context, candidates []candidate) error {
	// The task will record under its own origin, so what is there must be taken
	// first, or it could be played twice. Then the larger samples go first.
	rank := func(c candidate) int64 {
		switch {
		case c.Job == t.work.Job && c.Jobs == t.work.Jobs && c.Revision == revision:
			return math.MaxInt64
		case c.Sim == nil:
			return 0
		}
		return c.Sim.fights()
	}
	for _, c := range slices.SortedStableFunc(slices.Values(candidates), func(a, b candidate) int { return cmp.Compare(rank(b), rank(a)) }) {
		own, err := t.owns(ctx, c)
		if err != nil {
			return err
		}
		if !own {
			continue
		}
		if t.work.Exact == nil && t.solution == nil && t.canUseAnswer(c) {
			t.work.Exact = c.Exact
		}
		t.takeSample(c)
	}
	return nil
}

// owns reports whether a candidate was played for the task's fight, and not for
// another with the same print.
func (t *task) owns(ctx context.Context, c candidate) (bool, error) {
	if c.inPlace && !c.disputed || c.Name != "" && !c.shared {
		return true, nil
	}
	if c.witness != nil && c.witness.figures() != nil {
		if err := t.solveOnce(ctx); err != nil {
			return false, err
		}
		if t.solution.figures() != nil {
			return sameFigures(t.solution.figures(), c.witness.figures()), nil
		}
	}
	if c.Sim != nil && c.Sim.Way == ByTables {
		err := t.choose(ctx)
		if err == nil {
			_, err = overBudget(t.enumerate(ctx))
		}
		if err != nil && !errors.Is(err, ErrTooLarge) {
			return false, err
		}
		// Another revision's hash may differ for the same fight.
		if same := c.Sim.Tables == hashText(t.branchPrint()); same || c.Revision == revision {
			return same, nil
		}
	}
	// There is no evidence but the print, and that of revision 0 is too weak alone.
	return c.inPlace || c.Revision > 0 && !c.shared, nil
}

// figures lists enough of an answer to tell it from another fight's. It is nil
// for an answer that is no such evidence.
func (a *answer) figures() (list []float64) {
	if s := a.Solved; s != nil {
		list = append(list, s.AWins, s.BWins, s.BothDown, s.MeanRounds)
		for _, left := range []*float64{s.AMeanLeft, s.BMeanLeft} {
			list = append(list, *cmp.Or(left, new(0.0)))
		}
	}
	var offenses []Offense[float64]
	if round := a.FirstRound; round != nil {
		offenses = append(offenses, round.A, round.B)
	}
	if a.Output != nil {
		offenses = append(offenses, a.Output.Offense)
	}
	for _, o := range offenses {
		list = append(list, o.Attacks, *cmp.Or(o.HitChance, new(0.0)), o.Damage, o.Rolls)
	}
	return list
}

func sameFigures(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Abs(x-y) <= 1e-10*max(1, math.Abs(x)) })
}

// canUseAnswer reports whether a saved answer is as good as solving again. Another
// revision may have had fewer lists, or a smaller budget.
func (t *task) canUseAnswer(c candidate) bool {
	switch {
	case c.Exact == nil || c.brief != t.Brief:
		return false
	case c.Revision == revision:
		return true
	case c.Exact.TooLarge != "":
		return t.Brief && t.Method != Exact
	}
	return t.Brief || t.FirstRound
}

// takeSample adds a candidate's fights, unless they clash with those taken already.
func (t *task) takeSample(c candidate) {
	if c.Sim == nil {
		return
	}
	if t.work.Sim == nil {
		t.work.Sim = &sample{Way: c.Sim.Way, Tables: c.Sim.Tables}
	}
	if _, twice := t.work.Sim.overlap(c.Sim); twice || !t.work.Sim.sameForm(c.Sim) {
		return
	}
	t.work.Sim.add(c.Sim)
	t.sources = append(t.sources, c.saved)
	t.carried = t.carried || c.Carried || c.Revision != revision && c.Sim.Way == ByDice
}

// dropSample gives up resumed fights that cannot be finished.
func (t *task) dropSample() { t.work.Sim, t.sources, t.carried = nil, nil, false }

// oldestRevision returns the earliest revision that played some of the task's fights.
func (t *task) oldestRevision() int {
	oldest := revision
	for _, s := range t.sources {
		oldest = min(oldest, s.Revision)
	}
	return oldest
}
