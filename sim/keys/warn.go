package keys

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/internal/typed"
)

// Warn adds a function that returns warnings about a value that was accepted,
// but may not mean what was intended. It is given trimmed text with plain signs.
// [Side.Warnings] and [Duel.Warnings] put the key's name before each.
func (k Key[T]) Warn(warnings func(text string) []string) Key[T] {
	k.warn = append(slices.Clip(k.warn), warnings)
	return k
}

func (k Key[T]) warnings(text string) []string {
	var all []string
	for _, warn := range k.warn {
		for _, w := range warn(strings.TrimSpace(typed.Plain(text))) {
			if w = k.info.Name + ": " + w; !slices.Contains(all, w) {
				all = append(all, w)
			}
		}
	}
	return all
}

func (given settings) warnings() []string {
	var all []string
	for _, s := range given {
		all = append(all, s.warnings...)
	}
	return all
}

// AttackWarnings is for [Key.Warn], on a key whose attacks are parted by "/".
// It returns the warnings of each attack's dice, and one for dice before a number, as in 8d6/2.
func AttackWarnings(text string) []string {
	var warnings []string
	var previous dice.Expr
	for _, attack := range dice.Split(text, '/') {
		if n, _ := strconv.Atoi(strings.TrimSpace(attack)); n > 1 && previous.Min() < previous.Max() {
			warnings = append(warnings, fmt.Sprintf("%v/%d is two attacks, of which the second deals %[2]d: to divide it, write %v", previous, n, previous.Divide(n)))
		}
		warnings = append(warnings, dice.Warnings(attack)...)
		previous = dice.Of(attack)
	}
	return warnings
}
