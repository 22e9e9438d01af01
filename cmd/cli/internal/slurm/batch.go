// Package slurm runs a sharded command as a Slurm job array and a merge job.
//
// All the state of a batch is in its folder. So the same command, run again,
// can tell which jobs are in the queue and which shards are missing.
package slurm

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/journal"
	"github.com/riposte-sim/riposte/engine"
)

// MaxShards keeps an array within Slurm's default MaxArraySize.
const MaxShards = 1000

// A Request is a command to run on a cluster.
type Request struct {
	Job      job.Job
	Shards   int
	Throttle int    // the most shards that run at once; if 0, any number
	Dir      string // the batch's folder; if empty, one that is named after the job

	Program    string   // the executable's path
	ShardFlags []string // of the command, without those of sharding
	ShardArgs  []string
	MergeFlags []string
	Workers    int    // if 0, as many as Slurm grants cores
	Extension  string // of the result's file

	Options []string // for sbatch, as CheckOption allows
}

// A Batch is a request with its folder.
type Batch struct {
	Request
	id      string
	workDir string
}

// Open finds a request's folder, and refuses one that holds anything else. It
// writes nothing.
func Open(r Request) (b *Batch, err error) {
	b = &Batch{Request: r}
	if b.id, err = r.identify(); err != nil {
		return nil, err
	}
	if b.workDir, err = os.Getwd(); err != nil {
		return nil, err
	}
	// Without links, so that a .. in the folder's name leads where it does here.
	if b.workDir, err = filepath.EvalSymlinks(b.workDir); err != nil {
		return nil, err
	}
	b.Dir = filepath.Clean(cmp.Or(r.Dir, "slurm-"+r.Job.Command+"-"+b.id[:8]))
	if err := atomicfile.CheckFolder(b.Dir); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(b.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read %s: %w", b.Dir, atomicfile.Cause(err))
	}
	switch id := strings.TrimSpace(b.read("id")); {
	case len(files) == 0 || id == b.id:
		return b, nil
	case id == "":
		return nil, fmt.Errorf("%s has other files in it: give --dir a new or empty folder", b.Dir)
	}
	return nil, fmt.Errorf("%s is for another job, number of shards or build of this program: give another --dir", b.Dir)
}

// identify hashes everything that determines a shard. That includes the program,
// because a designer's rules can change under the same version.
func (r Request) identify() (string, error) {
	program, err := os.ReadFile(r.Program)
	if err != nil {
		return "", fmt.Errorf("cannot read this program, to copy it for the jobs: %w", err)
	}
	sum := sha256.Sum256(fmt.Appendf(program, "%q %d", r.Job.Words(), r.Shards))
	return hex.EncodeToString(sum[:]), nil
}

func (b *Batch) path(name string) string { return filepath.Join(b.Dir, name) }

// read returns a file of the folder, or "" if it is absent.
func (b *Batch) read(name string) string {
	text, _ := os.ReadFile(b.path(name)) // a job that did not get so far leaves none
	return string(text)
}

// ResultPath is where the merge job leaves what the command prints.
func (b *Batch) ResultPath() string { return b.path("result" + b.Extension) }

// Missing lists the shards that have no complete file for this job.
func (b *Batch) Missing() (missing []int) {
	// Listing the folder also makes a network file system forget what it cached.
	files, _ := os.ReadDir(b.Dir) // if there is none, all are missing
	for i := range b.Shards {
		name := fmt.Sprintf("%d.shard", i)
		if !slices.ContainsFunc(files, func(f fs.DirEntry) bool { return f.Name() == name }) || !b.isShard(name, i) {
			missing = append(missing, i)
		}
	}
	return missing
}

func (b *Batch) isShard(name string, i int) bool {
	s, err := journal.ReadShard(b.path(name))
	return err == nil && s.Shard == engine.Shard{Index: i, Of: b.Shards} && b.Job.Differs(s.Job) == ""
}

// Ranges formats ascending shard numbers as Slurm reads them, such as 0-3,7.
func Ranges(shards []int) string {
	var ranges []string
	for len(shards) > 0 {
		n := 1
		for n < len(shards) && shards[n] == shards[0]+n {
			n++
		}
		text := fmt.Sprint(shards[0])
		if n > 1 {
			text += fmt.Sprint("-", shards[n-1])
		}
		ranges, shards = append(ranges, text), shards[n:]
	}
	return strings.Join(ranges, ",")
}
