// Package tally counts how fights ended. Counts merge by addition, so the order
// in which work finishes cannot change them.
package tally

// An Outcome is how a fight ended. The first two equal the winning side.
type Outcome uint8

// The outcomes.
const (
	AWins Outcome = iota
	BWins
	BothDown
	Unresolved
)

// OutcomeOf returns the outcome when each side has or has not someone standing.
func OutcomeOf(aStands, bStands bool) Outcome {
	switch {
	case aStands && bStands:
		return Unresolved
	case aStands:
		return AWins
	case bStands:
		return BWins
	}
	return BothDown
}

// Counts holds numbers of fights, or the exact way's probabilities. Slices grow
// as needed, and never end in a zero.
type Counts[T int64 | float64] struct {
	Ended    [4][]T `json:"ended"`              // by Outcome, then by last round
	Left     [2][]T `json:"left"`               // by winning side, then by the sum of its hit points
	Standing [2][]T `json:"standing"`           // by side, then by how many stand at the end; groups only
	Survived []T    `json:"survived"`           // by member; groups only
	Fled     []T    `json:"fled,omitempty"`     // by member
	Dead     []T    `json:"dead,omitempty"`     // by member
	Absent   []T    `json:"absent,omitempty"`   // by member
	Lossless []T    `json:"lossless,omitempty"` // by side: some do not stand, but none is down or dead
	Routs    []T    `json:"routs,omitempty"`    // by Outcome: see End.Rout
}

// Bump adds n to list[i], growing the list if need be.
func Bump[T int64 | float64](list *[]T, i int, n T) {
	if n == 0 {
		return
	}
	if i >= len(*list) {
		*list = append(*list, make([]T, i+1-len(*list))...)
	}
	(*list)[i] += n
}

// An End is the state in which a fight stopped.
type End struct {
	Outcome            Outcome
	Left               int32    // the winners' hit points
	Standing           [2]uint8 // how many of each side stand; groups only
	Members            uint32   // a bit for each member who stands; groups only
	Fled, Dead, Absent uint32   // a bit for each member
	Lossless           [2]bool  // by side: some do not stand, but none is down or dead
	Rout               bool     // some have fled of a side that has nobody standing
}

// AddEnd counts n fights that stopped in a state. It leaves Ended alone.
func (c *Counts[T]) AddEnd(e End, groups bool, n T) {
	if e.Outcome < BothDown {
		Bump(&c.Left[e.Outcome], int(e.Left), n)
	}
	if e.Rout {
		Bump(&c.Routs, int(e.Outcome), n)
	}
	bumpEach(&c.Fled, e.Fled, n)
	bumpEach(&c.Dead, e.Dead, n)
	bumpEach(&c.Absent, e.Absent, n)
	for side, lossless := range e.Lossless {
		if lossless {
			Bump(&c.Lossless, side, n)
		}
	}
	if !groups {
		return
	}
	for side, standing := range e.Standing {
		Bump(&c.Standing[side], int(standing), n)
	}
	bumpEach(&c.Survived, e.Members, n)
}

// bumpEach adds n for each member whose bit is set.
func bumpEach[T int64 | float64](list *[]T, members uint32, n T) {
	for who := 0; members>>who != 0; who++ {
		if members>>who&1 != 0 {
			Bump(list, who, n)
		}
	}
}

// Add adds other counts to c.
func (c *Counts[T]) Add(other *Counts[T]) {
	from := other.lists()
	for k, to := range c.lists() {
		for i := len(*from[k]) - 1; i >= 0; i-- {
			Bump(to, i, (*from[k])[i])
		}
	}
}

// Total returns the number of fights, or the whole probability.
func (c *Counts[T]) Total() T {
	var total T
	for _, byRound := range c.Ended {
		total += Sum(byRound)
	}
	return total
}

// Sum adds up a list.
func Sum[T int64 | float64](list []T) T {
	var sum T
	for _, n := range list {
		sum += n
	}
	return sum
}

func (c *Counts[T]) lists() [14]*[]T {
	return [...]*[]T{
		&c.Ended[0], &c.Ended[1], &c.Ended[2], &c.Ended[3],
		&c.Left[0], &c.Left[1], &c.Standing[0], &c.Standing[1], &c.Survived, &c.Fled, &c.Dead, &c.Absent, &c.Lossless, &c.Routs,
	}
}
