package bench

import (
	"fmt"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

// madeUpMonster returns one of a bestiary in which most have few hit dice, half
// have an ability, and hit points are rolled.
func madeUpMonster(i int) string {
	hitDice := []int{1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 10, 14}[i%13]
	weapon := []string{"1d6", "1d8", "1d3/1d3/1d6", "2d6", "1d6/1d6/2d8"}[i%5]
	ability := []string{"on-hit=poison", "", "on-hit=paralysis", "", "regen=3", "", "blast=hp blasts=3", "", "needs=magic", "", ""}[i%11]
	return fmt.Sprintf("hp=%dd8 thac0=%d ac=%d weapon=%s %s", hitDice, max(10, 20-hitDice), 8-i%7, weapon, ability)
}

// Rates 200 monsters on two workers. The budget is 10 s of wall time, on two idle cores.
func BenchmarkBudgetRate(b *testing.B) {
	q := ask.Rate{System: bx.System()}
	read := func(text string) keys.Side {
		side, err := q.System.ParseSide(text)
		if err != nil {
			b.Fatal(err)
		}
		return side
	}
	q.Against = read("hp=1d8 ac=4 weapon=sword")
	for i := range 200 {
		q.Entrants = append(q.Entrants, read(madeUpMonster(i)))
	}
	b.ReportMetric(cpuSeconds(b, func() {
		if _, err := q.Run(b.Context(), engine.Options{Workers: 2}); err != nil {
			b.Fatal(err)
		}
	}), "CPU-s/op")
}
