package houserules_test

import (
	"context"
	"fmt"
	"log"

	"github.com/riposte-sim/riposte/docs/examples/houserules"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// The mean of an exploding d6 is 4.2, and this attack hits 11 times in 20.
func Example() {
	fighter := bx.Fighter{HP: dice.Number(10)}
	duel := bx.Duel{A: fighter, B: fighter}
	duel.Rules.House = []sim.HouseRule[bx.Fighter]{houserules.Exploding[bx.Fighter]()}

	result, err := engine.Run(context.Background(), duel, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4f damage a round\n", result.FirstRound.Exact.A.Damage)
	// Output: 2.3100 damage a round
}
