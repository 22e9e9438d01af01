package ask

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/riposte-sim/riposte/engine"
)

// A step is a rung of a match, to be tried.
type step struct {
	*match
	rung rung
}

// A batch is jobs, and the step that each is for.
type batch struct {
	steps []step
	jobs  []engine.Job
}

func (b *batch) add(m *match, k rung, job engine.Job) (err error) {
	if job.Matchup, err = m.at(k); err != nil {
		return m.failed(k, err)
	}
	b.steps, b.jobs = append(b.steps, step{m, k}), append(b.jobs, job)
	return nil
}

// searchShare is roughly the search's share of the time.
const searchShare = 0.3

// search narrows each match's window. It depends only on the seed and the round
// limit, so every shard, and a resumed run, comes to the same windows.
func search(ctx context.Context, matches []*match, o engine.Options) error {
	settings := engine.Settings{Method: engine.Dice, Seed: o.Seed, MaxRounds: o.MaxRounds}
	plain := engine.Options{Workers: o.Workers}
	for {
		var b batch
		for _, m := range matches {
			var k rung
			if k, settings.Fights = m.next(); settings.Fights == 0 {
				continue
			}
			if err := b.add(m, k, briefJob(settings)); err != nil {
				return err
			}
		}
		if o.Progress != nil {
			o.Progress(searchShare * (1 - float64(len(b.jobs))/float64(len(matches))))
		}
		if len(b.jobs) == 0 {
			return findUnhurt(ctx, matches, settings, plain)
		}
		results, err := engine.RunAll(ctx, b.jobs, plain)
		if err != nil {
			return err
		}
		for i, s := range b.steps {
			if results[i].Err != nil {
				return s.failed(s.rung, results[i].Err)
			}
			s.record(s.rung, results[i])
		}
	}
}

// findUnhurt marks the entrants that win every fight or stall at the top rung, and
// to which the yardstick's attacks do no damage.
func findUnhurt(ctx context.Context, matches []*match, s engine.Settings, o engine.Options) error {
	s.Fights = 2000
	var b batch
	for _, m := range matches {
		if t, ok := m.trials[m.top]; ok && t.lean == leansToA && (t.score.Value == 1 || t.stalls) {
			if err := b.add(m, 0, engine.Job{Settings: s, FirstRound: true}); err != nil {
				return err
			}
		}
	}
	results, err := engine.RunAll(ctx, b.jobs, o)
	for i, r := range results {
		if r.Err == nil {
			yardstick := r.FirstRound.Simulated.B
			b.steps[i].unhurt = yardstick.Attacks.Value > 0 && yardstick.Damage.Value == 0
		}
	}
	return err
}

// measureMatches finds the score at every rung of each window, in one batch. It
// returns the results that have one.
func measureMatches(ctx context.Context, matches []*match, o engine.Options) ([]engine.Result, error) {
	var b batch
	states, fights := rateEffort(len(matches))
	for _, m := range matches {
		w := m.window()
		for k := w[0]; len(w) > 1 && k <= w[len(w)-1]; k++ {
			job := briefJob(o.Settings)
			if job.Method != engine.Exact && job.MaxStates == 0 {
				job.MaxStates = states
			}
			if job.Method != engine.Exact && job.Fights == 0 && job.Within == 0 {
				// A larger count needs fewer fights, to be as precise in proportion.
				job.Fights = int64(max(fights*3/max(3, k.count()), moreFights))
			}
			if err := b.add(m, k, job); err != nil {
				return nil, err
			}
		}
	}
	if report := o.Progress; report != nil {
		o.Progress = func(done float64) { report(searchShare + (1-searchShare)*done) }
	}
	results, err := runAll(ctx, b.jobs, o)
	if err != nil {
		return nil, err
	}
	for i, s := range b.steps {
		switch err := results[i].Err; {
		case err == nil:
			s.record(s.rung, results[i])
		case errors.Is(err, engine.ErrTooLarge) && o.Method == engine.Exact: // the rating may not need this rung
			s.tooLarge = cmp.Or(s.tooLarge, s.failed(s.rung, err))
		default:
			return nil, s.failed(s.rung, err)
		}
	}
	return slices.DeleteFunc(results, func(r engine.Result) bool { return r.Err != nil }), nil
}
