package sim_test

import (
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Pistols at dawn: each fires in turn, and hits on 5 or 6.
func Example() {
	d6 := dice.D(1, 6)
	var fight sim.Fight
	for _, side := range []sim.Side{sim.A, sim.B} {
		me := fight.Join(side, "", dice.Number(1))
		fight.EachRound(fight.Action(me, "fires", func(t sim.Table) {
			if t.Roll("to hit", d6).AtLeast(5) {
				t.Hurt(t.Target(me, sim.First), 1)
			}
		}))
	}

	result, err := engine.Run(context.Background(), &fight, engine.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("Firing first wins %.0f%% of duels.\n", 100*result.Exact.AWins)
	// Output: Firing first wins 60% of duels.
}
