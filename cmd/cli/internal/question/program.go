package question

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A Program is what a question knows of the program that asks it.
type Program struct {
	Name    string // in messages
	Systems []*keys.System
}

// System finds a rule system by its name as typed.
func (p Program) System(name string) (*keys.System, error) {
	return Find("system", name, p.Systems, (*keys.System).Name)
}

// Find returns the item that typed names, in any case. Kind, such as "system", is
// for the error.
func Find[T any](kind, typed string, among []T, nameOf func(T) string) (found T, err error) {
	if len(among) == 0 {
		return found, refuse("this program has no %s", kind)
	}
	names := make([]string, len(among))
	for i, item := range among {
		names[i] = nameOf(item)
	}
	name, err := keys.Match(typed, names)
	if err != nil {
		return found, refuse("unknown %s %q: %w", kind, phrase.Shorten(typed, 40), err)
	}
	return among[slices.Index(names, name)], nil
}

// refuse returns an [engine.ErrInput] whose text is the formatted message alone.
// The message should name the cause and the remedy.
func refuse(format string, args ...any) error { return badInput{fmt.Errorf(format, args...)} }

type badInput struct{ error }

func (e badInput) Unwrap() []error { return []error{e.error, engine.ErrInput} }
