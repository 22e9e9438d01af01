package dice

import (
	"slices"
	"strconv"
	"strings"
)

// A throw is dice that are read together: a pool, a wild code or a pick. All
// but String and measure need one that measure has passed.
type throw interface {
	String() string
	measure() (size, error)
	explode() throw
	distribution() *Distribution
	roll(Source) int
	tell(Source) (total int, shown string)
}

// A term is a throw times a number, which is negative to subtract it.
type term struct {
	throw
	times int
}

// A sum is the canonical form of every expression: terms in the order that
// they were first given, like dice gathered, and then one number. Sums share
// their terms, so none is ever changed.
type sum struct {
	terms []term
	plus  int
}

func sumOf(t throw) sum { return sum{terms: []term{{t, 1}}} }

func (s sum) add(other sum) sum {
	terms := slices.Clone(s.terms)
	for _, t := range other.terms {
		terms = gather(terms, t)
	}
	return sum{terms, s.plus + other.plus}
}

// gather adds t to terms, so that 1d6+2d6 is 3d6.
func gather(terms []term, t term) []term {
	if p, ok := t.throw.(pool); ok && p.keepsAll() {
		for i, old := range terms {
			q, ok := old.throw.(pool)
			if ok && q.keepsAll() && old.times == t.times && q.sides == p.sides && q.explodes == p.explodes {
				q.count += p.count
				q.keep = q.count
				terms[i].throw = q
				return terms
			}
		}
	}
	return append(terms, t)
}

func (s sum) multiply(by int) (sum, error) {
	if by == 0 {
		return sum{}, nil
	}
	product := sum{slices.Clone(s.terms), s.plus * by}
	for i := range product.terms {
		if product.terms[i].times *= by; !withinTotal(product.terms[i].times) {
			return sum{}, errTotal
		}
	}
	if !withinTotal(product.plus) {
		return sum{}, errTotal
	}
	return product, nil
}

func (s sum) explode() sum {
	var terms []term
	for _, t := range s.terms {
		terms = gather(terms, term{t.explode(), t.times})
	}
	return sum{terms, s.plus}
}

func (s sum) measure() (size, error) {
	whole := size{min: s.plus, max: s.plus}
	if err := whole.check(); err != nil {
		return size{}, err
	}
	for _, t := range s.terms {
		part, err := t.measure()
		if err != nil {
			return size{}, err
		}
		whole.include(part)
		whole.work += whole.span() * part.span()
		whole.min += min(part.min*t.times, part.max*t.times)
		whole.max += max(part.min*t.times, part.max*t.times)
		whole.work += whole.span()
		if err := whole.check(); err != nil {
			return size{}, err
		}
	}
	return whole, nil
}

func (s sum) distribution() *Distribution {
	d := certain(s.plus)
	for _, t := range s.terms {
		d = d.add(t.distribution(), t.times)
	}
	return d
}

func (s sum) mean() float64 {
	mean := float64(s.plus)
	for _, t := range s.terms {
		if p, ok := t.throw.(pool); ok && p.keepsAll() {
			mean += float64(float64(t.times*p.count) * p.dieMean())
		} else {
			mean += float64(float64(t.times) * t.distribution().mean())
		}
	}
	return mean
}

func (s sum) roll(src Source) int {
	total := s.plus
	for _, t := range s.terms {
		total += t.times * t.roll(src)
	}
	return total
}

func (s sum) tell(src Source) (int, string) {
	total := s.plus
	shown := s.write(func(t term) string {
		value, faces := t.tell(src)
		total += t.times * value
		if t.times != 1 && strings.ContainsAny(faces, "+-") {
			return "(" + faces + ")"
		}
		return faces
	})
	return total, shown
}

func (s sum) String() string { return s.write(term.String) }

// write lays out the sum, with each term's throw as show gives it.
func (s sum) write(show func(term) string) string {
	if len(s.terms) == 0 {
		return strconv.Itoa(s.plus)
	}
	text, plus := "", s.plus
	if plus > 0 && s.terms[0].times < 0 { // 10-1d4 reads better than -1d4+10
		text, plus = strconv.Itoa(plus), 0
	}
	for i, t := range s.terms {
		switch {
		case t.times < 0:
			text += "-"
		case i > 0:
			text += "+"
		}
		text += show(t)
		if times := max(t.times, -t.times); times != 1 {
			text += "x" + strconv.Itoa(times)
		}
	}
	return text + signed(plus)
}

// signed gives "+2" or "-2", and nothing for 0.
func signed(n int) string {
	switch {
	case n > 0:
		return "+" + strconv.Itoa(n)
	case n < 0:
		return strconv.Itoa(n)
	}
	return ""
}
