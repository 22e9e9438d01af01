package d6

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim/dice"
)

// shrink takes dice off a pool, and says whether the 1D is left that any roll needs.
func shrink(pool dice.Code, lost int) (dice.Code, bool) {
	if pool.Dice-lost < 1 {
		return dice.Code{}, false
	}
	return pool.Less(lost), true
}

// A Use is what a pool is rolled for.
type Use int

// The uses.
const (
	MainHand Use = iota // an attack with the main weapon
	OffHand             // an attack with the off-hand weapon
	Dodge
	Parry
)

// String returns the use in words, such as "off hand".
func (u Use) String() string {
	if u < MainHand || u > Parry {
		return fmt.Sprintf("Use(%d)", int(u))
	}
	return [...]string{"main hand", "off hand", "dodge", "parry"}[u]
}

// A Pool is one roll of a fighter's round.
type Pool struct {
	Action int // from 1; for a reaction, how many actions came before it
	Use    Use
	Dice   dice.Code
}

// An Incoming is an attack made on a fighter, which does no harm.
type Incoming struct {
	After int // how many of the fighter's actions come before it
	By    Fighter
}

// Pools lists, in order, the rolls that f makes in a round that it starts
// unhurt, with these attacks coming in between its actions. It uses the
// arithmetic of a fight. A roll with less than 1D is not made, and not listed.
func (f Fighter) Pools(incoming ...Incoming) ([]Pool, error) {
	foes := []Fighter{{}} // a side cannot be empty
	for _, in := range incoming {
		foes = append(foes, in.By)
	}
	for _, foe := range foes {
		if err := spec.Validate([]Fighter{f}, []Fighter{foe}, Rules{}); err != nil {
			return nil, err
		}
	}
	c := f.combatant()
	guards := make([][]guard, c.Actions+1) // by the actions before them
	for _, in := range incoming {
		if in.After < 0 || in.After > c.Actions {
			return nil, fmt.Errorf("an attack comes after action %d: use 0 to %d, the actions declared", in.After, c.Actions)
		}
		guards[in.After] = append(guards[in.After], c.guardAgainst(in.By.combatant()))
	}
	return c.pools(guards), nil
}

func (c *combatant) pools(guards [][]guard) []Pool {
	var pools []Pool
	var rolled [guardCount]bool
	lost := 0
	for action := range guards {
		for _, a := range c.attacks {
			if pool, ok := shrink(a.pool, lost); ok && a.action == action {
				pools = append(pools, Pool{Action: action, Use: a.use, Dice: pool})
			}
		}
		for _, g := range guards[action] {
			if pool, cost, ok := c.reaction(g, lost, rolled[g.twin()]); ok && !rolled[g] {
				pools = append(pools, Pool{Action: action, Use: g.use(), Dice: pool})
				rolled[g], lost = true, lost+cost
			}
		}
	}
	return pools
}
