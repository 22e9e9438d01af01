package state

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Limits past which a rule is taken to go on for ever.
const (
	MaxRolls = 100_000 // in one step
	MaxSteps = 100_000 // in one round
)

// Impure is the complaint about a step that does not replay.
const Impure = "did something else when replayed with the same state and dice: " +
	"keep what changes in a sim.Mark, and take all chance from the Table"

// A Mistake is a fault in a rule's code.
type Mistake struct {
	Step, Why string
	Endless   bool // it went past MaxRolls or MaxSteps
}

func (m *Mistake) Error() string { return fmt.Sprintf("step %q %s", m.Step, m.Why) }

type (
	complaint string
	endless   string
)

var (
	endlessDice  = endless(fmt.Sprintf("asks for dice without end: the limit is %d rolls in a step", MaxRolls))
	endlessQueue = endless(fmt.Sprintf("queues steps without end: the limit is %d in a round", MaxSteps))
	endlessRound = endless(fmt.Sprintf("is part of a round without end: the limit is %d steps in a round", MaxSteps))
	endlessHarm  = endless(fmt.Sprintf("deals damage without end: the limit is %d times in a step", MaxRolls))
)

// Complain abandons the step that is being played. Blame makes an error of it.
func Complain(format string, args ...any) { panic(complaint(fmt.Sprintf(format, args...))) }

// Blame turns what was recovered from a panic into a Mistake of the current step.
func (s *State) Blame(recovered any) error {
	m := &Mistake{Step: s.StepName()}
	switch why := recovered.(type) {
	case *Mistake:
		return why
	case complaint:
		m.Why = string(why)
	case endless:
		m.Why, m.Endless = string(why), true
	default:
		m.Why = fmt.Sprint("panicked: ", recovered)
	}
	return m
}

// StepName names the current step, with its actor.
func (s *State) StepName() string {
	step := s.Step()
	if step.Actor == sim.Nobody {
		return step.Name
	}
	return s.Members[step.Actor].Name + " " + step.Name
}

// CheckDice complains of dice that were built wrongly.
func CheckDice(e dice.Expr) {
	if err := e.Err(); err != nil {
		Complain("rolled bad dice: %v", err)
	}
}

// CheckRolls complains when a step has made too many rolls.
func CheckRolls(rolls int) {
	if rolls > MaxRolls {
		panic(endlessDice)
	}
}

// CheckSteps complains when a round has played too many steps.
func CheckSteps(steps int) {
	if steps >= MaxSteps {
		panic(endlessRound)
	}
}

// Hurts counts the calls of Hurt in one step, for a table on which nobody has to
// fall, so that a loop that waits for a fall does not hang.
type Hurts int

// Count counts one, and complains if that is too many.
func (h *Hurts) Count() {
	if *h++; *h > MaxRolls {
		panic(endlessHarm)
	}
}

// Index returns the index that a handle stands for, among count declared ones.
func Index[H sim.Step | sim.Mark | sim.Seal | sim.Choice](handle H, count int) int {
	if uint(handle-1) >= uint(count) {
		panic(complaint("used a step, mark, seal or choice that was not declared on this fight"))
	}
	return int(handle - 1)
}

// CheckMember complains of someone who is not in the fight.
func (s *State) CheckMember(who sim.Who) {
	if uint(who) >= uint(len(s.hp)) {
		panic(complaint("named someone who is not in the fight, such as the Nobody that Target gives when no foe is left"))
	}
}

// CheckEntrants complains of a turn order that cannot be rolled.
func (s *State) CheckEntrants(entrants []sim.Entrant) {
	var seen [2 * sim.MaxPerSide]bool
	for _, e := range entrants {
		s.CheckMember(e.Who)
		CheckDice(e.Roll)
		if seen[e.Who] {
			Complain("entered %s twice in the turn order", s.Members[e.Who].Name)
		}
		seen[e.Who] = true
	}
}
