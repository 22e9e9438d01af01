package workbench

import (
	"errors"
	"regexp"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A question words its messages for the command line. This file words them for the page.

// terminalAdvice replaces advice that only a terminal can follow.
var terminalAdvice = strings.NewReplacer(
	"--report, --csv and --json name them", "the CSV of the card “Numbers” names them",
	"give --wild add", "set --wild to add",
	" (in a shell, put quotes round it)", "",
)

// inPageTerms returns a message with each flag called by the label of its control.
func (f *form) inPageTerms(message string) string {
	message = terminalAdvice.Replace(message)
	if p, rest := f.subjectOf(message); p != nil {
		message = p.Control.Label + rest
	}
	return flagName.ReplaceAllStringFunc(message, func(flag string) string {
		if p, _ := f.subjectOf(strings.TrimSpace(flag) + " "); p != nil {
			return " “" + p.Control.Label + "”"
		}
		return flag
	})
}

var flagName = regexp.MustCompile(` --[a-z-]+`)

// subjectOf returns the parameter with a control that a message opens by naming, if
// any, and the rest of the message.
func (f *form) subjectOf(message string) (subject *job.Param, rest string) {
	opening := strings.TrimPrefix(strings.TrimPrefix(message, "--"), "the ")
	for _, p := range f.question.Params {
		rest, named := strings.CutPrefix(opening, p.Name)
		if named && p.Control.Kind != "" && strings.IndexAny(rest, ": ") == 0 {
			return p, rest
		}
	}
	return nil, message
}

// explain returns a question's error in the page's terms, with the field that it is
// about if that can be told.
func (f *form) explain(err error) error {
	message := f.inPageTerms(err.Error())
	if _, located := errors.AsType[fieldError](err); located {
		return reworded{err, message}
	}
	for _, flaw := range f.flaws {
		if cause, ok := errors.AsType[*keys.Error](flaw.error); ok && strings.Contains(err.Error(), cause.Err.Error()) {
			return fieldError{field: flaw.field, error: reworded{cause, message}}
		}
	}
	if p, _ := f.subjectOf(err.Error()); p != nil {
		return fieldError{field: p.Field(), error: reworded{err, message}}
	}
	return reworded{err, message}
}

// reworded is an error with another message.
type reworded struct {
	cause   error
	message string
}

func (e reworded) Error() string { return e.message }
func (e reworded) Unwrap() error { return e.cause }
