package tally

import "math/bits"

// Offense is what one side did in a round, or the means of that.
type Offense[T int64 | float64] struct{ Attacks, Hits, Damage, Rolls T }

// AddOffense adds o, weighted by a chance, to a sum.
func AddOffense[T int64 | float64](to *Offense[float64], p float64, o Offense[T]) {
	to.Attacks += float64(p * float64(o.Attacks))
	to.Hits += float64(p * float64(o.Hits))
	to.Damage += float64(p * float64(o.Damage))
	to.Rolls += float64(p * float64(o.Rolls))
}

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

// Float returns the nearest number.
func (w Wide) Float() float64 { return float64(float64(w[0])*(1<<64)) + float64(w[1]) }

// Moments are the sum and the sum of squares of a figure.
type Moments struct {
	Sum     Wide `json:"sum"`
	Squares Wide `json:"squares"`
}

func (m *Moments) count(x int64) {
	m.Sum.add(Wide{0, uint64(x)})
	m.Squares.addProduct(x, x)
}

func (m *Moments) add(other *Moments) {
	m.Sum.add(other.Sum)
	m.Squares.add(other.Squares)
}

// Rounds sums one side's offence over the first rounds of many fights.
type Rounds struct {
	Attacks       Moments `json:"attacks"`
	Hits          Moments `json:"hits"`
	Damage        Moments `json:"damage"`
	Rolls         Moments `json:"rolls"`
	HitsByAttacks Wide    `json:"hits_by_attacks"`
}

// Count adds one fight.
func (r *Rounds) Count(o Offense[int64]) {
	values := [...]int64{o.Attacks, o.Hits, o.Damage, o.Rolls}
	for i, m := range r.moments() {
		m.count(values[i])
	}
	r.HitsByAttacks.addProduct(o.Hits, o.Attacks)
}

// Add adds other rounds to r.
func (r *Rounds) Add(other *Rounds) {
	from := other.moments()
	for i, m := range r.moments() {
		m.add(from[i])
	}
	r.HitsByAttacks.add(other.HitsByAttacks)
}

func (r *Rounds) moments() [4]*Moments {
	return [...]*Moments{&r.Attacks, &r.Hits, &r.Damage, &r.Rolls}
}

// MaxTotal is the largest total in a distribution of damage.
const MaxTotal = 20_000

// Damage counts one side's damage in the first rounds of many fights.
type Damage struct {
	ByRound []Moments `json:"by_round"`
	Totals  []int64   `json:"totals"` // leaves out the fights above MaxTotal
}

// Count adds one fight, from its damage in each round.
func (d *Damage) Count(byRound []int64) {
	d.grow(len(byRound))
	for round, damage := range byRound {
		d.ByRound[round].count(damage)
	}
	if total := Sum(byRound); total <= MaxTotal {
		Bump(&d.Totals, int(total), 1)
	}
}

// Add adds other fights to d.
func (d *Damage) Add(other *Damage) {
	d.grow(len(other.ByRound))
	for round := range other.ByRound {
		d.ByRound[round].add(&other.ByRound[round])
	}
	for total, n := range other.Totals {
		Bump(&d.Totals, total, n)
	}
}

func (d *Damage) grow(rounds int) {
	d.ByRound = append(d.ByRound, make([]Moments, max(0, rounds-len(d.ByRound)))...)
}
