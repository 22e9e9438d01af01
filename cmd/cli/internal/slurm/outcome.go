package slurm

import (
	"fmt"
	"os"
	"strings"
)

// An Outcome is what a batch's jobs left behind.
type Outcome struct {
	Result string // what the merge printed, even if it then failed
	Log    string // its standard error
	Err    error
}

// Outcome reads the folder once the jobs have left the queue. It trusts only the
// files: job accounting (sacct) is optional on a cluster.
func (b *Batch) Outcome() Outcome {
	if missing := b.Missing(); len(missing) > 0 {
		return Outcome{Err: b.shardFailure(missing)}
	}
	if result, err := os.ReadFile(b.ResultPath()); err == nil {
		return Outcome{Result: string(result), Log: b.read("merge.log")}
	}
	return Outcome{
		Result: b.read("merge.out"),
		Err:    fmt.Errorf("the merge failed: %s; the same command submits it again", b.seeLog("merge.log")),
	}
}

func (b *Batch) shardFailure(missing []int) error {
	log := b.seeLog(fmt.Sprintf("%d.log", missing[0]))
	if len(missing) == 1 {
		return fmt.Errorf("shard %d of %d failed: %s; the same command resubmits only that shard", missing[0], b.Shards, log)
	}
	return fmt.Errorf("shards %s of %d failed: for shard %d, %s; the same command resubmits only those shards",
		Ranges(missing), b.Shards, missing[0], log)
}

// seeLog names a log and quotes its last line.
func (b *Batch) seeLog(name string) string {
	path := b.path(name)
	if _, err := os.Stat(path); err != nil {
		return fmt.Sprintf("there is no log %s, so it never started or its node cannot see that folder", path)
	}
	text := strings.TrimSpace(b.read(name))
	if text == "" {
		return fmt.Sprintf("its log %s is empty, so it was killed", path)
	}
	return fmt.Sprintf("its log %s ends %q", path, text[strings.LastIndexByte(text, '\n')+1:])
}
