// Package statline reads the stat line or block of a B/X monster, as the old
// books and their clones print it, into the keys of a bx combatant.
//
// It never guesses in silence. What has two readings is refused, and what is
// left out or assumed is named in a warning.
package statline

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/internal/typed"
	"github.com/riposte-sim/riposte/sim/keys"
)

const (
	maxText     = 8000 // bytes
	maxDepth    = 5    // of brackets
	maxWarnings = 12
)

var (
	bold = regexp.MustCompile(`(^|\s)\*\*([A-Za-z#][^*\n]*)\*\*`)
	// A number before a name or after it, as (3) or x3, says how many there are.
	several = regexp.MustCompile(`^(\d+)\s*(?:x\s+|\s)(\pL.*)$|^(.*?)(?:\s*\((\d+)\)|\s+x\s?(\d+))$`)
	toHit   = regexp.MustCompile(`^(?i)to[ -]hit$`)
	// These are short enough to pass for the codes of a save or a treasure type.
	modifier = regexp.MustCompile(`(?i)\b(hit|str|dr|dmg)\b`)
)

// A reader gathers what one stat line says.
type reader struct {
	keys.Pasted
	printed map[label]string
	after   []keys.Pair
}

// Read reads a stat line, and gives nil for text that is not one. A field that
// is overridden by one of the keys that come after it need not be readable.
func Read(text string, after []keys.Pair) (*keys.Pasted, error) {
	text = bold.ReplaceAllString(typed.Plain(text), "$1$2")
	heading, fields, closed := split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	switch {
	case !slices.ContainsFunc(fields, func(f field) bool { return f.label.marksStatLine() }):
		return nil, nil
	case len(text) > maxText:
		return nil, fmt.Errorf("the stat line is over the limit of %d bytes: paste one monster", maxText)
	case !closed:
		return nil, keys.Refuse("", "brackets in the stat line are left open, or nested over %d deep: paste all of one line", maxDepth)
	}
	r := &reader{printed: map[label]string{}, after: after}
	r.heading(heading)
	for _, f := range fields {
		if err := r.field(f); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(r.hitPoints(), r.toHit(), r.armor(), r.weapon()); err != nil {
		return nil, err
	}
	if more := len(r.Warnings) - maxWarnings; more > 0 {
		r.Warnings = append(r.Warnings[:maxWarnings], fmt.Sprintf("%d more parts of the stat line are left out", more))
	}
	for _, warning := range r.Warnings {
		if strings.HasSuffix(warning, "modelled") || strings.HasSuffix(warning, "left out") {
			r.LeftOut = append(r.LeftOut, warning)
		}
	}
	return &r.Pasted, nil
}

// heading reads what comes before the first field: a name, and perhaps a description.
func (r *reader) heading(text string) {
	name, description, _ := strings.Cut(strings.TrimSpace(text), "\n")
	name = strings.Trim(strings.Join(strings.Fields(name), " "), " :;,.-([#*")
	if m := several.FindStringSubmatch(name); m != nil {
		name = m[2] + m[3]
		if count := m[1] + m[4] + m[5]; count != "1" && !r.given("count") {
			r.warn("the stat line is read as one combatant: add count=%.9s for all of them", count)
		}
	}
	if len([]rune(name)) > keys.MaxName || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		name, description = "", text
	}
	r.set("name", strings.ToValidUTF8(name, "?"))
	r.remarks(description)
}

func (r *reader) field(f field) error {
	switch f.label {
	case unlabelled:
		r.remarks(f.value)
	case aside:
		r.aside(f)
	case special:
		if !nothing.MatchString(tidy(f.value)) {
			r.remarks(f.value)
		}
	default:
		value, tail := cutTail(f.value)
		r.remarks(tail)
		if _, twice := r.printed[f.label]; twice {
			return keys.Refuse("", "the stat line has %s twice: paste one monster, or part them with |", cite(f.typed))
		}
		if value = tidy(value); value != "" {
			if toHit.MatchString(f.typed) && isDigit(value[0]) && value != "0" && !r.given("thac0", "level") {
				return keys.Refuse("thac0", "%s with no sign may be a bonus or the roll that is needed: add thac0=N", cite(f.typed+" "+value))
			}
			r.printed[f.label] = value
		}
	}
	return nil
}

// aside passes over a field that has no bearing on a fight, such as morale, but
// not over remarks that have been put after it.
func (r *reader) aside(f field) {
	value, tail := cutTail(f.value)
	for _, part := range cutAll(value, comma) {
		if threat.MatchString(part) || modifier.MatchString(part) || isRemark(outside(part)) {
			r.leaveOut(part)
		}
	}
	if isRemark(tail) {
		r.remarks(tail)
	}
}

// remarks warns of each sentence or line of prose, so that none is lost to the cut in a long one.
func (r *reader) remarks(text string) {
	for text != "" {
		var remark string
		remark, text = cutTail(text)
		r.leaveOut(remark)
	}
}

// given says whether any of these keys comes after the stat line.
func (r *reader) given(names ...string) bool {
	return slices.ContainsFunc(r.after, func(p keys.Pair) bool { return slices.Contains(names, p.Key) })
}

func (r *reader) set(key, value string) { r.Pairs = append(r.Pairs, keys.Pair{Key: key, Value: value}) }

func (r *reader) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(r.Warnings, warning) {
		r.Warnings = append(r.Warnings, warning)
	}
}

// leaveOut warns of text that is not modelled, if it says anything.
func (r *reader) leaveOut(text string) {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		r.warn("%s is not modelled", cite(unwrap(strings.TrimPrefix(strings.Trim(tidy(text), "+& "), "plus "))))
	}
}

// cite quotes pasted text: short, on one line, and harmless in a terminal.
func cite(text string) string {
	const most = 160
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "..."
	}
	return strconv.Quote(text)
}
