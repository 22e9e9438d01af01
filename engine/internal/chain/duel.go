package chain

import (
	"math"

	"github.com/riposte-sim/riposte/sim/phrase"
)

// A Duel is one member against one, where hit points only fall and the rules ask
// of them only who is down. Its graph's nodes leave hit points out, so each step
// is enumerated once for all totals. It has no Over nodes: a fight is over when
// it comes to a Start node with a side at 0.
type Duel struct {
	Graph
	Blows []Blow       // by edge
	HP    [2][]float64 // by side: the chance of each starting total, from 0
	// StrayDamage is set if a member can be hurt outside its foe's actions.
	StrayDamage bool
}

// A Blow is what an edge of a Duel does to each side's hit points, and the range
// of them, before the step, for which the edge exists.
type Blow struct{ Damage, Low, High [2]int32 }

// Unbounded is the High of a side that the step did not find to be down.
const Unbounded = math.MaxInt32

// Most returns the most hit points that each side can have.
func (d *Duel) Most() [2]int { return [2]int{len(d.HP[0]) - 1, len(d.HP[1]) - 1} }

// TooLarge is the error for a fight that is over a budget. It says which.
type TooLarge string

// TooLargef formats one, with thousands separators in its counts.
func TooLargef(format string, args ...any) TooLarge {
	return TooLarge(phrase.Sprintf(format, args...))
}

func (t TooLarge) Error() string { return string(t) }
