package site

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
)

// The manifest lists the files that a site wrote, each with its checksum. A file
// that is not listed, or was edited since, is the user's.
const (
	manifestName   = "site-files.txt"
	manifestHeader = "# The files that the site command wrote here, and may replace."
)

// A manifest is lines of a checksum, two spaces and a file's name.
type manifest []string

func entry(name string, data []byte) string { return fmt.Sprintf("%x  %s", sha256.Sum256(data), name) }

func readManifest(dir string) (manifest, error) {
	path := filepath.Join(dir, manifestName)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	lines := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
	if err != nil || len(lines) == 0 || lines[0] != manifestHeader {
		return nil, notOurs(path)
	}
	return lines[1:], nil
}

func (m manifest) write(dir string) error {
	return writeFile(dir, manifestName, []byte(manifestHeader+"\n"+strings.Join(m, "\n")+"\n"))
}

// owns reports whether a file is as the site wrote it.
func (m manifest) owns(dir, name string) bool {
	path := filepath.Join(dir, name)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || !filepath.IsLocal(name) {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && slices.Contains(m, entry(name, data))
}

func notOurs(path string) error {
	return fmt.Errorf("%s is not as this command wrote it, and is never overwritten: move it away, or give a new folder", path)
}

// Check says why Write would refuse files of these names. It writes nothing.
func Check(dir string, files map[string][]byte) error {
	_, err := check(dir, files)
	return err
}

func check(dir string, files map[string][]byte) (manifest, error) {
	if err := atomicfile.CheckFolder(dir); err != nil {
		return nil, err
	}
	old, err := readManifest(dir)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, name)
		switch _, err := os.Lstat(path); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, fmt.Errorf("cannot write %s: %w", path, atomicfile.Cause(err))
		case !old.owns(dir, name):
			return nil, notOurs(path)
		}
	}
	return old, nil
}

// Write puts files, named with slashes, in dir. It replaces or removes those of an
// earlier site, and touches no other.
func Write(dir string, files map[string][]byte) error {
	old, err := check(dir, files)
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	var fresh manifest
	for _, name := range names {
		fresh = append(fresh, entry(name, files[name]))
	}
	// Listing both sites first lets a later run finish one that was cut short.
	if err := slices.Concat(old, fresh).write(dir); err != nil {
		return err
	}
	for _, name := range names {
		if err := writeFile(dir, name, files[name]); err != nil {
			return err
		}
	}
	for _, line := range old {
		if _, name, _ := strings.Cut(line, "  "); !slices.Contains(names, name) && old.owns(dir, name) {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return fresh.write(dir)
}

func writeFile(dir, name string, data []byte) error {
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fmt.Errorf("cannot make %s: %w", filepath.Dir(path), atomicfile.Cause(err))
	}
	return atomicfile.Write(path, data)
}
