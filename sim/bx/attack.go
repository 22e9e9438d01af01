package bx

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// The natural rolls that decide an attack whatever it needs.
const (
	alwaysMisses = 1
	alwaysHits   = 20
)

// An attack is one of those that a member makes each round.
type attack struct {
	*melee
	by      *member
	fixed   *aim // nil unless it is the same every time
	thac0   int  // less the attacker's fixed modifiers
	missile bool
	strike  bool // whether the attacker may be striking
}

// The blows that an attack can score, as indexes of sim.Strike.Blows.
const (
	plainBlow = iota
	offHandBlow
	criticalBlow
)

// A swing is an attack roll, and what it needed before natural rolls are counted.
type swing struct {
	roll sim.Roll
	need int
}

func (s swing) exact() bool { return !s.roll.AtLeast(s.need+1) && s.roll.AtLeast(s.need) }

// weapon returns the main weapon, with its default filled in.
func (f *Fighter) weapon() Weapon {
	if f.Weapon.given() {
		return f.Weapon
	}
	return plainWeapon
}

// attacks returns how many the fighter makes in a round.
func (f *Fighter) attacks() int {
	if f.Twice != nil {
		return len(f.weapon().attacks) + 1
	}
	return len(f.weapon().attacks)
}

// arms returns the attacks that a member makes.
func (m *melee) arms(x *member) (sim.Arms, error) {
	arms := sim.Arms{Target: x.Target}
	var twice Twice
	if x.Twice != nil {
		twice = *x.Twice
	}
	name := "attacks"
	if x.shoots() {
		name = "shoots"
	}
	for _, damage := range x.weapon().attacks {
		arms.Strikes = append(arms.Strikes, m.newStrike(x, name, damage, twice.Main))
	}
	if x.Twice != nil {
		arms.Strikes = append(arms.Strikes, m.newStrike(x, "attacks with the off hand", x.OffHand.attacks[0], twice.Off))
	}
	for _, strike := range arms.Strikes {
		for _, blow := range strike.Blows {
			if err := blow.Damage.Err(); err != nil {
				return arms, &keys.Error{Side: new(x.side), Key: "weapon", Err: fmt.Errorf("weapon=%v with all that is added to it: %w", x.weapon(), err)}
			}
		}
	}
	return arms, nil
}

func (m *melee) newStrike(x *member, name string, weapon dice.Expr, modifier int) sim.Strike {
	a := &attack{melee: m, by: x, missile: x.shoots(), strike: x.mayStrike()}
	str := x.Str
	if a.missile {
		str = 0
	}
	a.thac0 = x.thac0() - str - x.Hit - modifier
	blows := []sim.Blow{plainBlow: {What: "damage", Damage: weapon.Plus(str)}}
	if a.strike && m.rules.specialBlows() {
		blows = append(blows, sim.Blow{What: "off-hand damage", Damage: x.OffHand.attacks[0].Plus(str)})
	}
	if a.strike && m.rules.Crit != CritOff {
		both := m.rules.Crit.dice(weapon, x.OffHand.attacks[0])
		blows = append(blows, sim.Blow{What: "critical damage", Damage: both.Plus(str), Critical: true})
	}
	if foes := m.side(x.side.Foe()); len(foes) == 1 && foes[0].unmarked() && x.unmarked() && !m.hooked {
		a.fixed = new(a.aim(nil, &foes[0], 0))
	}
	return sim.Strike{Name: name, Roll: a.roll, Blows: blows}
}

func (r *Rules) specialBlows() bool { return r.Crit != CritOff || r.OffHandDamage != OffHandOff }

func (a *attack) roll(t sim.Table, foe sim.Who, die dice.Expr, bonus int) (natural sim.Roll, blow int) {
	aim := a.fixed
	if aim == nil {
		aim = new(a.aim(t, &a.members[foe], bonus))
	}
	roll := t.Roll("to hit", die)
	if !roll.AtLeast(aim.lowestHit) || aim.cancellable && a.cancels(t, &a.members[foe], swing{roll, aim.need}) {
		t.Attacked(a.by.who, false)
		return roll, sim.Missed
	}
	t.Attacked(a.by.who, true)
	switch hit := (swing{roll, aim.need}); {
	case aim.special && a.rules.Crit.applies(hit):
		return roll, criticalBlow
	case aim.special && a.rules.OffHandDamage.applies(hit):
		return roll, offHandBlow
	}
	return roll, plainBlow
}

// An aim is all about an attack that is settled before the die is rolled.
type aim struct {
	need, lowestHit int
	cancellable     bool
	special         bool // an optional rule may change the damage
}

// aim reads the table only for what can change in this fight.
func (a *attack) aim(t sim.Table, foe *member, bonus int) aim {
	striking := a.strike && a.by.strikes(t)
	guarded := foe.guards(t, a.missile)
	need := a.thac0 - foe.Armor.AC() - bonus
	if striking {
		need--
	}
	if guarded {
		need++
	}
	return aim{
		need: need, lowestHit: min(max(need, alwaysMisses+1), alwaysHits),
		cancellable: guarded && !a.missile && foe.lost != 0,
		special:     striking && a.rules.specialBlows(),
	}
}

// unmarked reports whether nothing about a member but its hit points can change.
func (x *member) unmarked() bool { return x.caught == 0 && x.parrying == 0 && x.lost == 0 }

// guards reports whether a shield or a parry makes the armour class better by 1.
func (x *member) guards(t sim.Table, missile bool) bool {
	if x.Shield {
		return !marked(t, x.lost)
	}
	return !missile && x.parries(t)
}
