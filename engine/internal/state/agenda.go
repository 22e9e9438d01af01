package state

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// An Entry is a step on the agenda, and whether it was queued with AtOnce.
type Entry int32

func entry(step int, atOnce bool) Entry {
	if atOnce {
		return Entry(step<<1 | 1)
	}
	return Entry(step << 1)
}

// Step returns the index of the entry's step.
func (e Entry) Step() int { return int(e >> 1) }

// AtOnce reports whether the step is played even if its actor is down.
func (e Entry) AtOnce() bool { return e&1 != 0 }

// BeginRound puts the round's steps on the agenda.
func (s *State) BeginRound() {
	s.Round++
	if len(s.round) == 1 && cap(s.agenda) > 0 { // avoids a call to copy
		s.agenda = s.agenda[:1]
		s.agenda[0] = s.round[0]
	} else {
		s.agenda = append(s.agenda[:0], s.round...)
	}
}

// EndRound clears what lasts only a round. What the opening sets lasts round 1.
func (s *State) EndRound() {
	if s.forgets && s.Round > 0 {
		s.forget()
	}
}

func (s *State) forget() {
	for _, i := range s.resets {
		s.marks[i] = 0
	}
	clear(s.Seals)
	clear(s.spread)
}

// SkipHPRolls takes the rolling of hit points out of the opening.
func (s *State) SkipHPRolls() { s.agenda = s.agenda[:len(s.agenda)-s.hpRolls] }

// DropCancelled leaves only the steps that may follow the fall of a side.
func (s *State) DropCancelled() {
	s.agenda = slices.DeleteFunc(s.agenda, func(e Entry) bool { return !e.AtOnce() })
}

// Pending reports whether the agenda has any entry, playable or not.
func (s *State) Pending() bool { return len(s.agenda) > 0 }

// Ready drops the steps that falls have cancelled, and says whether one is left.
func (s *State) Ready() bool { return len(s.agenda) > 0 && (!s.fallen || s.dropFallen()) }

func (s *State) dropFallen() bool {
	for n := len(s.agenda); n > 0; n-- {
		if s.playable(s.agenda[n-1]) {
			s.agenda = s.agenda[:n]
			return true
		}
	}
	s.agenda = s.agenda[:0]
	return false
}

func (s *State) playable(e Entry) bool {
	actor := s.Steps[e.Step()].Actor
	if e.AtOnce() {
		return s.count[s.Members[actor].Side.Foe()] > 0
	}
	return min(s.count[0], s.count[1]) > 0 && (actor == sim.Nobody || s.hp[actor] > 0)
}

// Next returns the entry that Open would take.
func (s *State) Next() Entry { return s.agenda[len(s.agenda)-1] }

// Open takes the next step off the agenda, to be played and then closed.
func (s *State) Open() *sim.PlanStep {
	n := len(s.agenda) - 1
	e := s.agenda[n]
	s.queued, s.current = n, e
	s.agenda = s.agenda[:n]
	return &s.steps[e>>1]
}

// Close puts what the step queued in the order of play.
func (s *State) Close() {
	agenda := s.agenda
	for i, j := s.queued, len(agenda)-1; i < j; i, j = i+1, j-1 {
		agenda[i], agenda[j] = agenda[j], agenda[i]
	}
}

// Step returns the step last opened.
func (s *State) Step() *sim.PlanStep { return &s.steps[s.current.Step()] }

// Actor returns the actor of a step that a rule names.
func (s *State) Actor(step sim.Step) sim.Who {
	return s.Steps[Index(step, len(s.Plan.Steps))].Actor
}

// Queue adds a step to the agenda. An action played at once passes that on to
// its actor's further steps, or a fall would cut an attack in half.
func (s *State) Queue(step sim.Step, atOnce bool) {
	i := Index(step, len(s.Plan.Steps))
	atOnce = atOnce || s.current.AtOnce() && s.Steps[i].Actor == s.Step().Actor
	if len(s.agenda) > MaxSteps {
		panic(endlessQueue)
	}
	s.agenda = append(s.agenda, entry(i, atOnce))
}

// Then is as in sim.Table.
func (s *State) Then(step sim.Step) {
	room := s.agenda[:cap(s.agenda)]
	if n := len(s.agenda); !s.current.AtOnce() && uint(n) < uint(len(room)) && uint32(step-1) < s.declared {
		room[n] = Entry(step-1) << 1
		s.agenda = s.agenda[:n+1]
		return
	}
	s.Queue(step, false)
}

// AtOnce is as in sim.Table.
func (s *State) AtOnce(step sim.Step) {
	actor := s.Actor(step)
	s.Queue(step, actor != sim.Nobody && s.hp[actor] > 0)
}
