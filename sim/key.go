package sim

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/sim/dice"
)

// A Key is a key or a setting of a house rule: a [NumberKey], [FlagKey],
// [WordKey] or [DiceKey]. Commands, rosters and the workbench take it like one of
// the system's own. Its method Is makes a value in Go, and Of reads one.
type Key interface{ key() }

// The kinds of Key. Name is as typed, and About is one line for help.
type (
	// A NumberKey takes a whole number from Min to Max.
	NumberKey struct {
		Name, About       string
		Min, Max, Default int
	}
	// A FlagKey is set or not.
	FlagKey struct{ Name, About string }
	// A WordKey takes one of Words, of which the first is the default.
	WordKey struct {
		Name, About string
		Words       []string
	}
	// A DiceKey takes dice, or a number.
	DiceKey struct {
		Name, About string
		Default     dice.Expr
	}
)

func (NumberKey) key() {}
func (FlagKey) key()   {}
func (WordKey) key()   {}
func (DiceKey) key()   {}

// A Value is what is given to one Key.
type Value struct {
	name   string
	number int
	dice   dice.Expr
	err    error
}

// Values are what is given to the keys of house rules. A system's fighter takes
// those keys by embedding Values. Of two for one key, the later holds.
type Values []Value

// HouseValues returns v. It is how package keys finds the Values that a fighter embeds.
func (v *Values) HouseValues() *Values { return v }

// A Holder has values for keys: it is a [Combatant], or [Values]. A combatant
// has its own, and then those of the house rules' settings.
type Holder interface {
	value(name string) (Value, bool)
}

// Has reports whether a value is given to the key of that name.
func (v Values) Has(name string) bool {
	_, ok := v.value(name)
	return ok
}

func (v Values) value(name string) (Value, bool) {
	for _, value := range slices.Backward(v) {
		if value.name == name {
			return value, true
		}
	}
	return Value{}, false
}

func (c Combatant[F]) own() Values {
	if fighter, ok := any(c.Fighter).(interface{ HouseValues() *Values }); ok {
		return *fighter.HouseValues()
	}
	return nil
}

func (c Combatant[F]) value(name string) (Value, bool) {
	if value, ok := c.own().value(name); ok {
		return value, true
	}
	return c.house.values.value(name)
}

// checkValues refuses a value that was set in Go, and that text could not give.
func (h *House[F]) checkValues() error {
	all := slices.Clone(h.values)
	for _, c := range h.members {
		all = append(all, c.own()...)
	}
	for _, value := range all {
		if value.err != nil {
			return fmt.Errorf("%s: %w", value.name, value.err)
		}
	}
	return nil
}

// Is returns the value n for the key.
func (k NumberKey) Is(n int) Value {
	value := Value{name: k.Name, number: n}
	if n < k.Min || n > k.Max {
		value.err = fmt.Errorf("%d is out of range: give a whole number from %d to %d", n, k.Min, k.Max)
	}
	return value
}

// Of returns the key's value, or its default.
func (k NumberKey) Of(h Holder) int {
	if value, ok := h.value(k.Name); ok {
		return value.number
	}
	return k.Default
}

// Is returns a value that sets the flag, or not.
func (k FlagKey) Is(set bool) Value {
	if set {
		return Value{name: k.Name, number: 1}
	}
	return Value{name: k.Name}
}

// Of reports whether the flag is set.
func (k FlagKey) Of(h Holder) bool {
	value, _ := h.value(k.Name)
	return value.number != 0
}

// Is returns a word as the value for the key.
func (k WordKey) Is(word string) Value {
	i := slices.Index(k.Words, word)
	if i < 0 {
		return Value{name: k.Name, err: fmt.Errorf("%q is not one of %q", word, k.Words)}
	}
	return Value{name: k.Name, number: i}
}

// Of returns the key's word, or its default.
func (k WordKey) Of(h Holder) string {
	value, _ := h.value(k.Name)
	return k.Words[value.number]
}

// Is returns dice as the value for the key.
func (k DiceKey) Is(e dice.Expr) Value { return Value{name: k.Name, dice: e, err: e.Err()} }

// Of returns the key's dice, or its default.
func (k DiceKey) Of(h Holder) dice.Expr {
	if value, ok := h.value(k.Name); ok {
		return value.dice
	}
	return k.Default
}
