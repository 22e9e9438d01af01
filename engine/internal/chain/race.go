package chain

// A DamageRace is a duel in which hit points only fall, and the rules ask of them only
// who is down. Its rounds then do not depend on hit points until the last one.
//
// To play it: draw a mode and each side's hit points. Each round, draw one move
// from each of the mode's two lists and take both moves' damage. If that leaves
// both sides standing, go on in the mode that the first move names. If not, this
// round was the last: discard the moves, and draw its real ending from Endings
// for the mode and hit points with which the round began.
type DamageRace struct {
	HP      [2][]float64 // by side: the chance of each starting total, from 0
	Opening []float64    // the chance of starting in each mode
	Modes   []Mode
	// Cap is, for each side, one more than the most that a round can deal it,
	// or its most hit points if fewer. Endings are alike at and above it.
	Cap [2]int
}

// A Mode is all of a state but its hit points, at the start of a round.
type Mode struct {
	// Moves are two independent draws. The second changes no mode, and hurts
	// only a side that the first does not. Where the round does not split so,
	// the second is one move that does nothing.
	Moves [2][]Move

	// Wins[side][foe's hit points][taken] is the chance that the round fells
	// the foe while dealing this side that much, given that it has more. The
	// second index runs to the foe's Cap, and the third stays below its own.
	Wins [2][][]float64

	// Goes[a][b] is the chance that both still stand after a round begun
	// with those hit points, each up to its Cap.
	Goes [][]float64
}

// A Move is one result of a round in which nobody is taken to fall.
type Move struct {
	P      float64
	Damage [2]int // taken by each side; never more than its most hit points
	Next   int    // the next mode; in the first list only
}

// Endings returns the chances that a round, begun with these hit points, ends the
// fight: with each side winning, by the damage that it took, or with both down.
// They sum to the chance of a fall, not to 1.
func (r *DamageRace) Endings(mode, a, b int) (wins [2][]float64, bothDown float64) {
	m := &r.Modes[mode]
	hp := [2]int{min(a, r.Cap[0]), min(b, r.Cap[1])}
	bothDown = 1 - m.Goes[hp[0]][hp[1]]
	for side := range wins {
		wins[side] = m.Wins[side][hp[1-side]][:hp[side]]
		for _, p := range wins[side] {
			bothDown -= p
		}
	}
	// What is left of the subtraction may be only rounding.
	if bothDown < 1e-14 || hp[0] < a || hp[1] < b {
		bothDown = 0
	}
	return wins, bothDown
}
