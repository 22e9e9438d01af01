package d20

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// rollInitiative returns the opening step. It fixes the order for the whole
// fight, and leaves everyone flat-footed.
func (x *fray) rollInitiative(house *sim.House[Fighter]) func(sim.Table) {
	entrants := make([]sim.Entrant, len(x.members))
	for who, m := range x.members {
		entrants[who] = sim.Entrant{Who: sim.Who(who), Roll: twenty.Plus(m.Init), Tiebreak: m.Init}
	}
	rollOrder, _ := house.Initiative(entrants)
	return func(t sim.Table) {
		rollOrder(t)
		for i := range x.members {
			if m := &x.members[i]; m.caresIfFlat() {
				t.Set(m.flatFooted, 1)
			}
		}
	}
}

// takeTurns returns the step that queues a round, in order of initiative.
func (x *fray) takeTurns(usual [][]sim.Step) func(sim.Table) {
	first := make([][]sim.Step, len(usual)) // the turn of one who is flat-footed
	var caring []int
	for who, m := range x.members {
		if m.caresIfFlat() {
			first[who], caring = slices.Concat([]sim.Step{m.ready}, usual[who]), append(caring, who)
		}
	}
	return func(t sim.Table) {
		turns, shared := usual, true
		for _, who := range caring {
			if !x.members[who].isFlatFooted(t) {
				continue
			}
			if shared {
				turns, shared = slices.Clone(usual), false
			}
			turns[who] = first[who]
		}
		t.ThenInOrder(turns)
	}
}
