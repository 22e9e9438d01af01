package state

import "github.com/riposte-sim/riposte/engine/internal/tally"

// Outcome says how the fight ends if it stops here.
func (s *State) Outcome() tally.Outcome {
	return outcomes[min(s.count[0], 1)&1][min(s.count[1], 1)&1]
}

// outcomes spares the dice way a branch that cannot be foreseen.
var outcomes = [2][2]tally.Outcome{{tally.BothDown, tally.BWins}, {tally.AWins, tally.Unresolved}}

func (s *State) left() (sum int32) {
	for _, hp := range s.hp {
		sum += hp
	}
	return sum
}

// End is what to tally if a fight of at most 32 members stops here.
func (s *State) End() tally.End {
	end := tally.End{Outcome: s.Outcome()}
	if end.Outcome < tally.BothDown {
		end.Left = s.left()
	}
	if s.Groups {
		end.Standing = [2]uint8{uint8(s.count[0]), uint8(s.count[1])}
		for who, hp := range s.hp {
			end.Members |= uint32(min(hp, 1)) << who
		}
	}
	return end
}

// Tally counts one fight, of any size, that stops here.
func (s *State) Tally(into *tally.Counts[int64]) {
	outcome := s.Outcome()
	tally.Bump(&into.Ended[outcome], s.Round, 1)
	if outcome < tally.BothDown {
		tally.Bump(&into.Left[outcome], int(s.left()), 1)
	}
	if !s.Groups {
		return
	}
	for side, standing := range s.count {
		tally.Bump(&into.Standing[side], int(standing), 1)
	}
	for who, hp := range s.hp {
		tally.Bump(&into.Survived, who, int64(min(hp, 1)))
	}
}
