package wording

import (
	"fmt"

	"github.com/riposte-sim/riposte/engine"
)

// BadInputf returns an [engine.ErrInput] whose text is the formatted message alone.
func BadInputf(format string, args ...any) error { return badInput{fmt.Errorf(format, args...)} }

type badInput struct{ cause error }

func (e badInput) Error() string   { return e.cause.Error() }
func (e badInput) Unwrap() []error { return []error{e.cause, engine.ErrInput} }
