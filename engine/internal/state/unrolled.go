package state

import (
	"github.com/riposte-sim/riposte/sim"
)

// unrolled stands for hit points that no rule has needed yet. Enumeration puts off
// rolling them, since members whom nobody has touched then add no states.
const unrolled = sim.MaxHP + 1

// DeferHPRolls takes the rolling of hit points out of the opening, as far as it
// can. Roll is called for a member when a step first needs them, and returns them.
// Call it on a fight that has not begun.
func (s *State) DeferHPRolls(roll func(sim.Who) int) {
	s.rollHP = roll
	kept := s.agenda[:0]
	for _, e := range s.agenda {
		// One who begins hurt may be bloodied, and a later fight needs side A's.
		if who := s.hpRollOf(e); who != sim.Nobody && s.Members[who].Hurt == 0 && !s.carriesOver(who) {
			s.hp[who], s.full[who] = unrolled, unrolled
		} else {
			kept = append(kept, e)
		}
	}
	s.agenda = kept
}

// hpRollOf returns the member whose hit points an entry rolls, or Nobody.
func (s *State) hpRollOf(e Entry) sim.Who {
	if e.Step() < len(s.Steps)-s.hpRolls {
		return sim.Nobody
	}
	return s.Steps[e.Step()].Actor
}

func (s *State) carriesOver(who sim.Who) bool { return s.Row != nil && s.Members[who].Side == sim.A }

// needHP rolls a standing member's hit points, if that was put off.
func (s *State) needHP(who sim.Who) {
	if s.hp[who] == unrolled {
		s.SetHP(who, s.rollHP(who))
	}
}

// needFull is needHP for the full total, which one who is out has too.
func (s *State) needFull(who sim.Who) {
	if s.needHP(who); s.full[who] == unrolled {
		s.full[who] = int32(s.rollHP(who))
	}
}

// Unrolled returns a bit for each standing member whose hit points are not rolled.
func (s *State) Unrolled() (members uint32) {
	for who, hp := range s.hp {
		if hp == unrolled {
			members |= 1 << who
		}
	}
	return members
}

// ShareOut gives the unrolled members a sum of hit points, when a fight is over
// and only their sum counts.
func (s *State) ShareOut(sum int) {
	last := -1
	for who, hp := range s.hp {
		if hp == unrolled {
			s.hp[who], last = 1, who
			sum--
		}
	}
	s.hp[last] += int32(sum)
}
