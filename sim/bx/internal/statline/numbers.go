package statline

import (
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/bx/internal/class"
	"github.com/riposte-sim/riposte/sim/keys"
)

const (
	unarmored = 9  // the worst descending armour class of the game
	bothWays  = 19 // a descending armour class plus its ascending twin, or THAC0 plus the attack bonus
)

var (
	// twoWays matches a number, its twin in brackets or after a slash, or both.
	twoWays = lazy(`^([+-]?\d{1,4}\b)?(\**)\s*(?:[\[(]\s*(?i:aac\s*)?([+-]?\d{1,4})\s*[\])]|/\s*([+-]?\d{1,4})\b)?(\**)`)
	magic   = lazy(`(\pL) ?\+\d\b|\+\d (\pL)`)
	// A second armour class that holds only at times: "(9 [10] in human form)".
	atTimes = lazy(`^\s*\([^()]*\d[^()]*\pL{4}[^()]*\)$`)
)

// A pair is a figure as printed, which may be given in two ways.
type pair struct {
	first, twin *int
	rest        string
}

func (r *reader) pair(l label, name string) pair {
	text := r.printed[l]
	m := twoWays().FindStringSubmatch(text)
	if m[2]+m[5] != "" {
		r.pointsOn(name + " " + text)
	}
	return pair{first: number(m[1]), twin: number(m[3] + m[4]), rest: text[len(m[0]):]}
}

func number(text string) *int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return nil
	}
	return &n
}

// settles reports whether what follows a figure leaves it as the only reading, and
// warns of whatever it says beyond the stock words.
func (r *reader) settles(rest string, stock ...[]string) bool {
	parts := cutAll(rest, comma())
	if hasDigit(magic().ReplaceAllString(parts[0], "$1$2")) || len(parts) > 1 && parts[1] != "" && isDigit(parts[1][0]) {
		return false
	}
	for _, part := range parts {
		if !only(magic().ReplaceAllString(part, "$1$2"), append(stock, fillers)...) {
			r.prose = append(r.prose, unwrap(part))
		}
	}
	return true
}

func (r *reader) armor() error {
	if r.given("ac", "aac") {
		return nil
	}
	if r.fantasy {
		return r.fantasyArmor()
	}
	text, descends := r.printed[descendingAC]
	_, ascends := r.printed[ascendingAC]
	if !descends && !ascends {
		r.warn("the stat line gives no armour class, so ac is %d", unarmored)
		return nil
	}
	ac, aac := r.pair(descendingAC, "AC"), r.pair(ascendingAC, "AAC")
	if ascends {
		text = tidy(text + ", AAC " + r.printed[ascendingAC])
	}
	if atTimes().MatchString(ac.rest) && hasDigit(magic().ReplaceAllString(ac.rest, "$1$2")) {
		r.warn("of the armour classes %s, the first is used: add ac=N for another", cite(text))
		ac.rest = ""
	}
	readings := append(ac.readings(), aac.twins().readings()...)
	switch {
	case len(readings) == 0 || !r.settles(ac.rest, armors) || !r.settles(aac.rest, armors):
		return keys.Refuse("ac", "armour class %s is not one number: add the one to use, as ac=N or aac=N", cite(text))
	case !agree(readings) && ac.twin != nil && min(readings[0], *ac.twin) > unarmored:
		return keys.Refuse("ac", "armour class %s looks like two ascending ones: add the one to use, as aac=N", cite(text))
	case !agree(readings):
		return keys.Refuse("ac", "the armour classes in %s disagree, as a descending and an ascending one should add up to %d: add the one to use, as ac=N or aac=N", cite(text), bothWays)
	case readings[0] > unarmored && len(readings) == 1 && !ascends && ac.first != nil:
		return keys.Refuse("ac", "AC %d may be ascending, as B/X stops at %d: add aac=%[1]d if it is, or ac=%[1]d if it is not", readings[0], unarmored)
	case readings[0] > unarmored+1 && ac.first != nil && ac.twin != nil:
		r.warn("armour class %s is read with the ascending one first", cite(text))
		readings[0] = *ac.twin
	}
	r.set("ac", strconv.Itoa(readings[0]))
	r.checkShield(ac.rest+aac.rest, "ac", readings[0]+1)
	return nil
}

// checkShield warns that a printed armour class counts any shield. Without is the key's value without one.
func (r *reader) checkShield(remark, key string, without int) {
	if r.given("shield") {
		r.warn("shield makes the printed armour class better by 1: if that counts the shield already, add %s=%d", key, without)
	} else if strings.Contains(strings.ToLower(remark), "shield") {
		r.warn("any shield in %s is part of the armour class, and cannot be sundered", cite(tidy(remark)))
	}
}

// readings returns the figure by each way in which it was printed.
func (p pair) readings() []int {
	var readings []int
	if p.first != nil {
		readings = append(readings, *p.first)
	}
	if p.twin != nil {
		readings = append(readings, bothWays-*p.twin)
	}
	return readings
}

// twins is for a field that puts the ascending figure first.
func (p pair) twins() pair { return pair{first: p.twin, twin: p.first} }

func agree(readings []int) bool {
	for _, n := range readings {
		if n != readings[0] {
			return false
		}
	}
	return true
}

// toHit reads a printed THAC0 or attack bonus, or else works one out.
func (r *reader) toHit() error {
	text, printed := r.printed[thac0]
	bonusText, hasBonus := r.printed[attackBonus]
	switch {
	case r.given("thac0", "level"):
		return nil
	case !printed && !hasBonus:
		return r.impliedToHit()
	}
	roll, bonus := r.pair(thac0, "THAC0"), r.pair(attackBonus, "attack bonus")
	if strings.HasPrefix(text, "+") {
		roll = pair{first: roll.twin, twin: roll.first, rest: roll.rest}
	}
	readings := append(roll.readings(), bonus.twins().readings()...)
	switch text = tidy(text + ", " + bonusText); {
	case len(readings) == 0 || !r.settles(roll.rest) || !r.settles(bonus.rest):
		return keys.Refuse("thac0", "THAC0 or attack bonus %s is not one number: add the one to use, as thac0=N", cite(text))
	case !agree(readings):
		return keys.Refuse("thac0", "the THAC0 and attack bonus in %s disagree, as they should add up to %d: add the one to use, as thac0=N", cite(text), bothWays)
	}
	r.set("thac0", strconv.Itoa(readings[0]))
	return nil
}

func (r *reader) impliedToHit() error {
	if _, printed := r.printed[hitDice]; printed {
		hd, err := r.hitDice("thac0", "thac0=N")
		roll := hd.thac0()
		if r.fantasy {
			roll = hd.fantasyTHAC0()
		}
		r.set("thac0", strconv.Itoa(roll))
		return err
	}
	if r.class == &class.Fighter {
		r.set("level", strconv.Itoa(r.level))
		return nil
	}
	if r.class != nil {
		r.set("thac0", strconv.Itoa(r.class.THAC0(r.level)))
		return nil
	}
	r.warn("the stat line gives no hit dice or THAC0, so thac0 is 19: add thac0=N or level=N to change it")
	return nil
}
