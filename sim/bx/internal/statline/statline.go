// Package statline reads the stat line or block of a B/X monster, as the old
// books and their clones print it, into the keys of a bx combatant.
//
// It never guesses in silence. What has two readings is refused, and what is
// left out or assumed is named in a warning.
package statline

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/bx/internal/class"
	"github.com/riposte-sim/riposte/sim/internal/typed"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

const (
	maxText     = 8000 // bytes
	maxDepth    = 5    // of brackets
	maxWarnings = 12
)

var (
	bold = lazy(`(^|\s)\*\*([A-Za-z#][^*\n]*)\*\*`)
	tags = lazy(`(?i)</?(b|i|em|strong)>`)
	// The stop of an abbreviation does not end a sentence.
	abbreviated = lazy(`(?i)\b(pts?|vs|ft)\.`)
	brokenSaves = lazy(`(\d)\s*\n\s*([WPBS]\d)`)
	defence     = lazy(`(?i)^sd$|defen`)
	joinedOr    = lazy(`\bor(\d)`)
	// A number before a name or after it, as (3) or x3, says how many there are.
	several = lazy(`^(\d+)\s*(?:x\s+|\s)(\pL.*)$|^(.*?)(?:\s*\((\d+)\)|\s+x\s?(\d+))$`)
	toHit   = lazy(`^(?i)to[ -]hit$`)
	// "Atk +5" gives no attacks, but their bonus.
	onlyBonus = lazy(`^[+-]\d+$`)
	// The end of a sentence that is not finished.
	sentence = lazy(`(?i)[,;.\n]([^,;.\n]*\b(has|have|with|is|are|of|causes?|deals?|do|does|gains?|its|their|the)\b[\pL ]*)$`)
	// These are short enough to pass for the codes of a save or a treasure type.
	modifier = lazy(`(?i)\b(hit|str|dr|dmg)\b`)
)

// A reader gathers what one stat line says.
type reader struct {
	keys.Pasted
	after []keys.Pair

	name           string
	printed, typed map[label]string // each field's value, and its label
	prose          []string         // sentences that are in no field of figures
	block          bool             // it has a line for each field, and not a list
	fantasy        bool             // the block is of Basic Fantasy
	class          *class.Class     // of a character
	level          int

	printedDice string // the hit dice, before a size is picked
	sizes       []int  // that variable hit dice offer
	size        int    // the index of the one picked, or -1

	named, nouns []string // the words of the attacks' names, and the last of each
	riders       []string // the nouns of what follows from them
	blows        []*blow
	used         map[string]string // the keys that abilities became, by topic
}

// Read reads a stat line, and gives nil for text that is not one. A field that
// is overridden by one of the keys that come after it need not be readable.
func Read(text string, after []keys.Pair) (*keys.Pasted, error) {
	text = bold().ReplaceAllString(typed.Plain(text), "$1$2")
	text = abbreviated().ReplaceAllString(tags().ReplaceAllString(text, ""), "$1")
	text = brokenSaves().ReplaceAllString(joinedOr().ReplaceAllString(text, "or $1"), "$1 $2")
	heading, fields, closed := split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	switch {
	case !slices.ContainsFunc(fields, func(f field) bool { return f.label.marksStatLine() }):
		return nil, nil
	case len(text) > maxText:
		return nil, fmt.Errorf("the stat line is over the limit of %d bytes: paste one monster", maxText)
	case !closed:
		return nil, keys.Refuse("", "brackets in the stat line are left open, or nested over %d deep: paste all of one line", maxDepth)
	}
	r := &reader{printed: map[label]string{}, typed: map[label]string{}, used: map[string]string{}, after: after}
	r.block = strings.Count(strings.TrimSpace(text), "\n") > 1
	r.heading(heading)
	for i, f := range fields {
		if i > 0 {
			r.checkPlace(fields[i-1], f)
		}
		if err := r.field(f); err != nil {
			return nil, err
		}
	}
	if err := r.read(); err != nil {
		return nil, err
	}
	r.shorten()
	return &r.Pasted, nil
}

// read turns the fields into keys.
func (r *reader) read() error {
	if err := r.pickSize(); err != nil {
		return err
	}
	if r.fantasy = r.isFantasy(); r.fantasy {
		r.warn("read as Basic Fantasy, with ascending armour class and its attack bonus; saves are those of B/X")
		r.fantasyNeeds()
	}
	if err := cmp.Or(r.hitPoints(), r.toHit(), r.armor(), r.attacks()); err != nil {
		return err
	}
	r.saves()
	r.morale()
	for _, text := range r.prose {
		r.remark(text)
	}
	r.setBlows()
	r.stars()
	return nil
}

// shorten counts the warnings beyond the limit in one, which is left out if any of them is.
func (r *reader) shorten() {
	if len(r.Warnings) <= maxWarnings+1 {
		return
	}
	cut, before := r.Warnings[maxWarnings:], len(r.LeftOut)
	r.LeftOut = filter(r.LeftOut, func(w string) bool { return !slices.Contains(cut, w) })
	r.Warnings = slices.Clip(r.Warnings[:maxWarnings])
	if len(r.LeftOut) < before {
		r.omit("%d more parts of the stat line are left out or assumed", len(cut))
	} else {
		r.warn("%d more parts of the stat line are assumed", len(cut))
	}
}

// heading reads what comes before the first field: a name, and perhaps a description.
func (r *reader) heading(text string) {
	name, description, _ := strings.Cut(strings.TrimSpace(text), "\n")
	name = strings.Trim(strings.Join(strings.Fields(name), " "), " :;,.-([#*")
	name = r.cutClass(name)
	if m := several().FindStringSubmatch(name); m != nil {
		name = m[2] + m[3]
		if count := m[1] + m[4] + m[5]; count != "1" && !r.given("count") {
			r.warn("the stat line is read as one combatant: add count=%.9s for all of them", count)
		}
	}
	if len([]rune(name)) > keys.MaxName || ownDice().MatchString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		name, description = "", text
	}
	r.name = strings.ToValidUTF8(name, "?")
	r.set("name", r.name)
	r.remarks(description)
}

// cutClass reads a class and level at the end of a heading, and returns the name before them.
func (r *reader) cutClass(heading string) string {
	m := classed().FindStringSubmatch(heading)
	if m == nil {
		return heading
	}
	r.class, r.level = classOf(m[1]+m[4]), max(1, *number(m[2] + m[3]))
	return cmp.Or(strings.TrimSuffix(heading, m[0]), heading)
}

// checkPlace warns of a field that stands within a sentence, as in "its leader has hp 20".
func (r *reader) checkPlace(previous, f field) {
	before := previous.value
	if previous.label <= special {
		before = ";" + before // all of it is prose
	}
	if m := sentence().FindStringSubmatch(before); m != nil && !f.colon && f.label > special {
		value, _ := cutTail(f.value)
		r.warn("%s after %s is read as its own figure: if it is not, take it out", cite(tidy(f.typed+" "+value)), cite(tidy(m[1])))
	}
}

func (r *reader) field(f field) error {
	if f.label == attacks && onlyBonus().MatchString(tidy(f.value)) {
		f.label = attackBonus
	}
	switch f.label {
	case unlabelled:
		r.remarks(f.value)
	case aside:
		r.aside(f)
	case special:
		switch value := tidy(f.value); {
		case nothing().MatchString(value):
		case defence().MatchString(f.typed) && r.effect(cutAll(value, comma())[0]) != "":
			r.remarks("defence against " + value)
		default:
			r.remarks(f.value)
		}
	case classLevel:
		text := tidy(f.value)
		if level := leading().FindString(text); level != "" {
			r.class, r.level = classOf(f.typed), max(1, *number(level))
			text = text[len(level):]
		}
		r.remarks(text)
	default:
		value, tail := cutTail(f.value)
		r.remarks(tail)
		if _, twice := r.printed[f.label]; twice && (f.label == saves || f.label == morale) {
			r.remarks(f.typed + " " + value)
			return nil
		} else if twice {
			return keys.Refuse("", "the stat line has %s twice: paste one monster, or part them with |", cite(f.typed))
		}
		if value = tidy(value); value != "" {
			if toHit().MatchString(f.typed) && isDigit(value[0]) && value != "0" && !r.given("thac0", "level") {
				return keys.Refuse("thac0", "%s with no sign may be a bonus or the roll that is needed: add thac0=N", cite(f.typed+" "+value))
			}
			r.printed[f.label], r.typed[f.label] = value, f.typed
		}
	}
	return nil
}

// aside passes over a field that has no bearing on a fight, such as movement, but
// not over remarks that have been put after it.
func (r *reader) aside(f field) {
	value, tail := cutTail(f.value)
	if _, more := cutComma(value); !f.colon || !r.block {
		r.asides(more)
	}
	if isRemark(tail) {
		r.remarks(tail)
	}
}

// asides keeps the remarks in a list that may also hold codes and stock words.
func (r *reader) asides(text string) {
	r.prose = append(r.prose, strings.Join(filter(cutAll(text, comma()), func(part string) bool {
		return threat().MatchString(part) || modifier().MatchString(part) || isRemark(outside(part))
	}), ", "))
}

// remarks keeps each sentence or line of prose, to be read once the attacks are known.
func (r *reader) remarks(text string) {
	for text != "" {
		var remark string
		remark, text = cutTail(text)
		r.prose = append(r.prose, remark)
	}
}

// given reports whether any of these keys comes after the stat line.
func (r *reader) given(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return r.value(name) != "" })
}

// value returns the value of a key that comes after the stat line, if it does.
func (r *reader) value(key string) string {
	for _, p := range r.after {
		if p.Key == key {
			return p.Value
		}
	}
	return ""
}

func (r *reader) set(key, value string) { r.Pairs = append(r.Pairs, keys.Pair{Key: key, Value: value}) }

func (r *reader) has(key string) bool {
	return slices.ContainsFunc(r.Pairs, func(p keys.Pair) bool { return p.Key == key })
}

// warn says what was assumed.
func (r *reader) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(r.Warnings, warning) {
		r.Warnings = append(r.Warnings, warning)
	}
}

// assume says what was assumed of a key, unless that key is given.
func (r *reader) assume(key, format string, args ...any) {
	if !r.given(key) {
		r.warn(format, args...)
	}
}

// omit warns of an ability that is not modelled.
func (r *reader) omit(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(r.Warnings, warning) {
		r.Warnings, r.LeftOut = append(r.Warnings, warning), append(r.LeftOut, warning)
	}
}

// leaveOut warns of text that is not modelled, if it says anything.
func (r *reader) leaveOut(text string) {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		r.omit("%s is not modelled", cite(unwrap(strings.TrimPrefix(strings.Trim(tidy(text), "& "), "plus "))))
	}
}

// pointsOn warns of text that sends the reader to the monster's description.
func (r *reader) pointsOn(text string) {
	r.omit("the note that %s points to is not modelled", cite(text))
}

// cite quotes pasted text: short, on one line, and harmless in a terminal.
func cite(text string) string { return strconv.Quote(phrase.Shorten(text, 160)) }
