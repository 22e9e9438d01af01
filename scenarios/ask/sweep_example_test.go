package ask_test

import (
	"context"
	"fmt"
	"log"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/bx"
)

func ExampleSweep() {
	duel, err := bx.System().Parse("hp=1", "hp=1")
	if err != nil {
		log.Fatal(err)
	}
	result, err := ask.Sweep{Duel: duel, Vary: []string{"a.hit=0..4:2"}}.Run(context.Background(), engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, cell := range result.Cells {
		score, _ := cell.Score()
		fmt.Println(cell.At["a.hit"], wording.ChanceEstimate(score))
	}
	// Output:
	// 0 50.0%
	// 2 55.9%
	// 4 61.3%
}
