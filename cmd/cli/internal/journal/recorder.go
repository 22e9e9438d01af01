package journal

import (
	"sync"
	"time"

	"github.com/riposte-sim/riposte/engine"
)

const (
	savePeriod = 500 * time.Millisecond // so that even a slow disk saves once a second
	spareLines = 64                     // that a checkpoint may gather before it is rewritten
)

// A Recorder gathers the engine's parts as they are finished, and saves them to a
// checkpoint if there is one. It saves in the background.
type Recorder struct {
	checkpoint *Checkpoint // may be nil
	stop, done chan struct{}
	err        error

	mu    sync.Mutex
	fresh []engine.Part // since the last save

	kept []engine.Part // one for each line of the checkpoint
	jobs map[int]bool  // those that kept has work on
	// merged is the length of kept after it was last merged. Work from before a
	// change to the batch stays apart, so a job can have several lines even then.
	merged int
}

func newRecorder(c *Checkpoint) *Recorder {
	r := &Recorder{checkpoint: c, stop: make(chan struct{}), done: make(chan struct{}), jobs: map[int]bool{}}
	if c != nil {
		r.keep(c.Saved)
	}
	return r
}

// StartRecorder starts a Recorder, which calls failed if a save does.
func StartRecorder(c *Checkpoint, failed func()) *Recorder {
	r := newRecorder(c)
	go func() {
		defer close(r.done)
		if r.err = r.saveUntilStopped(); r.err != nil {
			failed()
		}
	}()
	return r
}

// Record takes a finished part.
func (r *Recorder) Record(part engine.Part) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.fresh = append(r.fresh, part)
}

// Discard forgets the parts that are not yet saved.
func (r *Recorder) Discard() { r.takeFresh() }

func (r *Recorder) takeFresh() []engine.Part {
	r.mu.Lock()
	defer r.mu.Unlock()
	fresh := r.fresh
	r.fresh = nil
	return fresh
}

// Stop saves what is left.
func (r *Recorder) Stop() error {
	close(r.stop)
	<-r.done
	return r.err
}

// Parts returns all the work, with what was resumed. Call it after Stop.
func (r *Recorder) Parts() ([]engine.Part, error) { return engine.Merge(r.kept) }

func (r *Recorder) saveUntilStopped() error {
	ticker := time.NewTicker(savePeriod)
	defer ticker.Stop()
	for {
		select {
		case <-r.stop:
			return r.save()
		case <-ticker.C:
			if err := r.save(); err != nil {
				return err
			}
		}
	}
}

// save appends only what is new. It rewrites the file once most of its lines
// can be merged away, so all rewrites together cost no more than the appends.
func (r *Recorder) save() error {
	fresh, err := engine.Merge(r.takeFresh())
	if err != nil || len(fresh) == 0 {
		return err
	}
	r.keep(fresh)

	compact := len(r.kept) > 2*max(len(r.jobs), r.merged)+spareLines
	if compact {
		if r.kept, err = engine.Merge(r.kept); err != nil {
			return err
		}
		r.merged = len(r.kept)
	}
	switch c := r.checkpoint; {
	case c == nil:
		return nil
	case compact || c.file == nil:
		return c.rewrite(r.kept)
	default:
		return c.add(fresh)
	}
}

func (r *Recorder) keep(parts []engine.Part) {
	r.kept = append(r.kept, parts...)
	for _, part := range parts {
		r.jobs[part.Job()] = true
	}
}
