package fifth

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/trait"
)

var traits = &trait.Game[Fighter]{
	Set:     func(f *Fighter) *trait.Set { return &f.Traits },
	Target:  func(f *Fighter) sim.Targeting { return f.Target },
	Attacks: (*Fighter).attacks,

	Saves:      abilities,
	HalfOnSave: true,

	Effects: []trait.Effect{trait.Prone, trait.Paralyse, trait.Petrify},
	Inflict: inflict,
	Dying:   condition{Name: dying},
}
