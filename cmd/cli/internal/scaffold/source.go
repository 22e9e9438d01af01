package scaffold

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
)

const (
	riposte  = "github.com/riposte-sim/riposte"
	home     = "/cmd/cli/internal/scaffold" // of this package, in the source
	giveFlag = "give --source DIR, the folder of Riposte's source that holds its go.mod"
)

// A source is a copy of Riposte's module.
type source struct {
	dir  string // absolute
	mod  *modfile.File
	sums []byte
}

func findSource(given string) (*source, error) {
	if given == "" {
		_, thisFile, _, _ := runtime.Caller(0)
		return builtFrom(thisFile)
	}
	s, err := readSource(given)
	if err != nil {
		return nil, fmt.Errorf("%s is not Riposte's source (%w): %s", given, err, giveFlag)
	}
	return s, nil
}

// builtFrom finds the source from the path that the build recorded for a file of
// this package.
func builtFrom(recorded string) (*source, error) {
	dir := filepath.FromSlash(strings.TrimSuffix(path.Dir(recorded), home))
	if !filepath.IsAbs(dir) {
		return nil, errors.New("this program does not know where its source is, as it was built with -trimpath: " + giveFlag)
	}
	s, err := readSource(dir)
	if err != nil {
		return nil, fmt.Errorf("this program was built from %s, but the source is not there (%w): %s", dir, err, giveFlag)
	}
	return s, nil
}

func readSource(dir string) (s *source, err error) {
	s = new(source)
	if s.dir, err = usable(dir); err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(s.dir, "go.mod"))
	if err != nil {
		return nil, fmt.Errorf("go.mod: %w", atomicfile.Cause(err))
	}
	if s.mod, err = modfile.ParseLax("go.mod", text, nil); err != nil {
		return nil, err
	}
	if s.mod.Module == nil || s.mod.Module.Mod.Path != riposte || s.mod.Go == nil {
		return nil, errors.New("its go.mod is of another module")
	}
	if s.sums, err = os.ReadFile(filepath.Join(s.dir, "go.sum")); err != nil {
		return nil, fmt.Errorf("go.sum: %w", atomicfile.Cause(err))
	}
	return s, nil
}

// goMod requires all that the source does, so that Go has nothing to look up.
func (s *source) goMod(modulePath string) ([]byte, error) {
	f := new(modfile.File)
	err := errors.Join(f.AddModuleStmt(modulePath), f.AddGoStmt(s.mod.Go.Version))
	needs := []*modfile.Require{{Mod: module.Version{Path: riposte, Version: "v0.0.0"}}}
	for _, need := range s.mod.Require {
		needs = append(needs, &modfile.Require{Mod: need.Mod, Indirect: true})
	}
	f.SetRequireSeparateIndirect(needs)
	if err = errors.Join(err, f.AddReplace(riposte, "", s.dir, "")); err != nil {
		return nil, err
	}
	f.Cleanup()
	text := modfile.Format(f.Syntax)
	if _, err := modfile.Parse("go.mod", text, nil); err != nil {
		return nil, fmt.Errorf("a go.mod cannot name the folder %s: move the source to a plainer path, and give that as --source", s.dir)
	}
	return text, nil
}
