package state

import (
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// A Watch says which totals of a whole fight to keep. The zero value is none.
// Totals are no part of a state: their means are sums over the steps played.
type Watch struct {
	Damage bool     // each member's tally.Figures
	Mark   sim.Mark // its value at the end
}

// A Ledger counts what members deal, take and put out.
type Ledger interface {
	Add(who sim.Who, figure tally.Figure, amount int)
}

// HurtAndCount is Hurt, and adds the hit points that were lost to a ledger.
func (s *State) HurtAndCount(who sim.Who, damage int, l Ledger) {
	before := s.HP(who)
	s.Hurt(who, damage)
	if lost := before - s.HP(who); lost > 0 {
		l.Add(who, tally.Taken, lost)
		if s.FoeActs(who) {
			l.Add(s.Step().Actor, tally.Dealt, lost)
		}
	}
}

// RemoveAndCount is Remove, and adds a standing foe who is put out to a ledger.
func (s *State) RemoveAndCount(who sim.Who, as sim.Status, l Ledger) {
	stood := s.Standing(who)
	if s.Remove(who, as); stood && (as == sim.Down || as == sim.Dead) && s.FoeActs(who) {
		l.Add(s.Step().Actor, tally.PutOut, 1)
	}
}

// FoeActs reports whether the current step is an action of one of a member's foes.
func (s *State) FoeActs(who sim.Who) bool {
	actor := s.Step().Actor
	return actor != sim.Nobody && s.Members[actor].Side != s.Members[who].Side
}
