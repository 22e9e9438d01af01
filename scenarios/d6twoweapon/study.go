// Package d6twoweapon is the built-in study d6-two-weapon.
package d6twoweapon

import (
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d6"
)

// Study gives the study. Any house rules are on in all its fights, to show
// which of the text's claims they would upset.
func Study(house ...sim.HouseRule[d6.Fighter]) scenarios.Study {
	return scenarios.Study{Name: "d6-two-weapon", System: d6.System(house...)}
}
