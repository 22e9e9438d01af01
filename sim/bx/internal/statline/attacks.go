package statline

import (
	"slices"
	"strings"
)

// maxAttacks only bounds the work: the weapon key has a lower limit of its own.
const maxAttacks = 100

var (
	// A plus parts two attacks when it stands apart, unlike that of "sword +1".
	nextAttack = lazy(`(?i),? ?\bor\b|[,/&]|\+ | and | plus `)
	counted    = lazy(`^(?i)(\d{1,2})(?:\s*x(?:\s+|\b)|\s+|$)|^(\d{1,2})x`)
	countAfter = lazy(`(?i)\s*\bx\s*(\d{1,2})$`)
	countAside = lazy(`(?i)\(\s*(?:x\s*(\d{1,2})\s*\)|(\d{1,2})\s*\)(\s*\(\s*\d*[d-]\d))`)
	spelledOut = lazy(`^(?i)(once|one|twice|two|both|(?:a )?pair of|three|four|five|six|seven|eight|nine|ten)(\s+|$)`)
	notCount   = lazy(`^(?i)(handed|ft|foot|feet|inch)\b`)
	varying    = lazy(`^(?i)(\d*d\d+|\d+\s*(-|to\b|or\b|\.)\s*\d+|\d{3,}|(up to|\d+ or more)\s*\d*)\s*(x\b)?`)
	fraction   = lazy(`^(?i)\d+\s*(/|or)\s*\d`)
	ownDice    = lazy(`(?i)\b\d*d\d+`)
	// The head in "goat: 1 x gore", or the label of the field again.
	leadIn = lazy(`^(?i)(\pL+:|att?k?s?)\s+(\d)`)
)

var counts = map[string]int{
	"once": 1, "one": 1, "twice": 2, "two": 2, "both": 2, "pair of": 2, "a pair of": 2,
	"three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
}

// An attack is one item of an Attacks field, such as "2 x claw (1d4)".
type attack struct {
	text   string
	name   string
	inside string // the brackets: damage, or a remark
	after  string // what follows them
	joint  string // what parts it from the attack before

	count   int
	counted bool // the count is printed
	varies  bool // as in "1-4 bites"
	rider   bool // follows from the attack before, as in "1 bite + poison"
	grouped bool // brackets show how far its "or" reaches
	choice  int  // 0 for the usual attacks, and one more for each "or"

	deals []*harm // one for each of count, or none
}

// noun returns the last word of the name: "rock" for "thrown rocks".
func (a *attack) noun() string {
	all := stems(a.name)
	if len(all) == 0 {
		return ""
	}
	return all[len(all)-1]
}

func (a *attack) isBlow() bool { return among(a.noun(), limbs, arms) }

func countOf(list []*attack) int {
	count := 0
	for _, a := range list {
		count += a.count
	}
	return count
}

// cutAttacks returns the attacks of a field. An "or" offers another for the
// attack before it, so that "1 bite or breath, 1 tail" always has the tail, unless
// what follows is plainly a whole routine.
func cutAttacks(text string) []*attack {
	text = unwrap(text)
	if fraction().MatchString(text) {
		return []*attack{{text: text, count: 1, varies: true}}
	}
	var list []*attack
	choice, last, whole := 0, 0, false
	for _, item := range cutJoined(text, nextAttack()) {
		group := cutGroup(item)
		if len(group) == 0 {
			continue
		}
		switch {
		case isOr(item.joint):
			last++
			choice, whole = last, whole || item.joint != "or" || opens(text[0])
		case item.joint == "," && choice > 0 && !whole:
			if whole = startsAfresh(list, group[0]); !whole {
				choice = 0
			}
		}
		first := last
		for _, a := range group {
			if a.choice == 0 {
				a.choice = choice
			} else {
				a.choice, a.grouped = a.choice+first, true
				last = max(last, a.choice)
			}
		}
		if list = append(list, group...); len(list) > maxAttacks {
			break
		}
	}
	return list
}

// startsAfresh reports whether an attack goes with the alternative before it: it
// repeats one of the usual attacks, or is the bite after claws.
func startsAfresh(before []*attack, a *attack) bool {
	repeats := func(b *attack) bool { return b.choice == 0 && b.noun() == a.noun() }
	return slices.ContainsFunc(before, repeats) || before[len(before)-1].noun() == "claw" && a.noun() == "bite"
}

// cutGroup returns one attack, or those in its bracket: "[2 claws, bite]",
// "3 (2 claws, bite)" or "2 x [claw (1d4) or kick (1d6)]".
func cutGroup(item joined) []*attack {
	if item.text == "" {
		return nil
	}
	a := cutAttack(item)
	if a.name != "" || a.inside == "" || a.varies || a.after != "" || firstTerm().FindString(a.inside) != "" && !counted().MatchString(a.inside) {
		return []*attack{a}
	}
	inner := cutAttacks(a.inside)
	usual := slices.DeleteFunc(slices.Clone(inner), func(b *attack) bool { return b.choice > 0 })
	withDice := slices.ContainsFunc(inner, func(b *attack) bool { return hasDice(b.inside) })
	switch {
	case len(inner) == 0, !withDice && (hasDice(a.inside) || a.counted && !slices.ContainsFunc(inner, (*attack).isBlow)):
		return []*attack{a}
	case !a.counted, countOf(usual) == a.count:
	case withDice:
		for _, b := range inner {
			b.count *= a.count
		}
	default:
		return []*attack{a}
	}
	return inner
}

func cutAttack(item joined) *attack {
	a := &attack{text: item.text, joint: item.joint}
	text := leadIn().ReplaceAllString(item.text, "$2")
	if n := varying().FindString(text); n != "" && !notCount().MatchString(text[len(n):]) {
		a.count, a.counted, a.varies, text = 1, true, true, text[len(n):]
	} else {
		a.count, a.counted, text = cutCount(text)
	}
	a.name, a.inside, a.after = cutBracket(tidy(text))
	if _, second, rest := cutBracket(a.after); !hasDice(a.inside) && hasDice(second) {
		a.inside, a.after = second, a.inside+" "+rest
	}
	if at := ownDice().FindStringIndex(withoutSpans(a.name)); at != nil {
		if from := strings.Index(text, a.name[at[0]:at[1]]); from >= 0 {
			a.name, a.inside, a.after = tidy(text[:from]), text[from:], ""
		}
	}
	for _, part := range []*string{&a.name, &a.after} {
		if m := countAfter().FindStringSubmatch(*part); m != nil {
			a.count, a.counted, *part = a.count**number(m[1]), true, strings.TrimSuffix(*part, m[0])
		}
	}
	added := item.joint == "+" || item.joint == "plus"
	a.rider = !a.counted && (added && (!a.isBlow() || threat().MatchString(a.name)) || strings.HasPrefix(a.name, "defensive") || strings.HasPrefix(a.name, "see "))
	return a
}

// cutCount takes out how many attacks there are: "2 x claw", "two claws" or "claws (x2)".
func cutCount(text string) (count int, printed bool, rest string) {
	if m := counted().FindStringSubmatch(text); m != nil && !notCount().MatchString(text[len(m[0]):]) {
		return *number(m[1] + m[2]), true, text[len(m[0]):]
	}
	if m := spelledOut().FindStringSubmatch(text); m != nil && !notCount().MatchString(text[len(m[0]):]) {
		return max(1, counts[strings.ToLower(m[1])]), true, text[len(m[0]):]
	}
	if m := countAside().FindStringSubmatch(text); m != nil {
		return *number(m[1] + m[2]), true, strings.Replace(text, m[0], m[3], 1)
	}
	return 1, false, text
}
