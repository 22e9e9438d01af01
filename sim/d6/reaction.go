package d6

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// React is how a fighter uses its dodge and parry.
type React int

// The ways to react.
const (
	// ExtraAction reacts to the first attack of each kind in a round, as one
	// more action. Attackers must then reach that roll, however poor.
	ExtraAction React = iota
	// NoReaction leaves the plain difficulty.
	NoReaction
	// FullReaction gives up all attacks. Reactions cost no dice, and add to
	// the difficulty.
	FullReaction
)

// GoString returns the way to react as it is written in Go.
func (r React) GoString() string {
	if r < ExtraAction || r > FullReaction {
		return fmt.Sprintf("d6.React(%d)", int(r))
	}
	return [...]string{"d6.ExtraAction", "d6.NoReaction", "d6.FullReaction"}[r]
}

// A guard is a sort of reaction. Each is rolled at most once in a round.
type guard int

const (
	dodge     guard = iota
	parry           // with no bonus
	twinParry       // two melee weapons against one, for 1D more
	guardCount
)

var guardNames = [guardCount]string{dodge: "dodge", parry: "parry", twinParry: "parry with two weapons"}

func (g guard) use() Use {
	if g == dodge {
		return Dodge
	}
	return Parry
}

// twin returns the guard that shares its action with g: the two parries are one.
func (g guard) twin() guard {
	return [guardCount]guard{dodge: dodge, parry: twinParry, twinParry: parry}[g]
}

// guardAgainst returns the reaction that a foe's attack calls for.
func (c *combatant) guardAgainst(foe *combatant) guard {
	switch {
	case foe.Ranged:
		return dodge
	case c.hasOffHand() && !c.Ranged && !foe.hasOffHand():
		return twinParry
	}
	return parry
}

// reaction returns the pool of a reaction, for a combatant who has lost so many
// dice, and the dice that it costs all later rolls. One whose action is already
// paid for costs nothing.
func (c *combatant) reaction(g guard, lost int, paid bool) (pool dice.Code, cost int, ok bool) {
	pool = c.Parry
	if g == dodge {
		pool = c.Dodge
	}
	if !given(pool) || c.React == NoReaction {
		return dice.Code{}, 0, false
	}
	if g == twinParry {
		pool.Dice++
	}
	if c.React == ExtraAction {
		lost += c.actionPenalty()
		if !paid {
			cost = 1
		}
	}
	pool, ok = shrink(pool, lost+cost)
	return pool, cost, ok
}

// declareSeals declares a seal for each reaction that a member can be called on
// to make, and can make.
func (x *fray) declareSeals(f *sim.Fight, m *member) {
	for _, foe := range x.sides[m.side.Foe()] {
		g := m.guardAgainst(foe.combatant)
		if pool, _, ok := m.reaction(g, 0, false); ok && len(foe.attacks) > 0 && m.seals[g] == 0 {
			m.seals[g], m.guards[g] = f.Seal(), x.diceCache.upTo(pool)
		}
	}
}

// react rolls a reaction if it is the first of its sort and can be made. It
// says whether there is a roll for the attack to meet.
func (m *member) react(t sim.Table, g guard) bool {
	if m.seals[g] == 0 {
		return false
	}
	if t.Sealed(m.seals[g]) {
		return true
	}
	twin := m.seals[g.twin()]
	pool, cost, ok := m.reaction(g, m.diceLost(t), twin != 0 && t.Sealed(twin))
	if !ok {
		return false
	}
	m.hinder(t, cost)
	t.Seal(m.seals[g], guardNames[g], m.guards[g][pool.Dice])
	return true
}

// forget drops the reactions that no attack can meet any more, so that the
// exact way can merge states that differ only in those.
func (m *member) forget(t sim.Table, use Use) {
	for g, seal := range m.seals {
		if seal != 0 && guard(g).use() == use {
			t.Forget(seal)
		}
	}
}
