package statline

import (
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// This file has what is particular to Basic Fantasy.

const fantasyUnarmored = 11

var (
	numberOfAttacks = lazy(`^(?i)(no\.?|number|#) of attacks`)
	weaponMark      = lazy(`(?i)\(([sm])\)|([†‡])`)
	withoutArmor    = lazy(`^\((\d\d)\)$`)
	openEnded       = lazy(`^(?i)(to|or|-)\b|^-`)
)

// isFantasy reports whether the block is laid out as that game's, with an armour
// class that can only be ascending. 10 is also the worst of the advanced game,
// whose blocks have no "Save As".
func (r *reader) isFantasy() bool {
	text := r.printed[descendingAC]
	ac := number(leading().FindString(text))
	if ac == nil {
		ac = number(r.value("aac"))
	}
	if ac == nil || !numberOfAttacks().MatchString(r.typed[attacks]) || strings.Contains(text, "[") {
		return false
	}
	return *ac >= fantasyUnarmored || *ac > unarmored && strings.EqualFold(r.typed[saves], "save as")
}

// fantasyNeeds reads the mark for a monster that only silver or magic can hit.
func (r *reader) fantasyNeeds() {
	text := r.printed[descendingAC]
	if m := weaponMark().FindStringSubmatch(text); m != nil {
		kind := "magic"
		if strings.EqualFold(m[1], "s") || m[2] == "†" {
			kind = "silver"
		}
		r.set("needs", kind)
		r.printed[descendingAC] = tidy(strings.Replace(text, m[0], " ", 1))
	}
}

// fantasyArmor takes the first of several armour classes.
func (r *reader) fantasyArmor() error {
	text := r.printed[descendingAC]
	first := leading().FindString(text)
	rest := tidy(text[len(first):])
	switch bare := withoutArmor().FindStringSubmatch(rest); {
	case openEnded().MatchString(rest):
		return keys.Refuse("ac", "armour class %s is not one number: add the one to use, as aac=N", cite(text))
	case bare != nil && bare[1] < first: // the book's way to print it without the usual armour
	case hasDigit(rest):
		r.warn("of the armour classes %s, the first is used: add aac=N for another", cite(text))
	case !only(rest, fillers, armors):
		r.term(nil, rest, "AC "+text)
	}
	r.set("aac", first)
	r.checkShield(rest, "aac", *number(first)-1)
	return nil
}

// fantasyTHAC0 goes by the printed attack bonus, or else by whole hit dice.
func (hd monsterDice) fantasyTHAC0() int {
	if printed, err := strconv.Atoi(hd.bonus); err == nil {
		return bothWays - printed
	}
	bonus := min(hd.whole, 8)
	for _, from := range []int{10, 12, 14, 16, 20, 24, 28, 32} {
		if hd.whole >= from {
			bonus++
		}
	}
	return bothWays - bonus
}
