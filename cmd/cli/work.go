package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/riposte-sim/riposte/cmd/cli/internal/journal"
	"github.com/riposte-sim/riposte/cmd/cli/internal/progress"
	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/engine"
)

// answer does the work of f.job, less any that is done already, and delivers the result.
func (s *session) answer(ctx context.Context, c jobCommand, f *flags, done []engine.Part) error {
	j := f.job
	o := engine.Options{Settings: j.InEffect(), Workers: f.workers, Kernel: f.kernel, Shard: f.shard, Resume: done}
	if err := o.Check(); err != nil {
		return err
	}
	s.warn(j.Warnings...)
	solve := func(ctx context.Context, o engine.Options) (result, error) {
		log, err := s.playLog(ctx, c, f)
		if err != nil {
			return nil, err
		}
		var reuse engine.Reuse
		o.Resumed = func(r engine.Reuse) { reuse = r }
		defer func() { s.sayReuse(reuse) }() // once the bar is gone
		bar := progress.Start(s.stderr, j.Command)
		defer bar.Stop()
		o.Progress = bar.Set
		r, err := c.solve(ctx, j, o)
		if a, ok := r.(answer); ok && err == nil {
			a.log, a.warnings = log, question.WithWarnings(a.Answer, j).About().Warnings
			return a, nil
		}
		return r, err
	}
	if f.checkpoint != "" || f.shardFile != "" {
		solve = s.keeping(solve, journal.Label{Version: version(), Shard: f.shard, Job: j}, f)
	}

	began := time.Now()
	r, err := solve(ctx, o)
	if errors.Is(err, engine.ErrShardDone) {
		s.say("Wrote shard %d of %d to %s, in %s.", f.shard.Index, f.shard.Of, f.shardFile, seconds(time.Since(began)))
		if f.json {
			return s.printJSON(struct {
				Shard    engine.Shard `json:"shard"`
				Warnings []string     `json:"warnings,omitempty"`
			}{f.shard, j.Warnings})
		}
		return nil
	}
	if err != nil {
		return err
	}
	return s.deliver(ctx, r, f, began)
}

type solver func(context.Context, engine.Options) (result, error)

// keeping makes a solver keep its work in the checkpoint and shard file, if any.
func (s *session) keeping(solve solver, label journal.Label, f *flags) solver {
	return func(ctx context.Context, o engine.Options) (r result, err error) {
		var checkpoint *journal.Checkpoint
		if f.checkpoint != "" {
			if checkpoint, err = s.openCheckpoint(f.checkpoint, label); err != nil {
				return nil, err
			}
			defer checkpoint.Close()
			o.Resume = checkpoint.Saved
		}
		work, abandon := context.WithCancel(ctx)
		defer abandon()
		recorder := journal.StartRecorder(checkpoint, abandon)
		o.Record = recorder.Record
		r, err = solve(work, o)
		if errors.Is(err, engine.ErrInput) {
			recorder.Discard() // the file may be of other rules, and must stay as it is
		}
		if err := recorder.Stop(); err != nil {
			return nil, err
		}
		switch {
		case errors.Is(err, engine.ErrShardDone):
			return nil, writeShard(f.shardFile, label, recorder)
		case err != nil && ctx.Err() != nil && checkpoint != nil:
			return nil, fmt.Errorf("%w: the same command resumes from %s", errInterrupted, f.checkpoint)
		case errors.Is(err, engine.ErrInput) && len(o.Resume) > 0:
			return nil, fmt.Errorf("cannot resume from %s: %w", f.checkpoint, err)
		}
		return r, err
	}
}

func (s *session) openCheckpoint(path string, label journal.Label) (*journal.Checkpoint, error) {
	c, err := journal.OpenCheckpoint(path, label)
	if err != nil {
		return nil, refusal{err}
	}
	if c.Unlocked {
		s.warn(fmt.Sprintf("%s is on a file system without locks, so another run that uses it would not be refused: give each run its own", path))
	}
	if c.DamagedAt != 0 {
		s.warn(fmt.Sprintf("%s is damaged on line %d: the work from there on is done again", path, c.DamagedAt))
	}
	if len(c.Saved) > 0 {
		s.say("Resuming from %s.", path)
	}
	return c, nil
}

// writeShard returns ErrShardDone once the file is written.
func writeShard(path string, label journal.Label, recorder *journal.Recorder) error {
	parts, err := recorder.Parts()
	if err != nil {
		return err
	}
	if err := journal.WriteShard(path, label, parts); err != nil {
		return err
	}
	return engine.ErrShardDone
}

func seconds(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%d ms", max(d.Milliseconds(), 1))
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
