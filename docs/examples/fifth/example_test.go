package fifth_test

import (
	"context"
	"fmt"
	"log"

	"github.com/riposte-sim/riposte/docs/examples/fifth"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Each sword hits 1 - 0.4² = 84% of the time, and is critical 1 - 0.95² = 9.75%.
// So the two deal 0.84 × (6.5 + 3.5) + 2 × 0.0975 × 3.5.
func Example() {
	ranger := fifth.Fighter{
		HP: dice.Number(20), AC: 14, Proficiency: 2, Modifier: 3,
		Weapon: fifth.Shortsword, OffHand: fifth.Shortsword, Advantage: true,
	}
	mirror := fifth.Battle{A: []fifth.Fighter{ranger}, B: []fifth.Fighter{ranger}}

	result, err := engine.Run(context.Background(), mirror, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4f damage a round\n", result.FirstRound.Exact.A.Damage)
	// Output: 9.0825 damage a round
}
