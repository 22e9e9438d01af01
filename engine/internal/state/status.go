package state

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// hpOf returns what stands for a status in place of hit points: 0 for Down, and
// negative numbers for the rest. So a status adds nothing to the size of a state.
func hpOf(status sim.Status) int32 { return int32(sim.Down - status) }

// Status is as in sim.Table.
func (s *State) Status(who sim.Who) sim.Status {
	s.CheckMember(who)
	return sim.Down - sim.Status(min(1, s.hp[who]))
}

// Count is as in sim.Table.
func (s *State) Count(side sim.Side, status sim.Status) (n int) {
	if status == sim.Standing {
		return int(s.count[side])
	}
	for _, who := range s.Sides[side] {
		if s.hp[who] == hpOf(status) {
			n++
		}
	}
	return n
}

// CheckRemoval complains of a call of Remove that cannot be applied.
func (s *State) CheckRemoval(who sim.Who, as sim.Status) {
	s.CheckMember(who)
	if as < sim.Down || as > sim.Absent {
		Complain("removed %s with the status %d: use Down, Fled, Dead or Absent", s.Members[who].Name, as)
	}
}

// Remove is as in sim.Table.
func (s *State) Remove(who sim.Who, as sim.Status) {
	s.CheckRemoval(who, as)
	switch was := s.Status(who); {
	case was == sim.Standing:
		s.hp[who] = hpOf(as)
		s.fall(who)
	case was == sim.Down && as == sim.Dead:
		s.hp[who] = hpOf(as)
	}
}

// Revive is as in sim.Table.
func (s *State) Revive(who sim.Who, hp int) {
	if s.Status(who) == sim.Down {
		s.hp[who] = int32(min(max(1, hp), s.FullHP(who)))
		s.recount()
	}
}

// stands lists the members of a side who stand, in order.
func (s *State) stands(side sim.Side) []int32 { return s.standing[side][:s.count[side]] }

// recount rebuilds the lists of who stands from hit points.
func (s *State) recount() {
	for side, members := range s.Sides {
		s.count[side], s.weakest[side] = 0, 0
		for _, who := range members {
			if s.hp[who] > 0 {
				s.standing[side][s.count[side]] = int32(who)
				s.count[side]++
			}
		}
	}
	s.fallen = int(s.count[sim.A]+s.count[sim.B]) < len(s.hp)
}

// fall takes a member off the list of those who stand.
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
