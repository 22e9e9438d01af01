package statline

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// maxAttacks only bounds the work: the weapon key has a lower limit of its own.
const maxAttacks = 100

var (
	// A plus parts two attacks when it stands apart, unlike that of "sword +1".
	nextAttack = regexp.MustCompile(`(?i)[,/&]|\+ | and | plus `)
	counted    = regexp.MustCompile(`^(?i)(\d{1,2})(?:\s*x(?:\s+|\b)|\s+|$)|^(\d{1,2})x`)
	countAfter = regexp.MustCompile(`(?i)\s*\bx\s*(\d{1,2})$`)
	varying    = regexp.MustCompile(`^(?i)(\d*d\d|\d+\s*(-|to\b|\.\d)|\d{3})`)
	ownDice    = regexp.MustCompile(`(?i)\b\d*d\d+`)
	spelledOut = regexp.MustCompile(`^(?i)(once|one|twice|two|both|(?:a )?pair of|three|four|five|six|seven|eight|nine|ten)(\s+|$)`)
	handed     = regexp.MustCompile(`^(?i)handed\b`)
	countAside = regexp.MustCompile(`(?i)\(\s*(?:x\s*(\d{1,2})\s*\)|(\d{1,2})\s*\)(\s*\(\s*\d*[d-]\d))`)
	timing     = regexp.MustCompile(`(?i)\b(every|alternate|other|double|triple|twice|thrice|times|daily|day|turn|first|only|if|when)\b`)
	rider      = regexp.MustCompile(`(?i)(\+|\bplus) [^\d,/]*$`)
)

var counts = map[string]int{
	"once": 1, "one": 1, "twice": 2, "two": 2, "both": 2, "pair of": 2, "a pair of": 2,
	"three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
}

// An attack is one item of an Attacks field, such as "2 x claw (1d4)".
type attack struct {
	text   string
	count  int
	name   string
	inside string // the brackets: damage, an effect, or a list of attacks
}

func (r *reader) weapon() error {
	if r.given("weapon") {
		return nil
	}
	attackText, damageText := r.printed[attacks], r.printed[damage]
	var all blows
	var ok bool
	switch {
	case damageText != "":
		all, ok = r.listed(attackText, damageText)
	case attackText != "":
		all, ok = r.inline(attackText)
	default:
		r.warn("the stat line gives no damage, so weapon is %s", plainDamage)
		return nil
	}
	if !ok {
		var printed []string
		if attackText != "" {
			printed = append(printed, "attacks "+cite(attackText))
		}
		if damageText != "" {
			printed = append(printed, "damage "+cite(damageText))
		}
		return keys.Refuse("weapon", "cannot tell the attacks of a round and what each deals from %s: add them, as in weapon=1d4/1d4/1d8",
			strings.Join(printed, " and "))
	}
	if !all.hurt() {
		r.warn("no attack deals damage, so weapon is none")
	}
	r.set("weapon", cmp.Or(strings.Join(slices.DeleteFunc(all, func(dice string) bool { return dice == "" }), "/"), "none"))
	return nil
}

// listed reads damage that has a field of its own: "2 claws/1 bite" and "1-3/1-3/1-6".
func (r *reader) listed(attackText, damageText string) (blows, bool) {
	damages := alternatives(damageText)
	chosen := r.pick(damages, hasDice)
	dealt, ok := r.blows(damages[chosen])
	if !ok || attackText == "" {
		return dealt, ok && !halved.MatchString(damages[chosen])
	}
	spread := each.MatchString(damages[chosen])
	fits := func(text string) bool {
		_, ok := new(reader).deal(text, dealt, spread)
		return ok
	}
	routines := alternatives(attackText)
	if len(routines) == len(damages) {
		fits = func(text string) bool { return text == routines[chosen] }
	}
	return r.deal(routines[r.pick(routines, fits)], dealt, spread)
}

// deal shares damage out among a list of attacks.
func (r *reader) deal(text string, dealt blows, spread bool) (blows, bool) {
	// In "1 bite + poison" the poison has no damage of its own.
	if at := rider.FindStringIndex(outside(text)); at != nil {
		if _, ok := new(reader).dealAll(text[:at[0]], dealt, spread); ok {
			r.leaveOut(text[at[0]:])
			text = text[:at[0]]
		}
	}
	return r.dealAll(text, dealt, spread)
}

func (r *reader) dealAll(text string, dealt blows, spread bool) (blows, bool) {
	list, ok := r.attacks(text)
	if !ok {
		return nil, false
	}
	for _, a := range list {
		if hasDice(a.inside) {
			r.warn("the damage in %s is not used: it comes from the damage field", cite(a.text))
		} else if !only(a.inside, fillers, limbs, arms) {
			r.leaveOut(a.inside)
		}
	}
	return match(list, dealt, spread)
}

// match gives each attack its damage, if there is one for each attack, or for
// each kind of attack, or one that is said to be for each.
func match(list []attack, dealt blows, spread bool) (blows, bool) {
	if countOf(list) == len(dealt) {
		return dealt, true
	}
	if len(dealt) == 1 && (spread || !dealt.hurt()) {
		return slices.Repeat(dealt, countOf(list)), true
	}
	if len(list) != len(dealt) {
		return nil, false
	}
	var all blows
	for i, a := range list {
		all = append(all, slices.Repeat(dealt[i:i+1], a.count)...)
	}
	return all, true
}

func countOf(list []attack) int {
	count := 0
	for _, a := range list {
		count += a.count
	}
	return count
}

// inline reads attacks that carry their damage: "2 x claw (1d3), 1 x bite (1d6)".
func (r *reader) inline(text string) (blows, bool) {
	routines := alternatives(text)
	list, ok := r.attacks(routines[r.pick(routines, carriesDice)])
	if !ok {
		return nil, false
	}
	var all blows
	var waiting []attack // without dice, unless a later bracket holds theirs too
	for _, a := range list {
		if waiting = append(waiting, a); !hasDice(a.inside) {
			continue
		}
		more, ok := r.bracket(waiting)
		if all, waiting = append(all, more...), nil; !ok || len(all) > maxAttacks {
			return nil, false
		}
	}
	figures := len(all) > 0
	for _, a := range waiting {
		all = append(all, r.diceless(a, figures)...)
	}
	return all, true
}

func carriesDice(routine string) bool {
	_, inside, _ := cutBracket(routine)
	return ownDice.MatchString(routine) || hasDice(inside)
}

// bracket reads the bracket of the last attack in a list, of which no other has dice.
func (r *reader) bracket(list []attack) (blows, bool) {
	others, last := list[:len(list)-1], list[len(list)-1]
	var dealt blows
	var ok bool
	if _, inner, _ := cutBracket(last.inside); hasDice(inner) && !die.MatchString(outside(last.inside)) {
		// "2 x [claw (1d4) or kick (1d6)]"
		dealt, ok = r.inline(last.inside)
		dealt = slices.Repeat(dealt, last.count)
	} else {
		damages := alternatives(last.inside)
		text := damages[r.pick(damages, hasDice)]
		if dealt, ok = r.blows(text); !ok {
			return nil, false
		}
		// "claw/claw/bite (1d4/1d4/1d8)"
		if spread := each.MatchString(text); len(dealt) > last.count || spread {
			return match(list, dealt, spread)
		}
		dealt, ok = match([]attack{last}, dealt, false)
	}
	for _, a := range others {
		r.leaveOut(a.text)
	}
	return dealt, ok
}

// diceless reads an attack that is printed without damage. It is left out if
// other attacks have figures, or if it does not look like a plain blow.
func (r *reader) diceless(a attack, othersHaveDice bool) blows {
	armed := a.name != "" && only(a.name, fillers, arms)
	remark := !only(a.inside, fillers, limbs, arms)
	plain := !remark && !threat.MatchString(a.name) && (isDigit(a.text[0]) || only(a.name, fillers, limbs))
	switch {
	case a.count == 0 || a.name != "" && nothing.MatchString(a.name):
		return nil
	case byWeapon.MatchString(a.inside):
		dealt, _ := r.blow(a.inside)
		return slices.Repeat(dealt, a.count)
	case othersHaveDice || !armed && !plain:
		r.leaveOut(a.text)
		return nil
	case remark:
		r.leaveOut(a.inside)
	}
	r.warn("the stat line gives no damage for attacks %s, so it is %s: add weapon=... to change it", cite(a.text), plainDamage)
	return slices.Repeat(blows{plainDamage}, a.count)
}

// attacks cuts one alternative into its attacks. It fails where their number is
// not fixed: "1-4 bites", or "3/2".
func (r *reader) attacks(text string) ([]attack, bool) {
	items := cutAll(unwrap(text), nextAttack)
	var list []attack
	for i, item := range items {
		if varying.MatchString(item) || i > 0 && number(item) != nil {
			return nil, false
		}
		if item == "" {
			continue
		}
		if a := r.attack(item); a.listsAttacks() {
			named, _ := r.attacks(a.inside)
			list = append(list, named...)
		} else {
			list = append(list, a)
		}
	}
	return list, countOf(list) <= maxAttacks
}

// listsAttacks is true of "3 (2 claws, bite)", whose bracket says what the three are.
func (a attack) listsAttacks() bool {
	if a.name != "" || a.inside == "" || or.MatchString(a.inside) {
		return false
	}
	named, ok := new(reader).attacks(a.inside)
	bare := slices.ContainsFunc(named, func(a attack) bool { return !hasDice(a.inside) })
	return ok && countOf(named) == a.count && (!bare || !hasDice(a.inside))
}

func (r *reader) attack(text string) attack {
	a := attack{text: text}
	a.count, text = cutCount(text)
	var after string
	a.name, a.inside, after = cutBracket(text)
	if _, second, rest := cutBracket(after); !hasDice(a.inside) && hasDice(second) {
		a.inside, after = second, a.inside+" "+rest
	}
	if at := ownDice.FindStringIndex(a.name); at != nil {
		a.name, a.inside, after = tidy(text[:at[0]]), text[at[0]:], ""
	}
	for _, part := range []*string{&a.name, &after} {
		if m := countAfter.FindStringSubmatch(*part); m != nil {
			a.count, *part = a.count**number(m[1]), strings.TrimSuffix(*part, m[0])
		}
	}
	if r.traits(a.name + " " + a.inside); hasDigit(a.name) || threat.MatchString(a.name) || timing.MatchString(a.name) {
		r.warn("of %s, nothing but printed damage is modelled", cite(a.name))
	}
	if !only(after, fillers) {
		r.leaveOut(after)
	}
	if last := a.name[strings.LastIndexByte(a.name, ' ')+1:]; text == a.text && a.count == 1 && strings.HasSuffix(last, "s") && among(last, limbs) {
		r.warn("%s is read as one attack: add weapon=... if there are more", cite(a.name))
	}
	return a
}

// cutCount takes out how many attacks there are: "2 x claw", "two claws" or "claws (x2)".
func cutCount(text string) (count int, rest string) {
	if m := counted.FindStringSubmatch(text); m != nil && !handed.MatchString(text[len(m[0]):]) {
		return *number(m[1] + m[2]), text[len(m[0]):]
	}
	if m := spelledOut.FindStringSubmatch(text); m != nil && !handed.MatchString(text[len(m[0]):]) {
		return counts[strings.ToLower(m[1])], text[len(m[0]):]
	}
	if m := countAside.FindStringSubmatch(text); m != nil {
		return *number(m[1] + m[2]), strings.Replace(text, m[0], m[3], 1)
	}
	return 1, text
}
