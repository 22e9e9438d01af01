package state

import "github.com/riposte-sim/riposte/sim"

// A Decision is the choices that one step asks for in one state, and how best
// play answers them.
type Decision struct {
	Choices []sim.Choice
	// Mix is, by side, the chance of each line. A line is one option for each
	// of the side's choices, numbered with the first choice changing fastest.
	Mix [2][]float64
}

// Lines returns how many lines each side has among these choices.
func (r *Rules) Lines(choices []sim.Choice) [2]int {
	lines := [2]int{1, 1}
	for _, c := range choices {
		side := r.Chooser(c)
		lines[side] = min(lines[side]*len(r.Choices[c-1].Options), 1<<15)
	}
	return lines
}

// Chooser returns the side that makes a choice.
func (r *Rules) Chooser(c sim.Choice) sim.Side { return r.Members[r.Choices[c-1].Chooser].Side }

// Option returns the option of one of the choices, in a line of its side.
func (r *Rules) Option(choices []sim.Choice, c sim.Choice, line int) int {
	for _, other := range choices {
		options := len(r.Choices[other-1].Options)
		if other == c {
			return line % options
		}
		if r.Chooser(other) == r.Chooser(c) {
			line /= options
		}
	}
	return 0
}

// A Policy is best play in every state that has a choice.
type Policy struct {
	Layout    Layout
	Chooses   []bool // by step
	Decisions map[string]*Decision
	Unrolled  bool // its states skip the rolls for hit points
}

// At returns the decision for the step that is next, or nil: then there is no
// choice, or the state is too rare to have been solved, and first options do.
// The key is scratch memory.
func (p *Policy) At(s *State, key *[]byte) *Decision {
	if !p.Chooses[s.Next().Step()] {
		return nil
	}
	*key = s.AppendKey((*key)[:0], p.Layout)
	return p.Decisions[string(*key)]
}
