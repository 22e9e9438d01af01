package statline

import (
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/bx/internal/class"
)

const classNames = `fighter|ftr|cleric|thief|magic[ -]?user|dwarf|halfling|elf|mu`

var (
	fiveSaves = lazy(`^(?i)(?:D ?)?(\d\d?)[ ,/]+(?:W ?)?(\d\d?)[ ,/]+(?:P ?)?(\d\d?)[ ,/]+(?:B ?)?(\d\d?)[ ,/]+(?:S ?)?(\d\d?)\b\s*(?:\([^)]*\))?`)
	savesAs   = lazy(`^(?i)(` + classNames + `|[fctmdeh])[:. ]*(\d\d?)\b\*?`)
	asNormal  = lazy(`^(?i)(n[mh]|normal (hu)?man|(0|zero)[ -]level human|f ?0)\b`)
	oneSave   = lazy(`^([3-9]|1\d|20)$`)
	byDice    = lazy(`(?i)\(?\b((same )?as|by|per) (hd|hit dice)\)?`)
	leading   = lazy(`^\d{1,2}\b`)
	// A character's class in a heading: "Bryn: Cleric 5", "Bryn, C5" or "5th-level cleric".
	classed = lazy(`(?:^|[\s,:;(]+)(?:((?i:` + classNames + `)|[FCT]) ?(\d\d?)|(\d\d?)(?:st|nd|rd|th)[ -]level ((?i:` + classNames + `)))\)?$`)
)

// classOf returns the class for any spelling in classNames, or its first letter.
func classOf(name string) *class.Class {
	switch strings.ToLower(name)[0] {
	case 'c':
		return &class.Cleric
	case 't':
		return &class.Thief
	case 'm':
		return &class.MagicUser
	case 'd', 'h':
		return &class.Dwarf
	case 'e':
		return &class.Elf
	}
	return &class.Fighter
}

// saves reads printed saving throws, or those of a class, or else of the hit dice.
func (r *reader) saves() {
	if r.given("save") {
		return
	}
	text := r.printed[saves]
	var all class.Saves
	var rest string
	if m := fiveSaves().FindStringSubmatch(text); m != nil {
		for i := range all {
			all[i] = max(1, *number(m[1+i]))
		}
		rest = text[len(m[0]):]
	} else if m := asNormal().FindString(text); m != "" {
		all, rest = class.NormalHuman.Saves(0), text[len(m):]
	} else if m := savesAs().FindStringSubmatch(text); m != nil && !strings.Contains(text, " W") {
		level := *number(m[2])
		if rest = text[len(m[0]):]; r.size >= 0 && len(r.sizes) > 1 && level == r.sizes[0] && (byDice().MatchString(rest) || strings.HasSuffix(rest, strconv.Itoa(r.sizes[len(r.sizes)-1]))) {
			level, rest = r.sizes[r.size], ""
		}
		all = classOf(m[1]).Saves(level)
	} else if first, more, _ := strings.Cut(text, ","); oneSave().MatchString(first) {
		r.set("save", first)
		r.asides(more)
		return
	} else {
		r.impliedSaves(text)
		return
	}
	r.setSaves(all)
	detail, more := cutComma(rest)
	if r.asides(more); word().MatchString(byDice().ReplaceAllString(detail, "")) || hasDigit(detail) {
		r.warn("of the saves %s, %s is not used", cite(text), cite(unwrap(detail)))
	}
}

func (r *reader) impliedSaves(text string) {
	if !nothing().MatchString(text) && byDice().FindStringIndex(text) == nil {
		r.warn("the saves %s are not read, and come from its hit dice or level: add save=N to change them", cite(text))
	}
	if hd, known := r.wholeDice(); known && !r.given("level") {
		r.setSaves(class.Fighter.Saves(hd))
	} else if r.class != nil && !r.given("level") && !r.has("level") {
		r.setSaves(r.class.Saves(r.level))
	}
}

// setSaves leaves out saves that are the key's default.
func (r *reader) setSaves(s class.Saves) {
	if s != class.Fighter.Saves(1) || r.given("level") || r.has("level") {
		r.set("save", s.String())
	}
}

func (r *reader) morale() {
	text, more := cutComma(r.printed[morale])
	r.asides(more)
	first := leading().FindString(text)
	switch n := number(first); {
	case r.given("morale"), nothing().MatchString(text):
	case n == nil || *n < 2 || *n > 12:
		r.warn("morale %s is not a number from 2 to 12, so it never flees: add morale=N to change that", cite(text))
	default:
		if r.set("morale", first); first != text {
			r.warn("morale %s is taken as %s", cite(text), first)
		}
	}
}

// cutComma parts a value from the remarks after it. A number goes on with the value.
func cutComma(text string) (value, remarks string) {
	parts := cutAll(text, comma())
	n := 1
	for n < len(parts) && leading().MatchString(parts[n]) {
		n++
	}
	return strings.Join(parts[:n], ", "), strings.Join(parts[n:], ", ")
}
