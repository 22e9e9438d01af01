package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/engine"
)

// A Checkpoint is a file of work so far, which this process alone may write.
// The file is not touched until there is new work to save.
type Checkpoint struct {
	// Saved is the work that the file held when it was opened.
	Saved []engine.Part
	// DamagedAt is the line from which the file could not be trusted, or 0. A
	// last line that a crash left unfinished does not count.
	DamagedAt int
	// Unlocked is set if the file system has no locks, so that another process
	// would not be refused. The checksums still keep it from spoiling a result.
	Unlocked bool

	path   string
	label  Label
	unlock func()
	file   *os.File // nil until the first rewrite
	size   int64
	sum    chain
}

var (
	errLocked = errors.New("locked")
	// errNoLocks comes with an unlock that must still be called.
	errNoLocks = errors.New("no file locks")
)

// awaitLock waits up to a second, for a process that has just been killed to end.
func awaitLock(path string) (unlock func(), err error) {
	for range 50 {
		if unlock, err = lock(path); !errors.Is(err, errLocked) {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return unlock, err
}

// OpenCheckpoint opens the checkpoint of a job, or starts one where there is no
// file or an empty one. It refuses any other file, and one that is locked.
func OpenCheckpoint(path string, label Label) (*Checkpoint, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file: give --checkpoint another name", path)
	}
	unlock, err := awaitLock(atomicfile.Resolve(path) + ".lock")
	if errors.Is(err, errLocked) {
		return nil, fmt.Errorf("%s is in use by another process: wait for it, or give --checkpoint another file", path)
	}
	unlocked := errors.Is(err, errNoLocks)
	if err != nil && !unlocked {
		return nil, fmt.Errorf("cannot lock %s: %w", path, atomicfile.Cause(err))
	}
	c := &Checkpoint{path: path, label: label, unlock: unlock, Unlocked: unlocked}
	if err := c.load(); err != nil {
		unlock()
		return nil, fmt.Errorf("%w; it is left as it was, so give --checkpoint another file", err)
	}
	return c, nil
}

func (c *Checkpoint) load() error {
	old, err := readFile(c.path, checkpointKind)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errEmpty) {
		return nil
	}
	if err != nil {
		return err
	}
	if differs := c.label.Job.Differs(old.Job); differs != "" {
		return fmt.Errorf("%s is the checkpoint of another job, which differs in %s", c.path, differs)
	}
	if old.Shard != c.label.Shard {
		return fmt.Errorf("%s is the checkpoint of another job, which differs in --shard", c.path)
	}
	c.Saved = old.parts
	if !old.torn {
		c.DamagedAt = old.badLine
	}
	return nil
}

// rewrite replaces the file with one that holds just these parts.
func (c *Checkpoint) rewrite(parts []engine.Part) error {
	text, err := c.sum.begin(checkpointKind, c.label)
	if err == nil {
		text, err = c.sum.appendParts(text, parts)
	}
	if err != nil {
		return err
	}
	c.closeFile() // Windows will not replace a file that is open
	if err := atomicfile.Write(c.path, text); err != nil {
		return err
	}
	c.size = int64(len(text))
	c.file, err = os.OpenFile(c.path, os.O_WRONLY, 0)
	return err
}

// add appends parts. If it fails the file is put back as it was.
func (c *Checkpoint) add(parts []engine.Part) error {
	text, err := c.sum.appendParts(nil, parts)
	if err != nil {
		return err
	}
	if _, err = c.file.WriteAt(text, c.size); err == nil {
		err = c.file.Sync()
	}
	if err != nil {
		_ = c.file.Truncate(c.size) // a torn line would be dropped anyway
		return fmt.Errorf("cannot write %s: %w", c.path, atomicfile.Cause(err))
	}
	c.size += int64(len(text))
	return nil
}

// Close lets other processes have the file.
func (c *Checkpoint) Close() {
	c.closeFile()
	c.unlock()
}

func (c *Checkpoint) closeFile() {
	if c.file != nil {
		_ = c.file.Close() // every write has been synced
		c.file = nil
	}
}
