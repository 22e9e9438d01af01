package workbench

import (
	"errors"

	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// An event is one line of a reply, and has one field. The reply opens with what
// was understood, and ends with an answer or a fault.
type event struct {
	Understood *understood `json:"understood,omitempty"`
	Percent    int         `json:"percent,omitempty"`
	Slow       string      `json:"slow,omitempty"` // that the work is unlikely to end in time
	Answer     *answer     `json:"answer,omitempty"`
	Fault      *fault      `json:"fault,omitempty"`
}

// A fault is why there is no answer, and the field to show that beside.
type fault struct {
	Message string    `json:"message"`
	Cause   string    `json:"cause"` // the message without its place
	Side    *sim.Side `json:"side,omitempty"`
	Member  int       `json:"member"`
	Rule    bool      `json:"rule,omitempty"`
	Key     string    `json:"key,omitempty"`
	Axis    *int      `json:"axis,omitempty"`
	Pin     bool      `json:"pin,omitempty"`
	// Field is the address's field at fault, such as "table" or "arg0" for the first arg.
	Field string `json:"field,omitempty"`
	// Blank is true if Field has only to be filled in.
	Blank bool `json:"blank,omitempty"`
}

// A fieldError is a mistake in one field of an address.
type fieldError struct {
	error
	field string
	blank bool
}

func (e fieldError) Unwrap() error { return e.error }

// blankField asks for a field to be filled in, which is no mistake.
func blankField(field, request string) error { return fieldError{errors.New(request), field, true} }

func faultOf(err error) *fault {
	f := &fault{Message: err.Error(), Cause: err.Error()}
	if bad, ok := errors.AsType[fieldError](err); ok {
		f.Field, f.Blank = bad.field, bad.blank
	}
	if errors.Is(err, errPinned) {
		f.Pin = true
	} else if bad, ok := errors.AsType[question.AxisError](err); ok {
		f.Axis = &bad.Axis
	} else if bad, ok := errors.AsType[*keys.Error](err); ok {
		f.Cause, f.Side, f.Member, f.Rule, f.Key = bad.Err.Error(), bad.Side, bad.Member, bad.Rule, bad.Key
	}
	return f
}
