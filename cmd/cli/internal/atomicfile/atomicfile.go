// Package atomicfile writes files that appear whole or not at all, whether the disk
// fills or the process is killed.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts data at path, in place of any file that is there, whose permissions
// it keeps. It follows a symbolic link, and writes straight to a device or pipe.
func Write(path string, data []byte) error {
	return explain(path, write(Resolve(path), data))
}

func write(path string, data []byte) error {
	old, err := os.Stat(path)
	replacing := err == nil
	if replacing && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0)
	}
	draft, err := newDraft(path)
	if err != nil {
		return err
	}
	if replacing {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err = draft.Write(data)
	if err == nil {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error says more
	}
	return err
}

// newDraft makes a hidden file beside path. Unlike os.CreateTemp, it leaves the
// permissions to the umask.
func newDraft(path string) (*os.File, error) {
	name := filepath.Join(filepath.Dir(path), ".draft-"+rand.Text())
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Check says why Write would fail at path, before any work is done. It
// leaves nothing behind.
func Check(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return explain(path, err)
	case info.IsDir():
		return explain(path, errors.New("it is a folder"))
	case !info.Mode().IsRegular():
		return nil
	case info.Mode().Perm()&0o222 == 0:
		return explain(path, errors.New("it is read-only"))
	}
	return explain(path, tryBeside(Resolve(path)))
}

// CheckFolder says why dir could not be made, or take files. It makes nothing.
func CheckFolder(dir string) error {
	for at := filepath.Clean(dir); ; at = filepath.Dir(at) {
		info, err := os.Stat(at)
		switch {
		case errors.Is(err, fs.ErrNotExist) && at != filepath.Dir(at):
			continue
		case err == nil && !info.IsDir():
			err = fmt.Errorf("%s is a file, not a folder", at)
		case err == nil:
			err = tryBeside(filepath.Join(at, "file"))
		}
		return explain(dir, err)
	}
}

func tryBeside(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return errors.New("its folder does not exist: make that first")
	}
	draft, err := newDraft(path)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// Resolve returns the file that path leads to, so that two paths to one file are
// equal. The file need not exist.
func Resolve(path string) string {
	// Links are followed before anything is cleaned, since ".." leads out of
	// where a link points, and not out of where it stands.
	dir, name := filepath.Split(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	} else if dir, err := filepath.EvalSymlinks(dir + "."); err == nil {
		path = filepath.Join(dir, name)
	}
	if filepath.IsAbs(path) || filepath.VolumeName(path) != "" || path != "" && os.IsPathSeparator(path[0]) {
		return filepath.Clean(path)
	}
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	if err != nil {
		return path
	}
	return filepath.Join(here, path)
}

// explain names the path that was asked for, and not the draft.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

// Cause strips the operation and path from a file system's error.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
