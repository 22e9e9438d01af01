package state

import (
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// Outcome says how the fight ends if it stops here.
func (s *State) Outcome() tally.Outcome {
	return outcomes[min(s.count[0], 1)&1][min(s.count[1], 1)&1]
}

// outcomes is a table, which avoids a branch misprediction.
var outcomes = [2][2]tally.Outcome{{tally.BothDown, tally.BWins}, {tally.AWins, tally.Unresolved}}

func (s *State) left() (sum int32) {
	for _, hp := range s.hp {
		sum += max(0, hp)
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
			end.Members |= uint32(min(max(0, hp), 1)) << who
		}
	}
	for who, hp := range s.hp {
		switch hp {
		case hpOf(sim.Fled):
			end.Fled |= 1 << who
		case hpOf(sim.Dead):
			end.Dead |= 1 << who
		case hpOf(sim.Absent):
			end.Absent |= 1 << who
		}
	}
	if end.Fled|end.Absent != 0 {
		end.Lossless = [2]bool{s.lossless(sim.A), s.lossless(sim.B)}
		end.Rout = s.routed(sim.A) || s.routed(sim.B)
	}
	return end
}

// lossless reports whether some of a side do not stand, but none is down or dead.
func (s *State) lossless(side sim.Side) bool {
	return int(s.count[side]) < len(s.Sides[side]) && s.Count(side, sim.Down)+s.Count(side, sim.Dead) == 0
}

// routed reports whether a side has nobody standing, and some of it have fled.
func (s *State) routed(side sim.Side) bool { return s.count[side] == 0 && s.Count(side, sim.Fled) > 0 }

// Tally counts one fight, of any size, that stops here.
func (s *State) Tally(into *tally.Counts[int64]) {
	outcome := s.Outcome()
	tally.Bump(&into.Ended[outcome], s.Round, 1)
	if outcome < tally.BothDown {
		tally.Bump(&into.Left[outcome], int(s.left()), 1)
	}
	if slices.Min(s.hp) < hpOf(sim.Down) {
		s.tallyRemoved(into)
	}
	if !s.Groups {
		return
	}
	for side, standing := range s.count {
		tally.Bump(&into.Standing[side], int(standing), 1)
	}
	for who, hp := range s.hp {
		tally.Bump(&into.Survived, who, int64(min(max(0, hp), 1)))
	}
}

func (s *State) tallyRemoved(into *tally.Counts[int64]) {
	for who, hp := range s.hp {
		switch hp {
		case hpOf(sim.Fled):
			tally.Bump(&into.Fled, who, 1)
		case hpOf(sim.Dead):
			tally.Bump(&into.Dead, who, 1)
		case hpOf(sim.Absent):
			tally.Bump(&into.Absent, who, 1)
		}
	}
	if s.routed(sim.A) || s.routed(sim.B) {
		tally.Bump(&into.Routs, int(s.Outcome()), 1)
	}
	for side := range s.Sides {
		if s.lossless(sim.Side(side)) {
			tally.Bump(&into.Lossless, side, 1)
		}
	}
}
