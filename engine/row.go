package engine

import (
	"context"
	"slices"
	"sync"

	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/exact"
	"github.com/riposte-sim/riposte/engine/internal/roll"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/steps"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
)

// This file runs fights in a row: see [sim.InARow].

var errFirstRoundInARow = refuse("the first rounds of a fight that follows another are not measured: measure the matchup alone")

// rowWork is what a fight in a row works out once, for its own job and for the
// jobs of later fights.
type rowWork struct {
	earlier *chosen // nil if that fight is no job of the batch

	enumerate, solve   sync.Once
	graph              *chain.Graph
	solution           *exact.Solution
	graphErr, solveErr error

	trace    sync.Once
	steps    *steps.Program
	stepsErr error
}

// shareRows returns the jobs, with each fight in a row linked to the job of the one
// before it.
func shareRows(jobs []Job) []Job {
	type key struct {
		fight     *sim.Fight
		maxRounds int
	}
	var shared map[key]*chosen
	for i, job := range jobs {
		fight, ok := job.Matchup.(*sim.Fight)
		if !ok {
			continue
		}
		plan, err := fight.Plan()
		if err != nil || plan.Row == nil {
			continue
		}
		if shared == nil {
			shared, jobs = map[key]*chosen{}, slices.Clone(jobs)
		}
		c := &chosen{Matchup: fight}
		c.row.earlier = shared[key{plan.Row.Earlier, job.maxRounds()}]
		shared[key{fight, job.maxRounds()}], jobs[i].Matchup = c, c
	}
	return jobs
}

// declareEarlier declares the fights before this one, which join its fingerprint.
func (m *model) declareEarlier() (err error) {
	var earlier sim.Matchup = m.rules.Row.Earlier
	if shared := m.chosen.row.earlier; shared != nil {
		earlier = shared
	}
	if m.earlier, err = declare(earlier, m.settings); err != nil {
		return err
	}
	m.fingerprint = stream.Mix(m.earlier.fingerprint, m.fingerprint)
	return nil
}

// rowGraph returns the graph of whole states, whose ends say what side A has left.
func (m *model) rowGraph(ctx context.Context) (*chain.Graph, error) {
	w := &m.chosen.row
	doOnce(ctx, &w.enumerate, func() {
		if w.graphErr = m.findArrivals(ctx); w.graphErr != nil {
			return
		}
		whole, err := branch.Enumerate(ctx, m.rules, 0)
		if w.graphErr = blame(err); err == nil {
			w.graph = &whole.Graph
		}
	})
	return w.graph, w.graphErr
}

// solveRow returns the graph of whole states and its solution.
func (m *model) solveRow(ctx context.Context) (*chain.Graph, *exact.Solution, error) {
	if err := m.choose(ctx); err != nil {
		return nil, nil, err
	}
	if m.play != nil {
		return m.play.Graph, m.play.Solution, nil
	}
	graph, err := m.rowGraph(ctx)
	if err != nil {
		return nil, nil, err
	}
	w := &m.chosen.row
	doOnce(ctx, &w.solve, func() { w.solution, w.solveErr = exact.Graph(ctx, graph, m.settings.maxRounds(), nil) })
	return graph, w.solution, w.solveErr
}

// leastArrival keeps a very rare end of a fight from being cut, which could make
// the next fight seem impossible to win.
const leastArrival = 1e-17

// findArrivals solves the earlier fight, if any, so that this one can be enumerated.
func (m *model) findArrivals(ctx context.Context) error {
	if m.earlier == nil || m.rules.Arrivals != nil {
		return nil
	}
	graph, solution, err := m.earlier.solveRow(ctx)
	if err != nil {
		return err
	}
	a, index := &state.Arrivals{Cut: solution.Cut}, map[string]int{}
	for end, p := range solution.Stopped {
		if p == 0 {
			continue
		}
		party := graph.Parties[end]
		if _, ok := index[party]; !ok {
			index[party], a.Parties, a.P = len(a.P), append(a.Parties, []byte(party)), append(a.P, 0)
		}
		a.P[index[party]] += p
	}
	for i, p := range a.P {
		if p < leastArrival {
			a.P[i], a.Cut = leastArrival, a.Cut+leastArrival
		}
	}
	m.rules.Arrivals = a
	return nil
}

// fitsSteps reports whether this fight and those before it can have tables for each step.
func (m *model) fitsSteps() bool {
	return steps.Fits(m.rules) && (m.earlier == nil || m.earlier.fitsSteps())
}

// compileSteps returns those tables.
func (m *model) compileSteps(ctx context.Context) (*steps.Program, error) {
	if m.rules.Row == nil {
		return steps.Compile(ctx, m.rules, nil, m.settings.maxRounds())
	}
	w := &m.chosen.row
	doOnce(ctx, &w.trace, func() {
		var earlier *steps.Program
		if m.earlier != nil {
			if earlier, w.stepsErr = m.earlier.compileSteps(ctx); w.stepsErr != nil {
				return
			}
		}
		w.steps, w.stepsErr = steps.Compile(ctx, m.rules, earlier, m.settings.maxRounds())
	})
	return w.steps, w.stepsErr
}

// length is [roll.Length], with the steps of the earlier fights, which are played too.
func (m *model) length() (rounds, length int, err error) {
	if rounds, length, err = roll.Length(m.rules); err != nil || m.earlier == nil {
		return rounds, length, err
	}
	_, earlier, err := m.earlier.length()
	return rounds, length + earlier, err
}
