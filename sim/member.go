package sim

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim/dice"
)

// Limits on any fight.
const (
	MaxPerSide = 100    // members of one side
	MaxHP      = 10_000 // hit points of one member
)

// A Side is one of the two in a fight. It can index a two-element array.
type Side int

// The sides.
const (
	A Side = iota
	B
)

// Foe returns the other side.
func (s Side) Foe() Side { return 1 - s }

// String returns "A" or "B".
func (s Side) String() string {
	if s == A {
		return "A"
	}
	return "B"
}

// MarshalText writes the side as String does.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "A" or "B".
func (s *Side) UnmarshalText(text []byte) error {
	switch string(text) {
	case "A":
		*s = A
	case "B":
		*s = B
	default:
		return fmt.Errorf("side %q is neither A nor B", text)
	}
	return nil
}

// Who is a member of a fight, counted from 0 in the order that they joined.
type Who int

// Nobody is no member.
const Nobody Who = -1

// A Member is a combatant as the engine sees one.
type Member struct {
	Side Side
	Name string
	HP   dice.Expr // rolled for each fight, and at least 1
	Hurt int       // hit points lost before the fight; it keeps at least 1
}

// A Status says whether a member is still in the fight. Only the standing act,
// are attacked, and keep their side from losing.
type Status int

// The statuses.
const (
	Standing Status = iota
	Down            // at 0 hit points, or put out by an effect
	Fled
	Dead   // down, in a game that tells the dead from the dying
	Absent // takes no part in this fight, as when the number of monsters is rolled
)

// Targeting is how an attacker picks among the standing foes.
type Targeting int

// The ways to pick a target. Spread goes down the list once a round, and does not
// turn back for a foe who rises after it has passed.
const (
	First   Targeting = iota // the first listed
	Weakest                  // the one with fewest hit points, then the first
	Random                   // any, with equal chance
	Spread                   // the first whom the attacker has not attacked this round, else the first
)
