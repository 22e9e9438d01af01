package dice

import (
	"errors"
	"strconv"

	"github.com/riposte-sim/riposte/sim/phrase"
)

// The limits keep all arithmetic far from overflow, and any distribution quick.
const (
	maxText       = 1000 // bytes of notation
	maxDice       = 1000
	maxPool       = 100    // dice in a D6 code, or in a pool of which some are kept
	maxSides      = 10_000 // also the largest face, above or below 0
	maxTerms      = 100
	maxRerolls    = 100         // mean rolls of a die that is rerolled until it passes
	maxExplosions = 1000        // of one die, before the chance of more is under tail
	maxTotal      = 1_000_000   // above or below 0, for totals and every number on the way
	maxWork       = 100_000_000 // multiplications to find the distribution
)

var (
	errTooLong    = limitError("%d characters", maxText)
	errDice       = limitError("%d dice", maxDice)
	errSides      = limitError("%d sides", maxSides)
	errFace       = limitError("%d above or below 0 for a face", maxSides)
	errTerms      = limitError("%d terms", maxTerms)
	errRerolls    = limitError("%d rolls a die, on average: reroll fewer faces", maxRerolls)
	errExplosions = limitError("%d explosions of a die to follow: explode on fewer faces", maxExplosions)
	errTotal      = limitError("%d for a number or a total", maxTotal)
	errWork       = limitError("%d steps to work out the odds: use fewer or smaller dice", maxWork)
)

func limitError(format string, limit int) error {
	return errors.New("over the limit of " + phrase.Sprintf(format, limit))
}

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
func quote(text string) string { return strconv.Quote(phrase.Shorten(text, 60)) }
