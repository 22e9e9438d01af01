package d6

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Fighter is a character or a creature. The zero value has 2D in everything,
// punches once in a round, and neither dodges nor parries. Write 4D+2 as
// dice.Code{Dice: 4, Pips: 2}.
type Fighter struct {
	Name string

	Skill    dice.Code // to attack with the main hand
	OffSkill dice.Code // with the off hand; Skill if not given
	Dodge    dice.Code // against ranged attacks; no reaction if not given
	Parry    dice.Code // against melee attacks; no reaction if not given

	Strength   dice.Code
	Perception dice.Code
	Armor      dice.Code // added to Strength against damage

	Weapon  Weapon
	OffHand Weapon
	Ranged  bool // the weapons are ranged, as a blaster always is

	// The number to hit when there is no reaction, as in new(15). If nil it is
	// the named weapon's; else 10 for the main hand, and the same for the other.
	Difficulty, OffDifficulty *int

	Actions      int // declared in each round; 0 means 1
	Moves        int // opening actions that are spent on something else
	Pair         Pairing
	Ambidextrous bool // a pair costs 1D, not 2D
	React        React

	sim.Values // for the keys of house rules

	Count  int // how many of this fighter; 0 means 1
	Target sim.Targeting
}

// A combatant is a Fighter with its defaults filled in, and its attacks.
type combatant struct {
	Fighter
	attacks []attack
}

var average = dice.Code{Dice: 2}

func (f Fighter) combatant() *combatant {
	f.Skill, f.Strength, f.Perception = cmp.Or(f.Skill, average), cmp.Or(f.Strength, average), cmp.Or(f.Perception, average)
	f.OffSkill = cmp.Or(f.OffSkill, f.Skill)
	f.Weapon = cmp.Or(f.Weapon, StrengthPlus(dice.Code{}))
	f.Ranged = f.Ranged || f.Weapon.blaster || f.OffHand.blaster
	f.Actions = max(1, f.Actions)
	c := &combatant{Fighter: f}
	c.attacks = c.declare()
	return c
}

func (f *Fighter) hasOffHand() bool { return f.OffHand.base != unset && f.OffHand.base != noWeapon }

// check refuses what the rules forbid.
func (f Fighter) check() error {
	actions := max(1, f.Actions)
	switch {
	case f.Moves > actions:
		return keys.Refuse("moves", "moves=%d is more than actions=%d: raise actions, which counts the moves too", f.Moves, actions)
	case f.Pair.last() > actions:
		return keys.Refuse("pair", "pair=%v names an action beyond actions=%d: raise actions, or pair an earlier one", f.Pair, actions)
	case f.hasOffHand():
		return f.checkTwoWeapons()
	case f.Pair.last() > 0:
		return keys.Refuse("pair", "pair=%v needs a second weapon: add one, such as offhand=knife", f.Pair)
	}
	return nil
}

func (f *Fighter) checkTwoWeapons() error {
	main, off := f.Weapon, f.OffHand
	switch {
	case main.base == noWeapon:
		return keys.Refuse("offhand", "offhand cannot go with weapon=none, which makes no attack: give a main weapon")
	case main.twoHanded || off.twoHanded:
		return keys.Refuse("offhand", "a blaster-rifle takes both hands and cannot be paired: drop offhand, or take a blaster-pistol")
	case main.name != "" && off.name != "" && main.blaster != off.blaster:
		return keys.Refuse("offhand", "offhand=%v cannot go with weapon=%v: give two ranged weapons, or two for melee", off, main)
	}
	return nil
}

// meleeNotes names a bare damage code that is taken for a melee weapon, where a
// reaction makes that matter. Such a code is usually meant as a blaster's.
func meleeNotes(fighters []Fighter, _ Rules) (notes []string) {
	for i, f := range fighters {
		others := slices.Concat(fighters[:i], fighters[i+1:])
		reacts := slices.ContainsFunc(others, func(other Fighter) bool { return given(other.Dodge) || given(other.Parry) })
		if !reacts || f.Weapon.base != fixed || f.Ranged || f.Weapon.blaster || f.OffHand.blaster {
			continue
		}
		note := fmt.Sprintf("weapon=%v is a melee weapon, which is parried and not dodged: add ranged if it shoots", f.Weapon)
		if !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}
