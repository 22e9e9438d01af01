package bx

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var (
	d6  = dice.D(1, 6)
	d20 = dice.D(1, 20)
)

// A melee is one declared fight. Steps run millions of times, so all that can
// be known beforehand is worked out here, and a mark is declared only where this
// fight can set it. One that is not declared is 0.
type melee struct {
	rules   Rules
	house   *sim.House[Fighter]
	hooked  bool // a trait or a house rule is in play
	members []member
	size    [2]int      // by side
	caught  [2]sim.Mark // by side: surprised, in round 1
}

// A member is a fighter in one fight.
type member struct {
	*Fighter
	who  sim.Who
	side sim.Side

	caught   sim.Mark // that of the side
	parrying sim.Mark // where the stance changes from round to round
	choice   sim.Choice
	lost     sim.Mark // the shield or the off-hand weapon: nobody has both
}

// declare adds the steps to a fight that the fighters have joined, side A first.
func declare(f *sim.Fight, fighters []Fighter, rules Rules, house *sim.House[Fighter]) error {
	m := &melee{rules: rules, house: house, hooked: len(rules.House)+len(traits.Rules(fighters)) > 0, members: make([]member, len(fighters))}
	for i, joined := range f.Members() {
		m.members[i] = member{Fighter: &fighters[i], who: sim.Who(i), side: joined.Side}
		m.size[joined.Side]++
	}
	m.declareSurprise(f)
	m.declareCancelling(f)
	m.declareStances(f)
	if err := m.declareRound(f); err != nil {
		return err
	}
	m.declareMorale(f)
	return nil
}

// side returns the members of one side.
func (m *melee) side(s sim.Side) []member {
	if s == sim.A {
		return m.members[:m.size[sim.A]]
	}
	return m.members[m.size[sim.A]:]
}

// marked reports whether a mark was declared, and is set.
func marked(t sim.Table, mark sim.Mark) bool { return mark != 0 && t.Get(mark) != 0 }
