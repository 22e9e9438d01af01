package branch

import "github.com/riposte-sim/riposte/engine/internal/state"

// Arrive draws side A's state from the solved ends of the earlier fight.
func (t *table) Arrive() {
	from := t.Arrivals
	if from == nil {
		state.Complain("needs the earlier fight to be solved first")
	}
	t.tails += from.Cut
	t.LoadParty(from.Parties[t.among(question{nil, len(from.P), 7}, from.P)])
}
