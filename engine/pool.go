package engine

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A pool works through a batch. Its workers play the chunks of the jobs that are
// open before they open another, so few jobs' tables are in memory at once.
type pool struct {
	Options
	jobs    []Job
	saved   *matching
	results []Result

	mu        sync.Mutex
	changed   sync.Cond
	next      int // the first job not yet opened
	preparing int
	open      []*task

	done, total float64 // in the weights of jobs
	computed    Work
}

func (p *pool) run(ctx context.Context) error {
	p.changed.L = &p.mu
	for _, job := range p.jobs {
		p.total += job.weight()
	}
	group, ctx := errgroup.WithContext(ctx)
	stop := context.AfterFunc(ctx, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.changed.Broadcast()
	})
	defer stop()
	for range p.workers() {
		group.Go(func() error { return p.work(yielding(ctx)) })
	}
	err := group.Wait()
	for _, t := range p.open {
		t.memory.Release()
	}
	return err
}

// work holds the lock except while it computes.
func (p *pool) work(ctx context.Context) (err error) {
	var runner runner
	p.mu.Lock()
	defer p.mu.Unlock()
	for err == nil {
		ready := slices.IndexFunc(p.open, func(t *task) bool { return len(t.todo) > 0 })
		switch {
		case p.next == len(p.jobs) && p.preparing == 0 && len(p.open) == 0:
			p.changed.Broadcast()
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case ready >= 0:
			err = p.playChunk(ctx, p.open[ready], &runner)
		case p.next < len(p.jobs):
			err = p.openJob(ctx)
		default:
			p.changed.Wait()
		}
	}
	return err
}

func (p *pool) unlocked(do func()) {
	p.mu.Unlock()
	defer p.mu.Lock()
	do()
}

func (p *pool) openJob(ctx context.Context) (err error) {
	index, job := p.next, p.jobs[p.next]
	p.next++
	sh, ours := shareOf(p.Shard, index, len(p.jobs))
	if !ours {
		p.advance(job.weight())
		return nil
	}
	var t *task
	p.preparing++
	p.unlocked(func() {
		if t, err = p.newTask(index); err == nil {
			if err = t.prepare(t.memory.Track(ctx), sh, p.saved.candidates[index]); err != nil {
				t.memory.Release()
			}
		}
	})
	// A job that saved work was played for cannot be bad input, unless that work is.
	switch badInput := errors.Is(err, ErrInput); {
	case badInput && len(p.saved.candidates[index]) == 0, errors.Is(err, ErrTooLarge):
		p.preparing--
		p.results[index].Err = err
		p.advance(job.weight())
		return nil
	case err != nil:
		return err
	}
	p.preparing--
	p.saved.markUsed(t)
	if t.solution != nil && t.solution == t.work.Exact {
		p.computed.Solutions++
		if part := t.part(); sh.solves && p.Record != nil {
			part.Exact = t.solution
			p.Record(Part{part})
		}
	}
	p.open = append(p.open, t)
	p.review(t)
	return nil
}

// newTask declares a job's fight.
func (p *pool) newTask(index int) (*task, error) {
	job := p.jobs[index]
	m, err := declare(job.Matchup, job.Settings)
	if err == nil {
		err = m.watch(job)
	}
	if err != nil {
		return nil, err
	}
	m.rounds = roundsPlay{over: job.Over, forHits: job.ForHits}
	t := &task{Job: job, model: m}
	t.work.origin = origin{Job: index, Jobs: len(p.jobs), Revision: revision, Brief: job.Brief}
	if p.Record != nil {
		t.work.Name, t.work.Print = job.nameHash(), job.print(m)
	}
	return t, nil
}

func (p *pool) playChunk(ctx context.Context, t *task, runner *runner) (err error) {
	chunk, goal := t.take(), t.work.Sim.Goal
	part := t.part()
	part.Carried = t.carried
	p.unlocked(func() { part.Sim, err = t.simulator.play(ctx, runner, p.kernel(), chunk, goal) })
	if err != nil {
		return err
	}
	if err := t.work.add(part); err != nil {
		return err
	}
	if p.Record != nil {
		p.Record(Part{part})
	}
	t.running--
	p.computed.Fights += chunk[1] - chunk[0]
	p.review(t)
	return nil
}

// review reports a task's progress, and gives it more fights or closes it.
func (p *pool) review(t *task) {
	if t.simulator != nil && len(t.todo) == 0 && t.running == 0 && p.Shard.Of == 0 {
		s := t.work.Sim
		s.Goal = t.nextGoal(t.simulator.chunk)
		t.todo = s.missing(span{0, s.Goal})
	}
	progress := t.progress()
	p.advance((progress - t.reported) * t.weight())
	t.reported = progress
	if len(t.todo) > 0 {
		p.changed.Broadcast()
	} else if t.running == 0 {
		if p.Shard.Of == 0 {
			p.results[t.work.Job] = t.result(p.kernel())
		}
		t.memory.Release()
		p.open = slices.DeleteFunc(p.open, func(other *task) bool { return other == t })
	}
}

func (p *pool) advance(weight float64) {
	if p.done += weight; p.Progress != nil && weight > 0 {
		p.Progress(min(1, p.done/p.total))
	}
}

// weight estimates a job's share of a batch's time.
func (j Job) weight() float64 {
	switch {
	case j.statRounds() > 0:
		return float64(j.statRounds()) * (0.01 + float64(j.Fights)/1e6)
	case j.Method == Exact || j.Method == Either:
		return 1
	}
	return 1 + float64(j.Fights)/1e6
}
