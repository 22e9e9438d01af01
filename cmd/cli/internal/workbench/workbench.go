// Package workbench serves the page in which a designer edits a fight and sees
// its odds.
//
// The page knows no rule system. It builds its controls from the catalog, keeps
// the set-up in its address, and posts that same address to ask for the answer.
//
// An answerer turns an address into events, and knows nothing of its host.
// One host is HTTP, in server.go, guard.go and static.go. The other is a static
// site, in site.go, worker_js.go and the folder site.
package workbench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Limits on a question.
const (
	maxAxes  = 2
	maxCells = 2500
	maxHP    = 20_000 // of a duel's side, since each has a point on a chart
	maxTime  = 2 * time.Minute

	workersEach = 2
)

// Config is what a workbench offers.
type Config struct {
	Program string // the name of the command that is copied
	Systems []*keys.System
	Studies []scenarios.Study
	// Hosts are the names that it answers to, beside localhost and its own addresses.
	Hosts []string
}

// An answerer answers the page's addresses.
type answerer struct {
	config    Config
	catalog   catalog
	timeLimit time.Duration

	// A pinned duel is asked for at every keystroke, and a study at every visit.
	duels   lruCache[*ask.DuelResult]
	studies lruCache[*answer]
}

func newAnswerer(c Config) (*answerer, error) {
	if len(c.Systems) == 0 {
		return nil, errors.New("this program has no system")
	}
	catalog, err := newCatalog(c)
	if err != nil {
		return nil, err
	}
	return &answerer{config: c, catalog: catalog, timeLimit: maxTime}, nil
}

func (w *answerer) program() question.Program {
	return question.Program{Name: w.config.Program, Systems: w.config.Systems}
}

// reply sends what was understood of an address and then the progress. It returns
// the last event, which is the answer or a fault.
func (w *answerer) reply(ctx context.Context, a address, send func(event)) (last event) {
	defer func() {
		// A designer's own code runs here, and its mistakes belong on the page.
		if cause := recover(); cause != nil {
			last = event{Fault: faultOf(fmt.Errorf("a rule or study panicked: %v", cause))}
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, w.timeLimit)
	defer cancel()

	solve, read, err := w.understand(a)
	send(event{Understood: read})
	if err != nil {
		return event{Fault: faultOf(err)}
	}
	reported, warned, began := 0, "", time.Now()
	found, err := solve(ctx, engine.Options{
		Settings: engine.Settings{Method: engine.Either, Seed: job.DefaultSeed, MaxRounds: job.DefaultMaxRounds},
		Workers:  workersEach,
		Progress: func(done float64) {
			if percent := min(int(100*done), 99); percent > reported {
				reported = percent
				send(event{Percent: percent})
			}
			if warning := tooSlow(time.Since(began), done, w.timeLimit); warning != "" && warning != warned {
				warned = warning
				send(event{Slow: warning})
			}
		},
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("stopped at the workbench's limit of %g seconds: ask for less, or copy it as a command, which has no limit", w.timeLimit.Seconds())
	}
	if err != nil {
		return event{Fault: faultOf(err)}
	}
	return event{Answer: found}
}

// tooSlow returns a warning if work at its pace so far will pass the limit. The
// work goes on, since its later parts may be quicker.
func tooSlow(spent time.Duration, done float64, limit time.Duration) string {
	if spent < limit/40 || spent.Seconds() <= done*limit.Seconds() || done <= 0 {
		return ""
	}
	return phrase.Sprintf("At this pace it needs about %d minutes, and the workbench stops after %g seconds: ask for less, or copy it as a command.",
		max(2, int(math.Ceil(spent.Minutes()/done))), limit.Seconds())
}
