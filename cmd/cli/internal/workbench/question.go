package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A view is one tab of the page.
type view struct {
	name   string // which is also the command's, but for a study
	axes   int    // the most keys that it varies
	answer func(*Server, context.Context, question, engine.Options) (*answer, error)
}

const duelView, studyView = "duel", "studies"

var views = []view{
	{duelView, 0, (*Server).answerDuel},
	{"sweep", maxAxes, (*Server).answerSweep},
	{"balance", 1, (*Server).answerBalance},
	{"tactics", 0, (*Server).answerTactics},
	{studyView, 0, (*Server).answerStudy},
}

// A question is an address that has been read.
type question struct {
	address address
	view    view
	duel    keys.Duel
	vary    []string
	study   scenarios.Study
}

// understood is what the page can show before any work is done.
type understood struct {
	Sides   [2]*reading `json:"sides"`
	Command string      `json:"command,omitempty"`
	Go      string      `json:"go,omitempty"`
	NoGo    string      `json:"no_go,omitempty"` // why a duel cannot be written as Go
}

// understand reads an address. Even when that fails, it gives what it understood.
func (s *Server) understand(a address) (q question, read *understood, err error) {
	q, read = question{address: a}, &understood{}
	if q.view, err = find("view", cmp.Or(a.Get("view"), duelView), views, func(v view) string { return v.name }); err != nil {
		return q, read, err
	}
	if q.view.name == studyView {
		if q.study, err = find("study", a.Get("study"), s.config.Studies, func(s scenarios.Study) string { return s.Name }); err == nil {
			read.Command = textout.Command(s.config.Program, "run", q.study.Name)
		}
		return q, read, err
	}
	if q.duel, read.Sides, err = a.duel(s.config.Systems); err != nil {
		return q, read, err
	}
	words := append([]string{s.config.Program, q.view.name}, q.duel.Args()...)
	q.vary = a.Values["vary"]
	if q.view.axes == 0 {
		q.vary = nil // the page keeps them for the other views
	}
	for _, axis := range q.vary {
		words = append(words, "--vary", axis)
	}
	read.Command = textout.Command(words...)
	if q.view.name == duelView {
		if read.Go, err = goProgram(q.duel); err != nil {
			read.NoGo = err.Error()
		}
	}
	return q, read, nil
}

// An axisError is a mistake in one of the keys that are varied.
type axisError struct {
	axis int
	error
}

// checkAxes refuses axes that are mistaken, or too much work.
func (q question) checkAxes() error {
	if len(q.vary) == 0 {
		return axisError{0, errors.New("nothing is varied: choose a key and its values")}
	}
	if len(q.vary) > q.view.axes {
		return fmt.Errorf("%d keys are varied: the limit here is %d", len(q.vary), q.view.axes)
	}
	cells := 1
	for i := range q.vary {
		axes, err := ask.Sweep{Duel: q.duel, Vary: q.vary[:i+1]}.Axes()
		if err != nil {
			return axisError{i, err}
		}
		if cells *= len(axes[i].Values); cells > maxCells {
			return axisError{i, fmt.Errorf("that is %s fights, and the workbench's limit is %s: give fewer values, or copy it as a command",
				scenarios.FormatNumber(float64(cells)), scenarios.FormatNumber(maxCells))}
		}
	}
	return nil
}

func (*Server) answerSweep(ctx context.Context, q question, o engine.Options) (*answer, error) {
	if err := q.checkAxes(); err != nil {
		return nil, err
	}
	result, err := ask.Sweep{Duel: q.duel, Vary: q.vary}.Run(ctx, o)
	if err != nil {
		return nil, err
	}
	return present(result, result.Charts())
}

func (*Server) answerBalance(ctx context.Context, q question, o engine.Options) (*answer, error) {
	if err := q.checkAxes(); err != nil {
		return nil, err
	}
	result, err := ask.Balance{Duel: q.duel, Vary: q.vary[0]}.Run(ctx, o)
	if err != nil {
		return nil, err
	}
	return present(result, result.Charts())
}

func (*Server) answerTactics(ctx context.Context, q question, o engine.Options) (*answer, error) {
	result, err := ask.Tactics{Duel: q.duel}.Run(ctx, o)
	if err != nil {
		return nil, err
	}
	return present(result, result.Charts())
}
