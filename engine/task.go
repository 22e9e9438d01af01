package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/riposte-sim/riposte/engine/internal/memory"
)

// A task is one job of a batch while it is being worked on.
type task struct {
	Job
	*model
	work      partData // all that is done, resumed or new
	memory    memory.Claim
	simulator *simulator // nil if there is nothing to simulate
	solution  *answer    // found in this run
	sources   []*saved   // of the resumed fights in work
	carried   bool       // see origin.Carried

	// Guarded by the pool's lock:
	todo     []span
	running  int     // chunks
	reported float64 // progress
}

// A share is the part of one job that falls to this shard.
type share struct {
	solves bool
	Shard  // of its fights
}

// shareOf assigns whole jobs round-robin if there are many, and otherwise splits
// each job's fights. Each job starts at the next shard, to spread the small ones.
func shareOf(s Shard, job, jobs int) (sh share, has bool) {
	if s.Of == 0 {
		return share{true, Shard{0, 1}}, true
	}
	turn := (s.Index + s.Of - job%s.Of) % s.Of
	if jobs >= 64*s.Of {
		return share{true, Shard{0, 1}}, turn == 0
	}
	return share{turn == 0, Shard{turn, s.Of}}, true
}

// part returns an empty part of the task, to record work in.
func (t *task) part() partData { return partData{origin: t.work.origin, Print: t.work.Print} }

// prepare takes over saved work, and then solves and compiles what the share
// still needs.
func (t *task) prepare(ctx context.Context, sh share, candidates []candidate) error {
	if t.statRounds() > 0 && t.rules.Follows() {
		return errFirstRoundInARow
	}
	if err := t.resume(ctx, candidates); err != nil {
		return err
	}
	// Every shard must know whether a job of method Either is simulated.
	if t.Method.solves() && t.work.Exact == nil && (sh.solves || t.Method == Either) {
		if err := t.solveOnce(ctx); err != nil {
			return err
		}
		t.work.Exact = t.solution
	}
	begun := t.work.Sim
	if begun != nil && begun.fights() == begun.Goal && t.nextGoal(1) == begun.Goal {
		return nil
	}
	if t.Method == Exact || t.Method == Either && t.work.Exact.TooLarge == "" {
		t.dropSample()
		return nil
	}
	var err error
	if t.simulator, err = newSimulator(ctx, t.model, t.Job, begun != nil && begun.Way == ByDice); err != nil {
		return err
	}
	head := t.simulator.head
	switch {
	case begun == nil:
	case begun.sameForm(&head):
		t.simulator.head.TooLarge = begun.TooLarge
	case t.sources[0].Revision == revision:
		return errOtherRules(t.work.Job)
	default: // the tables that began it are gone
		t.dropSample()
	}
	if t.work.Sim == nil {
		t.work.Sim = &head
	}
	t.todo = t.work.Sim.missing(t.simulator.spanOf(sh.Shard, t.work.Sim.Goal))
	return nil
}

// solveOnce sets t.solution.
func (t *task) solveOnce(ctx context.Context) (err error) {
	if t.solution == nil {
		t.solution, err = t.answer(ctx)
	}
	return err
}

func (t *task) answer(ctx context.Context) (*answer, error) {
	if err := t.choose(ctx); err != nil {
		return nil, err
	}
	a := &answer{}
	var err error
	if t.statRounds() > 0 {
		err = t.solveRounds(ctx, a)
	} else {
		solution, failed := t.solve(ctx)
		if err = failed; err == nil {
			a.Solved = &Solved{Odds: exactOdds(solution, t.model, t.Brief), Cut: solution.Cut}
			a.Sums = t.exactSums(solution)
		}
	}
	a.TooLarge, err = overBudget(err)
	return a, err
}

// nextGoal returns how many fights the job needs, once the last goal is met. It
// depends only on their tallies, so any number of workers stops at the same fight.
func (t *task) nextGoal(chunk int64) int64 {
	s := t.work.Sim
	if t.Within == 0 || t.FirstRound {
		return s.Goal
	}
	need := min(fightsFor(&s.Counts, t.Within), 16*s.Goal)
	return min((need+chunk-1)/chunk*chunk, MaxFights)
}

// take returns the next chunk of fights to play.
func (t *task) take() span {
	next := &t.todo[0]
	chunk := span{next[0], min(next[1], next[0]+t.simulator.chunk)}
	if next[0] = chunk[1]; next[0] == next[1] {
		t.todo = t.todo[1:]
	}
	t.running++
	return chunk
}

// progress returns the fraction of the task that is done. It never falls.
func (t *task) progress() float64 {
	if len(t.todo) == 0 && t.running == 0 {
		return 1
	}
	done := float64(t.work.Sim.fights())
	left := float64(int64(t.running) * t.simulator.chunk)
	for _, gap := range t.todo {
		left += float64(gap[1] - gap[0])
	}
	if t.Within > 0 { // as if the odds were even, which takes the most fights
		left = max(left, z*z/(4*t.Within*t.Within)-done)
	}
	return max(t.reported, done/(done+left))
}

// result derives the job's figures from its work.
func (t *task) result(kernel Kernel) Result {
	r := Result{Members: t.members(), Unit: t.rules.Unit, Totals: t.totals()}
	if t.FirstRound {
		r.FirstRound = &FirstRound{}
	} else if t.Over > 0 {
		r.FirstRounds = t.firstRounds()
	}
	exact, s := t.work.Exact, t.work.Sim
	switch {
	case exact == nil:
	case exact.TooLarge != "" && t.Method == Exact:
		return Result{Err: fmt.Errorf("the fight is %w: %s; simulate it instead, with the method sim or auto", ErrTooLarge, exact.TooLarge)}
	case exact.TooLarge != "":
		r.Notes = append(r.Notes, "Not solved exactly: "+exact.TooLarge+".")
	case t.Over > 0:
	case t.FirstRound:
		r.FirstRound.Exact = exact.FirstRound
	default:
		r.Exact = exact.Solved
	}
	switch {
	case s == nil:
	case t.statRounds() > 0 && s.TooLarge != "":
		return Result{Err: marked{errors.New(s.TooLarge), ErrTooLarge}}
	case t.Over > 0:
	case t.FirstRound:
		r.FirstRound.Fights = s.Goal
		r.FirstRound.Simulated = &Exchange[Estimate]{A: offense(&s.Rounds[0], s.Goal, 1), B: offense(&s.Rounds[1], s.Goal, 1)}
	default:
		counts := s.countsOf(t.oldestRevision())
		r.Simulated = &Simulated{
			Fights: s.Goal, Rounds: roundsPlayed(counts), Seed: t.Seed, Way: s.Way,
			Odds: simulatedOdds(counts, t.model, t.Brief),
		}
		if s.TooLarge != "" {
			r.Notes = append(r.Notes, "Too large for tables, so simulated by rolling every die: "+s.TooLarge+".")
		}
		if s.Way == ByTables && t.simulator != nil {
			r.Kernel = kernel
		}
	}
	return r
}
