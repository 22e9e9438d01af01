package dice

import (
	"errors"
	"fmt"
)

// Exploding makes every die explode: on its highest face it is rolled again,
// and adds. A die that already explodes stays as it is, as does a D6 code with a
// wild die. The result is cached, so a step may call this freely.
func (e Expr) Exploding() Expr {
	if e.IsZero() || e.Err() != nil {
		return e
	}
	return e.n.exploding.get(func() Expr {
		return e.rewrite(func(t throw) (sum, error) {
			if p, ok := t.(*pool); ok && !p.explode.given() {
				changed := *p
				changed.explode = p.onHighest()
				t = &changed
			}
			return sumOf(t), nil
		})
	})
}

// ExplodingFrom makes every die explode on face or more, as in 1d6!>=5.
func (e Expr) ExplodingFrom(face int) Expr {
	return e.eachPool(func(p *pool) error {
		if c := (condition{atLeast, face}); p.matching(c) > 0 {
			p.explode = c
		}
		return nil
	})
}

// RerollOnce rolls every die that shows face or less again, and takes the
// second roll, as in 2d6ro<=2. It is an error if a die is already rerolled.
func (e Expr) RerollOnce(face int) Expr { return e.reroll(face, true) }

// RerollAll rolls every die again until it shows more than face, as in
// 2d6rr<=2. It is an error if a die is already rerolled.
func (e Expr) RerollAll(face int) Expr { return e.reroll(face, false) }

func (e Expr) reroll(face int, once bool) Expr {
	return e.eachPool(func(p *pool) error {
		if p.reroll.given() {
			return errors.New("its dice are already rerolled")
		}
		if c := (condition{atMost, face}); p.matching(c) > 0 {
			p.reroll, p.rerollOnce = c, once
		}
		return nil
	})
}

// MinFace makes every die count as at least face, as in 2d6min3.
func (e Expr) MinFace(face int) Expr {
	return e.eachPool(func(p *pool) error {
		p.raiseTo(face)
		return nil
	})
}

// RepeatDice rolls every die that many times, and leaves the numbers as they
// are: for a critical hit, RepeatDice(2) turns 2d6+1d4+4 into 4d6+2d4+4.
func (e Expr) RepeatDice(times int) Expr {
	return e.rewrite(func(t throw) (sum, error) {
		if _, ok := t.(*pool); !ok {
			return sum{}, errWildCode
		}
		if times < 1 || times > maxDice {
			return sum{}, limitError("1 to %d times", maxDice)
		}
		return sumOf(t).repeat(times), nil
	})
}

// Divide divides the total, rounding down.
func (e Expr) Divide(by int) Expr {
	if e.IsZero() || e.Err() != nil {
		return e
	}
	s, err := e.n.divide(by)
	if err != nil {
		return mistake(fmt.Sprintf("(%v)/%d", e, by), err)
	}
	return build(s)
}

// KeepHighest keeps the n highest dice, as in 4d6kh3. Like the other methods
// that keep, drop or count, it needs dice of one kind with nothing added.
func (e Expr) KeepHighest(n int) Expr {
	return e.onlyPool(func(p *pool) error { return p.keep(n, true) })
}

// KeepLowest keeps the n lowest dice, as in 2d20kl1.
func (e Expr) KeepLowest(n int) Expr {
	return e.onlyPool(func(p *pool) error { return p.keep(n, false) })
}

// DropHighest drops the n highest dice, as in 4d6dh1.
func (e Expr) DropHighest(n int) Expr {
	return e.onlyPool(func(p *pool) error { return p.drop(n, true) })
}

// DropLowest drops the n lowest dice, as in 4d6dl1.
func (e Expr) DropLowest(n int) Expr {
	return e.onlyPool(func(p *pool) error { return p.drop(n, false) })
}

// Successes counts the dice that show face or more, as in 6d10>=8.
func (e Expr) Successes(face int) Expr {
	return e.onlyPool(func(p *pool) error { return p.countOn(condition{atLeast, face}) })
}

var errWildCode = errors.New("the dice of a D6 code with a wild die cannot be changed")

// rewrite replaces each pool and wild code in e.
func (e Expr) rewrite(replace func(throw) (sum, error)) Expr {
	if e.IsZero() || e.Err() != nil {
		return e
	}
	s, err := e.n.rewrite(replace)
	if err != nil {
		return mistake(e.String(), err)
	}
	return build(s)
}

// eachPool changes a copy of each pool in e.
func (e Expr) eachPool(change func(*pool) error) Expr {
	return e.rewrite(func(t throw) (sum, error) {
		p, ok := t.(*pool)
		if !ok {
			return sum{}, errWildCode
		}
		changed := *p
		return sumOf(&changed), change(&changed)
	})
}

// onlyPool changes a copy of the one pool that e must be.
func (e Expr) onlyPool(change func(*pool) error) Expr {
	if p, ok := e.node().only().(*pool); e.Err() == nil && (!ok || p.success.given()) {
		return mistake(e.String(), errors.New("keep, drop or count dice of one kind, before adding to them or counting them"))
	}
	return e.eachPool(change)
}
