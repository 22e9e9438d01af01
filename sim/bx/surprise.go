package bx

import (
	"github.com/riposte-sim/riposte/sim"
)

// usualSurprise is the highest roll of a d6 on which a side is surprised.
const usualSurprise = 2

var (
	surpriseRolls = [2]string{"A's surprise roll", "B's surprise roll"}
	surpriseMarks = [2]string{"A surprised", "B surprised"}
)

// declareSurprise declares who may lose round 1. A surprised side neither acts
// nor takes a stance. If both sides are surprised, neither is.
func (m *melee) declareSurprise(f *sim.Fight) {
	var given [2]bool
	rolls := [2]bool{m.rules.RollSurprise, m.rules.RollSurprise}
	for _, x := range m.members {
		given[x.side] = given[x.side] || x.Surprised
		rolls[x.side.Foe()] = rolls[x.side.Foe()] || x.Traits.Surprises > 0
	}
	for side := range m.caught {
		if (given[side] || rolls[side]) && !given[sim.Side(side).Foe()] {
			m.caught[side] = f.RoundMark(sim.Nobody, surpriseMarks[side])
		}
	}
	if !m.maySurprise() {
		return
	}
	for i := range m.members {
		m.members[i].caught = m.caught[m.members[i].side]
	}
	f.Opening(f.Step("surprise", func(t sim.Table) {
		var surprised [2]bool
		for side := range surprised {
			surprised[side] = given[side] || m.rollSurprise(t, sim.Side(side))
		}
		switch {
		case surprised[sim.A] && !surprised[sim.B]:
			m.surprise(t, sim.A)
		case surprised[sim.B] && !surprised[sim.A]:
			m.surprise(t, sim.B)
		}
	}))
}

// rollSurprise reports whether a side is surprised, by the best of its standing
// foes or else by the usual chance. A foe may have fallen in an earlier fight.
func (m *melee) rollSurprise(t sim.Table, side sim.Side) bool {
	on := 0
	for _, foe := range m.side(side.Foe()) {
		if foe.Traits.Surprises > on && t.Standing(foe.who) {
			on = foe.Traits.Surprises
		}
	}
	if on == 0 && m.rules.RollSurprise {
		on = usualSurprise
	}
	return on > 0 && !t.Roll(surpriseRolls[side], d6).AtLeast(on+1)
}

func (m *melee) surprise(t sim.Table, side sim.Side) {
	t.Set(m.caught[side], 1)
	note := "is surprised, and loses round 1"
	if m.size[side] > 1 {
		note = "and the rest of that side are surprised, and lose round 1"
	}
	t.Note(m.side(side)[0].who, note)
}

func (m *melee) maySurprise() bool { return m.caught != [2]sim.Mark{} }
