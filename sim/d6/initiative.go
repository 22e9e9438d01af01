package d6

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// phases is one side's attacks, by the action that they belong to.
type phases [maxActions][]sim.Step

// interleave returns a round's attacks: in each phase, first's and then second's.
func interleave(first, second *phases) []sim.Step {
	var order []sim.Step
	for phase := range first {
		order = append(append(order, first[phase]...), second[phase]...)
	}
	return order
}

// startRound returns the step that rolls initiative and queues the attacks.
func (x *fray) startRound(a, b *phases) func(sim.Table) {
	aFirst, bFirst := interleave(a, b), interleave(b, a)
	matters := !slices.Equal(aFirst, bFirst)
	aLookouts, bLookouts := lookouts(x.sides[sim.A]), lookouts(x.sides[sim.B])
	return func(t sim.Table) {
		for _, m := range x.members {
			m.carryStuns(t)
		}
		order := aFirst
		if matters && !t.Contest("Perception", bestPerception(t, aLookouts), bestPerception(t, bLookouts)) {
			order = bFirst
		}
		for _, attack := range order {
			t.Then(attack)
		}
	}
}

// lookouts sorts a side by Perception, the best first. Of those with the worst
// it keeps one, since it makes no difference which of them stands.
func lookouts(side []*member) []*member {
	sorted := slices.Clone(side)
	slices.SortStableFunc(sorted, func(m, n *member) int { return compareCodes(n.Perception, m.Perception) })
	worst := sorted[len(sorted)-1].Perception
	return sorted[:1+slices.IndexFunc(sorted, func(m *member) bool { return m.Perception == worst })]
}

// bestPerception returns the best Perception among those of a side who stand.
func bestPerception(t sim.Table, lookouts []*member) dice.Expr {
	for len(lookouts) > 1 && !t.Standing(lookouts[0].who) {
		lookouts = lookouts[1:]
	}
	return lookouts[0].perception
}
