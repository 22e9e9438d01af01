// Package multiweapon is the built-in study multi-weapon.
package multiweapon

import (
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d20"
)

// Study gives the study. Any house rules are on in all its fights, to show
// which of the text's claims they would upset.
func Study(house ...sim.HouseRule[d20.Fighter]) scenarios.Study {
	return scenarios.Study{Name: "multi-weapon", System: d20.System(house...)}
}
