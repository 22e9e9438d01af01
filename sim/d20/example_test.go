package d20_test

import (
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/dice"
)

func Example() {
	knight := d20.Fighter{HP: dice.Number(30), AC: new(18), BAB: new(6), Str: 3, Weapon: d20.Greatsword}
	ranger := knight
	ranger.Weapon, ranger.OffHand = d20.Longsword, []d20.Weapon{d20.ShortSword}

	exact := engine.Options{Settings: engine.Settings{Method: engine.Exact}}
	result, err := engine.Run(context.Background(), d20.Duel{A: ranger, B: knight}, exact)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("two swords beat a greatsword %.1f%% of the time\n", 100*result.Exact.AWins)
	// Output: two swords beat a greatsword 30.9% of the time
}

func ExampleFighter_Attacks() {
	ranger := d20.Fighter{
		HP: dice.Number(60), BAB: new(11), Str: 4,
		Weapon: d20.Longsword, OffHand: []d20.Weapon{d20.ShortSword}, Routine: d20.BestRoutine,
	}
	attacks, err := ranger.Attacks(d20.Fighter{HP: dice.Number(60), AC: new(20)})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, a := range attacks {
		fmt.Printf("weapon %d at %+d, after a penalty of %d\n", a.Weapon, a.Bonus, a.Penalty)
	}
	// Output:
	// weapon 0 at +13, after a penalty of 2
	// weapon 0 at +13, after a penalty of 2
	// weapon 0 at +8, after a penalty of 2
	// weapon 1 at +1, after a penalty of 4
}
