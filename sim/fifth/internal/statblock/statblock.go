// Package statblock reads a fifth-edition monster, in the layout of 2014 or 2024
// or as JSON, into the keys of package fifth.
//
// Text is first cut into a block of fields and named entries, whatever its line
// breaks and markup. Each part then becomes keys, is named as left out, or is known
// to have no bearing on a melee.
package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/internal/typed"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

const (
	maxText    = 20_000 // bytes
	maxEntries = 60
	maxAttacks = 20 // in one turn
)

var midSentence = lazy(`\pL\s*$`)

// A reader gathers what one block says.
type reader struct {
	keys.Pasted
	block
	after []keys.Pair

	dc *int // the one difficulty class, once a blast or an effect has set it
}

// Read reads a stat block, and returns nil for text that is not one. A part that
// is overridden by one of the keys after it need not be readable.
func Read(text string, after []keys.Pair) (*keys.Pasted, error) {
	text = plain(text)
	if !isBlock(text) {
		return nil, nil
	}
	if len(text) > maxText {
		return nil, keys.Refuse("", "%s", phrase.Sprintf("the stat block is over the limit of %d bytes: paste one monster", maxText))
	}
	b, err := split(text)
	if err != nil {
		return nil, err
	}
	r := &reader{block: b, after: after}
	if len(after) > 0 && len(b.entries) > 0 && midSentence().MatchString(text) {
		r.warn("the stat block ends without a full stop, and what follows %s is read as keys", cite(text[strings.LastIndexAny(text, " \n")+1:]))
	}
	r.readName()
	if err := cmp.Or(r.hitPoints(), r.armorClass(), r.abilities(), r.actions()); err != nil {
		return nil, err
	}
	r.defences()
	r.traits()
	return &r.Pasted, nil
}

// typed returns the value of a key that comes after the block, or "".
func (r *reader) typed(key string) string {
	if i := slices.IndexFunc(r.after, func(p keys.Pair) bool { return p.Key == key }); i >= 0 {
		return r.after[i].Value
	}
	return ""
}

func (r *reader) given(key string) bool { return r.typed(key) != "" }

func (r *reader) set(key, value string) {
	if !r.given(key) && !slices.ContainsFunc(r.Pairs, func(p keys.Pair) bool { return p.Key == key }) {
		r.Pairs = append(r.Pairs, keys.Pair{Key: key, Value: value})
	}
}

func (r *reader) flag(key string) { r.set(key, "yes") }

// warn says what was assumed.
func (r *reader) warn(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(r.Warnings, text) {
		r.Warnings = append(r.Warnings, text)
	}
}

// omit names what is not modelled.
func (r *reader) omit(format string, args ...any) {
	if text := "left out: " + fmt.Sprintf(format, args...); !slices.Contains(r.Warnings, text) {
		r.Warnings, r.LeftOut = append(r.Warnings, text), append(r.LeftOut, text)
	}
}

var lazy = typed.Pattern

// cite quotes a user's text for a message.
func cite(text string) string { return strconv.Quote(phrase.Shorten(strings.Trim(text, " ,.;"), 110)) }

// number returns the value of digits that a pattern has matched, with any sign.
// One too large for an int stays too large for every key.
func number(text string) int {
	n, _ := strconv.ParseInt(strings.NewReplacer(" ", "", ",", "").Replace(text), 10, 32)
	return int(n)
}

// each joins values for a key that takes one for all, or one for each.
func each(values []string) string {
	if len(slices.Compact(slices.Clone(values))) == 1 {
		return values[0]
	}
	return strings.Join(values, "/")
}
