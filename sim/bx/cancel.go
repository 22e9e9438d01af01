package bx

import "github.com/riposte-sim/riposte/sim"

// Sacrifice says which melee hits a parrier cancels by losing the off-hand weapon.
type Sacrifice int

// The readings of a sacrifice.
const (
	SacrificeOff Sacrifice = iota
	SacrificeExact
	SacrificeAny
)

// GoString returns the rule as it is written in Go.
func (s Sacrifice) GoString() string {
	return constant(s, "Sacrifice", "SacrificeOff", "SacrificeExact", "SacrificeAny")
}

// declareCancelling declares what each member may give up to cancel a hit.
func (m *melee) declareCancelling(f *sim.Fight) {
	for i := range m.members {
		switch x := &m.members[i]; {
		case x.Shield && m.rules.Sunder:
			x.lost = f.LastingMark(x.who, "shield lost")
		case x.mayParry() && m.rules.Sacrifice != SacrificeOff:
			x.lost = f.LastingMark(x.who, "off-hand weapon lost")
		}
	}
}

// cancels gives up the shield or parrying weapon that a member is guarding with,
// if the rules let it stop this melee hit.
func (m *melee) cancels(t sim.Table, x *member, hit swing) bool {
	switch {
	case !x.Shield && m.rules.Sacrifice == SacrificeExact && !hit.exact():
		return false
	case x.BreakAt != nil && !t.AtMost(x.who, *x.BreakAt):
		return false
	}
	t.Set(x.lost, 1)
	if x.Shield {
		t.Note(x.who, "cancels the hit, and loses the shield")
		return true
	}
	if x.parrying != 0 {
		t.Set(x.parrying, 0)
	}
	t.Note(x.who, "cancels the hit, and loses the off-hand weapon")
	return true
}
