package engine

import (
	"fmt"
	"slices"
	"strings"
)

// A Method says which ways a matchup is run.
type Method int

// The methods.
const (
	Auto   Method = iota // simulate, and solve too where that fits the budget
	Exact                // solve only
	Sim                  // only simulate, on tables if the fight fits them
	Dice                 // only simulate, with real rolls
	Either               // solve where that fits the budget, and otherwise simulate
)

var methodNames = []string{"auto", "exact", "sim", "dice", "either"}

// String returns auto, exact, sim, dice or either.
func (m Method) String() string {
	if m < Auto || m > Either {
		return fmt.Sprintf("Method(%d)", int(m))
	}
	return methodNames[m]
}

// MarshalText writes the method's name.
func (m Method) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a method's name, in any letter case.
func (m *Method) UnmarshalText(text []byte) error {
	i := slices.Index(methodNames, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return refuse("method %q is not known: use auto, exact, sim or dice", text)
	}
	*m = Method(i)
	return nil
}

func (m Method) solves() bool { return m != Sim && m != Dice }
