// Package cli is Riposte's commands, as a library. A designer's own main fills
// in an [App] with its rule systems and studies, and so gets every command.
package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"sync"

	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/keys"
)

const defaultName = "riposte"

// An App is a program with all of Riposte's commands. It knows only the systems
// and studies that it is given.
type App struct {
	Name    string // of the program, in help, messages and reports; "riposte" if empty
	Systems []*keys.System
	// Studies may be nil. Only the commands that need them call it, so that a large
	// study does not slow a duel.
	Studies func() []scenarios.Study
}

// Main runs the program's command line, and exits with its status. Ctrl-C or
// SIGTERM stops the work cleanly, and a second one stops it at once.
//
// Built for a browser, as the site command does, it answers the workbench's page.
func (a App) Main() {
	// Solving has a budget of memory, which garbage would otherwise double.
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(850 << 20)
	}
	os.Exit(a.main())
}

// Run runs one command line, given without the program's name. It returns the exit
// status: 0 if done, 1 if a claim or the work failed, 2 for bad input, and 130
// if ctx ended first.
func (a App) Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	a.Name = cmp.Or(a.Name, defaultName)
	out := &checkedWriter{w: stdout}
	s := &session{App: a, studies: sync.OnceValue(a.makeStudies), stdout: out, stderr: stderr}
	err := s.execute(ctx, args)
	if out.err != nil {
		err = out.err
	}
	if err == nil {
		return statusDone
	}
	s.say("%s: %v", a.Name, err)
	return statusOf(err)
}

func (a App) makeStudies() []scenarios.Study {
	if a.Studies == nil {
		return nil
	}
	return a.Studies()
}

// A session is one run of an App.
type session struct {
	App
	studies func() []scenarios.Study
	// stdout need not be checked: a write that fails ends the run with an error.
	stdout io.Writer
	stderr io.Writer
}

// say writes a line to standard error, made safe for a terminal.
func (s *session) say(format string, args ...any) {
	fmt.Fprintln(s.stderr, textout.Line(fmt.Sprintf(format, args...)))
}

func (s *session) warn(warnings ...string) {
	for _, warning := range warnings {
		s.say("%s: warning: %s", s.Name, warning)
	}
}

func (s *session) program() question.Program {
	return question.Program{Name: s.Name, Systems: s.Systems}
}

func (s *session) study(name string) (scenarios.Study, error) {
	return question.Find("study", name, s.studies(), studyName)
}

func studyName(study scenarios.Study) string { return study.Name }

func names[T any](list []T, nameOf func(T) string) []string {
	all := make([]string, len(list))
	for i, item := range list {
		all[i] = nameOf(item)
	}
	return all
}
