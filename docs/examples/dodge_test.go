package main

import (
	"context"
	"fmt"
	"log"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// An assassin wins only if two stabs both reach one dodge, which happens
// (1 + 4 + 9 + 16 + 25 + 36) / 216 of the time.
func Example_seal() {
	d6 := dice.D(1, 6)
	f := new(sim.Fight)
	assassin, ogre := f.Join(sim.A, "Assassin", dice.Number(1)), f.Join(sim.B, "Ogre", dice.Number(2))

	dodge := f.Seal()
	stab := f.Action(assassin, "stabs", func(t sim.Table) {
		if !t.Sealed(dodge) {
			t.Seal(dodge, "dodge", d6)
		}
		if t.Meets("to hit", d6, dodge, 0) {
			t.Hurt(ogre, 1)
		}
	})
	f.EachRound(stab, stab, f.Action(ogre, "stamps", func(t sim.Table) { t.Hurt(assassin, 1) }))

	result, err := engine.Run(context.Background(), f, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4f in 216\n", 216*result.Exact.AWins)
	// Output: 91.0000 in 216
}
