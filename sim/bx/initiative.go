package bx

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// A round is the turns of each side, in the two waves in which they are made.
type round struct {
	*melee
	quick, slow [2][]sim.Step
	ledBy       [2][]sim.Step // all the attacks, by the side that acts first
	slowAtOnce  sim.Step      // 0 if nobody is slow
}

func (m *melee) declareRound(f *sim.Fight) error {
	game := sim.Game{Die: d20, LeastDamage: 1, Save: m.save, Arms: make([]sim.Arms, len(m.members))}
	entrants := make([]sim.Entrant, len(m.members))
	for i := range m.members {
		var err error
		if game.Arms[i], err = m.arms(&m.members[i]); err != nil {
			return err
		}
		entrants[i] = sim.Entrant{Who: sim.Who(i), Roll: d6}
	}
	r, turns := &round{melee: m}, m.house.Turns(game)
	if rollOrder, alone := m.house.Initiative(entrants); alone {
		f.EachRound(f.Step("initiative", rollOrder), f.Step("turns", m.inOrderRolled(turns)))
		return nil
	}
	for i, x := range m.members {
		wave := &r.quick
		if m.isSlow(x) {
			wave = &r.slow
		}
		wave[x.side] = append(wave[x.side], turns[i]...)
	}
	for first := range r.ledBy {
		r.ledBy[first] = slices.Concat(r.quick[first], r.quick[1-first], r.slow[first], r.slow[1-first])
	}
	if r.orderIsFixed() {
		f.EachRound(r.ledBy[sim.A]...)
		return nil
	}
	if sidesIn(r.slow) > 0 && !m.rules.RerollTies {
		r.slowAtOnce = f.Step("the slow act at once", func(t sim.Table) { atOnce(t, r.slow) })
	}
	f.EachRound(f.Step("initiative", r.initiative()))
	return nil
}

func (m *melee) isSlow(x member) bool { return (x.Slow || x.Weapon.slow) && !m.rules.NoSlow }

// inOrderRolled returns the step that queues a round for which each member has
// rolled alone. The slow still act last, and nobody acts at once.
func (m *melee) inOrderRolled(turns [][]sim.Step) func(sim.Table) {
	// waves returns the turns of the quick and of the slow, without the surprised.
	waves := func(surprised func(sim.Side) bool) (waves [2][][]sim.Step) {
		waves[0], waves[1] = make([][]sim.Step, len(turns)), make([][]sim.Step, len(turns))
		for i, x := range m.members {
			switch {
			case surprised(x.side):
			case m.isSlow(x):
				waves[1][i] = turns[i]
			default:
				waves[0][i] = turns[i]
			}
		}
		return waves
	}
	usual := waves(func(sim.Side) bool { return false })
	var ambush [2][2][][]sim.Step // by the side that is surprised
	for caught := range ambush {
		ambush[caught] = waves(func(s sim.Side) bool { return s == sim.Side(caught) })
	}
	return func(t sim.Table) {
		now := &usual
		for side, caught := range m.caught {
			if marked(t, caught) {
				now = &ambush[side]
			}
		}
		t.ThenInOrder(now[0])
		t.ThenInOrder(now[1])
	}
}

// orderIsFixed reports whether attacks come in one order whatever is rolled, so that
// initiative can be left out. Under a hook an attacker might fall by its own
// attack, and then a tie would matter.
func (r *round) orderIsFixed() bool {
	return max(sidesIn(r.quick), sidesIn(r.slow)) == 1 && !r.maySurprise() && !r.hooked
}

func sidesIn(wave [2][]sim.Step) int { return min(1, len(wave[sim.A])) + min(1, len(wave[sim.B])) }

var leads = [2]string{"side A acts first", "side B acts first"}

func (r *round) initiative() func(sim.Table) {
	const what = "side A rolls"
	maySurprise, reroll := r.maySurprise(), r.rules.RerollTies
	return func(t sim.Table) {
		if maySurprise && r.ambush(t) {
			return
		}
		var aLeads bool
		if reroll {
			aLeads = t.Contest(what, d6, d6)
		} else {
			margin := t.Margin(what, d6, d6)
			if aLeads = margin.AtLeast(1); aLeads != margin.AtLeast(0) {
				r.tie(t)
				return
			}
		}
		first := sim.B
		if aLeads {
			first = sim.A
		}
		t.Note(sim.Nobody, leads[first])
		inTurn(t, r.ledBy[first])
	}
}

// ambush gives the round to one side if the other is surprised.
func (r *round) ambush(t sim.Table) bool {
	for side, caught := range r.caught {
		if marked(t, caught) {
			inTurn(t, r.quick[1-side])
			inTurn(t, r.slow[1-side])
			return true
		}
	}
	return false
}

func (r *round) tie(t sim.Table) {
	t.Note(sim.Nobody, "both sides act at once")
	atOnce(t, r.quick)
	if r.slowAtOnce != 0 {
		t.Then(r.slowAtOnce)
	}
}

func inTurn(t sim.Table, attacks []sim.Step) {
	for _, attack := range attacks {
		t.Then(attack)
	}
}

// atOnce lets all of a wave who stand now make their attacks, even if they fall.
func atOnce(t sim.Table, wave [2][]sim.Step) {
	for _, attacks := range wave {
		for _, attack := range attacks {
			t.AtOnce(attack)
		}
	}
}
