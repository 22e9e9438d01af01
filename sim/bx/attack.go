package bx

import (
	"cmp"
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
	onlyFoe *member // nil if there is a choice of targets
	fixed   *aim    // nil unless it is the same every time
	thac0   int     // less the attacker's fixed modifiers
	missile bool
	strike  bool // whether the attacker may be striking

	damage, offHand, critical dice.Expr // with Str
}

// A swing is an attack roll, and what it needed before natural rolls are counted.
type swing struct {
	roll sim.Roll
	need int
}

func (s swing) exact() bool { return !s.roll.AtLeast(s.need+1) && s.roll.AtLeast(s.need) }

// declareAttacks declares an action for each attack that a member makes.
func (m *melee) declareAttacks(f *sim.Fight, x *member) ([]sim.Step, error) {
	weapon := x.Weapon
	if !weapon.given() {
		weapon = plainWeapon
	}
	var steps []sim.Step
	var err error
	add := func(name string, damage dice.Expr, modifier int) {
		a := m.newAttack(x, damage, modifier)
		err = cmp.Or(err, a.damage.Err(), a.offHand.Err(), a.critical.Err())
		steps = append(steps, f.Action(x.who, name, a.step()))
	}
	var twice Twice
	if x.Twice != nil {
		twice = *x.Twice
	}
	name := "attacks"
	if x.shoots() {
		name = "shoots"
	}
	for _, damage := range weapon.attacks {
		add(name, damage, twice.Main)
	}
	if x.Twice != nil {
		add("attacks with the off hand", x.OffHand.attacks[0], twice.Off)
	}
	if err != nil {
		return nil, &keys.Error{Side: new(x.side), Key: "weapon", Err: fmt.Errorf("weapon=%v with all that is added to it: %w", weapon, err)}
	}
	return steps, nil
}

func (m *melee) newAttack(x *member, weapon dice.Expr, modifier int) *attack {
	a := &attack{melee: m, by: x, missile: x.shoots(), strike: x.mayStrike()}
	if foes := m.side(x.side.Foe()); len(foes) == 1 {
		a.onlyFoe = &foes[0]
	}
	str := x.Str
	if a.missile {
		str = 0
	}
	a.thac0 = x.thac0() - str - x.Hit - modifier
	a.damage = weapon.Plus(str)
	if a.strike && m.rules.OffHandDamage != OffHandOff {
		a.offHand = x.OffHand.attacks[0].Plus(str)
	}
	if a.strike && m.rules.Crit != CritOff {
		a.critical = m.rules.Crit.dice(weapon, x.OffHand.attacks[0]).Plus(str)
	}
	if a.onlyFoe != nil && a.onlyFoe.unmarked() && x.unmarked() && len(m.rules.House) == 0 {
		a.fixed = new(a.aim(nil))
	}
	return a
}

func (a *attack) step() func(sim.Table) {
	me, hooked := a.by.who, len(a.rules.House) > 0
	return func(t sim.Table) {
		aim := a.fixed
		if aim == nil {
			aim = new(a.aim(t))
		}
		roll := t.Roll("to hit", aim.natural)
		if !roll.AtLeast(aim.lowestHit) || aim.cancellable && a.cancels(t, aim.foe, swing{roll, aim.need}) {
			t.Attacked(me, false)
			return
		}
		t.Attacked(me, true)
		foe, what, damage := aim.foe.who, "damage", a.damage
		if aim.special {
			what, damage = a.deals(swing{roll, aim.need})
		}
		if hooked {
			damage = a.house.Damage(t, me, foe, damage)
		}
		dealt := max(1, t.Roll(what, damage).Total())
		if hooked {
			dealt = a.house.Struck(t, me, foe, dealt)
		}
		t.Hurt(foe, dealt)
	}
}

// An aim is all about an attack that is settled before the die is rolled.
type aim struct {
	foe             *member
	natural         dice.Expr
	need, lowestHit int
	cancellable     bool
	special         bool // an optional rule may change the damage
}

// aim reads the table only for what can change in this fight.
func (a *attack) aim(t sim.Table) aim {
	foe := a.onlyFoe
	if foe == nil {
		foe = &a.members[t.Target(a.by.who, a.by.Target)]
	}
	striking := a.strike && a.by.strikes(t)
	guarded := foe.guards(t, a.missile)
	natural, bonus := a.house.AttackRoll(t, a.by.who, foe.who, d20)
	need := a.thac0 - foe.Armor.AC() - bonus
	if striking {
		need--
	}
	if guarded {
		need++
	}
	return aim{
		foe: foe, natural: natural, need: need, lowestHit: min(max(need, alwaysMisses+1), alwaysHits),
		cancellable: guarded && !a.missile && foe.lost != 0,
		special:     striking && (a.rules.Crit != CritOff || a.rules.OffHandDamage != OffHandOff),
	}
}

// unmarked says whether nothing about a member but its hit points can change.
func (x *member) unmarked() bool { return x.caught == 0 && x.parrying == 0 && x.lost == 0 }

// guards says whether a shield or a parry makes the armour class better by 1.
func (x *member) guards(t sim.Table, missile bool) bool {
	if x.Shield {
		return !marked(t, x.lost)
	}
	return !missile && x.parries(t)
}

// deals gives the dice of a striker's hit, and their name in the log.
func (a *attack) deals(hit swing) (what string, damage dice.Expr) {
	switch {
	case a.rules.Crit.applies(hit):
		return "critical damage", a.critical
	case a.rules.OffHandDamage.applies(hit):
		return "off-hand damage", a.offHand
	}
	return "damage", a.damage
}
