package doubletrouble_test

import (
	"fmt"

	"github.com/riposte-sim/riposte/scenarios/doubletrouble"
)

// A study is plain data. Pass it to scenarios.Run, or take one of its duels.
func ExampleStudy() {
	study := doubletrouble.Study()
	fmt.Println(study.Name)
	fmt.Println(study.Duels[0].Name)
	// Output:
	// double-trouble
	// Against a sword alone: basic rule, strike
}
