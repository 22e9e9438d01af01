package dice

import (
	"fmt"
	"slices"
	"strings"
)

// Wild is a reading of the D6 wild die. On a 6 that die adds and is rolled
// again; the readings differ over a 1 on its first roll.
type Wild int

// The readings.
const (
	WildAdd  Wild = iota // a 1 counts as 1
	WildDrop             // a 1 removes itself and the highest other die
	WildOff              // there is no wild die
)

var wildNames = []string{"add", "drop", "off"}

func (w Wild) check() error {
	if w < WildAdd || w > WildOff {
		return fmt.Errorf("wild die reading %d is not WildAdd, WildDrop or WildOff", int(w))
	}
	return nil
}

// String gives "add", "drop" or "off".
func (w Wild) String() string {
	if w.check() != nil {
		return fmt.Sprintf("Wild(%d)", int(w))
	}
	return wildNames[w]
}

// MarshalText writes the reading as String does.
func (w Wild) MarshalText() ([]byte, error) { return []byte(w.String()), w.check() }

// UnmarshalText reads "add", "drop" or "off", in any letter case.
func (w *Wild) UnmarshalText(text []byte) error {
	i := slices.Index(wildNames, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("wild die %s: use add, drop or off", quote(string(text)))
	}
	*w = Wild(i)
	return nil
}

// A wildCode is a code of at least 1D, with a wild die that is rolled first.
type wildCode struct {
	Code
	drops bool
}

var wildDie = pool{count: 1, sides: 6, keep: 1, explodes: true}

var wildDieHighest = wildDie.highest()

func d6s(count int) pool { return pool{count: count, sides: 6, keep: count} }

// others gives the dice beside the wild one. It may have none, or keep none.
func (w wildCode) others(dropHighest bool) pool {
	p := d6s(w.Dice - 1)
	if dropHighest && p.count > 0 {
		p.keep, p.lowest = p.count-1, true
	}
	return p
}

func (w wildCode) String() string {
	if w.drops {
		return "wild-drop(" + w.Code.String() + ")"
	}
	return "wild(" + w.Code.String() + ")"
}

func (w wildCode) explode() throw { return w }

func (w wildCode) measure() (size, error) {
	s := size{min: w.Dice + w.Pips, max: wildDieHighest + 6*(w.Dice-1) + w.Pips, dice: w.Dice, parts: 1}
	if w.drops {
		s.min = w.others(true).keep + w.Pips
	}
	s.work = keepWork(6, w.Dice, w.Dice)
	return s, s.check()
}

// wildDistributions are those of whole dice, by dice and then add or drop. A
// sweep asks for the same few in thousands of duels.
var wildDistributions [maxPool + 1][2]lazy[*Distribution]

func (w wildCode) distribution() *Distribution {
	reading := WildAdd
	if w.drops {
		reading = WildDrop
	}
	return certain(w.Pips).add(wildDistributions[w.Dice][reading].get(w.wholeDice), 1)
}

func (w wildCode) wholeDice() *Distribution {
	others := func(dropHighest bool) *Distribution {
		if p := w.others(dropHighest); p.keep > 0 {
			return p.distribution()
		}
		return certain(0)
	}
	die := wildDie.distribution()
	if !w.drops {
		return others(false).add(die, 1)
	}
	above1 := others(false).add(&Distribution{Min: 2, P: die.P[1:], Cut: die.Cut}, 1)
	on1 := others(true)
	p := slices.Concat(make([]float64, above1.Min-on1.Min), above1.P)
	addScaled(p, on1.P, die.P[0])
	return &Distribution{Min: on1.Min, P: p, Cut: above1.Cut}
}

func (w wildCode) roll(src Source) int {
	total := wildDie.rollDie(src)
	highest := 0
	drop := w.drops && total == 1
	for range w.Dice - 1 {
		face := src.Face(6)
		total += face
		highest = max(highest, face)
	}
	if drop {
		total -= 1 + highest
	}
	return total + w.Pips
}

func (w wildCode) tell(src Source) (int, string) {
	total, shown := wildDie.tell(src)
	drop := w.drops && total == 1
	if drop {
		total, shown = 0, dropped(shown)
	}
	if w.Dice > 1 {
		rest, faces := w.others(drop).tell(src)
		total, shown = total+rest, shown+"+"+faces
	}
	return total + w.Pips, shown + signed(w.Pips)
}
