package bx

import (
	"cmp"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx/internal/class"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/trait"
)

// A Fighter is a character or a monster. Only HP is required: the rest of the
// zero value is a first-level fighter in clothing who deals 1d6.
type Fighter struct {
	Name string
	HP   dice.Expr // rolled for each fight; dice.Number(10) is a fixed total

	Level int // as a fighter, from 1 to 15
	THAC0 int // in place of Level; it may be below 0

	ZeroTHAC0 bool // a THAC0 of 0, which that field takes for none given

	Armor  Armor // without the shield
	Shield bool  // armour class better by 1

	Str int // added to melee attack and damage
	Hit int // added to attack

	Weapon  Weapon
	OffHand Weapon // makes a two-weapon fighter

	// A two-weapon fighter has at most one of these, and strikes without any.
	Stance  Stance
	ParryAt *int   // parry at or below this many hit points, as in new(4)
	Twice   *Twice // attack with each weapon, and take no stance

	// BreakAt keeps a shield or off-hand weapon from being given up until hit
	// points are at or below it. If nil, it is given up at the first chance.
	BreakAt *int

	Slow      bool // acts after all who are not
	Missile   bool // shoots: no Str, and the attack cannot be parried or cancelled
	Surprised bool // the whole side loses round 1

	Traits     trait.Set
	Morale     int // from 2 to 12: flees on a higher roll of 2d6, under [Rules.Morale]
	sim.Values     // for the keys of house rules

	Count     int       // how many of this fighter; 0 means 1
	CountDice dice.Expr // in place of Count: rolled for each fight, for at least 1
	Target    sim.Targeting
}

// Twice is the modifier to the attack with each weapon.
type Twice struct{ Main, Off int }

// thac0 returns the roll that hits armour class 0.
func (f *Fighter) thac0() int {
	if f.givesTHAC0() {
		return f.THAC0
	}
	return class.Fighter.THAC0(f.Level)
}

func (f *Fighter) givesTHAC0() bool { return f.THAC0 != 0 || f.ZeroTHAC0 }

func (f *Fighter) twoWeapons() bool { return f.OffHand.given() && !f.OffHand.none }

func (f *Fighter) shoots() bool { return f.Missile || f.Weapon.missile }

// check refuses what the rules forbid.
func (f Fighter) check() error {
	switch {
	case f.HP.Max() < 1 || f.HP.Max() > sim.MaxHP:
		return keys.Refuse("hp", "hp=%v is out of range: hit points run from 1 to %d", f.HP, sim.MaxHP)
	case f.Armor%point != 0:
		return keys.Refuse("ac", "Armor is the bare number %d: write bx.AC(%[1]d), or bx.AAC(%[1]d) if it is ascending", int(f.Armor))
	case f.Level != 0 && f.givesTHAC0():
		return keys.Refuse("level", "thac0 and level cannot both be given: keep one")
	case f.Shield && f.Weapon.twoHanded:
		return keys.Refuse("shield", "a shield cannot go with weapon=%v, which is two-handed: drop one", f.Weapon)
	case f.twoWeapons():
		return cmp.Or(f.checkTwoWeapons(), traits.Check(&f))
	}
	if ways := f.ways(); len(ways) > 0 {
		return keys.Refuse(ways[0], "%s needs a second weapon: add one, such as offhand=dagger", ways[0])
	}
	return traits.Check(&f)
}

func (f *Fighter) checkTwoWeapons() error {
	switch {
	case f.Shield:
		return keys.Refuse("offhand", "offhand cannot go with shield, which takes the same hand: drop one")
	case f.Weapon.twoHanded:
		return keys.Refuse("offhand", "offhand cannot go with weapon=%v, which is two-handed: drop one", f.Weapon)
	case f.OffHand.twoHanded:
		return keys.Refuse("offhand", "offhand=%v is two-handed: give a one-handed weapon", f.OffHand)
	case f.shoots():
		return keys.Refuse("offhand", "offhand cannot go with missile: drop one")
	case len(f.Weapon.attacks) > 1:
		return keys.Refuse("offhand", "offhand cannot go with the several attacks of weapon=%v: drop it, or give one attack", f.Weapon)
	case len(f.OffHand.attacks) > 1:
		return keys.Refuse("offhand", "offhand=%v is several attacks: give one weapon", f.OffHand)
	}
	if ways := f.ways(); len(ways) > 1 {
		return keys.Refuse(ways[1], "%s and %s cannot both be given: keep one", ways[0], ways[1])
	}
	return nil
}

// ways names the keys given that say how to use two weapons.
func (f *Fighter) ways() []string {
	var given []string
	if f.Stance != 0 {
		given = append(given, "stance")
	}
	if f.ParryAt != nil {
		given = append(given, "parry-at")
	}
	if f.Twice != nil {
		given = append(given, "twice")
	}
	return given
}
