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
	Morale        bool // sides check morale, and those who have the key may flee

	House []sim.HouseRule[Fighter] // applied in order
}

// constant writes a value in Go, given the names of its type's constants.
func constant[T ~int](value T, typeName string, names ...string) string {
	if value < 0 || int(value) >= len(names) || names[value] == "" {
		return fmt.Sprintf("bx.%s(%d)", typeName, int(value))
	}
	return "bx." + names[value]
}
