package dice

import (
	"slices"
	"strconv"
	"strings"
)

// A throw is dice that are read together: a pool, a wild code, a pick or a
// quotient. Only String and measure may be called before measure has accepted it.
type throw interface {
	String() string
	measure() (size, error)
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

// repeat stops early once the sum has too many terms, which measure refuses.
func (s sum) repeat(times int) sum {
	var all sum
	for i := 0; i < times && len(all.terms) <= maxTerms; i++ {
		all = all.add(s)
	}
	return all
}

// only returns the throw that is the whole of s, or nil.
func (s sum) only() throw {
	if len(s.terms) != 1 || s.terms[0].times != 1 || s.plus != 0 {
		return nil
	}
	return s.terms[0].throw
}

func countsSuccesses(t throw) bool {
	p, ok := t.(*pool)
	return ok && p.success.given()
}

// gather adds t to terms, so that 1d6+2d6 is 3d6.
func gather(terms []term, t term) []term {
	if p, ok := t.throw.(*pool); ok && p.keepsAll() {
		for i, old := range terms {
			if q, ok := old.throw.(*pool); ok && q.keepsAll() && old.times == t.times && q.equal(&p.die) {
				terms[i].throw = &pool{die: q.die, count: q.count + p.count}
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

// rewrite returns s with each pool and wild code replaced, at any depth.
func (s sum) rewrite(replace func(throw) (sum, error)) (sum, error) {
	whole := sum{plus: s.plus}
	for _, t := range s.terms {
		part, err := rewriteThrow(t.throw, replace)
		if err == nil {
			part, err = part.multiply(t.times)
		}
		if err != nil {
			return sum{}, err
		}
		whole = whole.add(part)
	}
	return whole, nil
}

func rewriteThrow(t throw, replace func(throw) (sum, error)) (_ sum, err error) {
	switch t := t.(type) {
	case quotient:
		t.dividend, err = t.dividend.rewrite(replace)
		return sumOf(t), err
	case pick:
		t.options = slices.Clone(t.options)
		for i := 0; i < len(t.options) && err == nil; i++ {
			t.options[i], err = t.options[i].rewrite(replace)
		}
		return sumOf(t), err
	}
	return replace(t)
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
		if p, ok := t.throw.(*pool); ok && p.keepsAll() {
			mean += float64(float64(t.times*p.count) * p.mean())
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

func (s sum) String() string {
	return s.write(func(t term) string {
		if countsSuccesses(t.throw) && s.only() == nil { // 6d10>=8+1 could mean 6d10>=9
			return "(" + t.String() + ")"
		}
		return t.String()
	})
}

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

// signed returns "+2" or "-2", and nothing for 0.
func signed(n int) string {
	switch {
	case n > 0:
		return "+" + strconv.Itoa(n)
	case n < 0:
		return strconv.Itoa(n)
	}
	return ""
}
