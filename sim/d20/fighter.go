package d20

import (
	"cmp"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/trait"
)

// A Fighter is a character or a monster. Only HP is required: the rest of the
// zero value is unarmed, of medium size, with AC 10 and a base attack of +1.
// Where 0 is a value and not the default, a field is set as in AC: new(18).
type Fighter struct {
	Name string
	HP   dice.Expr // rolled for each fight; dice.Number(30) is a fixed total

	AC   *int // final armour class
	Flat *int // armour class until one's first turn; AC if nil
	DR   int  // damage reduction for each hit

	BAB  *int // base attack bonus
	Str  int  // Strength modifier
	Hit  int  // further modifier to attack
	Init int  // modifier to initiative
	Size Size

	Hands   int // 0 means 2
	Weapon  Weapon
	OffHand []Weapon

	// Natural weapons attack after any others. The first is primary, unless
	// Weapon is given. With them, the zero Weapon makes no attack.
	Natural     []Natural
	Multiattack Multiattack
	// FullAttack is a stat block's line, in place of all other weapons. Of the
	// modifiers, only Hit and Extra are added to it.
	FullAttack []Printed

	Bonus   *int // bonus attacks taken; if nil, one for each off-hand weapon
	Unarmed *int // how many unarmed entries of OffHand count; 1 if nil
	Routine Routine
	Style   int       // level of Multi-Weapon Style
	Extra   dice.Expr // added to every hit, and never multiplied

	Traits     trait.Set
	sim.Values // for the keys of house rules

	Count     int       // how many of this fighter; 0 means 1
	CountDice dice.Expr // in place of Count: rolled for each fight, for at least 1
	Target    sim.Targeting
}

// A combatant is a Fighter with its defaults filled in.
type combatant struct {
	Fighter
	ac, flat, bab, bonus int
	size                 Size
	weapons              []Weapon // the main one, then those off hands that count
	blows                []blow   // by weapon, and then by entry of Natural or FullAttack
	listed               []listedAttack
}

func orElse(given *int, otherwise int) int {
	if given == nil {
		return otherwise
	}
	return *given
}

func (f *Fighter) armorClass() int { return orElse(f.AC, 10) }

func (f Fighter) combatant() *combatant {
	c := &combatant{Fighter: f, ac: f.armorClass(), bab: orElse(f.BAB, 1), size: cmp.Or(f.Size, Medium), weapons: f.wielded()}
	c.flat = orElse(f.Flat, c.ac)
	c.bonus = orElse(f.Bonus, c.offHands())
	for weapon := range c.weapons {
		c.blows = append(c.blows, c.blow(c.weapons[weapon], c.strengthDamage(weapon)))
	}
	c.listNaturals()
	c.listPrinted()
	return c
}

// wielded leaves out the unarmed off hands that are over the allowance.
func (f *Fighter) wielded() []Weapon {
	bare := f.Weapon == Weapon{} && len(f.OffHand) == 0
	if f.Weapon.kind == noWeapon || bare && len(f.Natural)+len(f.FullAttack) > 0 {
		return nil
	}
	weapons := []Weapon{cmp.Or(f.Weapon, Unarmed)}
	allowed := orElse(f.Unarmed, 1)
	for _, w := range f.OffHand {
		if w.kind == bareHand {
			if allowed--; allowed < 0 {
				continue
			}
		}
		weapons = append(weapons, w)
	}
	return weapons
}

func (c *combatant) offHands() int { return max(0, len(c.weapons)-1) }

// check refuses what the rules forbid.
func (f Fighter) check() error {
	if f.HP.Max() < 1 || f.HP.Max() > sim.MaxHP {
		return keys.Refuse("hp", "hp=%v is out of range: hit points run from 1 to %d", f.HP, sim.MaxHP)
	}
	if err := cmp.Or(f.checkWeapons(), f.checkNaturals(), f.checkPrinted()); err != nil {
		return err
	}
	c := f.combatant()
	return cmp.Or(c.checkHands(), c.checkBlows(), c.checkRoutine(), traits.Check(&f))
}

func (f *Fighter) checkWeapons() error {
	if f.Weapon.altered() {
		return keys.Refuse("weapon", "weapon is a changed copy of d20.Unarmed or d20.None: make a new d20.Weapon")
	}
	if f.Weapon.kind == noWeapon && len(f.OffHand) > 0 {
		return keys.Refuse("offhand", "offhand cannot go with weapon=none, which makes no attack: give a main weapon")
	}
	for _, w := range f.OffHand {
		if w.kind == noWeapon || w.altered() || w == (Weapon{}) {
			return keys.Refuse("offhand", "offhand has an entry that is no weapon: leave it out, or make a new d20.Weapon")
		}
	}
	return nil
}

func (c *combatant) checkHands() error {
	taken := len(c.weapons)
	for _, w := range c.weapons {
		if w.TwoHanded {
			taken++
		}
	}
	if hands := cmp.Or(c.Hands, 2); taken > hands {
		return keys.Refuse("hands", "the weapons take %d hands, more than hands=%d: drop a weapon, or raise hands", taken, hands)
	}
	if c.bonus > c.offHands() {
		return keys.Refuse("bonus", "bonus=%d needs as many off-hand weapons, of which %d count: lower it, or add to offhand", c.bonus, c.offHands())
	}
	return nil
}
