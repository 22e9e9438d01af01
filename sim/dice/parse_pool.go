package dice

import (
	"errors"
	"fmt"
	"strings"
)

// pool reads what follows the "d". The pool's text began at start.
func (p *parser) pool(count int, start string) (sum, error) {
	d, err := p.die()
	if err != nil {
		return sum{}, err
	}
	dice := &pool{die: d, count: count}
	if err := dice.check(); err != nil {
		return sum{}, err
	}
	if err := p.modifiers(dice, start); err != nil {
		return sum{}, err
	}
	if typed := p.since(start); typed == "d66" {
		return sum{terms: []term{{d6s(1), 10}, {d6s(1), 1}}}, nil
	} else if strings.HasPrefix(typed, "d66") && dice.sides == 66 {
		p.warn("%s is a die with 66 sides: only a bare d66 is tens and units", typed)
	} else if typed == "d666" {
		p.warn("d666 is a die with 666 sides: for a table whose d6s are digits, write %s", d666)
	}
	return sumOf(dice), dice.check()
}

func (p *parser) die() (die, error) {
	switch sides, found := p.number(); {
	case found:
		return die{sides: sides}, nil
	case p.take("%"):
		return die{sides: 100}, nil
	case p.take("f"):
		return customDie(fudgeFaces), nil
	case !p.take("{"):
		return die{}, p.expected("the number of sides after d, as in 4d6 (a D6 code such as 4D needs a wild die reading)")
	}
	var faces []int
	for more := true; more; more = p.take(",") {
		face, found := p.signedNumber()
		if !found {
			return die{}, p.expected("a whole number for each face, as in d{0,0,1,3}")
		}
		faces = append(faces, face)
	}
	if !p.take("}") {
		return die{}, p.expected("a comma or a closing brace, as in d{0,0,1,3}")
	}
	return customDie(faces), nil
}

// A stage is the place of a modifier in the order in which they apply.
type stage int

const (
	rerolling stage = iota
	raising
	explodingStage
	keeping
	counting
)

// modifiers reads all that follow a pool's faces. Some rollers apply them as
// they are written and some in a fixed order, so they must be written in ours.
func (p *parser) modifiers(dice *pool, start string) error {
	reached, inOrder := rerolling, true
	for {
		var at stage
		var err error
		switch {
		case p.at("ro") || p.at("rr"):
			at, err = rerolling, p.reroll(dice)
		case p.take("min"):
			at, err = raising, p.minimum(dice)
		case p.at("!"):
			spaced := p.at("! ") // in "d6! 5" the number may be something else
			p.skip(1)
			bare := !p.atRelation() && (spaced || !p.atDigit())
			at, err = explodingStage, p.explosion(dice, bare)
			if reached == keeping && bare && !dice.keepsAll() {
				p.warn("%s is read as %v: every die explodes before any is kept, where some rollers explode only the kept dice",
					p.since(start), dice)
			}
			if reached == counting || reached == keeping && bare {
				at = reached
			}
		case p.at("k") || p.at("dh") || p.at("dl"):
			at, err = keeping, p.keep(dice)
		case p.atRelation():
			at, err = counting, p.successes(dice)
		case !inOrder:
			return fmt.Errorf("rollers differ over modifiers in this order: write %v, which applies them from left to right", dice)
		default:
			return nil
		}
		if err != nil {
			return err
		}
		reached, inOrder = max(reached, at), inOrder && at >= reached
	}
}

func (p *parser) reroll(dice *pool) (err error) {
	if dice.reroll.given() {
		return errors.New("a die takes one reroll: for 1s and 2s, write ro<=2 or rr<=2")
	}
	dice.rerollOnce = p.at("ro")
	p.skip(len("ro"))
	if !p.atCondition() {
		return p.expected("the faces to reroll, as in 2d6ro1 or 2d6ro<=2 (in a shell, put quotes round it)")
	}
	dice.reroll, err = p.faces(&dice.die)
	return err
}

func (p *parser) minimum(dice *pool) error {
	face, found := p.signedNumber()
	if !found {
		return p.expected("the least that a die counts as, as in 2d6min3")
	}
	dice.raiseTo(face)
	return nil
}

func (p *parser) explosion(dice *pool, bare bool) error {
	switch {
	case dice.explode.given():
		return errors.New(`write one "!": a die that explodes already counts as one die, with all that it adds`)
	case p.at("="):
		return errors.New(`"!=" has two readings: to explode on a 5, write d6!5`)
	case bare:
		dice.explode = dice.onHighest()
		return nil
	}
	c, err := p.faces(&dice.die)
	if dice.explode = c; c == (condition{equal, dice.onHighest().n}) {
		dice.explode = dice.onHighest()
	}
	return err
}

func (p *parser) keep(dice *pool) error {
	apply, highest := dice.keep, !p.at("kl") && !p.at("dl")
	if p.at("d") {
		apply = dice.drop
	}
	_ = p.take("kh") || p.take("kl") || p.take("k") || p.take("dh") || p.take("dl")
	n, found := p.number()
	if !found {
		n = 1
	}
	return apply(n, highest)
}

func (p *parser) successes(dice *pool) error {
	if dice.success.given() {
		return errors.New("dice are counted once, as in 6d10>=8")
	}
	c, err := p.condition()
	if err != nil {
		return err
	}
	return dice.countOn(c)
}

func (p *parser) atRelation() bool { return p.at("<") || p.at(">") || p.at("=") }

func (p *parser) atCondition() bool { return p.atRelation() || p.atDigit() }

// faces reads a condition that some face of d must meet.
func (p *parser) faces(d *die) (condition, error) {
	c, err := p.condition()
	if err == nil && d.matching(c) == 0 {
		err = fmt.Errorf("no face of a %s is %s", d.name(), c.short())
	}
	return c, err
}

// condition reads a number, after any of <=, <, >=, > and =.
func (p *parser) condition() (condition, error) {
	start := p.rest
	c, strict := condition{relation: equal}, 0
	switch {
	case p.take("<"):
		c.relation, strict = atMost, -1
	case p.take(">"):
		c.relation, strict = atLeast, 1
	}
	if p.take("=") {
		strict = 0
	}
	var found bool
	if c.n, found = p.signedNumber(); !found {
		return c, p.expected("a number to compare each die with, as in 6d10>=8")
	}
	if strict != 0 {
		inclusive := c
		c.n += strict
		p.warn("%s leaves out %d, and is read as %v: some rollers include it, and for that write %v", p.since(start), inclusive.n, c, inclusive)
	}
	return c, nil
}
