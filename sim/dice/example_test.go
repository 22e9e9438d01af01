package dice_test

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim/dice"
)

func Example() {
	damage := dice.Of("2–8").Plus(1)
	odds := damage.Distribution()
	fmt.Printf("%v averages %v, and gives 9 with chance %v\n", damage, damage.Mean(), odds.P[9-odds.Min])
	// Output: 2d4+1 averages 6, and gives 9 with chance 0.0625
}

func ExampleBest() {
	advantage := dice.Best(dice.D(1, 20), dice.D(1, 20))
	fmt.Printf("%v averages %.3f\n", advantage, advantage.Mean())
	// Output: best(1d20,1d20) averages 13.825
}

func ExampleCode() {
	strength, blade := dice.Code{Dice: 3, Pips: 2}, dice.Code{Dice: 1, Pips: 2}
	damage := strength.Add(blade).Roll(dice.WildAdd)
	fmt.Printf("%v averages %.1f\n", damage, damage.Mean())
	// Output: wild(5D+1) averages 19.2
}

func ExampleExpr_RerollOnce() {
	hit := dice.Of("2d6+1d4+4").RerollOnce(2)
	critical := hit.RepeatDice(2)
	fmt.Printf("%v averages %.2f\n", hit, hit.Mean())
	fmt.Printf("%v averages %.2f\n", critical, critical.Mean())
	// Output:
	// 2d6ro<=2+1d4ro<=2+4 averages 15.33
	// 4d6ro<=2+2d4ro<=2+4 averages 26.67
}
