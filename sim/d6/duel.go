package d6

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A Duel is one fighter against another, or as many of each as their Count.
type Duel struct {
	A, B  Fighter
	Rules Rules
}

// A Battle is two sides of any fighters, who act in the order listed.
type Battle struct {
	A, B  []Fighter
	Rules Rules
}

// Rules are the optional rules. In the zero value a 1 on the wild die counts as 1.
type Rules struct {
	Wild dice.Wild

	// House rules' Struck hooks are given the wounds that a hit deals: 0 for a
	// stun or nothing, 1 for a wound, and 3 for what puts its target down.
	House []sim.HouseRule[Fighter]
}

// Fight declares the fight, or says why the rules forbid it.
func (d Duel) Fight() (*sim.Fight, error) {
	return Battle{A: []Fighter{d.A}, B: []Fighter{d.B}, Rules: d.Rules}.Fight()
}

// Fight declares the fight, or says why the rules forbid it.
func (b Battle) Fight() (*sim.Fight, error) { return spec.Fight(b.A, b.B, b.Rules, b.declare) }

func (b Battle) declare(f *sim.Fight, _ []Fighter, rules Rules, house *sim.House[Fighter]) error {
	f.CountIn("wounds")
	x := &fray{house: house, diceCache: diceCache{wild: rules.Wild, rolls: map[int][]dice.Expr{}}}
	x.enlist(f, sim.A, b.A)
	x.enlist(f, sim.B, b.B)
	for _, m := range x.members {
		x.declareSeals(f, m)
	}
	f.EachRound(f.Step("initiative", x.startRound(x.declareAttacks(f, sim.A), x.declareAttacks(f, sim.B))))
	return nil
}

// A fray is what the steps of one fight know.
type fray struct {
	members   []*member // by Who
	sides     [2][]*member
	house     *sim.House[Fighter]
	diceCache diceCache
}

// A member is one combatant's place in a fight.
type member struct {
	*combatant
	marks
	who        sim.Who
	side       sim.Side
	perception dice.Expr
	resistance dice.Expr
	seals      [guardCount]sim.Seal    // undeclared for a reaction that is never made
	guards     [guardCount][]dice.Expr // by the dice left in the pool
	alone      bool                    // no other member of its side makes attacks of its kind
}

// enlist adds one side's members, in the order that they joined.
func (x *fray) enlist(f *sim.Fight, side sim.Side, fighters []Fighter) {
	for _, fighter := range fighters {
		c := fighter.combatant()
		for range max(1, c.Count) {
			who := sim.Who(len(x.members))
			m := &member{
				combatant: c, marks: declareMarks(f, who), who: who, side: side,
				perception: x.diceCache.roll(c.Perception), resistance: x.diceCache.roll(plus(c.Strength, c.Armor)),
			}
			x.members, x.sides[side] = append(x.members, m), append(x.sides[side], m)
		}
	}
}
