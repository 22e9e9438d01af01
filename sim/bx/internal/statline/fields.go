package statline

import (
	"slices"
	"strings"
)

// A label is the kind of a field.
type label int

const (
	unlabelled label = iota // text after the bracket that closes a stat line
	aside                   // has no bearing on a fight
	special
	attacks
	damage
	saves
	morale
	classLevel
	attackBonus
	thac0
	descendingAC
	ascendingAC
	hitDice
	hitPoints
)

func (l label) marksStatLine() bool { return l >= thac0 }

// A field is a label, and all the text up to the next one.
type field struct {
	label        label
	typed, value string
	colon        bool // the label has one
}

// spellings are tried in order, so that "attack bonus" comes before "attack".
var spellings = []struct {
	label   label
	pattern pattern
}{
	{ascendingAC, spelled(`aac|ascending (?:ac|armou?r class)`)},
	{descendingAC, spelled(`armou?r class|d?ac|a\.c`)},
	{hitDice, spelled(`hit dice|hit die|hd|h\.d`)},
	{hitPoints, spelled(`hit points|hps?|h\.p`)},
	{thac0, spelled(`thac[0o]`)},
	{attackBonus, spelled(`(?:attack|att|atk|to[ -]hit) bonus|b?ab|to[ -]hit`)},
	{classLevel, spelled(classNames + `|[fct]`)},
	{damage, spelled(`(?:damage|dmg)(?: ?/ ?(?:attacks?|att)| per attack)?|dam|dg|d`)},
	{attacks, spelled(`(?:(?:no\.?|number|#) (?:of )?|#)?(?:attacks?|attk|at[tk]s?|at)`)},
	{special, spelled(`special(?: attacks?| defen[cs]es?| abilit(?:y|ies))?|s[adq]|mr|magic resistance`)},
	{saves, spelled(`sv|saves?(?: as)?|saving throws?`)},
	{morale, spelled(`ml|morale`)},
	{aside, spelled(`mv|move(?:ment)?|speed|al|align(?:ment)?|` +
		`xp(?: value)?|cl ?/ ?xp|challenge level(?: ?/ ?xp)?|na|(?:no\.?|number|#) ?(?:appearing|app|encountered|enc)|` +
		`tt|treasure(?: type)?|hoard(?: class)?|hc|frequency|size|sz|int(?:elligence)?|% in lair`)},
}

// spelled matches a label, then any colon, then the start of what follows.
func spelled(names string) pattern {
	return lazy(`^(?i)(` + strings.ReplaceAll(names, " ?", `\s?`) + `)(\.?\s*:|\.?\s|\b|$|\d)`)
}

var (
	numberNext = lazy(`^\s*[\[(]?[+-]?\.?\d`)
	// A label's word is prose between these: "by HD", "save or die", "1d6 hp (1 HD)".
	proseBefore = lazy(`(?i)\b(by|per|as|for \d+)$`)
	proseNext   = lazy(`^(?i)\s+(or|vs|versus|against|for|\(\d+ HD)\b`)
	// A lone D is damage in a module, but also a die, a treasure type and a saving throw.
	damageNext = lazy(`^(?i)(\s+(d?\d|by\b|as\b|weapon|special|see\b)|\d+-\d)`)
)

// IsField reports whether a column's head is the label of a field, and whether that
// field bears on the fight.
func IsField(head string) (known, used bool) {
	s := splitter{text: head + ":"}
	f, end, found := s.labelAt(0)
	known = found && end == len(s.text) && f.label != classLevel
	return known, known && f.label != aside
}

// A splitter cuts a stat line at the labels that stand outside brackets.
type splitter struct {
	text    string
	heading string
	fields  []field
	from    int // where the value of the last field starts
}

// split returns the text before the first field, the fields, and whether the
// brackets in them are closed and not too deep.
// A module puts the whole line in brackets.
func split(text string) (heading string, fields []field, closed bool) {
	s := splitter{text: text}
	depth, base, deepest := 0, 0, 0
	for i := 0; i < len(text); i++ {
		started := len(s.fields) > 0
		switch c := text[i]; {
		case opens(c):
			depth++
			deepest = max(deepest, depth)
		case closes(c):
			if depth = max(0, depth-1); started && depth < base {
				base = depth
				s.begin(field{label: unlabelled}, i, i+1)
			}
		case started && depth > base, i > 0 && inWord(text[i-1]), !inWord(c) && c != '#' && c != '%':
		default:
			if f, value, found := s.labelAt(i); found {
				base = depth
				s.begin(f, i, value)
				i = value - 1
			}
		}
	}
	s.end(len(text))
	return s.heading, s.fields, depth <= base && deepest <= maxDepth
}

func (s *splitter) begin(f field, at, value int) {
	s.end(at)
	s.fields, s.from = append(s.fields, f), value
}

// countsDice reports whether "HD" is the unit of a number in another field, as in "XP: 2 HD: 100".
func (s *splitter) countsDice(at int) bool {
	before := strings.TrimRight(s.text[s.from:at], " ")
	if before == "" || strings.Contains(before, "\n") || !slices.ContainsFunc(s.fields, func(f field) bool { return f.label == hitDice }) {
		return false
	}
	previous := s.fields[len(s.fields)-1]
	return previous.colon && (previous.label == aside || isDigit(before[len(before)-1]))
}

func (s *splitter) end(at int) {
	if len(s.fields) == 0 {
		s.heading = s.text[:at]
		return
	}
	s.fields[len(s.fields)-1].value = s.text[s.from:at]
}

// labelAt returns the label that starts at i, and where its value starts.
func (s *splitter) labelAt(i int) (f field, value int, found bool) {
	const longest = 40
	ahead := s.text[i:min(len(s.text), i+longest)]
	for _, spelling := range spellings {
		m := spelling.pattern().FindStringSubmatch(ahead)
		if m == nil {
			continue
		}
		f, size := field{label: spelling.label, typed: m[1]}, len(m[1])
		if f.label == hitDice && s.countsDice(i) {
			break
		}
		if strings.HasSuffix(m[2], ":") && f.label != classLevel {
			f.colon = true
			return f, i + len(m[0]), true
		}
		if strings.HasPrefix(m[2], ".") {
			size++
		}
		return f, i + size, s.standsOut(f, i, ahead[size:])
	}
	return field{}, 0, false
}

// standsOut reports whether a word with no colon is a label, and not a name or prose.
func (s *splitter) standsOut(f field, at int, next string) bool {
	numbered := numberNext().MatchString(next)
	name := strings.ToLower(f.typed)
	if len(s.fields) == 0 {
		if f.label == attacks && name != "attack" && name != "at" { // "Atk maul (1d6)", but not "Attack Dog"
			before := strings.TrimRight(s.text[:at], " \t")
			return numbered || before == "" || strings.IndexByte(":,;.(\n", before[len(before)-1]) >= 0
		}
		return numbered && len(name) > 1 && f.label != classLevel && name != "at"
	}
	before := strings.TrimRight(s.text[s.from:at], " \t")
	if strings.TrimSpace(before) == "" || proseBefore().MatchString(before[max(0, len(before)-10):]) || proseNext().MatchString(next) {
		return false
	}
	previous := s.fields[len(s.fields)-1].label
	last := before[len(before)-1]
	parted := strings.IndexByte(",;.\n", last) >= 0
	capital := f.typed != name || name[0] == '#'
	switch {
	case name == "d":
		return previous != damage && previous != saves && (parted || capital) && damageNext().MatchString(next) ||
			previous == attacks && parted && strings.HasPrefix(next, " ")
	case name == "at" || f.label == classLevel:
		return numbered && parted && capital
	case f.label == special && !capital && (previous == attacks || previous == damage):
		return last == ';'
	case f.label == hitPoints: // and not the unit of "HD 1 HP"
		return numbered || parted
	case f.label == attackBonus:
		return numbered && (parted || capital)
	}
	return numbered || parted || (capital || name == "att" || name == "atk") && (closes(last) || isDigit(last))
}
