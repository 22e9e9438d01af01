package fifth

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A Fighter needs HP, AC and a Weapon.
type Fighter struct {
	Name string
	HP   dice.Expr
	AC   int
	Init int // added to initiative

	Proficiency int // added to attack
	Modifier    int // of the ability used: added to attack and damage

	Weapon, OffHand Weapon
	Attacks         int  // with the main hand; 0 means 1
	Style           bool // the off hand adds Modifier to damage too

	Advantage, Disadvantage bool // on all of this fighter's attacks
	Reckless                Recklessness

	Count  int // how many of this fighter; 0 means 1
	Target sim.Targeting
}

// Rules are the optional rules.
type Rules struct{ House []sim.HouseRule[Fighter] }

// Recklessness says when a fighter takes advantage for a turn, at the price of
// granting it to foes until the next.
type Recklessness int

// When to be reckless.
const (
	Off Recklessness = iota
	On
	Best // whichever gives the best score, turn by turn
)

// A Weapon is what one hand holds.
type Weapon int

// The weapons.
const (
	None Weapon = iota
	Dagger
	Shortsword
	Longsword
	Greatsword
)

var weaponDice = [...]dice.Expr{
	Dagger: dice.D(1, 4), Shortsword: dice.D(1, 6), Longsword: dice.D(1, 8), Greatsword: dice.D(2, 6),
}

func (w Weapon) dice() dice.Expr { return weaponDice[w] }

func (w Weapon) light() bool { return w == Dagger || w == Shortsword }
