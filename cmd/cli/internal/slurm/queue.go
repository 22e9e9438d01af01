package slurm

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A QueuedJob is a job that is pending or running.
type QueuedJob struct {
	JobID
	Reasons []string // why it, or some of its array's tasks, are pending: squeue's codes
}

// A Queue holds those of a batch's jobs that have not ended.
type Queue []QueuedJob

// Queued asks Slurm for the batch's jobs.
func (b *Batch) Queued(ctx context.Context) (Queue, error) {
	var queue Queue
	jobs, listings := b.Jobs(), map[string]string{}
	for _, id := range []JobID{jobs.Shards, jobs.Merge} {
		if id.Number == "" {
			continue
		}
		if _, ok := listings[id.Cluster]; !ok {
			listing, err := squeue(ctx, id.Cluster)
			if err != nil {
				return nil, fmt.Errorf("cannot read the queue: %w", err)
			}
			listings[id.Cluster] = listing
		}
		job, found := findJob(listings[id.Cluster], id)
		if !found {
			continue
		}
		if len(queue) > 0 { // the merge is meant to wait for the array
			job.Reasons = slices.DeleteFunc(job.Reasons, func(r string) bool { return r == "Dependency" })
		}
		queue = append(queue, job)
	}
	return queue, nil
}

// squeue lists all of the user's jobs. Asked for one id, it would fail once the job is purged.
func squeue(ctx context.Context, cluster string) (string, error) {
	cmd := exec.CommandContext(ctx, "squeue", "--me", "--all", "--noheader", "--format=%F|%T|%r")
	if cluster != "" {
		cmd.Args = append(cmd.Args, "--clusters="+cluster)
	}
	// A user's defaults could hide jobs, list those that have ended, or ask another cluster.
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "SQUEUE_") || strings.HasPrefix(v, "SLURM_CLUSTERS=")
	})
	return output(ctx, cmd)
}

// findJob reads a job's lines in squeue's listing. An array can have several.
func findJob(listing string, id JobID) (job QueuedJob, found bool) {
	job.JobID = id
	for line := range strings.Lines(listing) {
		number, rest, _ := strings.Cut(strings.TrimSpace(line), "|")
		if number != id.Number {
			continue
		}
		found = true
		if reason, pending := strings.CutPrefix(rest, "PENDING|"); pending && reason != "None" {
			job.Reasons = append(job.Reasons, reason)
		}
	}
	slices.Sort(job.Reasons)
	job.Reasons = slices.Compact(job.Reasons)
	return job, found
}

// meanings explains the commonest reason codes of squeue(1).
var meanings = map[string]string{
	"Priority":           "other jobs are ahead of it",
	"Resources":          "it waits for free nodes",
	"JobArrayTaskLimit":  "as many shards run as --throttle allows",
	"JobHeldUser":        "it is held until you run scontrol release",
	"JobHeldAdmin":       "an administrator holds it",
	"PartitionDown":      "its partition is down",
	"PartitionTimeLimit": "its --time is over the partition's limit, so cancel it and ask for less",
}

// Pending returns a sentence for each reason that a job has not started.
func (q Queue) Pending() (sentences []string) {
	for _, job := range q {
		for _, reason := range job.Reasons {
			text := fmt.Sprintf("Job %s is pending (%s)", job.JobID, reason)
			if meaning := meanings[reason]; meaning != "" {
				text += ": " + meaning
			}
			sentences = append(sentences, text+".")
		}
	}
	return sentences
}

// CancelCommand returns a shell command that cancels the jobs.
func (q Queue) CancelCommand() string {
	var command string
	for i, job := range q {
		if i == 0 || job.Cluster != q[i-1].Cluster {
			command += "; scancel"
			if job.Cluster != "" {
				command += " --clusters=" + job.Cluster
			}
		}
		command += " " + job.Number
	}
	return strings.TrimPrefix(command, "; ")
}

// Wait returns once the batch's jobs have left the queue, and calls pending once with
// each sentence of Queue.Pending. It polls with backoff, and retries if squeue fails.
func (b *Batch) Wait(ctx context.Context, pending func(sentence string)) error {
	const maxFailures, maxPause = 5, 30 * time.Second
	failures, said := 0, map[string]bool{}
	for pause := 200 * time.Millisecond; ; pause = min(pause+pause/4, maxPause) {
		queue, err := b.Queued(ctx)
		switch {
		case err == nil && len(queue) == 0:
			return nil
		case err == nil:
			failures = 0
		case failures == maxFailures:
			return err
		default:
			failures++
		}
		for _, sentence := range queue.Pending() {
			if !said[sentence] {
				said[sentence] = true
				pending(sentence)
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}
