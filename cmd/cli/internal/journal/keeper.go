package journal

import (
	"sync"
	"time"

	"github.com/riposte-sim/riposte/engine"
)

const (
	savePeriod = 500 * time.Millisecond // leaves a slow disk room to save once a second
	spareLines = 64                     // that a checkpoint may gather before it is rewritten
)

// A Keeper gathers the engine's parts as they are finished, and saves them to a
// checkpoint if there is one. It does so off the workers' path.
type Keeper struct {
	checkpoint *Checkpoint // may be nil
	stop, done chan struct{}
	err        error

	mu    sync.Mutex
	fresh []engine.Part // since the last save

	kept []engine.Part // one for each line of the checkpoint
	jobs map[int]bool  // those that kept has work on
}

func newKeeper(c *Checkpoint) *Keeper {
	k := &Keeper{checkpoint: c, stop: make(chan struct{}), done: make(chan struct{}), jobs: map[int]bool{}}
	if c != nil {
		k.keep(c.Saved)
	}
	return k
}

// Keep starts a Keeper, which calls failed if a save does.
func Keep(c *Checkpoint, failed func()) *Keeper {
	k := newKeeper(c)
	go func() {
		defer close(k.done)
		if k.err = k.saveUntilStopped(); k.err != nil {
			failed()
		}
	}()
	return k
}

// Record takes a finished part.
func (k *Keeper) Record(part engine.Part) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.fresh = append(k.fresh, part)
}

// Discard forgets the parts that are not yet saved.
func (k *Keeper) Discard() { k.takeFresh() }

func (k *Keeper) takeFresh() []engine.Part {
	k.mu.Lock()
	defer k.mu.Unlock()
	fresh := k.fresh
	k.fresh = nil
	return fresh
}

// Stop saves what is left.
func (k *Keeper) Stop() error {
	close(k.stop)
	<-k.done
	return k.err
}

// Parts gives all the work, with what was resumed. Call it after Stop.
func (k *Keeper) Parts() ([]engine.Part, error) { return engine.Merge(k.kept) }

func (k *Keeper) saveUntilStopped() error {
	ticker := time.NewTicker(savePeriod)
	defer ticker.Stop()
	for {
		select {
		case <-k.stop:
			return k.save()
		case <-ticker.C:
			if err := k.save(); err != nil {
				return err
			}
		}
	}
}

// save appends only what is new. It rewrites the file once most of its lines
// can be merged away, so all rewrites together cost no more than the appends.
func (k *Keeper) save() error {
	fresh, err := engine.Merge(k.takeFresh())
	if err != nil || len(fresh) == 0 {
		return err
	}
	k.keep(fresh)

	compact := len(k.kept) > 2*len(k.jobs)+spareLines
	if compact {
		if k.kept, err = engine.Merge(k.kept); err != nil {
			return err
		}
	}
	switch c := k.checkpoint; {
	case c == nil:
		return nil
	case compact || c.file == nil:
		return c.rewrite(k.kept)
	default:
		return c.add(fresh)
	}
}

func (k *Keeper) keep(parts []engine.Part) {
	k.kept = append(k.kept, parts...)
	for _, part := range parts {
		k.jobs[part.Job()] = true
	}
}
