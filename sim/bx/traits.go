package bx

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/trait"
)

var traits = &trait.Game[Fighter]{
	Set:     func(f *Fighter) *trait.Set { return &f.Traits },
	Target:  func(f *Fighter) sim.Targeting { return f.Target },
	Attacks: (*Fighter).attacks,

	Saves:       saveNames,
	FixedSaves:  true,
	RoundRegen:  true,
	OwnSurprise: true,

	Effects: []trait.Effect{trait.Poison, trait.Paralyse, trait.Petrify, trait.Drain, trait.DoubleDrain},
	Level:   (*Fighter).levelToDrain,
	Drained: func(f *Fighter, lost int) int {
		level := f.levelToDrain()
		return thac0s[tier(level)] - thac0s[tier(level-lost)]
	},
}

// levelToDrain returns the fighter's level, or else the lowest at which a fighter
// attacks as well.
func (f *Fighter) levelToDrain() int {
	if f.Level != 0 {
		return f.Level
	}
	if i := slices.IndexFunc(thac0s[:], func(thac0 int) bool { return thac0 <= f.thac0() }); i >= 0 {
		return 3*i + 1
	}
	return maxLevel
}
