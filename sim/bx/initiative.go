package bx

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// A round is the attacks of each side, in the two waves in which they are made.
type round struct {
	*melee
	quick, slow [2][]sim.Step
	slowAtOnce  sim.Step // 0 if nobody is slow
}

func (m *melee) declareRound(f *sim.Fight) error {
	r := &round{melee: m}
	for i := range m.members {
		x := &m.members[i]
		attacks, err := m.declareAttacks(f, x)
		if err != nil {
			return err
		}
		wave := &r.quick
		if (x.Slow || x.Weapon.slow) && !m.rules.NoSlow {
			wave = &r.slow
		}
		wave[x.side] = append(wave[x.side], attacks...)
	}
	if r.orderIsFixed() {
		f.EachRound(slices.Concat(r.quick[sim.A], r.quick[sim.B], r.slow[sim.A], r.slow[sim.B])...)
		return nil
	}
	if sidesIn(r.slow) > 0 && !m.rules.RerollTies {
		r.slowAtOnce = f.Step("the slow act at once", func(t sim.Table) { atOnce(t, r.slow) })
	}
	f.EachRound(f.Step("initiative", r.initiative))
	return nil
}

// orderIsFixed says whether attacks come in one order whatever is rolled, so that
// initiative can be left out. Under a house rule an attacker might fall by its
// own attack, and then a tie would matter.
func (r *round) orderIsFixed() bool {
	return max(sidesIn(r.quick), sidesIn(r.slow)) == 1 && !r.maySurprise() && len(r.rules.House) == 0
}

func sidesIn(wave [2][]sim.Step) int { return min(1, len(wave[sim.A])) + min(1, len(wave[sim.B])) }

func (r *round) initiative(t sim.Table) {
	const what = "side A rolls"
	switch {
	case marked(t, r.caught[sim.A]):
		r.ambush(t, sim.B)
	case marked(t, r.caught[sim.B]):
		r.ambush(t, sim.A)
	case !r.rules.RerollTies:
		r.byMargin(t, t.Margin(what, d6, d6))
	case t.Contest(what, d6, d6):
		r.ledBy(t, sim.A)
	default:
		r.ledBy(t, sim.B)
	}
}

// ambush gives the round to the side that is not surprised.
func (r *round) ambush(t sim.Table, side sim.Side) {
	inTurn(t, r.quick[side], r.slow[side])
	t.Then(r.recovery)
}

func (r *round) byMargin(t sim.Table, margin sim.Roll) {
	switch {
	case margin.AtLeast(1):
		r.ledBy(t, sim.A)
	case !margin.AtLeast(0):
		r.ledBy(t, sim.B)
	default:
		t.Note(sim.Nobody, "both sides act at once")
		atOnce(t, r.quick)
		if r.slowAtOnce != 0 {
			t.Then(r.slowAtOnce)
		}
	}
}

var leads = [2]string{"side A acts first", "side B acts first"}

func (r *round) ledBy(t sim.Table, first sim.Side) {
	t.Note(sim.Nobody, leads[first])
	inTurn(t, r.quick[first], r.quick[first.Foe()], r.slow[first], r.slow[first.Foe()])
}

func inTurn(t sim.Table, turns ...[]sim.Step) {
	for _, attacks := range turns {
		for _, attack := range attacks {
			t.Then(attack)
		}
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
