package workbench

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/phrase"
	"github.com/riposte-sim/riposte/sim/sheet"
)

// Each of [question.All] is a view. A duel's view shows more than the others, that of
// tactics offers choices, and the studies have a view that is no question.
const duelView, tacticsView, studyView = "duel", "tactics", "studies"

// understood is what the page can show before any work is done.
type understood struct {
	Sides   [2]*reading `json:"sides"`
	Command string      `json:"command,omitempty"`
	Go      string      `json:"go,omitempty"`
	NoGo    string      `json:"no_go,omitempty"` // why a duel cannot be written as Go

	Fields  map[string]*reading `json:"fields,omitempty"` // other sides, named as in a fault
	Vary    []string            `json:"vary,omitempty"`   // with any values that were suggested
	Choices []choice            `json:"choices,omitempty"`
}

// A solver answers an address that has been read.
type solver func(context.Context, engine.Options) (*answer, error)

// understand reads an address. Even when that fails, it returns what it understood.
func (w *answerer) understand(a address) (solver, *understood, error) {
	read := &understood{Fields: map[string]*reading{}}
	if a.Has("open") {
		return openFile(a.Get("open")), read, nil
	}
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
	f := &form{question: q, job: job.New(q.Name), read: read}
	if err := f.fill(a, w.config.Systems); err != nil {
		return nil, f.explain(err)
	}
	j := f.job
	j.Vary = slices.Clone(j.Vary) // which Read changes in place
	err := q.Read(w.program(), &j)
	if err == nil || q.Form == question.TwoSides {
		read.Command = f.command(w.config.Program, j)
	}
	if _, ok := errors.AsType[question.AxisError](err); ok && len(j.Vary) == 0 {
		err = question.AxisError{Err: errors.New("nothing is varied: choose a key and its values")}
	}
	if err != nil {
		return nil, f.explain(err)
	}
	if q.Name == duelView {
		if read.Go, err = goProgram(f.duel); err != nil {
			read.NoGo = err.Error()
		}
		return func(ctx context.Context, o engine.Options) (*answer, error) {
			return w.answerDuel(ctx, f.duel, max(j.Log, 1), a.under("pin."), o)
		}, nil
	}
	return func(ctx context.Context, o engine.Options) (*answer, error) {
		found, err := w.answerQuestion(ctx, q, j, o)
		if err != nil {
			return nil, f.explain(err)
		}
		for i, warning := range found.Warnings {
			found.Warnings[i] = f.inPageTerms(warning)
		}
		return found, nil
	}, w.checkAxes(q, j)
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
	found, err := present(question.WithWarnings(result, j), result.Charts())
	if err != nil || !q.Takes(job.Log) {
		return found, err
	}
	j.Log = max(j.Log, 1)
	log, err := q.Log(ctx, w.program(), j)
	if err != nil {
		return nil, err
	}
	found.Story = new(abridge(log.Story))
	return found, nil
}

// openFile returns a solver that turns a file, in base 64, into text as the commands do.
func openFile(encoded string) solver {
	return func(context.Context, engine.Options) (*answer, error) {
		text, err := sheet.ReadText(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
		return &answer{Text: text}, err
	}
}
