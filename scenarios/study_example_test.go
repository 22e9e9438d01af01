package scenarios_test

import (
	"context"
	"fmt"
	"log"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

func ExampleVerify() {
	duelist := bx.Fighter{HP: dice.Number(6), Armor: bx.Leather, Weapon: bx.Sword, OffHand: bx.Dagger}
	swordsman := bx.Fighter{HP: dice.Number(6), Armor: bx.Leather, Weapon: bx.TwoHandedSword}
	study := scenarios.Study{Name: "stances", Claims: []scenarios.Claim{{
		Says:    "Striking is as strong as a two-handed sword",
		Measure: scenarios.Score(bx.Duel{A: duelist, B: swordsman}),
		Want:    scenarios.Fair(),
	}}}

	results, err := scenarios.Verify(context.Background(), engine.Options{}, study)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(results.Studies[0].Findings[0].Text)
	// Output: The claim “Striking is as strong as a two-handed sword” is refuted. Wanted 45% to 55%; found 56.0%.
}
