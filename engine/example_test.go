package engine_test

import (
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/bx"
)

func ExampleRun() {
	duel, err := bx.System().Parse("hp=10 ac=7 weapon=sword offhand=dagger", "hp=10 ac=7 weapon=1d10")
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := engine.Run(context.Background(), duel, engine.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("exactly %.4f, in %.2f rounds\n", result.Exact.AWins, result.Exact.MeanRounds)
	fmt.Printf("%.2f in %d fights\n", result.Simulated.AWins.Value, result.Simulated.Fights)
	// Output:
	// exactly 0.4510, in 3.78 rounds
	// 0.45 in 1000000 fights
}
