// Package doubletrouble is the built-in study double-trouble.
package doubletrouble

import (
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
)

// Study gives the study. Any house rules are on in all its fights, to show
// which of the text's claims they would upset.
func Study(house ...sim.HouseRule[bx.Fighter]) scenarios.Study {
	return scenarios.Study{Name: "double-trouble", System: bx.System(house...)}
}
