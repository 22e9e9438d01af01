package engine

import (
	"errors"
	"fmt"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
)

// Errors to test for with errors.Is.
var (
	// ErrInput marks what was refused: a matchup that its rules forbid,
	// settings out of range, a kernel that is missing, parts of other work.
	ErrInput = errors.New("bad input")
	// ErrTooLarge marks a fight that had to be solved and is over the budget.
	ErrTooLarge = errors.New("too large to solve")
	// ErrRule marks a mistake in a rule's code. The message names the step.
	ErrRule = errors.New("mistake in a rule")
	// ErrShardDone is what RunAll gives in place of results when it has
	// finished its shard.
	ErrShardDone = errors.New("this shard is done")
)

// marked is an error that is also one of the kinds above, without saying so.
type marked struct {
	error
	kind error
}

func (m marked) Unwrap() []error { return []error{m.error, m.kind} }

func refuse(format string, args ...any) error { return marked{fmt.Errorf(format, args...), ErrInput} }

// blame marks a mistake in a rule, and passes other errors on.
func blame(err error) error {
	if _, ok := errors.AsType[*state.Mistake](err); ok {
		return fmt.Errorf("%w: %w", ErrRule, err)
	}
	return err
}

// blameFirstRound is blame for a round in which no damage is applied. A sound
// rule that goes on until someone falls has no end there.
func blameFirstRound(err error) error {
	if m, ok := errors.AsType[*state.Mistake](err); ok && m.Endless {
		return chain.TooLarge("its first round has no end if nobody falls")
	}
	return blame(err)
}

// overBudget parts the reason why a fight is too large from any other error.
func overBudget(err error) (reason string, other error) {
	if large, ok := errors.AsType[chain.TooLarge](err); ok {
		return string(large), nil
	}
	return "", err
}
