package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
)

// usable returns the absolute path of a folder, unless Go could not build in it.
func usable(dir string) (string, error) {
	abs, err := filepath.Abs(dir)
	if err == nil && strings.ContainsAny(abs, "\r\n") {
		err = fmt.Errorf("the path %q has a line break, which Go refuses: use another folder", abs)
	}
	return abs, err
}

// checkTarget refuses a folder that cannot be written, has one of the module's
// files, or has Go code that would become part of the module's own package.
func (m *Module) checkTarget() error {
	if err := atomicfile.CheckFolder(m.dir); err != nil {
		return err
	}
	entries, err := os.ReadDir(m.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read %s: %w", m.dir, atomicfile.Cause(err))
	}
	for _, entry := range entries {
		// Letter case is ignored, as some file systems and Go's modules do.
		same := func(f file) bool { return strings.EqualFold(f.name, entry.Name()) }
		switch path := filepath.Join(m.dir, entry.Name()); {
		case slices.ContainsFunc(m.files, same):
			return fmt.Errorf("%s exists, and is never overwritten: move it away, or give a new folder", path)
		case filepath.Ext(path) == ".go":
			return fmt.Errorf("%s would become part of the new program: move it away, or give a new folder", path)
		}
	}
	return nil
}

// Write makes the module. It replaces no file, and if it fails it takes away
// what it made.
func (m *Module) Write() (err error) {
	var made []string
	defer func() {
		if err == nil {
			return
		}
		for _, path := range slices.Backward(made) {
			_ = os.Remove(path) // the first error says more
		}
	}()
	for _, dir := range missingFolders(m.dir) {
		if err := os.Mkdir(dir, 0o777); err != nil {
			return fmt.Errorf("cannot make %s: %w", dir, atomicfile.Cause(err))
		}
		made = append(made, dir)
	}
	for _, f := range m.files {
		path := filepath.Join(m.dir, f.name)
		out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			made = append(made, path)
			_, err = out.Write(f.data)
			err = errors.Join(err, out.Close())
		}
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", path, atomicfile.Cause(err))
		}
	}
	return nil
}

// missingFolders lists dir and its parents that do not exist, the outermost first.
func missingFolders(dir string) []string {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return nil
	}
	return append(missingFolders(filepath.Dir(dir)), dir)
}
