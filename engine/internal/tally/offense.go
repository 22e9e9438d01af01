package tally

import "math/bits"

// Offense is what one side did in a round, or the means of that.
type Offense[T int64 | float64] struct{ Attacks, Hits, Damage, Rolls T }

// A Wide is an unsigned sum of 128 bits, high word first. Sums of squares would
// overflow 64, and floats would depend on the order of adding.
type Wide [2]uint64

func (w *Wide) add(other Wide) {
	var carry uint64
	w[1], carry = bits.Add64(w[1], other[1], 0)
	w[0] += other[0] + carry
}

func (w *Wide) addProduct(a, b int64) {
	high, low := bits.Mul64(uint64(a), uint64(b))
	w.add(Wide{high, low})
}

// Float gives the nearest number.
func (w Wide) Float() float64 { return float64(float64(w[0])*(1<<64)) + float64(w[1]) }

// Moments are the sum and the sum of squares of a figure.
type Moments struct {
	Sum     Wide `json:"sum"`
	Squares Wide `json:"squares"`
}

// Rounds sums one side's offence over many rounds.
type Rounds struct {
	Attacks       Moments `json:"attacks"`
	Hits          Moments `json:"hits"`
	Damage        Moments `json:"damage"`
	Rolls         Moments `json:"rolls"`
	HitsByAttacks Wide    `json:"hits_by_attacks"`
}

// Count adds one round.
func (r *Rounds) Count(o Offense[int64]) {
	values := [...]int64{o.Attacks, o.Hits, o.Damage, o.Rolls}
	for i, m := range r.moments() {
		m.Sum.add(Wide{0, uint64(values[i])})
		m.Squares.addProduct(values[i], values[i])
	}
	r.HitsByAttacks.addProduct(o.Hits, o.Attacks)
}

// Add adds other rounds to r.
func (r *Rounds) Add(other *Rounds) {
	from := other.moments()
	for i, m := range r.moments() {
		m.Sum.add(from[i].Sum)
		m.Squares.add(from[i].Squares)
	}
	r.HitsByAttacks.add(other.HitsByAttacks)
}

func (r *Rounds) moments() [4]*Moments {
	return [...]*Moments{&r.Attacks, &r.Hits, &r.Damage, &r.Rolls}
}
