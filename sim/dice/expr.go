package dice

import (
	"fmt"
	"slices"
	"strconv"
	"sync"
)

// An Expr is an immutable dice expression: one pointer wide, safe to share
// between goroutines. The zero value is no dice at all, and rolls 0. A mistake
// in building one is kept in it and reported by Err, so that literals need no
// error handling.
type Expr struct{ n *node }

// A node is a sum that is within the limits, or an empty one with an error.
type node struct {
	sum
	size
	count, sides int // set when the sum is just NdS+K, for the fast path in Roll
	text         string
	err          error

	distribution lazy[*Distribution]
	mean         lazy[float64]
	exploding    lazy[Expr]
}

// lazy is [sync.OnceValue] without its allocations, which building would pay for.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(compute func() T) T {
	l.once.Do(func() { l.value = compute() })
	return l.value
}

var nothing node

func (e Expr) node() *node {
	if e.n == nil {
		return &nothing
	}
	return e.n
}

// newExpr checks a sum against the limits.
func newExpr(s sum) (Expr, error) {
	size, err := s.measure()
	if err != nil {
		return Expr{}, err
	}
	n := &node{sum: s, size: size, text: s.String()}
	if len(n.text) > maxText {
		return Expr{}, errTooLong
	}
	if len(s.terms) == 1 && s.terms[0].times == 1 {
		if p, ok := s.terms[0].throw.(*pool); ok && p.keepsAll() && p.plain() {
			n.count, n.sides = p.count, p.sides
		}
	}
	return Expr{n}, nil
}

// build is newExpr with the error kept in the Expr.
func build(s sum) Expr {
	e, err := newExpr(s)
	if err != nil {
		return mistake(s.String(), err)
	}
	return e
}

func mistake(text string, cause error) Expr {
	return Expr{&node{text: text, err: fmt.Errorf("dice %s: %w", quote(text), cause)}}
}

// D returns count dice of that many sides.
func D(count, sides int) Expr { return build(sumOf(plainPool(count, sides))) }

// Number returns a fixed number.
func Number(n int) Expr { return build(sum{plus: n}) }

// Best rolls all, and takes the highest.
func Best(first Expr, others ...Expr) Expr { return pickFrom(false, first, others) }

// Worst rolls all, and takes the lowest.
func Worst(first Expr, others ...Expr) Expr { return pickFrom(true, first, others) }

func pickFrom(lowest bool, first Expr, others []Expr) Expr {
	if len(others) == 0 {
		return first
	}
	p := pick{lowest: lowest}
	for _, e := range slices.Concat([]Expr{first}, others) {
		if e.Err() != nil {
			return e
		}
		p.options = append(p.options, e.node().sum)
	}
	return build(sumOf(p))
}

// Plus adds a number.
func (e Expr) Plus(n int) Expr {
	switch {
	case n == 0 || e.Err() != nil:
		return e
	case !withinTotal(n):
		return mistake(fmt.Sprintf("%v%+d", e, n), errTotal)
	}
	return build(sum{e.node().terms, e.node().plus + n})
}

// Add adds other dice.
func (e Expr) Add(other Expr) Expr {
	switch {
	case other.IsZero() || e.Err() != nil:
		return e
	case e.IsZero() || other.Err() != nil:
		return other
	}
	return build(e.n.add(other.n.sum))
}

// Repeat rolls all of e that many times, and sums. See also [Expr.RepeatDice].
func (e Expr) Repeat(times int) Expr {
	switch {
	case times == 1 || e.IsZero() || e.Err() != nil:
		return e
	case times < 0 || times > maxDice:
		return mistake(fmt.Sprintf("%v, %d times", e, times), limitError("0 to %d times", maxDice))
	}
	return build(e.n.repeat(times))
}

// IsZero reports whether e is the zero value.
func (e Expr) IsZero() bool { return e.n == nil }

// Err returns the mistake made in building e, if any. Such an Expr rolls 0.
func (e Expr) Err() error { return e.node().err }

// String is the canonical notation, made once: equal strings mean equal dice,
// and [Parse] reads it back. It is empty for the zero value.
func (e Expr) String() string { return e.node().text }

// GoString returns Go source for e, such as dice.Of("1d8").
func (e Expr) GoString() string {
	switch {
	case e.IsZero():
		return "dice.Expr{}"
	case e.Err() == nil && len(e.n.terms) == 0:
		return "dice.Number(" + e.n.text + ")"
	}
	return "dice.Of(" + strconv.Quote(e.n.text) + ")"
}

// MarshalText writes what String returns, unless e holds a mistake.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), e.Err() }

// UnmarshalText reads dice notation. Empty text gives the zero value.
func (e *Expr) UnmarshalText(text []byte) error {
	var read Expr
	if len(text) > 0 {
		read = Of(string(text))
	}
	if read.Err() == nil {
		*e = read
	}
	return read.Err()
}

// Equal reports whether both have the same notation.
func (e Expr) Equal(other Expr) bool {
	return e.String() == other.String() && (e.Err() == nil) == (other.Err() == nil)
}

// Min is the lowest total, found without computing the distribution.
func (e Expr) Min() int { return e.node().min }

// Max is the highest total. For exploding dice it is where the distribution is
// cut short, which a die passes less than once in 1e15 times.
func (e Expr) Max() int { return e.node().max }

// Mean is the mean total.
func (e Expr) Mean() float64 {
	n := e.node()
	return n.mean.get(n.sum.mean)
}

// Distribution is computed once, when first asked for. Do not change it.
func (e Expr) Distribution() *Distribution {
	n := e.node()
	return n.distribution.get(n.sum.distribution)
}

// A Source rolls single dice.
type Source interface {
	// Face returns 1 to sides.
	Face(sides int) int
}

// Roll rolls every die, and allocates nothing.
func (e Expr) Roll(src Source) int {
	n := e.node()
	if n.count == 0 {
		return n.roll(src)
	}
	total := n.plus
	for range n.count {
		total += src.Face(n.sides)
	}
	return total
}

// Tell rolls the same faces as Roll, and shows them: "3+5+1 = 9", or just "5".
// A face that explodes is shown as "6!", a dropped die as "[1]", a rerolled one
// as "(1 reroll 5)", a raised one as "(1 min 3)", and a success as "9*".
func (e Expr) Tell(src Source) (total int, shown string) {
	total, shown = e.node().tell(src)
	if number := strconv.Itoa(total); shown != number {
		shown += " = " + number
	}
	return total, shown
}
