package bx

import "github.com/riposte-sim/riposte/sim/dice"

// Crit says what a striker's natural 20 deals. It overrides [OffHandDamage].
type Crit int

// The readings of a critical hit.
const (
	CritOff  Crit = iota
	CritSum       // both weapons' damage
	CritBest      // the higher of the two
)

// GoString returns the rule as it is written in Go.
func (c Crit) GoString() string { return constant(c, "Crit", "CritOff", "CritSum", "CritBest") }

func (c Crit) applies(hit swing) bool { return c != CritOff && hit.roll.AtLeast(alwaysHits) }

// dice returns what the two weapons deal together.
func (c Crit) dice(main, off dice.Expr) dice.Expr {
	if c == CritBest {
		return dice.Best(main, off)
	}
	return main.Add(off)
}
