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

// String returns "add", "drop" or "off".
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

var wildDie = &pool{die: die{sides: 6, explode: condition{atLeast, 6}}, count: 1}

var wildDieHighest = wildDie.highestSum(1)

func d6s(count int) *pool { return plainPool(count, 6) }

// others returns the dice beside the wild one. It may have none, or keep none.
func (w wildCode) others(dropHighest bool) *pool {
	p := d6s(w.Dice - 1)
	if dropHighest && p.count > 0 {
		p.dropHigh = 1
	}
	return p
}

func (w wildCode) String() string {
	if w.drops {
		return "wild-drop(" + w.Code.String() + ")"
	}
	return "wild(" + w.Code.String() + ")"
}

func (w wildCode) measure() (size, error) {
	s := size{min: w.Dice + w.Pips, max: wildDieHighest + 6*(w.Dice-1) + w.Pips, dice: w.Dice, parts: 1}
	if w.drops {
		s.min = w.others(true).kept() + w.Pips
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
		if p := w.others(dropHighest); p.kept() > 0 {
			return p.distribution()
		}
		return certain(0)
	}
	wild := wildDie.distribution()
	if !w.drops {
		return others(false).add(wild, 1)
	}
	above1 := others(false).add(&Distribution{Min: 2, P: wild.P[1:], Cut: wild.Cut}, 1)
	on1 := others(true)
	p := slices.Concat(make([]float64, above1.Min-on1.Min), above1.P)
	addScaled(p, on1.P, wild.P[0])
	return &Distribution{Min: on1.Min, P: p, Cut: above1.Cut}
}

func (w wildCode) roll(src Source) int {
	total := rollExploding(src, 6)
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
