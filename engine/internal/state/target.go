package state

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Aim is sim.State's Target, with dice for the random policy.
func (s *State) Aim(attacker sim.Who, policy sim.Targeting, chance dice.Source) sim.Who {
	s.CheckMember(attacker)
	foes := s.stands(s.Members[attacker].Side.Foe())
	switch len(foes) {
	case 0:
		return sim.Nobody
	case 1:
		return sim.Who(foes[0])
	}
	switch policy {
	case sim.First:
		return sim.Who(foes[0])
	case sim.Random:
		return sim.Who(foes[chance.Face(len(foes))-1])
	case sim.Weakest:
		weakest := &s.weakest[s.Members[attacker].Side.Foe()]
		if *weakest == 0 {
			for _, who := range foes {
				s.needHP(sim.Who(who))
			}
			*weakest = 1 + slices.MinFunc(foes, func(a, b int32) int { return int(s.hp[a] - s.hp[b]) })
		}
		return sim.Who(*weakest - 1)
	case sim.Spread:
		// Foes are taken in order, so one number says how far the attacker has got.
		next, _ := slices.BinarySearch(foes, s.spread[attacker])
		if next == len(foes) {
			return sim.Who(foes[0])
		}
		s.spread[attacker] = foes[next] + 1
		return sim.Who(foes[next])
	}
	Complain("picked a target by the unknown policy %d", policy)
	return sim.Nobody
}

// AimAtSeveral is sim.Table's Targets, with dice for the random policy.
func (s *State) AimAtSeveral(attacker sim.Who, policy sim.Targeting, n int, chance dice.Source) []sim.Who {
	s.CheckMember(attacker)
	foes := s.picked[:0]
	for _, who := range s.stands(s.Members[attacker].Side.Foe()) {
		foes = append(foes, sim.Who(who))
	}
	if s.picked, n = foes, max(0, n); n >= len(foes) {
		return foes
	}
	switch policy {
	case sim.First, sim.Spread:
	case sim.Weakest:
		for _, who := range foes {
			s.needHP(who)
		}
		slices.SortStableFunc(foes, func(a, b sim.Who) int { return int(s.hp[a] - s.hp[b]) })
	case sim.Random:
		for i := range n {
			j := i + chance.Face(len(foes)-i) - 1
			foes[i], foes[j] = foes[j], foes[i]
		}
	default:
		Complain("picked targets by the unknown policy %d", policy)
	}
	slices.Sort(foes[:n])
	return foes[:n]
}

// weaken updates the cached weakest member after one is hurt.
func (s *State) weaken(who sim.Who) {
	weakest := &s.weakest[s.Members[who].Side]
	if old := sim.Who(*weakest - 1); old >= 0 && (s.hp[who] < s.hp[old] || s.hp[who] == s.hp[old] && who < old) {
		*weakest = int32(who) + 1
	}
}
