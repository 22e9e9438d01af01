package keys

import (
	"errors"
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/sim"
)

// ErrMissing marks a required key that was not given. Only Fight and Check
// report it, because a sweep may supply the key after the text is read.
var ErrMissing = errors.New("is required")

// An Error is bad input, with the place to show it.
type Error struct {
	Side   *sim.Side // nil for a rule, or a side read on its own
	Member int       // which member of the side as listed, from 0
	Key    string    // the key or rule at fault; empty if it is no known one
	Rule   bool      // whether the fault is in the rules
	Err    error     // the cause and the way out, naming the key

	group bool // whether the side lists several members
}

// Refuse makes the error of a [Spec.Check]. The message should name the key.
func Refuse(key, format string, args ...any) error {
	return &Error{Key: key, Err: fmt.Errorf(format, args...)}
}

// Error returns the place and the cause, on one line.
func (e *Error) Error() string {
	var place []string
	if e.Side != nil {
		place = append(place, "side "+e.Side.String())
	}
	if e.group {
		place = append(place, fmt.Sprintf("member %d", e.Member+1))
	}
	if len(place) == 0 {
		return e.Err.Error()
	}
	return strings.Join(place, ", ") + ": " + e.Err.Error()
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// locate returns a copy of err as an *Error, with more of its place filled in.
func locate(err error, fill func(*Error)) error {
	if err == nil {
		return nil
	}
	located := Error{Err: err}
	if known, ok := errors.AsType[*Error](err); ok {
		located = *known
	}
	fill(&located)
	return &located
}

func inMember(err error, member, of int) error {
	return locate(err, func(e *Error) { e.Member, e.group = member, of > 1 })
}

func onSide(err error, side sim.Side) error {
	return locate(err, func(e *Error) { e.Side = &side })
}

func inRules(err error) error {
	return locate(err, func(e *Error) { e.Rule = true })
}
