package bx_test

import (
	"context"
	"fmt"
	"log"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

func Example() {
	duel := bx.Duel{
		A: bx.Fighter{HP: dice.Number(10), Armor: bx.Leather, Weapon: bx.Sword, OffHand: bx.Dagger},
		B: bx.Fighter{HP: dice.Number(10), Armor: bx.Leather, Weapon: bx.TwoHandedSword},
	}
	for _, duel.Rules.NoSlow = range []bool{false, true} {
		result, err := engine.Run(context.Background(), duel, engine.Options{Settings: engine.Settings{Method: engine.Exact}})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("two weapons win %.1f%%\n", 100*result.Exact.AWins)
	}
	// Output:
	// two weapons win 51.6%
	// two weapons win 45.1%
}

func ExampleSystem() {
	side, err := bx.System().ParseSide("Marsh adder: AC 6 [13], HD 2, Att 1 × bite (1d4 + poison) count=3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(side)
	fmt.Println(side.Warnings()[0])
	// Output:
	// name="Marsh adder" hp=2d8 thac0=18 ac=6 weapon=1d4 count=3 on-hit=poison
	// "poison" is taken to kill, unless the victim saves against death
}
