package report_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots/report"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
)

func ExampleWriteAnswer() {
	duel, err := bx.System().Parse("name=Ana hp=8", "name=Bo hp=10")
	if err != nil {
		log.Fatal(err)
	}
	answer, err := ask.Balance{Duel: duel, Vary: "a.hp=5..15"}.Run(context.Background(), engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var page strings.Builder
	if err := report.WriteAnswer(&page, answer, report.Origin{Command: "go run ."}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(page.String(), "The fight is exactly fair at a.hp=10."))
	// Output: true
}
