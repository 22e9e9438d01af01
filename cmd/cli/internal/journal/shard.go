package journal

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/engine"
)

// MaxShards is the most shares that a job may be cut into.
const MaxShards = 100_000

// WriteShard writes a finished shard, whole or not at all.
func WriteShard(path string, label Label, parts []engine.Part) error {
	var sum chain
	text, err := sum.begin(shardKind, label)
	if err == nil {
		text, err = sum.appendParts(text, parts)
	}
	if err != nil {
		return err
	}
	return atomicfile.Write(path, sum.seal(append(text, endOpening...), len(text)))
}

// A Shard is a shard file's contents.
type Shard struct {
	Path string
	Label
	Parts []engine.Part
}

// ReadShard reads a shard, and refuses one that is cut short or altered.
func ReadShard(path string) (Shard, error) {
	c, err := readFile(path, shardKind)
	if errors.Is(err, errHeader) || errors.Is(err, errEmpty) {
		err = fmt.Errorf("%w: copy it again, or run its shard again", err)
	}
	if err != nil {
		return Shard{}, err
	}
	switch s := c.Shard; {
	case s.Index < 0 || s.Index >= s.Of || s.Of > MaxShards:
		err = fmt.Errorf("%s calls itself shard %d of %d, which cannot be", path, s.Index, s.Of)
	case c.badLine != 0 && !c.torn:
		err = fmt.Errorf("%s was altered on line %d: copy it again, or run --shard %d/%d again", path, c.badLine, s.Index, s.Of)
	case !c.ended:
		err = fmt.Errorf("%s was cut short: copy it again, or run --shard %d/%d again", path, s.Index, s.Of)
	}
	return Shard{path, c.Label, c.parts}, err
}

// ReadSet reads one or more files, and returns them in order of shard. It refuses
// any set but all the shards of one job, once each.
func ReadSet(paths []string) ([]Shard, error) {
	var first Shard
	var set []Shard
	for _, path := range paths {
		s, err := ReadShard(path)
		if err != nil {
			return nil, err
		}
		if set == nil {
			first, set = s, make([]Shard, s.Shard.Of)
		}
		switch differs, i := first.Job.Differs(s.Job), s.Shard.Index; {
		case differs != "":
			return nil, fmt.Errorf("%s and %s are from different jobs (they differ in %s): merge one job at a time", first.Path, path, differs)
		case s.Shard.Of != len(set):
			return nil, fmt.Errorf("%s is one of %d shards, and %s one of %d: merge one set at a time", first.Path, len(set), path, s.Shard.Of)
		case set[i].Path != "":
			return nil, fmt.Errorf("shard %d is given twice, in %s and %s: leave one out", i, set[i].Path, path)
		default:
			set[i] = s
		}
	}
	return set, checkComplete(set)
}

func checkComplete(set []Shard) error {
	const mostNamed = 10
	var missing []string
	for i, s := range set {
		if s.Path == "" {
			missing = append(missing, strconv.Itoa(i))
		}
	}
	switch n, of := len(missing), len(set); {
	case n == 0:
		return nil
	case n == 1:
		return fmt.Errorf("shard %s of %d is missing: add the file that --shard %[1]s/%[2]d wrote", missing[0], of)
	case n > mostNamed:
		return fmt.Errorf("shards %s and %d more of %d are missing: add their files", strings.Join(missing[:mostNamed], ", "), n-mostNamed, of)
	default:
		return fmt.Errorf("shards %s of %d are missing: add their files", strings.Join(missing, ", "), of)
	}
}
