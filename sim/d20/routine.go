package d20

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// mainHand is the main weapon's number. Off-hand weapons count from 1.
const mainHand = 0

// A Routine says which weapon makes each attack. In the zero value the main
// weapon makes the base attacks, and each off-hand weapon its own bonus attack.
type Routine struct {
	weapons []int
	best    bool
}

// BestRoutine deals most on average, of the legal routines, to the AC of the
// foe listed first, whatever its DR. Between equals it takes the earlier weapons first.
var BestRoutine = Routine{best: true}

// Using returns the routine with this weapon for each attack: the first base
// attack, the bonus attacks, then the further base attacks. The main weapon is
// 0, and the off-hand weapons count from 1.
func Using(weapons ...int) Routine { return Routine{weapons: slices.Clone(weapons)} }

// The routines that are typed as a word.
const (
	usual = "usual"
	best  = "best"
)

// String returns the routine as it is typed: "usual", "best" or "0,0,1".
func (r Routine) String() string {
	switch {
	case r.best:
		return best
	case len(r.weapons) == 0:
		return usual
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(r.weapons), "[]"), " ", ",")
}

// GoString returns the routine as it is written in Go.
func (r Routine) GoString() string {
	switch {
	case r.best:
		return "d20.BestRoutine"
	case len(r.weapons) == 0:
		return "d20.Routine{}"
	}
	return "d20.Using(" + strings.ReplaceAll(r.String(), ",", ", ") + ")"
}

func parseRoutine(text string) (Routine, error) {
	if !strings.ContainsAny(text, "0123456789") {
		word, err := keys.Match(text, []string{usual, best, "weapon numbers such as 0,0,1"})
		return Routine{best: word == best}, err
	}
	var r Routine
	for entry := range strings.SplitSeq(text, ",") {
		weapon, err := strconv.Atoi(strings.TrimSpace(entry))
		if err != nil || weapon < 0 {
			return Routine{}, errors.New("give a weapon number for each attack, as in 0,0,1, where 0 is the main weapon")
		}
		r.weapons = append(r.weapons, weapon)
	}
	return r, nil
}

// routine returns the weapon for each slot.
func (c *combatant) routine(firstFoe *Fighter) []int {
	switch {
	case len(c.Routine.weapons) > 0:
		return c.Routine.weapons
	case c.Routine.best && c.offHands() > 0:
		return c.bestRoutine(firstFoe)
	}
	routine := make([]int, len(c.slots()))
	for i := range c.bonus {
		routine[1+i] = 1 + i
	}
	return routine
}

func (c *combatant) checkRoutine() error {
	routine := c.Routine.weapons
	if len(routine) == 0 {
		return nil
	}
	if slots := len(c.slots()); len(routine) != slots {
		return keys.Refuse("routine", "routine must give a weapon for each attack: it gives %d, and this fighter makes %d", len(routine), slots)
	}
	offHands := 0
	for _, weapon := range different(routine) {
		if weapon > c.offHands() {
			return keys.Refuse("routine", "routine uses weapon %d, and the last is %d: count from 0, or add to offhand", weapon, c.offHands())
		}
		if weapon != mainHand {
			offHands++
		}
	}
	if offHands < c.bonus {
		return keys.Refuse("routine", "routine uses %d of the off-hand weapons, and bonus=%d needs that many: use more, or lower bonus", offHands, c.bonus)
	}
	return nil
}

// different lists each weapon of a routine once.
func different(routine []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(routine)))
}
