package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// firstRounds is the most rounds that Run simulates for Result.FirstRound.
const firstRounds = 20_000

// Run runs one matchup: whole fights with the members' totals, and the first round too.
func Run(ctx context.Context, m sim.Matchup, o Options) (Result, error) {
	m = &chosen{Matchup: m, totals: true}
	first := Job{Matchup: m, Settings: o.Settings, FirstRound: true}
	if first.Within = 0; o.Fights == 0 || o.Fights > firstRounds {
		first.Fights = firstRounds
	}
	results, err := RunAll(ctx, []Job{{Matchup: m, Settings: o.Settings}, first}, o)
	if err != nil {
		return Result{}, err
	}
	if results[0].Err != nil {
		return Result{}, results[0].Err
	}
	results[0].FirstRound = results[1].FirstRound
	return results[0], nil
}

// RunAll runs a batch on one pool, each job under its own Settings and not those
// of o. No job's result depends on the others. A job that is refused or too
// large has Result.Err; any other failure stops the batch.
func RunAll(ctx context.Context, jobs []Job, o Options) ([]Result, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	for _, job := range jobs {
		if err := cmp.Or(job.check(o.Shard), job.checkOver()); err != nil {
			return nil, err
		}
	}
	jobs = shareRows(jobs)
	saved, err := matchParts(ctx, jobs, o)
	if err != nil {
		return nil, err
	}
	p := &pool{Options: o, jobs: jobs, saved: saved, results: make([]Result, len(jobs))}
	if err := p.run(ctx); err != nil {
		return nil, err
	}
	if o.Resumed != nil && len(o.Resume) > 0 {
		o.Resumed(saved.reuse(p.computed))
	}
	if o.Shard.Of == 0 {
		return p.results, nil
	}
	// If no job can run, say so in each shard, rather than only at the merge.
	if len(jobs) > 0 && !slices.ContainsFunc(p.results, func(r Result) bool { return r.Err == nil }) {
		return nil, p.results[0].Err
	}
	return nil, ErrShardDone
}
