package state

import (
	"encoding/binary"

	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// Arrivals is the distribution of side A's states at the end of an earlier fight.
type Arrivals struct {
	Parties [][]byte // as from AppendParty
	P       []float64
	Cut     float64 // the chance of the fights that were not followed in full
}

// An arriver is a table that can begin a fight from the end of an earlier one.
type arriver interface{ Arrive() }

// Follows reports whether side A comes from an earlier fight.
func (r *Rules) Follows() bool { return r.Row != nil && r.Row.Earlier != nil }

// openRow prepares a fight in a row. After an earlier fight, it returns the steps of
// side A's arrival and its rest, which come before the plan's opening.
func (r *Rules) openRow() (arrival []Entry) {
	for i, m := range r.Members {
		// A later fight may heal, even if this one does not.
		if m.Side == sim.A && m.HP.Min() < m.HP.Max() {
			r.keyedFull = i + 1
		}
	}
	if !r.Follows() {
		return nil
	}
	open := func(step sim.PlanStep) {
		arrival, r.Steps = append(arrival, entry(len(r.Steps), false)), append(r.Steps, step)
	}
	open(sim.PlanStep{Name: "side A arrives", Actor: sim.Nobody, Do: func(t sim.Table) { t.(arriver).Arrive() }})
	for i, m := range r.Members {
		if who := sim.Who(i); m.Side == sim.A && !r.Row.Rest.IsZero() {
			open(sim.PlanStep{Name: "rests", Actor: who, Do: func(t sim.Table) {
				t.Heal(who, max(0, t.Roll("for", r.Row.Rest).Total()))
			}})
		}
	}
	return arrival
}

// KeysFull reports whether every key holds a member's full hit points.
func (r *Rules) KeysFull(who sim.Who) bool { return int(who) < r.keyedFull }

// AppendParty appends what side A takes onward if the fight stops here, which is
// nothing unless it is in a row. A side that has not won takes only its statuses,
// and those who stand become absent.
func (s *State) AppendParty(party []byte) []byte {
	if s.Row == nil {
		return party
	}
	won := s.Outcome() == tally.AWins
	for _, who := range s.Sides[sim.A] {
		hp := s.hp[who]
		if hp > 0 && !won {
			hp = hpOf(sim.Absent)
		}
		party = binary.AppendVarint(party, int64(hp))
	}
	if !won {
		return party
	}
	for _, who := range s.Sides[sim.A] {
		party = binary.AppendVarint(party, int64(s.full[who]))
	}
	for _, mark := range s.Row.Carried {
		party = binary.AppendVarint(party, int64(s.marks[mark-1]))
	}
	return party
}

// LoadParty sets side A from what AppendParty gave in the earlier fight.
func (s *State) LoadParty(party []byte) {
	next := func() int32 {
		value, size := binary.Varint(party)
		party = party[size:]
		return int32(value)
	}
	for _, who := range s.Sides[sim.A] {
		s.hp[who] = next()
	}
	if s.recount(); len(party) == 0 {
		return
	}
	for _, who := range s.Sides[sim.A] {
		s.full[who] = next()
	}
	for i := 0; len(party) > 0; i++ {
		s.marks[s.Row.Carried[i]-1] = next()
	}
}
