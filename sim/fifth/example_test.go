package fifth_test

import (
	"context"
	"fmt"
	"log"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
)

// At +5 to hit for 1d12+3, trading -5 for +10 still pays against AC 16.
func Example() {
	target := fifth.Fighter{HP: dice.Number(30), AC: new(16), Weapon: fifth.None}
	for _, power := range []fifth.Use{fifth.Off, fifth.On} {
		hero := fifth.Fighter{HP: dice.Number(12), Level: 1, Mod: 3, Weapon: fifth.Named("greataxe"), Power: power}
		result, err := engine.Run(context.Background(), fifth.Duel{A: hero, B: target}, engine.Options{Settings: engine.Settings{Method: engine.Exact}})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%.3f\n", result.FirstRound.Exact.A.Damage)
	}
	// Output:
	// 5.075
	// 5.200
}
