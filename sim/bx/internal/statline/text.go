package statline

import (
	"regexp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/internal/typed"
)

// A pattern is compiled when it is first used, as most runs paste no stat line.
type pattern = func() *regexp.Regexp

var lazy = typed.Pattern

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
	comma = lazy(`,`)
	// An "or" after this offers no alternative: "save or die", or "on 19 or 20".
	notOr = lazy(`(?i)\b(saves?( (vs|versus|against) [\pL ]+)?|on (an? )?(natural |roll of )?\d+)$`)
	// A field ends at a semicolon, or where a sentence or a line starts afresh.
	tail = lazy(`;|\.\s+\p{Lu}|\n\s*(\p{Lu}|[^\pL\d\s(\[/+&,])`)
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

// A joined is an item of a list, and what parts it from the one before.
type joined struct{ joint, text string }

func isOr(joint string) bool { return strings.HasSuffix(joint, "or") }

// cutJoined is cutAll that keeps the joints, in small letters.
func cutJoined(text string, at *regexp.Regexp) []joined {
	var items []joined
	masked, joint, from := outside(text), "", 0
	for _, span := range at.FindAllStringIndex(masked, -1) {
		next := strings.ToLower(strings.TrimSpace(text[span[0]:span[1]]))
		if next == "or" && notOr().MatchString(tidy(masked[from:span[0]])) {
			continue
		}
		items, joint, from = append(items, joined{joint, tidy(text[from:span[0]])}), next, span[1]
	}
	return append(items, joined{joint, tidy(text[from:])})
}

// cutTail parts a field's value from remarks that follow it.
func cutTail(text string) (value, remarks string) {
	text = strings.TrimSpace(text)
	if span := tail().FindStringIndex(outside(text)); span != nil {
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
	word    = lazy(`\pL+`)
	nothing = lazy(`^(?i)(|0|-+|none|nil|no|n/a|standard)$`)
	threat  = lazy(`(?i)poison|venom|paraly|petrif|breath|gaze|drain|disease|acid|spell|swallow|` +
		`regenerat|immun|special|charge|constrict|\b(die|death ray|hug)\b`)
)

// Words that add nothing to the numbers beside them.
var (
	fillers = strings.Fields("a all an and as attack by damage dmg each hit hp of or per plus point pt the type usually with")
	limbs   = strings.Fields("antler beak bite blow bludgeon butt claw fang fist gore hoof hooves horn kick paw peck pincer " +
		"punch slam slash sting stinger strike tail talon tendril tentacle touch tusk unarmed wing")
	kinds = strings.Fields("acid bludgeoning cold crushing electric electrical electricity fire flame frost heat lightning piercing shock slashing")
	grips = strings.Fields("automatic blood constrict constriction crush drain entangle grab hold squeeze sucking")
	arms  = strings.Fields("axe bastard battle battleaxe bow broad broadsword club crossbow dagger flail great halberd hammer " +
		"hand handaxe handed heavy javelin knife lance light long longbow longsword mace morningstar pike pole polearm arm " +
		"scimitar short shortbow shortsword sling spear staff sword trident two war warhammer weapon")
	armors = strings.Fields("armor armour chain chainmail hide leather mail natural no none plate platemail ring scale " +
		"shield studded unarmored unarmoured")
	asides = strings.Fields("animal average burrow burrowing chaos chaotic cleric climb climbing common dwarf each evil " +
		"feet fighter flying good halfling high human lair large lawful level magic medium neutral neutrality none normal " +
		"rare semi small swim swimming thief unarmored uncommon user varies very wild " +
		"coin copper electrum gem gold jewellery jewelry platinum silver")
)

// among reports whether a word, or its singular, is in any of the lists.
func among(w string, lists ...[]string) bool {
	w = strings.ToLower(w)
	if stem, found := strings.CutSuffix(w, "hes"); found {
		w = stem + "h"
	}
	return slices.ContainsFunc(lists, func(list []string) bool {
		return slices.Contains(list, w) || slices.Contains(list, strings.TrimSuffix(w, "s"))
	})
}

// stems returns the words of a name in small letters and in the singular, without fillers.
func stems(text string) []string {
	var all []string
	for _, w := range word().FindAllString(strings.ToLower(text), -1) {
		if w == "hooves" {
			w = "hoof"
		} else if stem, found := strings.CutSuffix(w, "hes"); found {
			w = stem + "h"
		} else if !strings.HasSuffix(w, "ss") && !strings.HasSuffix(w, "is") {
			w = strings.TrimSuffix(w, "s")
		}
		if w != "" && !among(w, fillers) {
			all = append(all, w)
		}
	}
	return all
}

// only reports whether the text has no number, and no word but those listed.
func only(text string, lists ...[]string) bool {
	return !hasDigit(text) && !slices.ContainsFunc(word().FindAllString(text, -1), func(w string) bool { return !among(w, lists...) })
}

// isRemark tells prose from the codes and stock words of saves, moves and treasure.
func isRemark(text string) bool {
	const code = 3
	return slices.ContainsFunc(word().FindAllString(text, -1), func(w string) bool { return len(w) > code && !among(w, asides) })
}
