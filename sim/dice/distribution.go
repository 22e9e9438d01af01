package dice

import "slices"

// The simulators' tables are made from these chances, so they must have the
// same bits on every processor. Each product is converted to float64, which
// stops it being fused with a sum, and nothing comes from package math. Chances
// are never subtracted, so that the smallest keep their precision.

// A Distribution is the chance of each total.
type Distribution struct {
	Min int
	P   []float64 // P[i] is the chance of Min+i; they sum to 1
	Cut float64   // at most this chance lies in tails that were cut short, and counted at their last value
}

// tail is the greatest chance that is cut from a pool of exploding dice.
const tail = 1e-15

func certain(total int) *Distribution { return &Distribution{Min: total, P: []float64{1}} }

func (d *Distribution) max() int { return d.Min + len(d.P) - 1 }

func (d *Distribution) at(total int) float64 {
	if total < d.Min || total > d.max() {
		return 0
	}
	return d.P[total-d.Min]
}

func (d *Distribution) mean() float64 {
	mean := 0.0
	for i, p := range d.P {
		mean += float64(float64(i) * p)
	}
	return float64(d.Min) + mean
}

func (d *Distribution) negate() *Distribution {
	p := slices.Clone(d.P)
	slices.Reverse(p)
	return &Distribution{Min: -d.max(), P: p, Cut: d.Cut}
}

// add returns the distribution of d plus a multiple of other.
func (d *Distribution) add(other *Distribution, times int) *Distribution {
	if times < 0 {
		other, times = other.negate(), -times
	}
	p := other.P
	if len(d.P) > 1 || times > 1 {
		p = convolve(d.P, other.P, times)
	}
	return &Distribution{Min: d.Min + other.Min*times, P: p, Cut: d.Cut + other.Cut}
}

// higher returns the distribution of the higher of two totals.
func (d *Distribution) higher(other *Distribution) *Distribution {
	low, high := max(d.Min, other.Min), max(d.max(), other.max())
	below := total(d.P[:min(low-d.Min, len(d.P))])
	otherBelow := total(other.P[:min(low-other.Min, len(other.P))])
	p := make([]float64, high-low+1)
	for i := range p {
		mine, theirs := d.at(low+i), other.at(low+i)
		otherBelow += theirs
		p[i] = float64(mine*otherBelow) + float64(theirs*below)
		below += mine
	}
	return &Distribution{Min: low, P: p, Cut: d.Cut + other.Cut}
}

// convolve returns the chances of a sum, where the values of b are stride apart.
func convolve(a, b []float64, stride int) []float64 {
	p := make([]float64, len(a)+(len(b)-1)*stride)
	for i, weight := range b {
		addScaled(p[i*stride:], a, weight)
	}
	return p
}

func addScaled(to, from []float64, weight float64) {
	to = to[:len(from)]
	for i, p := range from {
		to[i] += float64(weight * p)
	}
}

func total(chances []float64) float64 {
	sum := 0.0
	for _, p := range chances {
		sum += p
	}
	return sum
}

func plainDice(count, sides int) *Distribution {
	die := slices.Repeat([]float64{1 / float64(sides)}, sides)
	p := die
	for range count - 1 {
		p = convolve(p, die, 1)
	}
	return &Distribution{Min: count, P: p}
}

// exploding returns the sum of exploding dice. Each die ends on a face below its
// highest, however often it exploded, so the sum is that of dice with one side
// fewer, plus sides for each explosion.
func exploding(count, sides int) *Distribution {
	chances := make([]float64, mostExplosions(count, sides)+1)
	chance := noExplosion(count, sides)
	for n := range chances {
		chances[n] = chance
		chance = float64(chance * oneMoreExplosion(count, sides, n))
	}
	d := &Distribution{Min: count, P: convolve(plainDice(count, sides-1).P, chances, sides)}
	for n := len(chances); d.Cut+chance > d.Cut; n++ {
		d.Cut += chance
		chance = float64(chance * oneMoreExplosion(count, sides, n))
	}
	d.P[len(d.P)-1] += d.Cut
	return d
}

func noExplosion(count, sides int) float64 {
	chance := 1.0
	for range count {
		chance = float64(chance*float64(sides-1)) / float64(sides)
	}
	return chance
}

// oneMoreExplosion is the chance of n+1 explosions over the chance of n, by the
// negative binomial law. It never rises with n.
func oneMoreExplosion(count, sides, n int) float64 { return float64(count+n) / float64((n+1)*sides) }

// mostExplosions returns the number past which the tail is cut.
func mostExplosions(count, sides int) int {
	chance := noExplosion(count, sides)
	for n := 0; ; n++ {
		ratio := oneMoreExplosion(count, sides, n)
		chance = float64(chance * ratio)
		if chance < tail*(1-ratio) { // the rest is under a geometric series
			return n
		}
	}
}
