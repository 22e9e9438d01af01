package state

import (
	"math"

	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// RoundStats counts each side's offence in rounds whose damage is not applied.
type RoundStats [2]tally.Offense[int64]

// Attacked counts an attack.
func (p *RoundStats) Attacked(s *State, by sim.Who, hit bool) {
	s.CheckMember(by)
	o := &p[s.Members[by].Side]
	o.Attacks++
	if hit {
		o.Hits++
	}
}

// Hurt counts damage for the other side.
func (p *RoundStats) Hurt(s *State, who sim.Who, damage int) {
	s.CheckAmount(who, damage)
	p[s.Members[who].Side.Foe()].Damage += int64(min(damage, math.MaxInt32))
}

// Rolled counts the rolls of the current step, if it is an action in a round.
func (p *RoundStats) Rolled(s *State, rolls int) {
	if actor := s.Step().Actor; actor != sim.Nobody {
		p[s.Members[actor].Side].Rolls += int64(rolls)
	}
}

// RemoveIfAbsent is Remove for rounds in which nobody is put out. One who takes no
// part in the fight must still make no attack.
func (s *State) RemoveIfAbsent(who sim.Who, as sim.Status) {
	if s.CheckRemoval(who, as); as == sim.Absent {
		s.Remove(who, as)
	}
}
