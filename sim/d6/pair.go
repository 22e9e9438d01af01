package d6

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// A Pairing says which of a fighter's actions use both weapons. In the zero
// value all do, given an off-hand weapon. A move is never a pair.
type Pairing struct {
	actions []int
	never   bool
}

// NoPairs holds the second weapon only for what it adds to a parry.
var NoPairs = Pairing{never: true}

// OnActions pairs just these actions, counted from 1.
func OnActions(actions ...int) Pairing {
	return Pairing{actions: slices.Compact(slices.Sorted(slices.Values(actions))), never: len(actions) == 0}
}

// pairs reports whether an action uses both weapons.
func (c *combatant) pairs(action int) bool {
	p := c.Pair
	return c.hasOffHand() && !p.never && (len(p.actions) == 0 || slices.Contains(p.actions, action))
}

// pairPenalty is the further dice lost by each attack of a pair.
func (c *combatant) pairPenalty() int {
	if c.Ambidextrous {
		return 1
	}
	return 2
}

// last returns the last action that is named, or 0.
func (p Pairing) last() int {
	if len(p.actions) == 0 {
		return 0
	}
	return p.actions[len(p.actions)-1]
}

// String returns the pairing as it is typed: "all", "none" or "1,3".
func (p Pairing) String() string {
	switch {
	case p.never:
		return none
	case len(p.actions) == 0:
		return all
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(p.actions), "[]"), " ", ",")
}

// GoString returns the pairing as it is written in Go.
func (p Pairing) GoString() string {
	switch {
	case p.never:
		return "d6.NoPairs"
	case len(p.actions) == 0:
		return "d6.Pairing{}"
	}
	return "d6.OnActions(" + strings.ReplaceAll(p.String(), ",", ", ") + ")"
}

func parsePairing(text string) (Pairing, error) {
	if !strings.ContainsAny(text, "0123456789") {
		word, err := keys.Match(text, []string{all, none, "actions such as 1,3"})
		return Pairing{never: word == none}, err
	}
	var actions []int
	for entry := range strings.SplitSeq(text, ",") {
		action, err := strconv.Atoi(strings.TrimSpace(entry))
		if err != nil || action < 1 || action > maxActions {
			return Pairing{}, fmt.Errorf("give all, none, or actions from 1 to %d, as in 1,3", maxActions)
		}
		actions = append(actions, action)
	}
	return OnActions(actions...), nil
}
