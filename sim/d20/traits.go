package d20

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/trait"
)

var traits = &trait.Game[Fighter]{
	Set:    func(f *Fighter) *trait.Set { return &f.Traits },
	Target: func(f *Fighter) sim.Targeting { return f.Target },
	Attacks: func(f *Fighter) int {
		c := f.combatant()
		return len(c.slots()) + len(c.listed)
	},

	Saves: saveNames,

	Effects: []trait.Effect{trait.Poison, trait.Paralyse, trait.Petrify, trait.Drain, trait.DoubleDrain},
	// A fighter's level is its base attack bonus.
	Level:   func(f *Fighter) int { return max(1, orElse(f.BAB, 1)) },
	Drained: func(_ *Fighter, lost int) int { return -lost },
}

// ownRules returns the rules on hooks that a fight of these fighters needs.
func ownRules(fighters []Fighter, _ Rules) []sim.HouseRule[Fighter] {
	rules := traits.Rules(fighters)
	if slices.ContainsFunc(fighters, func(f Fighter) bool { return f.DR > 0 }) {
		rules = slices.Insert(rules, 0, damageReduction)
	}
	if anySurprises(fighters) {
		rules = slices.Insert(rules, 0, flatUntilActing) // before any trait that spends the turn
	}
	return rules
}
