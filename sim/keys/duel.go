package keys

import (
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim"
)

// A Duel is two sides of a system under some rules, as text. It is immutable,
// cheap to vary, and a [sim.Matchup].
type Duel struct {
	system *System
	sides  [2]Side
	rules  settings
}

// System returns the system that read the duel.
func (d Duel) System() *System { return d.system }

// Side returns one of the sides.
func (d Duel) Side(side sim.Side) Side { return d.sides[side] }

// Rules returns the rules that were set, in their printed form.
func (d Duel) Rules() []Pair {
	if d.system == nil {
		return nil
	}
	return d.system.rules.pairs(d.rules)
}

// Warnings returns those of both sides, each saying whose it is, and of the rules.
func (d Duel) Warnings() []string {
	var warnings []string
	for i, side := range d.sides {
		for _, w := range side.Warnings() {
			warnings = append(warnings, "side "+sim.Side(i).String()+": "+w)
		}
	}
	return append(warnings, d.rules.warnings()...)
}

// Notes names what is given but has no effect under these rules, or may be read
// otherwise than it was meant.
func (d Duel) Notes() []string {
	if d.system == nil {
		return nil
	}
	return d.system.structs.notes(slices.Concat(d.sides[sim.A].members, d.sides[sim.B].members), d.rules)
}

// Matchup returns the system's own Duel struct, or its Battle where a side lists
// several members.
func (d Duel) Matchup() sim.Matchup {
	if d.system == nil {
		return nil
	}
	return d.system.structs.build(d.sides[sim.A].members, d.sides[sim.B].members, d.rules)
}

// Fight declares the fight, or says why the rules forbid it. See [ErrMissing].
func (d Duel) Fight() (*sim.Fight, error) {
	if d.system == nil {
		return nil, errUnread
	}
	return d.Matchup().Fight()
}

// Args returns the duel as a command's arguments, not yet quoted for a shell: the
// system, the two sides, and "--rule" and its value for each rule.
func (d Duel) Args() []string {
	if d.system == nil {
		return nil
	}
	args := []string{d.system.name, d.sides[sim.A].String(), d.sides[sim.B].String()}
	for _, rule := range d.system.rules.show(d.rules) {
		args = append(args, "--rule", rule)
	}
	return args
}

// String returns the duel on one line, for reading. Equal strings mean equal duels.
func (d Duel) String() string {
	if d.system == nil {
		return ""
	}
	text := d.system.name + ": " + d.sides[sim.A].String() + " against " + d.sides[sim.B].String()
	if len(d.rules) > 0 {
		text += ", with " + strings.Join(d.system.rules.show(d.rules), " ")
	}
	return text
}
