package fifth

import (
	"github.com/riposte-sim/riposte/sim"
)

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

// Rules are the optional rules.
type Rules struct {
	House []sim.HouseRule[Fighter] // applied in order
}

// Fight declares the fight, or says why the rules forbid it.
func (d Duel) Fight() (*sim.Fight, error) {
	return Battle{A: []Fighter{d.A}, B: []Fighter{d.B}, Rules: d.Rules}.Fight()
}

// Fight declares the fight, or says why the rules forbid it.
func (b Battle) Fight() (*sim.Fight, error) { return spec.Fight(b.A, b.B, b.Rules, declare) }

// A melee is the fighters of one fight, by Who.
type melee []Fighter

// declare adds the steps: initiative once, then everyone's turn in that order.
// Ties go to the higher modifier, and then to chance.
func declare(f *sim.Fight, fighters []Fighter, _ Rules, house *sim.House[Fighter]) error {
	m := melee(fighters)
	game := sim.Game{Die: d20, Save: m.save}
	var entrants []sim.Entrant
	for i := range m {
		who, x := sim.Who(i), &m[i]
		game.Arms = append(game.Arms, m.arms(who))
		entrants = append(entrants, sim.Entrant{Who: who, Roll: d20.Plus(x.Init), Tiebreak: x.Init})
	}
	turns := house.Turns(game)
	rollOrder, _ := house.Initiative(entrants)
	f.Opening(f.Step("initiative", rollOrder))
	f.EachRound(f.Step("turns", func(t sim.Table) { t.ThenInOrder(turns) }))
	return nil
}
