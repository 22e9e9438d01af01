package dice

import (
	"errors"
	"fmt"
	"strconv"
)

// A Code is a D6 die code, such as 4D+2.
type Code struct{ Dice, Pips int }

const pipsPerDie = 3

// ParseCode reads a code, such as "4D+2" or "4d6+2", or a sum or difference of
// codes. Pips carry into dice only where codes are added, so "4D+3" stays.
func ParseCode(text string) (Code, error) {
	c, _, err := parseAll(text, (*parser).wholeCode)
	if err != nil {
		return Code{}, fmt.Errorf("die code %s: %w", quote(text), err)
	}
	return c, nil
}

// Add adds two codes, carrying three pips into a die.
func (c Code) Add(other Code) Code {
	return Code{c.Dice + other.Dice, c.Pips + other.Pips}.carry()
}

func (c Code) carry() Code {
	dice := max(0, c.Pips/pipsPerDie)
	return Code{c.Dice + dice, c.Pips - dice*pipsPerDie}
}

// Less takes whole dice away, and leaves the pips.
func (c Code) Less(dice int) Code { return Code{c.Dice - dice, c.Pips} }

// String returns "4D+2".
func (c Code) String() string { return strconv.Itoa(c.Dice) + "D" + signed(c.Pips) }

// Roll returns the dice that the code rolls, whose notation is "wild(4D+2)",
// "wild-drop(4D+2)" or, with no wild die, "4d6+2". With 0D it is just the pips.
func (c Code) Roll(wild Wild) Expr {
	if err := wild.check(); err != nil {
		return mistake(c.String(), err)
	}
	if err := c.check(); err != nil {
		return mistake(c.String(), err)
	}
	return build(c.sum(wild))
}

func (c Code) sum(wild Wild) sum {
	switch {
	case c.Dice == 0:
		return sum{plus: c.Pips}
	case wild == WildOff:
		return sum{[]term{{d6s(c.Dice), 1}}, c.Pips}
	}
	return sumOf(wildCode{c, wild == WildDrop})
}

func (c Code) check() error {
	switch {
	case c.Dice < 0:
		return errors.New("it takes away more dice than there are")
	case c.Dice > maxPool:
		return fmt.Errorf("over the limit of %dD", maxPool)
	case !withinTotal(c.Pips):
		return errTotal
	}
	return nil
}

// wholeCode reads a code that nothing follows.
func (p *parser) wholeCode() (Code, error) {
	c, err := p.code()
	if err == nil && p.rest != "" {
		err = fmt.Errorf("cannot read %s: a D6 code has only dice and pips, as in 4D+2", quote(p.rest))
	}
	return c, err
}

// code reads signed dice and pips, as far as they go.
func (p *parser) code() (Code, error) {
	var c Code
	added, afterDice := 0, false
	for first := true; first || p.atSign(); first = false {
		sign := p.signs()
		n, counted := p.number()
		isDice := p.take("d")
		switch {
		case !counted && !isDice:
			return Code{}, p.expected("dice or pips, as in 4D+2")
		case !isDice:
			c.Pips += sign * n
		case counted:
			c.Dice += sign * n
		default:
			c.Dice += sign
		}
		if isDice && p.atDigit() {
			if sides, _ := p.number(); sides != 6 {
				return Code{}, errors.New("a code has only six-sided dice, as in 4D+2")
			}
		}
		if n > maxTotal {
			return Code{}, errTotal
		}
		if sign > 0 && (isDice || !afterDice) { // pips that follow dice are part of that code
			added++
		}
		afterDice = isDice
	}
	if added > 1 {
		c = c.carry()
	}
	return c, c.check()
}
