package bx

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim"
)

// Rules are the optional rules. The zero value is the base game with stances.
type Rules struct {
	OffHandDamage OffHandDamage
	Crit          Crit
	Sacrifice     Sacrifice
	Sunder        bool // a shield bearer cancels a melee hit by losing the shield
	NoSlow        bool // nobody is slow
	RerollTies    bool // tied initiative is rolled again, so sides never act at once
	RollSurprise  bool // each side is also surprised on 1 or 2 of a d6

	House []sim.HouseRule[Fighter]
}

// A Stance is how a two-weapon fighter spends a round. The zero value strikes.
type Stance int

// The stances.
const (
	Strike Stance = iota + 1 // +1 to hit
	Parry                    // armour class better by 1 against melee
	Best                     // whichever gives the best score, round by round
)

// OffHandDamage says whether a striker's exact hit deals the off-hand weapon's
// damage. A hit is exact when the natural roll is just what was needed.
type OffHandDamage int

// The readings of off-hand damage.
const (
	OffHandOff    OffHandDamage = iota
	OffHandOn                   // unless the hit needed a 20
	OffHandStrict               // even then
)

// Crit says what a striker's natural 20 deals.
type Crit int

// The readings of a critical hit.
const (
	CritOff  Crit = iota
	CritSum       // both weapons' damage
	CritBest      // the higher of the two
)

// Sacrifice says which melee hits a parrier cancels by losing the off-hand weapon.
type Sacrifice int

// The readings of a sacrifice.
const (
	SacrificeOff Sacrifice = iota
	SacrificeExact
	SacrificeAny
)

// GoString gives the stance as it is written in Go.
func (s Stance) GoString() string { return constant(s, "Stance", "", "Strike", "Parry", "Best") }

// GoString gives the rule as it is written in Go.
func (o OffHandDamage) GoString() string {
	return constant(o, "OffHandDamage", "OffHandOff", "OffHandOn", "OffHandStrict")
}

// GoString gives the rule as it is written in Go.
func (c Crit) GoString() string { return constant(c, "Crit", "CritOff", "CritSum", "CritBest") }

// GoString gives the rule as it is written in Go.
func (s Sacrifice) GoString() string {
	return constant(s, "Sacrifice", "SacrificeOff", "SacrificeExact", "SacrificeAny")
}

func constant[T ~int](value T, typeName string, names ...string) string {
	if value < 0 || int(value) >= len(names) || names[value] == "" {
		return fmt.Sprintf("bx.%s(%d)", typeName, int(value))
	}
	return "bx." + names[value]
}
