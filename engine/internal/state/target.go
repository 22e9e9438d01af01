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
			*weakest = 1 + slices.MinFunc(foes, func(a, b int32) int { return int(s.hp[a] - s.hp[b]) })
		}
		return sim.Who(*weakest - 1)
	case sim.Spread:
		// Foes are taken in order and never rise again, so one number
		// remembers all whom the attacker has attacked.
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

func (s *State) stands(side sim.Side) []int32 { return s.standing[side][:s.count[side]] }

// muster lists who stands, from their hit points.
func (s *State) muster() {
	s.fallen = slices.Contains(s.hp, 0)
	for side, members := range s.Sides {
		s.count[side], s.weakest[side] = 0, 0
		for _, who := range members {
			if s.hp[who] > 0 {
				s.standing[side][s.count[side]] = int32(who)
				s.count[side]++
			}
		}
	}
}

// weaken keeps the weakest known, after a member is hurt.
func (s *State) weaken(who sim.Who) {
	weakest := &s.weakest[s.Members[who].Side]
	if old := sim.Who(*weakest - 1); old >= 0 && (s.hp[who] < s.hp[old] || s.hp[who] == s.hp[old] && who < old) {
		*weakest = int32(who) + 1
	}
}

func (s *State) fall(who sim.Who) {
	side := s.Members[who].Side
	if list := s.stands(side); len(list) > 1 {
		i, _ := slices.BinarySearch(list, int32(who))
		copy(list[i:], list[i+1:])
	}
	s.count[side]--
	s.fallen = true
	if s.Groups && s.weakest[side] == int32(who)+1 {
		s.weakest[side] = 0
	}
}
