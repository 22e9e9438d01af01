package engine

import (
	"context"
	"errors"
	"fmt"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"strconv"
)

// A task is one job of a batch while it is being worked on.
type task struct {
	Job
	*model
	work      partData   // all that is done, resumed or new
	simulator *simulator // nil if there is nothing to simulate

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

// shareOf deals whole jobs in turn if there are many, and else splits each job's
// fights. Starting each job at another shard spreads those with few fights.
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

// newTask declares a job's fight, and takes over the work saved for it.
func newTask(job Job, index, jobs int, saved *partData) (*task, error) {
	m, err := declare(job.Matchup, job.Settings)
	if err == nil {
		err = m.watch(job)
	}
	if err != nil {
		return nil, err
	}
	m.rounds = roundsPlay{over: job.Over, forHits: job.ForHits}
	hash := m.fingerprint
	for _, b := range fmt.Append(nil, jobs, job.Method, job.Fights, job.Within, job.Seed, job.maxRounds(), job.FirstRound, job.Brief, job.askedOver()) {
		hash = stream.Mix(hash, uint64(b))
	}
	t := &task{Job: job, model: m, work: partData{Job: index, Print: strconv.FormatUint(hash, 16)}}
	if saved != nil {
		if saved.Print != t.work.Print {
			return nil, errOtherWork(index)
		}
		t.work = *saved
	}
	return t, nil
}

// prepare solves and compiles what the share needs and is not yet done. It gives
// the exact way's answer if that is new, and the share's to record.
func (t *task) prepare(ctx context.Context, sh share) (fresh *answer, err error) {
	if t.statRounds() > 0 && t.rules.Follows() {
		return nil, errFirstRoundInARow
	}
	// Every shard must know whether a job of method Either is simulated.
	if t.Method.solves() && t.work.Exact == nil && (sh.solves || t.Method == Either) {
		if t.work.Exact, err = t.answer(ctx); err != nil {
			return nil, err
		}
		if sh.solves {
			fresh = t.work.Exact
		}
	}
	if t.Method == Exact || t.Method == Either && t.work.Exact.TooLarge == "" {
		return fresh, nil
	}
	if s := t.work.Sim; s != nil && s.fights() == s.Goal && t.nextGoal(1) == s.Goal {
		return fresh, nil
	}
	if t.simulator, err = newSimulator(ctx, t.model, t.Job); err != nil {
		return nil, err
	}
	head := t.simulator.head
	if t.work.Sim == nil {
		t.work.Sim = &head
	}
	t.todo = t.work.Sim.missing(t.simulator.spanOf(sh.Shard, t.work.Sim.Goal))
	return fresh, nil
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

// nextGoal gives how many fights the job needs, when all of the last goal are in.
// It depends on nothing but their tallies, so any pool stops at the same fight.
func (t *task) nextGoal(chunk int64) int64 {
	s := t.work.Sim
	if t.Within == 0 || t.FirstRound {
		return s.Goal
	}
	need := min(fightsFor(&s.Counts, t.Within), 16*s.Goal)
	return min((need+chunk-1)/chunk*chunk, MaxFights)
}

// take gives the next chunk of fights to play.
func (t *task) take() span {
	next := &t.todo[0]
	chunk := span{next[0], min(next[1], next[0]+t.simulator.chunk)}
	if next[0] = chunk[1]; next[0] == next[1] {
		t.todo = t.todo[1:]
	}
	t.running++
	return chunk
}

// progress gives the share of the task that is done. It never falls.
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
		r.Simulated = &Simulated{
			Fights: s.Goal, Rounds: roundsPlayed(&s.Counts), Seed: t.Seed, Way: s.Way,
			Odds: simulatedOdds(&s.Counts, t.model, t.Brief),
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
