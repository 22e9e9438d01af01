package dice

// An outcome is a value of one roll, and the number of ways to roll it.
type outcome struct{ value, ways int }

// An outcomeSet is some of the outcomes of one roll.
type outcomeSet struct {
	list     []outcome
	min, max int // of their values
	ways     int // of them all
}

func (s *outcomeSet) add(o outcome) {
	if s.ways == 0 {
		s.min, s.max = o.value, o.value
	}
	s.list = append(s.list, o)
	s.min, s.max, s.ways = min(s.min, o.value), max(s.max, o.value), s.ways+o.ways
}

// chances returns the chance of each value from min to max, out of so many ways.
func (s *outcomeSet) chances(outOf int) []float64 {
	p := make([]float64, s.max-s.min+1)
	for _, o := range s.list {
		p[o.value-s.min] += float64(o.ways)
	}
	for i := range p {
		p[i] /= float64(outOf)
	}
	return p
}

// outcomes returns what one roll can give after its rerolls: the outcomes that
// end the die, and those that explode.
func (d *die) outcomes() (stop, again outcomeSet) {
	rerolledWays, keptWays := 0, 1
	if d.rerollOnce { // of the sides² pairs of a first and a second roll
		rerolledWays = d.matching(d.reroll)
		keptWays = d.sides + rerolledWays
	}
	for side := 1; side <= d.sides; side++ {
		face, ways := d.face(side), keptWays
		if d.reroll.holds(face) {
			ways = rerolledWays
		}
		switch {
		case ways == 0:
		case d.explode.holds(face):
			again.add(outcome{d.value(face), ways})
		default:
			stop.add(outcome{d.value(face), ways})
		}
	}
	return stop, again
}

// explosionDepth returns how many explosions of one die are followed, and the
// chance of more. It stops counting just past maxExplosions.
func explosionDepth(stop, again outcomeSet) (depth int, cut float64) {
	chance := float64(again.ways) / float64(stop.ways+again.ways)
	for cut = chance; cut >= tail && depth <= maxExplosions; depth++ {
		cut = float64(cut * chance)
	}
	return depth, cut
}

func (d *die) measure() (size, error) {
	if d.standard() {
		return size{min: 1, max: d.highestSum(1)}, nil
	}
	stop, again := d.outcomes()
	depth, _ := explosionDepth(stop, again)
	if depth > maxExplosions {
		return size{}, errExplosions
	}
	s := size{min: stop.min, max: stop.max + depth*again.max}
	s.work = d.sides + depth*s.span()*(again.max-again.min+2)/2
	return s, s.check()
}

// highestSum returns the last total in the distribution of standard dice.
func (d *die) highestSum(count int) int {
	if d.explode.given() {
		return count*(d.sides-1) + d.sides*mostExplosions(count, d.sides)
	}
	return count * d.sides
}

// sumOf returns the distribution of the sum of count such dice.
func (d *die) sumOf(count int) *Distribution {
	switch {
	case !d.standard():
		one, all := d.distribution(), certain(0)
		for range count {
			all = all.add(one, 1)
		}
		return all
	case d.explode.given():
		return exploding(count, d.sides)
	}
	return plainDice(count, d.sides)
}

// distribution sums, over n, the chances of n exploding rolls and then a last one.
func (d *die) distribution() *Distribution {
	stop, again := d.outcomes()
	depth, cut := explosionDepth(stop, again)
	last, explosion := stop.chances(stop.ways+again.ways), again.chances(stop.ways+again.ways)
	p := make([]float64, len(last)+depth*again.max)
	copy(p, last)
	for n := 1; n <= depth; n++ {
		last = convolve(last, explosion, 1)
		addScaled(p[n*again.min:], last, 1)
	}
	p[len(p)-1] += cut
	return &Distribution{Min: stop.min, P: p, Cut: cut}
}

// mean is the mean of one roll times the mean number of rolls (Wald's identity).
func (d *die) mean() float64 {
	switch {
	case !d.standard():
		stop, again := d.outcomes()
		sum := 0
		for _, o := range append(stop.list, again.list...) {
			sum += o.value * o.ways
		}
		return float64(sum) / float64(stop.ways)
	case d.explode.given():
		return float64(d.sides*(d.sides+1)) / float64(2*(d.sides-1))
	}
	return float64(d.sides+1) / 2
}
