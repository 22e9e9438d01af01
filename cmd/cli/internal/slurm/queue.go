package slurm

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// Jobs are the ids that Slurm gave a batch. One that was not submitted is empty.
type Jobs struct {
	Shards, Merge string
	cluster       string // named only where there are several
}

// Jobs gives those that were last submitted.
func (b *Batch) Jobs() Jobs {
	shards, shardsCluster, _ := strings.Cut(strings.TrimSpace(b.read("shards.job")), ";")
	merge, mergeCluster, _ := strings.Cut(strings.TrimSpace(b.read("merge.job")), ";")
	return Jobs{shards, merge, cmp.Or(mergeCluster, shardsCluster)}
}

// Submit runs the Script for some shards.
func (b *Batch) Submit(ctx context.Context, shards []int) error {
	if _, err := exec.LookPath("sbatch"); err != nil {
		return errors.New("there is no sbatch on the PATH: run this on a cluster's login node, or use --print")
	}
	script, err := b.Script(shards)
	if err != nil {
		return err
	}
	shell := exec.CommandContext(ctx, "/bin/sh")
	shell.Stdin = strings.NewReader(script)
	_, err = output(ctx, shell)
	switch jobs := b.Jobs(); {
	case err == nil:
		return nil
	case jobs.Shards != "":
		return fmt.Errorf("cannot submit the merge: %w; once job %s has done the shards, the same command submits it", err, jobs.Shards)
	}
	return fmt.Errorf("cannot submit the jobs: %w", err)
}

// MergesAlike reports whether the merge that was last submitted is the one that
// would be now, with the same output flags.
func (b *Batch) MergesAlike() bool {
	script, err := b.render("merge", nil)
	return err == nil && script == b.read("merge.sh")
}

// Queued gives the ids of the batch's jobs that are pending or running.
func (b *Batch) Queued(ctx context.Context) ([]string, error) {
	jobs := b.Jobs()
	if jobs == (Jobs{}) {
		return nil, nil
	}
	// Asked for a job by its id, squeue fails once it has forgotten the job.
	squeue := exec.CommandContext(ctx, "squeue", "--me", "--all", "--noheader", "--format=%F")
	if jobs.cluster != "" {
		squeue.Args = append(squeue.Args, "--clusters="+jobs.cluster)
	}
	// A user's defaults could hide jobs, or list those that have ended.
	squeue.Env = slices.DeleteFunc(squeue.Environ(), func(v string) bool { return strings.HasPrefix(v, "SQUEUE_") })
	queue, err := output(ctx, squeue)
	if err != nil {
		return nil, fmt.Errorf("cannot read the queue: %w", err)
	}
	listed := strings.Fields(queue)
	return slices.DeleteFunc([]string{jobs.Shards, jobs.Merge}, func(id string) bool { return !slices.Contains(listed, id) }), nil
}

// Wait returns once the batch's jobs have left the queue. It asks ever less
// often, to spare the controller, and bears with one that is busy.
func (b *Batch) Wait(ctx context.Context) error {
	const mostFailures, longestPause = 5, 30 * time.Second
	failures := 0
	for pause := 200 * time.Millisecond; ; pause = min(pause+pause/4, longestPause) {
		switch queued, err := b.Queued(ctx); {
		case err == nil && len(queued) == 0:
			return nil
		case err == nil:
			failures = 0
		case failures == mostFailures:
			return err
		default:
			failures++
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// output runs a command. If it fails, the error is what it said.
func output(ctx context.Context, cmd *exec.Cmd) (string, error) {
	cmd.WaitDelay = time.Second // for a child that outlives an interrupted shell
	out, err := cmd.Output()
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case err != nil && ctx.Err() != nil:
		return "", ctx.Err()
	case exited && len(exit.Stderr) > 0:
		return "", errors.New(strings.ReplaceAll(string(bytes.TrimSpace(exit.Stderr)), "\n", "; "))
	}
	return string(out), err
}
