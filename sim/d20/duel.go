package d20

import "github.com/riposte-sim/riposte/sim"

// A Duel is one fighter against another, or as many of each as their Count.
type Duel struct {
	A, B  Fighter
	Rules Rules
}

// A Battle is two sides of any fighters.
type Battle struct {
	A, B  []Fighter
	Rules Rules
}

// Rules are the optional rules, of which the text has none.
type Rules struct {
	House []sim.HouseRule[Fighter]
}

// Fight declares the fight, or says why the rules forbid it.
func (d Duel) Fight() (*sim.Fight, error) {
	return Battle{A: []Fighter{d.A}, B: []Fighter{d.B}, Rules: d.Rules}.Fight()
}

// Fight declares the fight, or says why the rules forbid it.
func (b Battle) Fight() (*sim.Fight, error) { return spec.Fight(b.A, b.B, b.Rules, b.declare) }

func (b Battle) declare(f *sim.Fight, fighters []Fighter, _ Rules, house *sim.House[Fighter]) error {
	x := &fray{surprise: anySurprises(fighters)}
	arms := append(x.enlist(f, b.A, &b.B[0]), x.enlist(f, b.B, &b.A[0])...)
	turns := house.Turns(sim.Game{Die: twenty, Save: x.save, Arms: arms})
	f.Opening(f.Step("initiative", x.rollInitiative(house)))
	f.EachRound(f.Step("turns", x.takeTurns(turns)))
	return nil
}

// A fray is what the steps of one fight know.
type fray struct {
	members  []member // by Who
	surprise bool     // flatUntilActing is in play
}

// A member is one combatant's place in a fight.
type member struct {
	*combatant
	flatFooted sim.Mark
	ready      sim.Step // clears flatFooted
}

// enlist adds one side's members, in the order that they joined, and returns their arms.
func (x *fray) enlist(f *sim.Fight, side []Fighter, firstFoe *Fighter) (all []sim.Arms) {
	for _, fighter := range side {
		c := fighter.combatant()
		if x.surprise {
			c.flat = c.ac
		}
		attacks := c.attacks(firstFoe)
		for range max(1, c.Count, c.CountDice.Max()) {
			who, joined, arms := sim.Who(len(x.members)), member{combatant: c}, sim.Arms{Target: c.Target}
			joined.declareFlatFooted(f, who)
			for _, a := range attacks {
				arms.Strikes = append(arms.Strikes, x.strike(who, c, a))
			}
			x.members, all = append(x.members, joined), append(all, arms)
		}
	}
	return all
}
