package fifth

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// The types that every rule is written in.
type (
	hooks     = sim.Hooks[Fighter]
	combatant = sim.Combatant[Fighter]
	attack    = sim.Attack[Fighter]
	condition = sim.Condition[Fighter]
)

// A rule is played on hooks, for the fighters that have it.
type rule struct {
	name  string // of its steps in the log
	has   func(*Fighter) bool
	hooks func(f *sim.Fight, me combatant) hooks
}

// ownRules returns the traits and rules that a fight of these fighters needs.
func ownRules(fighters []Fighter, _ Rules) []sim.HouseRule[Fighter] {
	needed := traits.Rules(fighters)
	for _, r := range []rule{advantage, pack, bless, reckless, power, sneak, smite, graze, vex, sap, topple, deathSaves} {
		if !slices.ContainsFunc(fighters, func(f Fighter) bool { return r.has(&f) }) {
			continue
		}
		needed = append(needed, sim.HouseRule[Fighter]{Name: r.name, Hooks: func(f *sim.Fight, me combatant) hooks {
			if !r.has(me.Fighter) {
				return hooks{}
			}
			return r.hooks(f, me)
		}})
	}
	return needed
}

// withWeapon reports whether an attack is made with the main weapon.
func withWeapon(a attack) bool { return a.Number < a.By.Fighter.mainAttacks() }
