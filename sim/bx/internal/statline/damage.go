package statline

import (
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
)

// plainDamage is what any weapon deals, where the game does not vary it.
const plainDamage = "1d6"

var (
	nextHarm  = lazy(`(?i),? ?\bor\b|[,/]`)
	nextTerm  = lazy(`(?i)[+&]|\b(plus|and)\b`)
	die       = lazy(`(?i)\b\d*d\d+|\b\d+\s*-\s*\d+`)
	firstTerm = lazy(`^(?i)(\d*d\d+!?(?:k[hl]\d*)?|\d+\s*-\s*\d+|\d+\b|\d+(?:hp|pts?)\b)`)
	modifies  = lazy(`^(?i)(\+\d+|\s*-\s*(?:\d*d)?\d+)($|[^\pL\d-]|-\D)`)
	timesDice = lazy(`^(?i)(\d{1,2})\s*x\s*(\d*d\d|\d+-\d)`)
	diceTimes = lazy(`^(?i)\s*\(\s*x\s*(\d{1,2})\s*\)`)
	// What follows dice shows that they were not read whole: 1d6x10, or 1d1O.
	runsOn   = lazy(`^(?i)(\s*([x*]\s*\d|to\b|\.\d|\d|%)|[oli]\b)`)
	slip     = lazy(`\b([lI]\d*d\d|\d*d[lIO][\dO]?\b)`)
	byWeapon = lazy(`^(?i)(?:(?:by|as|as per|per) )?weapons?(?: type)?\b`)
	each     = lazy(`(?i)\b(each|all)\b`)
	// With no count of attacks, these may be half of one roll or the damage of two.
	halved     = lazy(`^(?i)(1/2\s*d\d+|\d*d\d+\s*/\s*2)$`)
	slashRound = lazy(`(?i)\s*/\s*(round|rd|turn|day|hd)\b`)
	perRound   = lazy(`(?i)\b(per|each|every|a) (round|rd)\b`)
	unit       = lazy(`(hp|pts?)$`)
	unitNext   = lazy(`^(?i)\s*($|[+(]|hp|pts?\b|points?\b|damage|dmg|each|plus\b|and\b|per\b)`)
	// A duration, a length or a number of levels is not damage.
	span     = lazy(`(?i)\b(\d*d\d+(\+\d+)?|\d+\s*-\s*\d+|\d+)\s*((rounds?|rds?|turns?|minutes?|hours?|days?|weeks?|years?|levels?|ft|feet|foot)\b|')`)
	moreDice = lazy(`\dd\d`)
	runOnOne = lazy(`(\d (\pL+)) ?(\d+d\d)`)
)

// A harm is one item of a Damage field, such as "1d6 bite + poison".
type harm struct {
	text  string
	joint string   // what parts it from the one before
	dice  string   // empty if it deals none
	label string   // the words that go with the dice
	terms []string // what is added, and is not more damage

	byWeapon bool // its dice are assumed
	unclear  bool // it has figures that cannot be read
	other    bool // it comes after an "or"
	taken    bool // an attack has it
}

// withoutSpans blanks durations and lengths, keeping every offset.
func withoutSpans(text string) string {
	return span().ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("_", len(s)) })
}

// hasDice reports whether text gives damage in figures, and is not "2 claws" or "paralysis".
func hasDice(text string) bool {
	text = withoutSpans(text)
	first := firstTerm().FindString(text)
	return die().MatchString(text) || first != "" && unitNext().MatchString(text[len(first):])
}

// harms reads damage, such as "1-3/1-3/1-6 + poison" or "1d4 claw, 1d8 bite or by weapon".
func (r *reader) harms(text string) []*harm {
	text = slashRound().ReplaceAllString(unwrap(text), " per $1")
	text = runOnOne().ReplaceAllStringFunc(text, func(s string) string { // "1d4 claw 1d8 bite"
		if m := runOnOne().FindStringSubmatch(s); among(m[2], r.nouns) {
			return m[1] + ", " + m[3]
		}
		return s
	})
	var all []*harm
	other, whole := false, false
	for _, item := range cutJoined(text, nextHarm()) {
		if isOr(item.joint) {
			other, whole = true, whole || item.joint != "or"
		} else if item.joint == "," {
			other = whole
		}
		read := r.harm(item.text)
		if last := len(all) - 1; last >= 0 {
			switch h, before := read[0], all[last]; {
			case h.byWeapon && isOr(item.joint) && before.dice != "" && !r.namesAttack(before.label): // "1d6 or by weapon"
				continue
			case item.joint == "," && last == 0 && h.dice != "" && len(r.nouns) < 2 && only(before.text, arms): // "sword, 1d8"
				r.checkArms(before.text)
				all = nil
			}
		}
		for _, h := range read {
			h.joint, h.other = item.joint, other
		}
		if all = append(all, read...); len(all) > maxAttacks {
			break
		}
	}
	return all
}

func (r *reader) namesAttack(label string) bool {
	return slices.ContainsFunc(stems(label), func(w string) bool { return w != "weapon" && among(w, r.nouns) })
}

// harm reads one item, which may be several: "2 x 1d4", or "1d4 claw + 1d8 bite".
func (r *reader) harm(text string) []*harm {
	h := &harm{text: text}
	times, rest := r.cutFigure(h, spelledAsDice(text))
	pieces := cutAll(rest, nextTerm())
	h.label += " " + pieces[0]
	for i, piece := range pieces[1:] {
		more, label := cutDice(piece)
		if number(more) != nil { // a remark in brackets is about the whole sum
			label, _, _ = cutBracket(label)
		}
		switch {
		case piece == "":
		case more == "" || h.dice == "" || !only(label, fillers, limbs, arms, kinds, r.nouns):
			h.terms = append(h.terms, piece)
		case label == "" && number(more) == nil && len(r.riders) > 0: // of "bite + hug", it may be the hug's
			h.terms = append(h.terms, piece)
		case r.namesAttack(label) && r.namesAttack(h.label):
			return append(slices.Repeat([]*harm{h}, times), r.harm(strings.Join(pieces[1+i:], " + "))...)
		default:
			_, label = cutDice(piece)
			h.dice, h.label = h.dice+"+"+more, h.label+" "+label
		}
	}
	h.unclear = h.unclear || h.dice != "" && moreDice().MatchString(outside(withoutSpans(h.label)))
	if h.label = tidy(h.label); h.dice == "0" {
		h.dice = ""
	}
	return slices.Repeat([]*harm{h}, times)
}

// cutFigure reads the dice that open an item, and returns how often they are dealt.
func (r *reader) cutFigure(h *harm, text string) (times int, rest string) {
	masked := withoutSpans(text)
	if at := die().FindStringIndex(outside(masked)); at != nil && only(text[:at[0]], fillers, limbs, arms, r.named) {
		h.label, text, masked = text[:at[0]], text[at[0]:], masked[at[0]:]
	} else if name := byWeapon().FindString(text); name != "" && !die().MatchString(masked) {
		h.byWeapon, h.label, text = true, "weapon", plainDamage+text[len(name):]
		masked = text
	} else if word().MatchString(text) && only(text, arms) {
		h.byWeapon, h.dice = true, plainDamage
		return 1, text
	}
	if masked == "" || firstTerm().FindString(masked) == "" {
		first := cutAll(masked, nextTerm())[0]
		h.unclear = slip().MatchString(text) || die().MatchString(first) && !threat().MatchString(first) || masked != "" && isDigit(masked[0])
		return 1, text
	}
	times = 1
	if m := timesDice().FindStringSubmatchIndex(text); m != nil {
		times, text = *number(text[m[2]:m[3]]), text[m[4]:]
	}
	h.dice, rest = cutDice(text)
	if m := diceTimes().FindStringSubmatch(rest); m != nil {
		times, rest = times**number(m[1]), rest[len(m[0]):]
	}
	h.unclear = times == 0 || times > maxAttacks || runsOn().MatchString(rest)
	return min(max(1, times), maxAttacks), rest
}

// cutDice takes the dice at the start of text, with a modifier that is joined to them.
func cutDice(text string) (figure, rest string) {
	if figure = firstTerm().FindString(withoutSpans(text)); figure == "" {
		return "", text
	}
	rest = text[len(figure):]
	figure = unit().ReplaceAllString(strings.ToLower(figure), "")
	// In a sum, a range would be read as a difference.
	if e, err := dice.Parse(figure); err == nil {
		figure = e.String()
	}
	if m := modifies().FindStringSubmatch(rest); m != nil {
		figure, rest = figure+strings.ReplaceAll(m[1], " ", ""), rest[len(m[1]):]
	}
	return figure, rest
}
