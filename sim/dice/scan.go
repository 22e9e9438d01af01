package dice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/internal/typed"
)

// A parser holds what is left to read, in lower case and with no space before it.
type parser struct {
	rest     string
	warnings []string
}

var keyboardSigns = strings.NewReplacer("≤", "<=", "≥", ">=", "÷", "/")

// parseAll reads the whole of a text with one rule of the grammar.
func parseAll[T any](text string, rule func(*parser) (T, error)) (_ T, warnings []string, _ error) {
	var none T
	if len(text) > maxText {
		return none, nil, errTooLong
	}
	p := parser{rest: strings.TrimSpace(strings.ToLower(keyboardSigns.Replace(typed.Plain(text))))}
	value, err := rule(&p)
	switch {
	case err != nil:
		return none, nil, err
	case p.rest != "":
		return none, nil, p.expected("+ or - before more dice or numbers")
	}
	return value, p.warnings, nil
}

func (p *parser) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(p.warnings, warning) {
		p.warnings = append(p.warnings, warning)
	}
}

// since returns what was read since the rest was start, without its spaces.
func (p *parser) since(start string) string {
	return strings.Join(strings.Fields(start[:len(start)-len(p.rest)]), "")
}

func (p *parser) skip(n int) { p.rest = strings.TrimLeftFunc(p.rest[n:], unicode.IsSpace) }

func (p *parser) at(word string) bool { return strings.HasPrefix(p.rest, word) }

func (p *parser) atSign() bool { return p.at("+") || p.at("-") }

func (p *parser) atDigit() bool { return p.rest != "" && '0' <= p.rest[0] && p.rest[0] <= '9' }

// take reads the word if it comes next.
func (p *parser) take(word string) bool {
	found := p.at(word)
	if found {
		p.skip(len(word))
	}
	return found
}

// signs reads what joins two terms, and returns 1 or -1. A term may have a sign
// of its own, as in 1d20+-5.
func (p *parser) signs() int {
	sign := 1
	for range 2 {
		if !p.take("+") && p.take("-") {
			sign = -sign
		}
	}
	return sign
}

// number reads digits if they come next. It stops counting just past maxTotal,
// which is over every limit.
func (p *parser) number() (n int, found bool) {
	for ; p.atDigit(); p.rest = p.rest[1:] {
		n, found = min(10*n+int(p.rest[0]-'0'), maxTotal+1), true
	}
	p.skip(0)
	return n, found
}

func (p *parser) signedNumber() (n int, found bool) {
	sign := 1
	if !p.take("+") && p.take("-") {
		sign = -1
	}
	n, found = p.number()
	return sign * n, found
}

func (p *parser) expected(what string) error {
	if p.rest == "" {
		return fmt.Errorf("expected %s", what)
	}
	return fmt.Errorf("cannot read %s: %s", quote(p.rest), cmp.Or(advise(p.rest), "expected "+what))
}
