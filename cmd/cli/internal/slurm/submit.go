package slurm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// A JobID names a job that Slurm accepted. That of a job not submitted is zero.
type JobID struct {
	Number  string
	Cluster string // empty unless sbatch was given --clusters
}

func (id JobID) String() string {
	if id.Cluster == "" {
		return id.Number
	}
	return id.Number + " on cluster " + id.Cluster
}

// Jobs are a batch's array and its merge.
type Jobs struct{ Shards, Merge JobID }

// Jobs returns those that were last submitted.
func (b *Batch) Jobs() Jobs { return Jobs{b.readID("shards.job"), b.readID("merge.job")} }

// readID reads what sbatch --parsable printed.
func (b *Batch) readID(name string) JobID {
	number, cluster, _ := strings.Cut(strings.TrimSpace(b.read(name)), ";")
	return JobID{number, cluster}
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
	case jobs.Shards.Number != "":
		return fmt.Errorf("cannot submit the merge: %w; once job %s has done the shards, the same command submits it", err, jobs.Shards)
	}
	return fmt.Errorf("cannot submit the jobs: %w", err)
}

// SameMerge reports whether the merge that was last submitted has this request's
// output flags and working directory.
func (b *Batch) SameMerge() bool {
	script, err := b.render("merge", nil)
	return err == nil && script == b.read("merge.sh")
}

// output runs a command. If it fails, the error is its standard error.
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
