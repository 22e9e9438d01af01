package dice

import (
	"errors"
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/sim/phrase"
)

// Parse reads dice notation, as the package comment gives it. After an error
// the Expr holds it too.
func Parse(text string) (Expr, error) {
	e := Of(text)
	return e, e.Err()
}

// Of is Parse for literals: its error is kept in the Expr.
func Of(text string) Expr {
	s, _, err := parseAll(text, (*parser).sum)
	if err != nil {
		return mistake(text, err)
	}
	e, err := newExpr(s)
	if err != nil {
		return mistake(text, err)
	}
	return e
}

// Warnings returns a line for each part of text that other dice rollers read
// differently, saying how it is read here. Text that Parse refuses may have none.
func Warnings(text string) []string {
	_, warnings, _ := parseAll(text, (*parser).sum)
	return warnings
}

// sum reads products joined by + and -. Only a sum that opens with a range has
// ranges in it, so 1-6+1-4 is two dice, and 1d6+1-4 is one die less 3.
func (p *parser) sum() (sum, error) {
	var whole sum
	ranges := true
	for first := true; first || p.atSign(); first = false {
		alone := first && !p.atSign()
		sign := p.signs()
		start := p.rest
		var part sum
		var err error
		if low, high, found := p.oldRange(ranges && sign > 0); found {
			part, err = rangeDice(low, high)
		} else {
			ranges = ranges && !first
			part, err = p.operand(alone)
		}
		if err == nil {
			part, err = p.product(part, start)
		}
		if err == nil {
			part, err = part.multiply(sign)
		}
		if err != nil {
			return sum{}, err
		}
		whole = whole.add(part)
	}
	return whole, nil
}

// operand reads a factor. A count of successes needs brackets unless it stands
// alone, because 5+1d20>=15 and 1d20>=10+5 look like tests of a total.
func (p *parser) operand(first bool) (sum, error) {
	start := p.rest
	s, err := p.factor()
	if err != nil || !countsSuccesses(s.only()) || strings.HasSuffix(p.since(start), ")") {
		return s, err
	}
	if !first || p.atSign() || p.atTimes() || p.at("/") {
		return sum{}, fmt.Errorf("%v counts dice, and does not test a total: to go on from the count, write (%[1]v)", s)
	}
	return s, nil
}

// atTimes reports whether a multiplier comes next. Other rollers write 2d6x and
// 2d6x>=5 for exploding dice, which are left to be refused as that.
func (p *parser) atTimes() bool {
	after := *p
	return p.at("*") || after.take("x") && after.rest != "" && !after.atRelation() && !after.at("o")
}

// product reads whatever multiplies or divides a first factor, whose text began
// at start.
func (p *parser) product(s sum, start string) (sum, error) {
	for p.atTimes() || p.at("/") {
		operator := p.rest[0]
		p.skip(1)
		sign := p.signs()
		by, err := p.operand(false)
		if err == nil {
			by, err = by.multiply(sign)
		}
		switch {
		case err != nil:
		case operator == '/' && (len(s.terms) == 0 || len(by.terms) > 0):
			err = errors.New("only dice can be divided, and only by a number, as in 8d6/2 or (1d6+3)/2")
		case operator == '/':
			s, err = s.divide(by.plus)
		case len(s.terms) > 0 && len(by.terms) > 0:
			err = errors.New("dice can be multiplied only by a number, as in 1d6x10")
		default:
			if operator == 'x' {
				p.warnOfTimes(s, by, start)
			}
			if len(by.terms) > 0 {
				s, by = by, s
			}
			s, err = s.multiply(by.plus)
		}
		if err != nil {
			return sum{}, err
		}
	}
	return s, nil
}

// warnOfTimes warns where other rollers take an x to explode or to repeat.
func (p *parser) warnOfTimes(left, right sum, start string) {
	text := p.since(start)
	if dice, ok := left.only().(*pool); ok && dice.plain() && right.plus == dice.sides && !strings.HasPrefix(text, "(") {
		exploding := *dice
		exploding.explode = dice.onHighest()
		p.warn("%s is one roll times %d: in some rollers it explodes, and for that write %v", text, right.plus, &exploding)
	}
	if len(right.terms) > 0 && left.plus > 1 && left.plus <= maxTerms {
		p.warn("%s is one roll times %d: in some rollers it is %[2]d rolls, and for their sum write %s",
			text, left.plus, phrase.Shorten(right.repeat(left.plus).String(), 60))
	}
}

func (p *parser) factor() (sum, error) {
	switch {
	case p.take("("):
		s, err := p.sum()
		return s, p.close(err)
	case p.take("best(") || p.take("max("):
		return p.pick(false)
	case p.take("worst(") || p.take("min("):
		return p.pick(true)
	case p.take("wild("):
		c, err := p.code()
		return c.sum(WildAdd), p.close(err)
	case p.take("wild-drop("):
		c, err := p.code()
		return c.sum(WildDrop), p.close(err)
	}
	start := p.rest
	n, counted := p.number()
	switch isDice := !p.at("dis") && p.take("d"); {
	case isDice && counted:
		return p.pool(n, start)
	case isDice:
		return p.pool(1, start)
	case !counted:
		return sum{}, p.expected("dice or a number, as in 2d6+1")
	case n > maxTotal:
		return sum{}, errTotal
	}
	return sum{plus: n}, nil
}

// close reads the bracket that ends a part, unless reading the part failed.
func (p *parser) close(err error) error {
	if err == nil && !p.take(")") {
		return p.expected("a closing bracket")
	}
	return err
}

func (p *parser) pick(lowest bool) (sum, error) {
	var options []sum
	for more := true; more; more = p.take(",") {
		option, err := p.sum()
		if err != nil {
			return sum{}, err
		}
		options = append(options, option)
	}
	if len(options) == 1 {
		return options[0], p.close(nil)
	}
	return sumOf(pick{options, lowest}), p.close(nil)
}

// oldRange reads two bare numbers, the lower first, if they are allowed and come next.
func (p *parser) oldRange(allowed bool) (low, high int, found bool) {
	ahead := *p
	low, found = ahead.number()
	if !allowed || !found || !ahead.take("-") {
		return 0, 0, false
	}
	digits := ahead.rest
	high, _ = ahead.number()
	if ahead.at("d") {
		return 0, 0, false
	}
	if ahead.since(digits) == "00" { // percentile dice show 100 so
		if low == 1 {
			high = 100
		} else if low > 1 && low < 100 {
			p.warn("%s is read as %d less 0: for a range that ends at 100, write %[2]d-100", ahead.since(p.rest), low)
		}
	}
	if high <= low {
		return 0, 0, false
	}
	if digits, isTable := digitTables[[2]int{low, high}]; isTable {
		p.warn("%s is read as the sum of %dd6: for a table whose d6s are digits, write %s", ahead.since(p.rest), low, digits)
	}
	p.rest = ahead.rest
	return low, high, true
}

// digitTables are the ranges that also head a table rolled with a d6 for each digit.
var digitTables = map[[2]int]string{{11, 66}: "d66", {111, 666}: d666}

const d666 = "1d6x100+1d6x10+1d6"

// realSides are the dice on a table, largest first.
var realSides = []int{100, 20, 12, 10, 8, 6, 4}

// rangeDice returns the dice that an old book means by a range.
func rangeDice(low, high int) (sum, error) {
	if high > maxTotal {
		return sum{}, errTotal
	}
	spread := high - low
	count := 0
	for _, sides := range realSides {
		if low*sides == high || (count == 0 && spread%(sides-1) == 0) {
			count = spread / (sides - 1)
		}
	}
	count = max(count, 1)
	dice := plainPool(count, spread/count+1)
	return sum{[]term{{dice, 1}}, low - count}, dice.check()
}
