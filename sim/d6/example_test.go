package d6_test

import (
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

func Example() {
	marshal := d6.Fighter{
		Skill: dice.Code{Dice: 7}, Dodge: dice.Code{Dice: 6}, Strength: dice.Code{Dice: 3},
		Weapon: d6.BlasterPistol,
	}
	gunslinger := marshal
	gunslinger.OffHand = d6.BlasterPistol

	exact := engine.Options{Settings: engine.Settings{Method: engine.Exact}}
	result, err := engine.Run(context.Background(), d6.Duel{A: gunslinger, B: marshal}, exact)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("two pistols beat one %.1f%% of the time\n", 100*result.Exact.AWins)
	// Output: two pistols beat one 47.4% of the time
}

// Jax fires one pistol and then both, and dodges the return fire.
func ExampleFighter_Pools() {
	jax := d6.Fighter{
		Skill: dice.Code{Dice: 7}, Dodge: dice.Code{Dice: 6},
		Weapon: d6.BlasterPistol, OffHand: d6.BlasterPistol,
		Actions: 2, Pair: d6.OnActions(2),
	}
	pools, err := jax.Pools(d6.Incoming{After: 2, By: d6.Fighter{Weapon: d6.BlasterRifle}})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, p := range pools {
		fmt.Println(p.Action, p.Use, p.Dice)
	}
	// Output:
	// 1 main hand 6D
	// 2 main hand 4D
	// 2 off hand 4D
	// 2 dodge 4D
}
