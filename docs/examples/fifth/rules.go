// Package fifth is a whole rule system, to copy and change: two-weapon fighting
// in the style of the fifth edition, with advantage and critical hits.
//
// The rule is in rules.go, and rests on package sim alone. Its structs are in
// fighter.go, and keys.go lets commands read them from text.
package fifth

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var (
	d20          = dice.D(1, 20)
	advantage    = dice.Of("2d20kh1")
	disadvantage = dice.Of("2d20kl1")
)

// A melee is what the steps of one fight know. No step changes it.
type melee struct {
	house   *sim.House[Fighter]
	members []member // by Who
}

type member struct {
	Fighter
	who      sim.Who
	reckless sim.Mark // set from a reckless turn until the next turn
	turn     sim.Step
}

// declare adds the steps: initiative once, then everyone's turn in that order.
func declare(f *sim.Fight, fighters []Fighter, _ Rules, house *sim.House[Fighter]) error {
	m := &melee{house: house}
	var entrants []sim.Entrant
	for i, fighter := range fighters {
		me := member{Fighter: fighter, who: sim.Who(i)}
		me.reckless = f.Mark(me.who, "reckless")
		me.turn = m.declareTurn(f, &me)
		m.members = append(m.members, me)
		entrants = append(entrants, sim.Entrant{Who: me.who, Roll: d20.Plus(me.Init)})
	}
	f.Opening(f.Step("initiative", func(t sim.Table) { t.RollOrder("initiative", entrants) }))
	f.EachRound(f.Step("turns", func(t sim.Table) {
		for place := range m.members {
			t.Then(m.members[t.InOrder(place)].turn)
		}
	}))
	return nil
}

// declareTurn declares the main hand's attacks, and then one with the off hand.
func (m *melee) declareTurn(f *sim.Fight, me *member) sim.Step {
	var attacks []sim.Step
	for range max(1, me.Attacks) {
		attacks = append(attacks, f.Action(me.who, "attacks", m.attack(me, me.Weapon, me.Modifier)))
	}
	if me.OffHand != None {
		modifier := me.Modifier
		if !me.Style {
			modifier = min(0, modifier) // the off hand keeps only a penalty
		}
		attacks = append(attacks, f.Action(me.who, "attacks with the off hand", m.attack(me, me.OffHand, modifier)))
	}
	var manner sim.Choice
	if me.Reckless == Best {
		manner = f.Choice(me.who, "reckless", "off", "on")
	}
	return f.Action(me.who, "takes a turn", func(t sim.Table) {
		now := int(me.Reckless)
		if me.Reckless == Best {
			now = t.Choose(manner)
		}
		t.Set(me.reckless, now)
		for _, attack := range attacks {
			t.Then(attack)
		}
	})
}

// attack gives the step for one attack. A natural 1 misses. A natural 20 hits,
// and rolls the weapon's dice twice.
func (m *melee) attack(me *member, weapon Weapon, modifier int) func(sim.Table) {
	normal, critical := weapon.dice().Plus(modifier), weapon.dice().Repeat(2).Plus(modifier)
	return func(t sim.Table) {
		foe := &m.members[t.Target(me.who, me.Target)]
		natural, bonus := m.house.AttackRoll(t, me.who, foe.who, attackDice(t, me, foe))
		need := foe.AC - me.Proficiency - me.Modifier - bonus
		roll := t.Roll("to hit", natural)
		hit := roll.AtLeast(min(max(need, 2), 20))
		t.Attacked(me.who, hit)
		if !hit {
			return
		}
		what, damage := "damage", normal
		if roll.AtLeast(20) {
			what, damage = "critical damage", critical
		}
		dealt := max(0, t.Roll(what, m.house.Damage(t, me.who, foe.who, damage)).Total())
		t.Hurt(foe.who, m.house.Struck(t, me.who, foe.who, dealt))
	}
}

// attackDice gives the d20s of an attack. Advantage and disadvantage cancel,
// however many causes each has.
func attackDice(t sim.Table, me, foe *member) dice.Expr {
	helped := me.Advantage || t.Get(me.reckless) != 0 || t.Get(foe.reckless) != 0
	switch {
	case helped == me.Disadvantage:
		return d20
	case helped:
		return advantage
	}
	return disadvantage
}
