package journal

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/whole"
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
	return whole.Write(path, sum.seal(append(text, endOpening...), len(text)))
}

// ReadShard reads a shard, and refuses one that is cut short or altered.
func ReadShard(path string) (Label, []engine.Part, error) {
	c, err := readFile(path, shardKind)
	if err != nil {
		return Label{}, nil, err
	}
	s := c.Shard
	switch {
	case s.Index < 0 || s.Index >= s.Of || s.Of > MaxShards:
		err = fmt.Errorf("%s calls itself shard %d of %d, which cannot be", path, s.Index, s.Of)
	case c.badLine != 0 && !c.torn:
		err = fmt.Errorf("%s was altered on line %d: copy it again, or run --shard %d/%d again", path, c.badLine, s.Index, s.Of)
	case !c.ended:
		err = fmt.Errorf("%s was cut short: copy it again, or run --shard %d/%d again", path, s.Index, s.Of)
	}
	return c.Label, c.parts, err
}

// ReadSet reads the shards of one job, given in any order, and gives the label
// of shard 0 and all the work. It refuses a set that is not exactly complete.
func ReadSet(paths []string) (Label, []engine.Part, error) {
	var (
		first Label
		parts []engine.Part
		files = map[int]string{}
	)
	firstPath := ""
	for _, path := range paths {
		label, some, err := ReadShard(path)
		if err != nil {
			return Label{}, nil, err
		}
		if firstPath == "" {
			first, firstPath = label, path
		}
		s := label.Shard
		switch differs := first.Job.Differs(label.Job); {
		case differs != "":
			err = fmt.Errorf("%s and %s are from different jobs (they differ in %s): merge one job at a time", firstPath, path, differs)
		case s.Of != first.Shard.Of:
			err = fmt.Errorf("%s is one of %d shards, and %s one of %d: merge one set at a time", firstPath, first.Shard.Of, path, s.Of)
		case files[s.Index] != "":
			err = fmt.Errorf("shard %d is given twice, in %s and %s: leave one out", s.Index, files[s.Index], path)
		case s.Index == 0:
			first, firstPath = label, path
		}
		if err != nil {
			return Label{}, nil, err
		}
		files[s.Index] = path
		parts = append(parts, some...)
	}
	return first, parts, checkComplete(files, first.Shard.Of)
}

func checkComplete(files map[int]string, of int) error {
	const mostNamed = 10
	var missing []string
	for i := 0; i < of && len(missing) < mostNamed; i++ {
		if files[i] == "" {
			missing = append(missing, strconv.Itoa(i))
		}
	}
	count := of - len(files)
	switch list := strings.Join(missing, ", "); {
	case count == 0:
		return nil
	case count == 1:
		return fmt.Errorf("shard %s of %d is missing: add the file that --shard %s/%d wrote", list, of, list, of)
	case count > mostNamed:
		return fmt.Errorf("shards %s and %d more of %d are missing: add their files", list, count-mostNamed, of)
	default:
		return fmt.Errorf("shards %s of %d are missing: add their files", list, of)
	}
}
