package dice

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/internal/typed"
)

// A parser holds what is left to read, in lower case and with no space before it.
type parser struct{ rest string }

// parseAll reads the whole of a text with one rule of the grammar.
func parseAll[T any](text string, rule func(*parser) (T, error)) (T, error) {
	var none T
	if len(text) > maxText {
		return none, errTooLong
	}
	p := parser{strings.TrimSpace(strings.ToLower(typed.Plain(text)))}
	value, err := rule(&p)
	switch {
	case err != nil:
		return none, err
	case p.rest != "":
		return none, p.expected("+ or - before more dice or numbers")
	}
	return value, nil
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

// signs reads what joins two terms, and gives 1 or -1. A term may have a sign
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

func (p *parser) expected(what string) error {
	if p.rest == "" {
		return fmt.Errorf("expected %s", what)
	}
	return fmt.Errorf("cannot read %s: expected %s", quote(p.rest), what)
}
