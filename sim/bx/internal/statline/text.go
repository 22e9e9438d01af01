package statline

import (
	"regexp"
	"slices"
	"strings"
)

func opens(c byte) bool   { return c == '(' || c == '[' }
func closes(c byte) bool  { return c == ')' || c == ']' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func inWord(c byte) bool { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c >= 0x80 }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// tidy puts text on one line, without the punctuation round it.
func tidy(text string) string {
	return strings.TrimRight(strings.TrimLeft(strings.Join(strings.Fields(text), " "), " ,;:"), " ,;:.")
}

// Places to cut, which count only outside brackets.
var (
	comma  = regexp.MustCompile(`,`)
	slash  = regexp.MustCompile(`/`)
	or     = regexp.MustCompile(`(?i),? or `)
	saving = regexp.MustCompile(`(?i)\bsaves?( (vs|versus|against)\.? [\pL ]+)?$`)
	// A field ends at a semicolon, or where a sentence or a line starts afresh.
	tail = regexp.MustCompile(`;|\.\s+\p{Lu}|\n\s*(\p{Lu}|[^\pL\d\s(\[/+&,])`)
)

// outside blanks all that is in brackets, keeping every offset.
func outside(text string) string {
	masked, depth := []byte(text), 0
	for i, c := range masked {
		if closes(c) {
			depth = max(0, depth-1)
		}
		if depth > 0 {
			masked[i] = '0'
		}
		if opens(c) {
			depth++
		}
	}
	return string(masked)
}

func cutAll(text string, at *regexp.Regexp) []string {
	var parts []string
	from := 0
	for _, span := range at.FindAllStringIndex(outside(text), -1) {
		parts, from = append(parts, tidy(text[from:span[0]])), span[1]
	}
	return append(parts, tidy(text[from:]))
}

// alternatives cuts text at each "or" but that of "save or die".
func alternatives(text string) []string {
	var all []string
	for _, part := range cutAll(text, or) {
		if last := len(all) - 1; last >= 0 && saving.MatchString(outside(all[last])) {
			all[last] += " or " + part
		} else {
			all = append(all, part)
		}
	}
	return all
}

// cutTail parts a field's value from remarks that follow it.
func cutTail(text string) (value, remarks string) {
	text = strings.TrimSpace(text)
	if span := tail.FindStringIndex(outside(text)); span != nil {
		return text[:span[0]], text[span[0]+1:]
	}
	return text, ""
}

// cutBracket parts text at its first bracket.
func cutBracket(text string) (before, inside, after string) {
	masked := outside(text)
	from := strings.IndexAny(masked, "([")
	if from < 0 {
		return text, "", ""
	}
	size := strings.IndexAny(masked[from:], ")]")
	if size < 0 {
		return tidy(text[:from]), tidy(text[from+1:]), ""
	}
	return tidy(text[:from]), tidy(text[from+1 : from+size]), tidy(text[from+size+1:])
}

// unwrap takes off brackets that hold all of the text.
func unwrap(text string) string {
	if before, inside, after := cutBracket(text); before == "" && after == "" {
		return inside
	}
	return text
}

var (
	word    = regexp.MustCompile(`\pL+`)
	nothing = regexp.MustCompile(`^(?i)(|0|-+|none|nil|no|n/a|standard)$`)
	threat  = regexp.MustCompile(`(?i)poison|venom|paraly|petrif|breath|gaze|drain|disease|acid|spell|swallow|` +
		`regenerat|immun|special|charge|constrict|\b(die|death ray|hug)\b`)
)

// Words that add nothing to the numbers beside them.
var (
	fillers = strings.Fields("a all an and as attack by damage dmg each hit hp of per point pt the type usually with")
	limbs   = strings.Fields("antler beak bite blow butt claw fang fist gore hoof hooves horn kick paw pincer " +
		"punch slam sting stinger tail talon tentacle touch tusk wing")
	arms = strings.Fields("axe bastard battle battleaxe bow broad broadsword club crossbow dagger flail great halberd hammer " +
		"hand handaxe handed heavy javelin knife lance light long longbow longsword mace morningstar pike pole polearm arm " +
		"scimitar short shortbow shortsword sling spear staff sword trident two war warhammer weapon")
	armors = strings.Fields("armor armour chain chainmail hide leather mail natural no none plate platemail ring scale " +
		"shield studded unarmored unarmoured")
	asides = strings.Fields("animal average burrow burrowing chaos chaotic cleric climb climbing common dwarf each evil " +
		"feet fighter flying good halfling high human lair large lawful level magic medium neutral neutrality none normal " +
		"rare semi small swim swimming thief unarmored uncommon user varies very wild")
)

// among says whether a word, or its singular, is in any of the lists.
func among(w string, lists ...[]string) bool {
	w = strings.ToLower(w)
	return slices.ContainsFunc(lists, func(list []string) bool {
		return slices.Contains(list, w) || slices.Contains(list, strings.TrimSuffix(w, "s"))
	})
}

// only says whether the text has no number, and no word but those listed.
func only(text string, lists ...[]string) bool {
	return !hasDigit(text) && !slices.ContainsFunc(word.FindAllString(text, -1), func(w string) bool { return !among(w, lists...) })
}

// isRemark tells prose from the codes and stock words of saves, moves and treasure.
func isRemark(text string) bool {
	const code = 3
	return slices.ContainsFunc(word.FindAllString(text, -1), func(w string) bool { return len(w) > code && !among(w, asides) })
}
