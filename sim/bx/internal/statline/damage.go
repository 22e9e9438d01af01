package statline

import (
	"regexp"
	"slices"
	"strings"
)

// plainDamage is what any weapon deals, where the game does not vary it.
const plainDamage = "1d6"

var (
	die       = regexp.MustCompile(`(?i)\b\d*d\d+|\b\d+\s*-\s*\d+`)
	firstTerm = regexp.MustCompile(`^(?i)(\d*d\d+!?(?:k[hl]\d*)?|\d+\s*-\s*\d+|\d+\b|\d+(?:hp|pts?)\b)`)
	nextTerm  = regexp.MustCompile(`^(?i)\s*[+-]\s*(\d*d\d+|\d+)\b`)
	timesDice = regexp.MustCompile(`^(?i)(\d{1,2})\s*x\s*(\d*d\d|\d+-\d)`)
	diceTimes = regexp.MustCompile(`^(?i)\s*\(\s*x\s*(\d{1,2})\s*\)`)
	multiple  = regexp.MustCompile(`^(?i)\s*([x*]\s*\d|to\b|\.\d|\d|%)`)
	byWeapon  = regexp.MustCompile(`^(?i)(?:(?:by|as|as per|per) )?weapons?(?: type)?(\s*[+-]\s*\d+\b)?`)
	each      = regexp.MustCompile(`(?i)\b(each|all)\b`)
	// With no count of attacks, these may be half of one roll or the damage of two.
	halved   = regexp.MustCompile(`^(?i)(1/2\s*d\d+|\d*d\d+\s*/\s*2)$`)
	perRound = regexp.MustCompile(`(?i)\s*/\s*(round|rd|turn)\b`)
	unit     = regexp.MustCompile(`(hp|pts?)$`)
	unitNext = regexp.MustCompile(`^(?i)\s*($|[+(]|hp|pts?\b|points?\b|damage|dmg|each|plus\b|and\b)`)
)

// blows is the damage of each attack. An attack that deals none has "".
type blows []string

func (b blows) hurt() bool {
	return slices.ContainsFunc(b, func(dice string) bool { return dice != "" })
}

// hasDice says whether text gives damage in figures, and is not "2 claws" or "paralysis".
func hasDice(text string) bool {
	first := firstTerm.FindString(text)
	return die.MatchString(text) || first != "" && unitNext.MatchString(text[len(first):])
}

// pick takes the first alternative that suits, or else the first, and warns of the others.
func (r *reader) pick(alternatives []string, suits func(string) bool) int {
	chosen := max(0, slices.IndexFunc(alternatives, suits))
	for i, other := range alternatives {
		if i != chosen && other != "" {
			r.warn("the alternative %s is not modelled", cite(other))
		}
	}
	return chosen
}

// blows reads one alternative of damage, such as "1-3/1-3/1-6 + poison".
func (r *reader) blows(text string) (blows, bool) {
	var all blows
	parts := cutAll(unwrap(perRound.ReplaceAllString(text, " per $1")), comma)
	if len(parts) > 1 && hasDice(parts[1]) && only(parts[0], limbs, arms) { // "sword, 1d8"
		r.traits(parts[0])
		parts = parts[1:]
	}
	for i, part := range parts {
		if i > 0 && (!hasDice(part) || threat.MatchString(part) && !strings.Contains(part, "+")) {
			r.leaveOut(part)
			continue
		}
		for _, one := range cutAll(part, slash) {
			more, ok := r.blow(one)
			if all = append(all, more...); !ok || len(all) > maxAttacks {
				return nil, false
			}
		}
	}
	return all, true
}

// blow reads the damage of one attack, which may be repeated, as in "2 x 1d4".
func (r *reader) blow(text string) (blows, bool) {
	text = spelledAsDice(text)
	if m := byWeapon.FindStringSubmatch(text); m != nil && !die.MatchString(text) || word.MatchString(text) && only(text, arms) {
		dice := plainDamage
		if m != nil {
			dice += strings.ReplaceAll(m[1], " ", "")
		}
		r.warn("damage %s is taken as %s: add weapon=... to change it", cite(text), dice)
		return blows{dice}, true
	}
	if !hasDice(text) && (text == "" || !isDigit(text[0])) {
		if !nothing.MatchString(text) {
			r.leaveOut(text)
		}
		return blows{""}, true
	}
	if at := die.FindStringIndex(text); at != nil && only(text[:at[0]], fillers, limbs, arms) {
		r.traits(text[:at[0]])
		text = text[at[0]:]
	}
	times := 1
	if m := timesDice.FindStringSubmatchIndex(text); m != nil {
		times, text = *number(text[m[2]:m[3]]), text[m[4]:]
	}
	dice, rest := cutDice(text)
	if m := diceTimes.FindStringSubmatch(rest); m != nil {
		times, rest = times**number(m[1]), rest[len(m[0]):]
	}
	if dice == "" || times == 0 || multiple.MatchString(rest) {
		return nil, false
	}
	if r.traits(rest); !only(rest, fillers, limbs, arms) {
		r.leaveOut(rest)
	}
	if dice == "0" {
		dice = ""
	}
	return slices.Repeat(blows{dice}, times), true
}

// cutDice takes the dice at the start of text. It stops before a term that stands
// apart and is of another kind, as in "1d4 + 1d6 fire" or "1d3 + 1 per round".
func cutDice(text string) (dice, rest string) {
	dice = firstTerm.FindString(text)
	for rest = text[len(dice):]; dice != ""; {
		term := nextTerm.FindString(rest)
		remark, _, _ := strings.Cut(outside(rest[len(term):]), "(")
		remark, _, _ = strings.Cut(remark, "+")
		if term == "" || strings.Contains(term, " ") && !only(remark, fillers, limbs, arms) && !nextTerm.MatchString(rest[len(term):]) {
			break
		}
		dice, rest = dice+term, rest[len(term):]
	}
	return unit.ReplaceAllString(strings.ToLower(dice), ""), rest
}

var (
	shoots = regexp.MustCompile(`(?i)\b((cross|long|short)?bow|sling|arrow)s?\b`)
	slows  = regexp.MustCompile(`(?i)\b((two|2)[ -]?handed|battle[ -]?axe|pole[ -]?arm|halberd)`)
)

// traits warns of a weapon that is more than its dice.
func (r *reader) traits(name string) {
	if weapon := shoots.FindString(name); weapon != "" && !r.given("missile") {
		r.warn("%s is read as a melee attack: add missile if it shoots", cite(weapon))
	}
	if weapon := slows.FindString(name); weapon != "" && !r.given("slow") {
		r.warn("%s is not made slow: add slow if it acts last", cite(weapon))
	}
}
