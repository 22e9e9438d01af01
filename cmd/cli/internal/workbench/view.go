package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Each of [question.All] is a view. A duel's view shows more than the others, and
// the studies have a view that is no question.
const duelView, studyView = "duel", "studies"

// understood is what the page can show before any work is done.
type understood struct {
	Sides   [2]*reading `json:"sides"`
	Command string      `json:"command,omitempty"`
	Go      string      `json:"go,omitempty"`
	NoGo    string      `json:"no_go,omitempty"` // why a duel cannot be written as Go
}

// A solver answers an address that has been read.
type solver func(context.Context, engine.Options) (*answer, error)

// understand reads an address. Even when that fails, it returns what it understood.
func (w *answerer) understand(a address) (solver, *understood, error) {
	read := &understood{}
	views := append(slices.Clone(question.All), question.Question{Name: studyView})
	q, err := find("view", cmp.Or(a.Get("view"), duelView), views, func(q question.Question) string { return q.Name })
	if err != nil {
		return nil, read, err
	}
	var solve solver
	if q.Name == studyView {
		solve, err = w.readStudy(a, read)
	} else {
		solve, err = w.readQuestion(q, a, read)
	}
	return solve, read, err
}

// readQuestion reads an address as the command line reads the same question.
func (w *answerer) readQuestion(q question.Question, a address, read *understood) (solver, error) {
	j := job.New(q.Name)
	var duel keys.Duel
	var err error
	rules := a.under(rulePrefix).pairs()
	switch q.Form {
	case question.TwoSides:
		if duel, read.Sides, err = a.duel(w.config.Systems); err != nil {
			return nil, err
		}
		// A side that was pasted goes as it is, so that the question finds its warnings.
		j.Args = []string{duel.System().Name()}
		for side, name := range sideNames {
			j.Args = append(j.Args, cmp.Or(a.Get(name), read.Sides[side].Text))
		}
		rules = duel.Rules()
	case question.ManySides:
		j.Args = append([]string{a.Get("system")}, a.Values["arg"]...)
	case question.NoSystem:
		j.Args = a.Values["arg"]
	}
	if err := a.setParams(&j, q.Params, rules); err != nil {
		return nil, err
	}
	err = q.Read(w.program(), &j)
	if err == nil || q.Form == question.TwoSides {
		read.Command = textout.Command(append([]string{w.config.Program}, j.Words()...)...)
	}
	if _, ok := errors.AsType[question.AxisError](err); ok && len(j.Vary) == 0 {
		err = question.AxisError{Err: errors.New("nothing is varied: choose a key and its values")}
	}
	if err != nil {
		return nil, err
	}
	if q.Name == duelView {
		if read.Go, err = goProgram(duel); err != nil {
			read.NoGo = err.Error()
		}
		return func(ctx context.Context, o engine.Options) (*answer, error) {
			return w.answerDuel(ctx, duel, max(j.Log, 1), a.under("pin."), o)
		}, nil
	}
	return func(ctx context.Context, o engine.Options) (*answer, error) { return w.answerQuestion(ctx, q, j, o) }, w.checkAxes(q, j)
}

// checkAxes refuses a job that varies more than the workbench's limits allow.
func (w *answerer) checkAxes(q question.Question, j job.Job) error {
	if len(j.Vary) == 0 {
		return nil
	}
	if len(j.Vary) > maxAxes {
		return fmt.Errorf("%d keys are varied: the limit here is %d", len(j.Vary), maxAxes)
	}
	axes, err := q.Axes(w.program(), j)
	cells := 1
	for i, axis := range axes {
		if cells *= len(axis.Values); cells > maxCells {
			return question.AxisError{Axis: i, Err: errors.New(phrase.Sprintf(
				"that is %d fights, and the workbench's limit is %d: give fewer values, or copy it as a command", cells, maxCells))}
		}
	}
	return err
}

func (w *answerer) answerQuestion(ctx context.Context, q question.Question, j job.Job, o engine.Options) (*answer, error) {
	result, err := q.Solve(ctx, w.program(), j, o)
	if err != nil {
		return nil, err
	}
	return present(question.WithWarnings(result, j), result.Charts())
}
