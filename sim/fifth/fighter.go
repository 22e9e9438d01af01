package fifth

import (
	"cmp"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/trait"
)

// A Fighter is a character or a monster. Only HP is required: the rest of the
// zero value has AC 10, and attacks once at +0 for 1d6. Where 0 is a value and
// not the default, a field is set as in AC: new(18).
type Fighter struct {
	Name string
	HP   dice.Expr // rolled for each fight; dice.Number(30) is a fixed total
	AC   *int
	Init int // modifier to initiative

	Level int   // gives the proficiency bonus; 0 gives none
	Mod   int   // ability modifier, to attack and damage
	Hit   []int // further modifier to attack: one for all, or one for each attack
	Plus  int   // further modifier to damage

	Weapon  Weapon
	Attacks int    // how often Weapon is used in a turn; 0 means 1
	OffHand Weapon // one more attack, last
	Style   Style
	Mastery Mastery // of Weapon
	Crit    int     // the lowest natural roll that is a critical hit; 0 means 20

	Advantage, Disadvantage bool // on every attack
	Bless                   bool // adds 1d4 to attack rolls and saves
	Pack                    bool // has advantage while another of its side stands

	Reckless Use // advantage on its attacks, and on attacks against it
	Power    Use // -5 to hit and +10 damage, with Weapon

	Extra   dice.Expr // added to every hit
	Sneak   dice.Expr // added to the first hit of each turn
	Smite   dice.Expr // added to a hit, while a smite is left
	Smites  *int      // 1 if nil
	SmiteOn SmiteOn

	DeathSaves bool // is dying, not dead, at 0 hit points

	Traits     trait.Set
	sim.Values // for the keys of house rules

	Count     int       // how many of this fighter; 0 means 1
	CountDice dice.Expr // in place of Count: rolled for each fight, for at least 1
	Target    sim.Targeting
}

// A Use says when an option is taken.
type Use int

// The uses.
const (
	Off  Use = iota
	On       // always
	Best     // when that gives the best score
)

var useNames = []string{"off", "on", "best"}

// GoString returns the value as it is written in Go.
func (u Use) GoString() string { return constant(u, "Off", "On", "Best") }

// decider returns a function that reports whether an option is taken now.
func (u Use) decider(f *sim.Fight, who sim.Who, key string) func(sim.Table) bool {
	if u != Best {
		return func(sim.Table) bool { return u == On }
	}
	choice := f.Choice(who, key, useNames[Off], useNames[On])
	f.Instead(choice, key+"=off", key+"=on")
	return func(t sim.Table) bool { return Use(t.Choose(choice)) == On }
}

// constant writes a value in Go, given the names of its type's constants.
func constant[T ~int](value T, names ...string) string { return "fifth." + names[value] }

func orElse(given *int, otherwise int) int {
	if given == nil {
		return otherwise
	}
	return *given
}

func (f *Fighter) armorClass() int { return orElse(f.AC, 10) }

func (f *Fighter) proficiency() int {
	if f.Level == 0 {
		return 0
	}
	return 2 + (f.Level-1)/4
}

// mainAttacks returns how many attacks of a turn are made with Weapon. They come first.
func (f *Fighter) mainAttacks() int { return max(1, f.Attacks) * len(f.Weapon.orPlain().attacks) }

func (f *Fighter) attacks() int { return f.mainAttacks() + len(f.OffHand.attacks) }

// check refuses what the rules forbid, and keys that could have no effect.
func (f Fighter) check() error {
	switch {
	case f.HP.Max() < 1 || f.HP.Max() > sim.MaxHP:
		return keys.Refuse("hp", "hp=%v is out of range: hit points run from 1 to %d", f.HP, sim.MaxHP)
	case len(f.OffHand.attacks) > 1:
		return keys.Refuse("offhand", "offhand=%v is several attacks: give one weapon", f.OffHand)
	case len(f.OffHand.attacks) > 0 && f.mainAttacks() == 0:
		return keys.Refuse("offhand", "offhand cannot go with weapon=none, which makes no attack: give a main weapon")
	case f.attacks() > maxAttacks:
		return keys.Refuse("attacks", "that is %d attacks a turn: the limit is %d", f.attacks(), maxAttacks)
	case len(f.Hit) > 1 && len(f.Hit) != f.attacks():
		return keys.Refuse("hit", "hit has %d modifiers, and this fighter's attacks number %d: give one for all, or one for each", len(f.Hit), f.attacks())
	case f.Smite.IsZero() && f.Smites != nil:
		return keys.Refuse("smites", "smites does nothing without smite: add it, as in smite=2d8")
	case f.Smite.IsZero() && f.SmiteOn != AnyHit:
		return keys.Refuse("smite-on", "smite-on does nothing without smite: add it, as in smite=2d8")
	}
	return cmp.Or(f.checkDamage(), traits.Check(&f))
}
