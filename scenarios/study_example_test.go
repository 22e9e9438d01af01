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
	ranger := bx.Fighter{Weapon: bx.Sword, OffHand: bx.Dagger, HP: dice.Number(6), Armor: bx.Leather}
	knight := bx.Fighter{Weapon: bx.TwoHandedSword, HP: dice.Number(6), Armor: bx.Leather}
	study := scenarios.Study{Name: "stances", Claims: []scenarios.Claim{{
		Says:    "A dagger makes up for the smaller sword",
		Measure: scenarios.Score(bx.Duel{A: ranger, B: knight}),
		Want:    scenarios.Fair(),
	}}}

	results, err := scenarios.Verify(context.Background(), engine.Options{}, study)
	if err != nil {
		log.Fatal(err)
	}
	finding := results.Studies[0].Findings[0]
	fmt.Println(finding.Headline)
	fmt.Println(finding.Text)
	// Output:
	// “A dagger makes up for the smaller sword” is refuted: 56.0%
	// The claim “A dagger makes up for the smaller sword” is refuted. Wanted 45% to 55%; found 56.0%.
}
