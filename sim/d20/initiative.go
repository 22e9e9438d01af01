package d20

import "github.com/riposte-sim/riposte/sim"

// rollInitiative gives the opening step. It fixes the order for the whole
// fight, and leaves everyone flat-footed.
func (x *fray) rollInitiative() func(sim.Table) {
	entrants := make([]sim.Entrant, len(x.members))
	for who, m := range x.members {
		entrants[who] = sim.Entrant{Who: sim.Who(who), Roll: twenty.Plus(m.Init), Tiebreak: m.Init}
	}
	return func(t sim.Table) {
		t.RollOrder("initiative", entrants)
		for i := range x.members {
			if m := &x.members[i]; m.caresIfFlat() {
				t.Set(m.flatFooted, 1)
			}
		}
	}
}

// takeTurns queues a round: everyone's full attack, in order of initiative.
func (x *fray) takeTurns(t sim.Table) {
	for place := range x.members {
		m := &x.members[t.InOrder(place)]
		if m.isFlatFooted(t) {
			t.Then(m.ready)
		}
		for _, attack := range m.fullAttack {
			t.Then(attack)
		}
	}
}
