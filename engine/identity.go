package engine

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/riposte-sim/riposte/engine/internal/roll"
	"github.com/riposte-sim/riposte/engine/internal/stream"
)

// The hashes in this file are stored in parts, so none of them may change.

func hashText(hash uint64) string { return strconv.FormatUint(hash, 16) }

func mixBytes(hash uint64, text []byte) uint64 {
	for _, b := range text {
		hash = stream.Mix(hash, uint64(b))
	}
	return hash
}

// asked returns the settings that decide a job's work, as text.
func (j Job) asked() []byte {
	text := fmt.Append(nil, j.Method, j.Fights, j.Within, j.Seed, j.maxRounds(), j.FirstRound)
	if j.Mark != (MarkName{}) {
		text = fmt.Appendf(text, " %q %q", j.Mark.Owner, j.Mark.Name)
	}
	if j.MaxStates > 0 {
		text = fmt.Append(text, " states ", j.MaxStates)
	}
	if j.Over > 0 { // the one kind of job whose tallies depend on Brief
		text = fmt.Appendf(text, " over %d %t %t", j.Over, j.ForHits, j.Brief)
	}
	return text
}

// nameHash identifies what a job asks, whatever the rules make of it. It is empty
// for a job without a name.
func (j Job) nameHash() string {
	matchup, name := j.Matchup, j.Name
	if shared, ok := matchup.(*chosen); ok {
		matchup = shared.Matchup
	}
	if named, ok := matchup.(fmt.Stringer); ok && name == "" {
		name = named.String()
	}
	if name == "" {
		return ""
	}
	return hashText(mixBytes(mixBytes(0, j.asked()), []byte(name)))
}

// print identifies a job's work: its name, its settings and how its fight plays.
func (j Job) print(m *model) string {
	hash := m.fingerprint
	for ; m != nil; m = m.earlier {
		hash = stream.Mix(hash, roll.Signature(m.rules))
	}
	return hashText(mixBytes(hash, append(j.asked(), j.nameHash()...)))
}

// oldPrint is the print of revision 0, in a batch of so many jobs. It rests on the
// fingerprint alone, which two fights a point of armour apart often share.
func (id *identity) oldPrint(jobs int, brief bool) string {
	var buffer [96]byte
	text := append(strconv.AppendInt(buffer[:0], int64(jobs), 10), ' ')
	text = strconv.AppendBool(append(append(text, id.asked...), ' '), brief)
	return hashText(mixBytes(id.fingerprint, text))
}

// An identity is all that saved parts may know a job by.
type identity struct {
	name, print string // print is empty if the job is refused
	asked       []byte
	fingerprint uint64
}

// identify fills in the identities of the jobs at some indexes.
func identify(ctx context.Context, jobs []Job, indexes []int, workers int, ids []*identity) error {
	group, ctx := errgroup.WithContext(ctx)
	for worker := range workers {
		group.Go(func() error {
			for i := worker; i < len(indexes) && ctx.Err() == nil; i += workers {
				job := jobs[indexes[i]]
				id := &identity{name: job.nameHash(), asked: job.asked()}
				switch m, err := declare(job.Matchup, job.Settings); {
				case err == nil:
					id.print, id.fingerprint = job.print(m), m.fingerprint
				case !errors.Is(err, ErrInput):
					return err
				}
				ids[indexes[i]] = id
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
