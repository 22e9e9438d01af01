package statline

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

const (
	hpWord   = `\s*(?:hps?|hit points?|points?)\b`
	hpAmount = `(\d*d\d+(?:\s*[+-]\s*\d+)?|\d+\s*-\s*\d+|\d+)`
)

var (
	// The ways to print hit dice, after the stars are taken out.
	asPoints = lazy(`^(?i)` + hpAmount + hpWord)
	asDice   = lazy(`^(?i)(\d{0,3})d(\d+)(?:\s*([+-])\s*(\d{1,4})\b)?`)
	asPart   = lazy(`^(?:1/([248])|0?\.5)\b`)
	asCount  = lazy(`^(\d{1,3})\b(?:\s*([+-])\s*(\d{1,4})\b)?(?i:` + hpWord + `)?`)
	// A total may follow them.
	total        = lazy(`^(?i)[\s,]*(?:[\[(]\s*(?:hp:?\s*|avg\.?\s*)?` + hpAmount + `(?:` + hpWord + `)?(?: each)?\s*[\])]|(\d+)` + hpWord + `)`)
	bonusOrSize  = lazy(`^\s*\((\+\d+|[SML])\)`)
	countedAs    = lazy(`^(?i)\s*\((\d{1,2}) ?HD\)`)
	perSomething = lazy(`^(?i)\s*per\b`)
	turnedAs     = lazy(`(?i)\(turn(ed)? as [^)]*\)`) // by a cleric
	amount       = lazy(`^(?i)` + hpAmount + `(?:` + hpWord + `)?`)
)

// A monsterDice is what a Hit Dice field says.
type monsterDice struct {
	count int    // with a plus as one more
	whole int    // without a plus, and 0 for 1-1
	bonus string // a printed attack bonus
	hp    string // dice; empty if the game has none for so small a part of a die
	total string // if one is printed
}

// thac0 is better by 1 for each die up to 7, and then for each two, down to 5.
func (hd monsterDice) thac0() int {
	if hd.count <= 7 {
		return 20 - max(1, hd.count)
	}
	return max(5, 13-(hd.count-6)/2)
}

// hitDice reads the field for the sake of a key, and if it cannot, says to add that.
func (r *reader) hitDice(key, way string) (monsterDice, error) {
	text := r.printed[hitDice]
	hd, rest, ok := cutHitDice(strings.ReplaceAll(text, "*", ""))
	if len(r.sizes) > 1 && r.size < 0 {
		return hd, keys.Refuse(key, "hit dice %s vary: say which, by adding %s", cite(text), r.offer())
	}
	if m := countedAs().FindStringSubmatch(rest); m != nil {
		hd.count, hd.whole, rest = *number(m[1]), *number(m[1]), rest[len(m[0]):]
	}
	if m := bonusOrSize().FindStringSubmatch(rest); m != nil {
		if rest = rest[len(m[0]):]; hasDigit(m[1]) && r.fantasy {
			hd.bonus = m[1]
		} else if hasDigit(m[1]) && key == "thac0" {
			r.warn("the bonus in hit dice %s is not used: thac0 comes from the dice", cite(text))
		}
	}
	if m := total().FindStringSubmatch(rest); m != nil {
		hd.total, rest = m[1]+m[2], rest[len(m[0]):]
		if key == "hp" && !word().MatchString(m[0]) {
			r.warn("the bracket in hit dice %s is read as hit points", cite(text))
		}
	}
	// Several totals, for several monsters, leave no doubt of their THAC0.
	if before, inside, after := cutBracket(rest); key == "thac0" && before == "" && strings.Contains(strings.ToLower(inside), "hp") {
		rest = after
	}
	if !ok || perSomething().MatchString(rest) || !r.settles(turnedAs().ReplaceAllString(rest, "")) {
		return hd, keys.Refuse(key, "hit dice %s are not one amount: add %s", cite(text), way)
	}
	return hd, nil
}

// wholeDice returns the hit dice without a plus, if they are printed and are one amount.
func (r *reader) wholeDice() (count int, known bool) {
	aside := reader{printed: r.printed, sizes: r.sizes, size: r.size, used: map[string]string{}}
	hd, err := aside.hitDice("thac0", "")
	return hd.whole, err == nil
}

func cutHitDice(text string) (hd monsterDice, rest string, ok bool) {
	if m := asPoints().FindStringSubmatch(text); m != nil {
		return monsterDice{hp: m[1]}, text[len(m[0]):], true
	}
	if m := asDice().FindStringSubmatch(text); m != nil {
		hd = monsterDice{count: *number(cmp.Or(m[1], "1")), hp: m[0]}
		if m[2] == "8" {
			hd.whole = hd.count
		}
		if m[3] == "+" && m[2] == "8" {
			hd.count++
		}
		return hd, text[len(m[0]):], true
	}
	if m := asPart().FindStringSubmatch(text); m != nil {
		if m[1] == "2" || m[1] == "" {
			hd.hp = "1d4"
		}
		return hd, text[len(m[0]):], true
	}
	m := asCount().FindStringSubmatch(text)
	if m == nil {
		return hd, "", false
	}
	count, sign, points := *number(m[1]), m[2], *number(cmp.Or(m[3], "0"))
	if hd.count = count; count > 0 {
		hd.hp = fmt.Sprintf("%dd8%s%s", count, sign, m[3])
	}
	if count > 1 || sign != "-" {
		hd.whole = count
	}
	if sign == "+" && points > 0 {
		hd.count++
	}
	// 1-1 is a die less 1, but 3-5 is a range of sizes.
	return hd, text[len(m[0]):], sign != "-" || points <= count
}

// hitPoints reads a printed total, or else the hit dice.
func (r *reader) hitPoints() error {
	if r.given("hp") {
		return nil
	}
	var hd monsterDice
	var err error
	if _, printed := r.printed[hitDice]; printed {
		hd, err = r.hitDice("hp", "hp=N and thac0=N")
	}
	if text, printed := r.printed[hitPoints]; printed {
		return r.printedPoints(text, hd.total)
	}
	hp := cmp.Or(hd.total, hd.hp)
	if text, printed := r.printed[hitDice]; err == nil && printed && hp == "" {
		return keys.Refuse("hp", "the game has no die for hit dice %s: add hp=N", cite(text))
	}
	r.set("hp", hp)
	return err
}

func (r *reader) printedPoints(text, withDice string) error {
	m := amount().FindStringSubmatch(text)
	if m == nil {
		return keys.Refuse("hp", "hit points %s are not a number or dice: add hp=N", cite(text))
	}
	hp, rest := m[1], text[len(m[0]):]
	if t := total().FindStringSubmatch(rest); t != nil && number(hp) == nil {
		hp, rest = t[1]+t[2], rest[len(t[0]):]
	} else if t != nil && asDice().MatchString(t[1]) { // "11 (2d8+2)"
		rest = rest[len(t[0]):]
	}
	switch {
	case !r.settles(rest):
		return keys.Refuse("hp", "hit points %s are for more than one combatant: add the one to use, as hp=N, or part them with |", cite(text))
	case number(withDice) != nil && withDice != hp:
		return keys.Refuse("hp", "the hit points %s and %s disagree: add the one to use, as hp=N", cite(withDice), cite(hp))
	}
	r.set("hp", hp)
	return nil
}
