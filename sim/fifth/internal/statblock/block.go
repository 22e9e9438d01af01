package statblock

import (
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/internal/typed"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A block is a monster cut into its parts, none of them yet understood.
type block struct {
	title   string // the lines before the first field
	fields  map[label]string
	entries []entry
}

// An entry is a named paragraph: "Fire Breath (Recharge 5-6). The drake exhales ...".
type entry struct {
	section          section
	name, note, text string // note is what the name has in brackets
}

// A section is a heading, in small letters.
type section string

const (
	traits  section = "traits"
	actions section = "actions"
)

// A label is the index of a field's group in labels.
type label int

const (
	armorClass label = iota + 1
	hitPoints
	initiative
	savingThrows
	vulnerabilities
	resistances
	conditionImmunities
	immunities
	aside // has no bearing on a melee
)

const (
	acLabel = `armou?r class|ac`
	hpLabel = `hit points|hp`
	// attackOpening is how the text of an attack begins, in either layout.
	attackOpening = `(?i:(melee or ranged|melee|ranged) (weapon |spell )?attack(?: roll)? ?:)`
)

var (
	labels = lazy(`(?i)\b(?:(` + acLabel + `)|(` + hpLabel + `)|(initiative)|(saving throws|saves)|((?:damage )?vulnerabilit(?:y|ies))|` +
		`((?:damage )?resistances?)|(condition immunit(?:y|ies))|((?:damage )?immunit(?:y|ies))|` +
		`(speed|skills|senses|languages|challenge|cr|proficiency bonus|gear))\b ?:?`)
	firstField = lazy(`(?i)\b(?:armou?r\sclass|ac|hit\spoints|hp|initiative)\s?:?\s?[+-]?\d`)
	hasAC      = lazy(`(?i)\b(?:` + acLabel + `) ?:? ?\d`)
	hasHP      = lazy(`(?i)\b(?:` + hpLabel + `) ?:? ?\d`)
	namedAC    = lazy(`^[^=]+ (?:AC|Armou?r Class):? \d`)
	anyAttack  = lazy(attackOpening)
	isAttack   = lazy(`^` + attackOpening)
	// These are fields, where only entries should be.
	lateField = lazy(`Armou?r Class:? \d|(?:Hit Points|HP):? \d+ \(\d+d\d|Damage (?:Resistances|Immunities)|Saving Throws:? \w{3} [+-]\d`)

	link       = lazy(`\[([^\]\n]*)\]\([^)\s]*\)`)
	markup     = lazy(`(?i)[*_\\]+|</?(?:b|i|em|strong)>`)
	furniture  = lazy(`(?im)^[ \t>#]*(?::+ *$)?|:?-{3,}:?|:-+:|={2,}|::|\||<br ?/?>`)
	bullet     = lazy(`(?m)^[-+•] (\p{Lu})`)
	brokenWord = lazy(`(\p{Ll})- ?\n(\p{Ll})`)

	heading = lazy(`^(?i:(?:bonus |legendary |lair |mythic |villain )?actions|reactions|traits|regional effects):?$`)
	// A name is capitalised words, with small ones between them, and perhaps a note.
	titleCase = lazy(`^\p{Lu}[\pL'-]*(?:,? (?:(?:of|the|and|or|in|to|from|with|a|on|for) )*\p{Lu}[\pL'-]*)*(?:,? \+\d)?(?: ?\([^()]*\))*[.!]$`)
	anyCase   = lazy(`^(?:\+\d )?\p{Lu}[\pL'-]*(?: [\pL'-]+){0,3}(?:,? \+\d)?(?: ?\([^()]*\))*[.:]?$`)
	knownName = lazy(`^(?i:multiattack\b.*|(?:pack tactics|regeneration|magic weapons|magic resistance)[.:]|[^()]*\(recharge[^()]*\)[.:])$`)
	opensText = lazy(`^(?:The|It|Its|If|This|A|An|On|Each|While|When)\b`)
	// These label the parts of an entry.
	partLabel = lazy(`^(?:Hit|Miss|Failure|Success|First|Second|Subsequent|Trigger|Response|Melee|Ranged)\b|Saving Throw`)
	spellList = lazy(`(?i)at will\)?:|/day(?: each)?:|slots?\):`)
	// After one of these, a capitalised name is part of a sentence.
	leadsOn = lazy(`^(?:its|his|her|their|the|a|an|of|or|and|with|to|in|as|use|uses|using|cast|casts|one|two|three)$`)
)

// plain removes markup and blank lines, and joins words that a line's end broke.
func plain(text string) string {
	text = strings.ToValidUTF8(typed.Plain(html.UnescapeString(text)), "?")
	text = strings.ReplaceAll(text, "\r", "\n")
	text = markup().ReplaceAllString(link().ReplaceAllString(text, "$1"), "")
	var lines []string
	for line := range strings.Lines(furniture().ReplaceAllString(text, " ")) {
		if line = strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " "); line != "" {
			lines = append(lines, line)
		}
	}
	return brokenWord().ReplaceAllString(bullet().ReplaceAllString(strings.Join(lines, "\n"), "$1"), "$1$2")
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }

func isBlock(text string) bool {
	text = oneLine(text)
	return hasAC().MatchString(text) && hasHP().MatchString(text) || namedAC().MatchString(text) || anyAttack().MatchString(text)
}

// words is text cut at spaces. Line breaks are only hints, since they may be
// anywhere or nowhere.
type words struct {
	list      []string
	opensLine []bool
}

func cutWords(text string) words {
	var w words
	for line := range strings.Lines(text) {
		for i, word := range strings.Fields(line) {
			w.list, w.opensLine = append(w.list, word), append(w.opensLine, i == 0)
		}
	}
	return w
}

// span returns up to n words from the ith.
func (w words) span(i, n int) string {
	return strings.Join(w.list[min(i, len(w.list)):min(i+n, len(w.list))], " ")
}

// headingAt returns how many words from the ith are a heading.
func (w words) headingAt(i int) int {
	for n := min(2, len(w.list)-i); n > 0 && isCapital(w.list[i]); n-- {
		if heading().MatchString(w.span(i, n)) && (i+n == len(w.list) || isCapital(w.list[i+n]) || w.opensLine[i] && w.opensLine[i+n]) {
			return n
		}
	}
	return 0
}

// nameAt returns how many words from the ith are the name of an entry. So far is
// the text since the last name or heading, which are fields if inFields is set.
func (w words) nameAt(i int, soFar []string, inFields bool) int {
	if !isCapital(w.list[i]) && w.list[i][0] != '+' {
		return 0
	}
	previous := "."
	if len(soFar) > 0 {
		previous = soFar[len(soFar)-1]
	}
	last := rune(previous[len(previous)-1])
	fresh := last == '.' || inFields && (w.opensLine[i] || last == ')' || unicode.IsDigit(last))
	if leadsOn().MatchString(previous) || inFields && startsWithLabel(w.span(i, 2)) {
		return 0
	}
	for n := 1; n <= 16 && i+n < len(w.list); n++ {
		name, next := w.span(i, n), w.span(i+n, 6)
		if strings.Count(name, "(") > strings.Count(name, ")") || next[0] == '(' {
			continue
		}
		titled, named := titleCase().MatchString(name), anyCase().MatchString(name)
		switch {
		case !titled && !named:
		case isAttack().MatchString(next) && (fresh || titled || w.opensLine[i]),
			knownName().MatchString(name) && (fresh || w.opensLine[i] || !isCapital(previous) && isCapital(next)),
			titled && fresh,
			fresh && strings.HasSuffix(name, ":") && opensText().MatchString(next) && !partLabel().MatchString(name),
			titled && (w.opensLine[i] || opensText().MatchString(next)) && spellList().MatchString(strings.Join(soFar, " ")) && (n == 1 || !w.opensLine[i+1]),
			fresh && w.opensLine[i] && !w.opensLine[i+n] && strings.HasSuffix(name, ".") && !opensText().MatchString(name):
			return n
		}
		if strings.ContainsAny(name[len(name)-1:], ".:") || w.headingAt(i+n) > 0 || inFields && w.opensLine[i+n] {
			break
		}
	}
	return 0
}

func isCapital(word string) bool { return strings.IndexFunc(word, unicode.IsUpper) == 0 }

func startsWithLabel(text string) bool {
	at := labels().FindStringIndex(text)
	return at != nil && at[0] == 0
}

// split cuts plain text into a block.
func split(text string) (block, error) {
	var b block
	if at := firstField().FindStringIndex(text); at != nil && !anyAttack().MatchString(oneLine(text[:at[0]])) {
		b.title, text = text[:at[0]], text[at[0]:]
	}
	w := cutWords(text)
	// The first part is the fields, and a part with no name follows each heading.
	parts, texts := []entry{{section: traits}}, [][]string{nil}
	for i := 0; i < len(w.list); {
		at := len(parts) - 1
		next := entry{section: parts[at].section}
		n := w.headingAt(i)
		if n > 0 {
			next.section = section(strings.ToLower(strings.TrimSuffix(w.span(i, n), ":")))
		} else if len(texts[at]) > 0 || parts[at].name == "" {
			n = w.nameAt(i, texts[at], at == 0)
			next.name, next.note, _ = strings.Cut(strings.TrimRight(w.span(i, n), ".:!"), "(")
			next.name, next.note = strings.TrimSpace(next.name), strings.TrimSuffix(next.note, ")")
			if n > 0 && next.section == traits && (next.isMultiattack() || isAttack().MatchString(w.span(i+n, 6))) {
				next.section = actions // the heading is missing
			}
		}
		if n == 0 {
			texts[at] = append(texts[at], w.list[i])
			i++
			continue
		}
		parts, texts, i = append(parts, next), append(texts, nil), i+n
		if len(parts) > maxEntries {
			return b, keys.Refuse("", "the stat block has over %d traits and actions: paste one monster", maxEntries)
		}
	}
	for i, e := range parts {
		e.text = strings.Join(texts[i], " ")
		if late := lateField().FindString(e.text); late != "" && i > 0 {
			return b, keys.Refuse("", "the stat block has %s among its traits and actions: paste one monster, or part them with |", cite(late))
		}
		for _, at := range anyAttack().FindAllStringIndex(e.text, 2) {
			if (at[0] > 0 || e.name == "") && (e.section == traits || e.section == actions) {
				return b, keys.Refuse("", `the attack %s has no name: put one before it, as in "Bite."`, cite(e.text[at[0]:]))
			}
		}
		if i > 0 && e.text != "" {
			b.entries = append(b.entries, e)
		}
	}
	var err error
	b.fields, err = cutFields(strings.Join(texts[0], " "))
	return b, err
}

func (e entry) isMultiattack() bool { return strings.EqualFold(e.name, "multiattack") }

// cutFields returns the value of each field. Those that are asides are joined.
func cutFields(text string) (map[label]string, error) {
	fields := map[label]string{}
	found := labels().FindAllStringSubmatchIndex(text, -1)
	for i, at := range found {
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		l := label(1 + slices.IndexFunc(at[2:], func(n int) bool { return n >= 0 })/2)
		if _, twice := fields[l]; twice && l != aside {
			return nil, keys.Refuse("", "the stat block has %s twice: paste one monster, or part them with |", cite(text[at[0]:at[1]]))
		}
		fields[l] += strings.Trim(text[at[1]:end], " ,;")
		if l == aside {
			fields[l] += fieldEnd
		}
	}
	return fields, nil
}

// fieldEnd parts the asides.
const fieldEnd = "\n"
