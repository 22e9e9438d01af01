package dice

import "errors"

// Parse reads dice notation, as the package comment gives it. After an error
// the Expr holds it too.
func Parse(text string) (Expr, error) {
	e := Of(text)
	return e, e.Err()
}

// Of is Parse for literals: its error is kept in the Expr.
func Of(text string) Expr {
	s, err := parseAll(text, (*parser).sum)
	if err != nil {
		return mistake(text, err)
	}
	e, err := newExpr(s)
	if err != nil {
		return mistake(text, err)
	}
	return e
}

// sum reads products joined by + and -. Only a sum that opens with a range has
// ranges in it, so 1-6+1-4 is two dice, and 1d6+1-4 is one die less 3.
func (p *parser) sum() (sum, error) {
	var whole sum
	ranges := true
	for first := true; first || p.atSign(); first = false {
		sign := p.signs()
		var part sum
		var err error
		if low, high, found := p.oldRange(ranges && sign > 0); found {
			part, err = rangeDice(low, high)
		} else {
			ranges = ranges && !first
			part, err = p.factor()
		}
		if err == nil {
			part, err = p.product(part, sign)
		}
		if err != nil {
			return sum{}, err
		}
		whole = whole.add(part)
	}
	return whole, nil
}

// product reads whatever multiplies a first factor.
func (p *parser) product(s sum, sign int) (sum, error) {
	for p.take("x") || p.take("*") {
		sign *= p.signs()
		by, err := p.factor()
		if err != nil {
			return sum{}, err
		}
		if len(by.terms) > 0 {
			s, by = by, s
		}
		if len(by.terms) > 0 {
			return sum{}, errors.New("dice can be multiplied only by a number, as in 1d6x10")
		}
		if s, err = s.multiply(by.plus); err != nil {
			return sum{}, err
		}
	}
	return s.multiply(sign)
}

func (p *parser) factor() (sum, error) {
	switch {
	case p.take("("):
		s, err := p.sum()
		return s, p.close(err)
	case p.take("best("):
		return p.pick(false)
	case p.take("worst("):
		return p.pick(true)
	case p.take("wild("):
		c, err := p.code()
		return c.sum(WildAdd), p.close(err)
	case p.take("wild-drop("):
		c, err := p.code()
		return c.sum(WildDrop), p.close(err)
	}
	n, counted := p.number()
	switch isDice := p.take("d"); {
	case isDice && counted:
		return p.pool(n)
	case isDice:
		return p.pool(1)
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

// pool reads what follows the "d".
func (p *parser) pool(count int) (sum, error) {
	sides, found := p.number()
	if !found {
		if !p.take("%") {
			return sum{}, p.expected("the number of sides after d, as in 4d6 (a D6 code such as 4D needs a wild die reading)")
		}
		sides = 100
	}
	dice := pool{count: count, sides: sides, keep: count, explodes: p.take("!")}
	if dice.lowest = p.take("kl"); dice.lowest || p.take("kh") || p.take("k") {
		if dice.keep, found = p.number(); !found {
			dice.keep = 1
		}
		dice.explodes = dice.explodes || p.take("!")
	}
	return sumOf(dice), dice.check()
}

// oldRange reads two bare numbers, the lower first, if they are allowed and come next.
func (p *parser) oldRange(allowed bool) (low, high int, found bool) {
	ahead := *p
	low, found = ahead.number()
	if !allowed || !found || !ahead.take("-") {
		return 0, 0, false
	}
	if high, _ = ahead.number(); high <= low || ahead.at("d") {
		return 0, 0, false
	}
	*p = ahead
	return low, high, true
}

// realSides are the dice on a table, largest first.
var realSides = []int{100, 20, 12, 10, 8, 6, 4}

// rangeDice gives the dice that an old book means by a range.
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
	dice := pool{count: count, sides: spread/count + 1, keep: count}
	return sum{[]term{{dice, 1}}, low - count}, dice.check()
}
