package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Exit statuses.
const (
	statusDone        = 0
	statusFailed      = 1
	statusBadInput    = 2
	statusInterrupted = 130
)

func statusOf(err error) int {
	_, badKey := errors.AsType[*keys.Error](err)
	_, refused := errors.AsType[refusal](err)
	switch {
	case errors.Is(err, errInterrupted), errors.Is(err, context.Canceled):
		return statusInterrupted
	case errors.Is(err, engine.ErrRule):
		return statusFailed
	case refused, badKey, errors.Is(err, engine.ErrInput), errors.Is(err, engine.ErrTooLarge):
		return statusBadInput
	}
	return statusFailed
}

var errInterrupted = errors.New("interrupted")

// A refusal is bad input.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

// refuse makes the error for bad input, which should name the cause and the remedy.
func refuse(format string, args ...any) error { return refusal{fmt.Errorf(format, args...)} }

// shorten cuts what was typed to a length that a message can quote.
func shorten(typed string) string { return phrase.Shorten(typed, 40) }

// A checkedWriter keeps the first error in writing to standard output.
type checkedWriter struct {
	w   io.Writer
	err error
}

func (c *checkedWriter) Write(p []byte) (int, error) {
	if c.err != nil {
		return 0, c.err
	}
	n, err := c.w.Write(p)
	if err != nil {
		c.err = fmt.Errorf("cannot write to standard output: %w", atomicfile.Cause(err))
	}
	return n, c.err
}
