package fifth

import (
	"github.com/riposte-sim/riposte/sim/dice"
)

// A Style is a fighting style that changes dice. Those that add a number, such as
// duelling or defence, go in Plus and AC.
type Style int

// The styles.
const (
	NoStyle         Style = iota
	TwoWeapon             // the off hand adds Mod to its damage
	GreatWeapon           // each die of Weapon that shows 1 or 2 is rolled again, once
	GreatWeapon2024       // each such die counts as 3
)

var styleNames = []string{"none", "two-weapon", "great-weapon", "great-weapon-2024"}

// GoString returns the style as it is written in Go.
func (s Style) GoString() string {
	return constant(s, "NoStyle", "TwoWeapon", "GreatWeapon", "GreatWeapon2024")
}

func (s Style) weaponDice(weapon dice.Expr) dice.Expr {
	switch s {
	case GreatWeapon:
		return weapon.RerollOnce(2)
	case GreatWeapon2024:
		return weapon.MinFace(3)
	}
	return weapon
}

func (s Style) offHandModifier(mod int) int {
	if s == TwoWeapon {
		return mod
	}
	return min(0, mod)
}
