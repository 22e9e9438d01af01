package chain

import "github.com/riposte-sim/riposte/engine/internal/tally"

// A Reward is the mean that one node's step adds to a total of the fight.
type Reward struct {
	Node   int32
	Member int16 // or OfMark
	Figure tally.Figure
	Mean   float64
}

// OfMark is the Member of a reward that is the change in a mark.
const OfMark = -1
