package dice

import (
	"fmt"
	"strconv"
)

// The limits keep all arithmetic far from overflow, and any distribution quick.
const (
	maxText  = 1000 // bytes of notation
	maxDice  = 1000
	maxPool  = 100 // dice in a D6 code, or in a pool of which some are kept
	maxSides = 10_000
	maxTerms = 100
	maxTotal = 1_000_000   // above or below 0, for totals and every number on the way
	maxWork  = 100_000_000 // multiplications to find the distribution
)

var (
	errTooLong = fmt.Errorf("over the limit of %d characters", maxText)
	errDice    = fmt.Errorf("over the limit of %d dice", maxDice)
	errSides   = fmt.Errorf("over the limit of %d sides", maxSides)
	errTerms   = fmt.Errorf("over the limit of %d terms", maxTerms)
	errTotal   = fmt.Errorf("over the limit of %d for a number or a total", maxTotal)
	errWork    = fmt.Errorf("over the limit of %d steps to work out the odds: use fewer or smaller dice", maxWork)
)

// A size is what the limits look at, found without computing a distribution.
type size struct {
	min, max          int
	dice, parts, work int
}

func (s size) span() int { return s.max - s.min + 1 }

// include counts the cost of a part of s.
func (s *size) include(part size) {
	s.dice += part.dice
	s.parts += part.parts
	s.work += part.work
}

func (s size) check() error {
	switch {
	case s.dice > maxDice:
		return errDice
	case s.parts > maxTerms:
		return errTerms
	case !withinTotal(s.min) || !withinTotal(s.max):
		return errTotal
	case s.work > maxWork:
		return errWork
	}
	return nil
}

func withinTotal(n int) bool { return -maxTotal <= n && n <= maxTotal }

// quote makes a user's text short and safe enough for a one-line error.
func quote(text string) string {
	const most = 60
	count := 0
	for i := range text {
		if count++; count > most {
			return strconv.Quote(text[:i] + "...")
		}
	}
	return strconv.Quote(text)
}
