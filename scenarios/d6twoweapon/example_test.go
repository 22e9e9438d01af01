package d6twoweapon_test

import (
	"fmt"

	"github.com/riposte-sim/riposte/scenarios/d6twoweapon"
)

// A study is plain data. Pass it to scenarios.Run, or take one of its duels.
func ExampleStudy() {
	study := d6twoweapon.Study()
	fmt.Println(study.Name)
	fmt.Println(study.Duels[0].Name)
	// Output:
	// d6-two-weapon
	// At 7D: pair against one attack, a wild 1 counts
}
