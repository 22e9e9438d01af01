package bx

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx/internal/class"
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
		return class.Fighter.THAC0(level) - class.Fighter.THAC0(level-lost)
	},
}

// levelToDrain returns the fighter's level, or else the lowest at which a fighter
// attacks as well.
func (f *Fighter) levelToDrain() int {
	if f.Level != 0 {
		return f.Level
	}
	for level := 1; level < maxLevel; level++ {
		if class.Fighter.THAC0(level) <= f.thac0() {
			return level
		}
	}
	return maxLevel
}
