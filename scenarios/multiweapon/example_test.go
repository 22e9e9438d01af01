package multiweapon_test

import (
	"fmt"

	"github.com/riposte-sim/riposte/scenarios/multiweapon"
)

// A study is plain data. Pass it to scenarios.Run, or take one of its duels.
func ExampleStudy() {
	study := multiweapon.Study()
	fmt.Println(study.Name)
	fmt.Println(study.Duels[0].Name)
	// Output:
	// multi-weapon
	// Against a greatsword: longsword alone, usual routine
}
