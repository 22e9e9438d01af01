// Package site builds the running program for a browser, and writes a static site
// into a folder that may hold other files.
package site

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
)

const giveFlag = "give --source DIR, the folder of this program's source that holds its go.mod"

// A Program is the source of a main package.
type Program struct {
	Dir  string
	Tags string // the build tags, with commas between
}

// FindProgram returns the source of the running program, or says why Go cannot
// build it. It looks in the module at source or, if that is empty, where the
// program was built. It must be called on the main goroutine.
func FindProgram(source string) (Program, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return Program{}, errors.New("a site is built with Go, and no go command is on the PATH: install Go, or take the ready-made site from a release")
	}
	mainFile := fileOfCaller("main.main")
	info, ok := debug.ReadBuildInfo()
	if !ok || fileOfCaller("github.com/riposte-sim/riposte/cmd/cli.App.Main") == "" {
		return Program{}, errors.New("only a Go module whose main function calls cli.App.Main can be made into a site")
	}
	return locate(info, mainFile, source)
}

// fileOfCaller returns the path that the build recorded for a function on the stack, or "".
func fileOfCaller(function string) string {
	callers := make([]uintptr, 100)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for {
		frame, more := frames.Next()
		if frame.Function == function {
			return frame.File
		}
		if !more {
			return ""
		}
	}
}

func locate(info *debug.BuildInfo, mainFile, source string) (p Program, err error) {
	for _, setting := range info.Settings {
		if setting.Key == "-tags" {
			p.Tags = setting.Value
		}
	}
	if source != "" {
		if p.Dir, err = mainPackageIn(source, info); err != nil {
			return p, fmt.Errorf("%s is not this program's source (%w): %s", source, err, giveFlag)
		}
		return p, nil
	}
	if p.Dir = filepath.Dir(mainFile); !filepath.IsAbs(p.Dir) {
		return p, errors.New("this program does not know where its source is, as it was built with -trimpath: " + giveFlag)
	}
	if _, err := os.Stat(mainFile); err != nil {
		return p, fmt.Errorf("this program was built from %s, but the source is not there (%w): %s", p.Dir, atomicfile.Cause(err), giveFlag)
	}
	return p, nil
}

// mainPackageIn refuses any other module, whose site would have other rules.
func mainPackageIn(source string, info *debug.BuildInfo) (string, error) {
	goMod, err := os.ReadFile(filepath.Join(source, "go.mod"))
	if err != nil {
		return "", fmt.Errorf("go.mod: %w", atomicfile.Cause(err))
	}
	within, ok := strings.CutPrefix(info.Path, info.Main.Path)
	if !ok || info.Main.Path == "" {
		return "", errors.New("the program was built from a list of files, not as a package of a module")
	}
	if module := modfile.ModulePath(goMod); module != info.Main.Path {
		return "", fmt.Errorf("its module is %q, not %q", module, info.Main.Path)
	}
	dir := filepath.Join(source, within)
	if _, err := os.Stat(dir); err != nil {
		return "", fmt.Errorf("%s: %w", dir, atomicfile.Cause(err))
	}
	return dir, nil
}
