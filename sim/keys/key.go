package keys

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/internal/typed"
)

// A Kind says what control suits a key.
type Kind string

// The kinds of key.
const (
	KindNumber Kind = "number" // a whole number from Min to Max
	KindFlag   Kind = "flag"   // yes or no; typed bare for yes
	KindWord   Kind = "word"   // one of Words
	KindDice   Kind = "dice"   // dice, or a number
	KindText   Kind = "text"   // anything else; Words are suggestions
)

// Info describes a key of a combatant, or a rule.
type Info struct {
	Name     string   `json:"name"`
	Kind     Kind     `json:"kind"`
	Help     string   `json:"help"`
	Group    string   `json:"group,omitempty"`   // a heading that it is listed under, if any
	Default  string   `json:"default,omitempty"` // for reading: not always a value
	Required bool     `json:"required,omitempty"`
	Words    []string `json:"words,omitempty"`
	Min      int      `json:"min"`
	Max      int      `json:"max"`
	Aliases  []string `json:"aliases,omitempty"`
	Excludes []string `json:"excludes,omitempty"` // keys that cannot be given with it
}

// A Key binds a name to a field of T, which is a system's fighter or its rules.
// A key that is not given leaves its field zero.
type Key[T any] struct {
	info  Info
	parse func(text string) (set func(*T), canonical string, err error)
	print func(*T) string
	check func(*T) error // of a field that was set in Go
	zero  func(*T) bool
	warn  []func(text string) []string

	implies func(value string) Pair

	zeroIsTyped bool // a number that may be given as 0

	name   func(*T) *string // only for the keys that Join reads
	count  func(*T) *int
	rolled func(*T) *dice.Expr
}

// Default says, for help, what the rules take a zero field to mean. It does not
// set the field.
func (k Key[T]) Default(text string) Key[T] {
	k.info.Default = text
	return k
}

// In lists the key under a heading, such as "Traits".
func (k Key[T]) In(group string) Key[T] {
	k.info.Group = group
	return k
}

// Required refuses a fight in which the field is zero.
func (k Key[T]) Required() Key[T] {
	k.info.Required, k.info.Default = true, ""
	return k
}

// Alias adds other spellings of the key's name.
func (k Key[T]) Alias(names ...string) Key[T] {
	k.info.Aliases = slices.Concat(k.info.Aliases, names)
	return k
}

// Excludes names keys that say the same thing another way. Text that gives both
// is refused, and in a sweep either replaces the other.
func (k Key[T]) Excludes(names ...string) Key[T] {
	k.info.Excludes = slices.Concat(k.info.Excludes, names)
	return k
}

// Implies gives the other key that a value of this one stands for, as a level does
// for saves. When a varied key replaces this one, that is kept, unless it was given.
func (k Key[T]) Implies(other func(value string) Pair) Key[T] {
	k.implies = other
	return k
}

// Suggest offers values for a custom key, such as the names of weapons.
func (k Key[T]) Suggest(values ...string) Key[T] {
	k.info.Words = slices.Concat(k.info.Words, values)
	return k
}

// Or gives the key a second field, for values that its own cannot hold. Text that
// k refuses is offered to other, of which only the field and its reading are used.
func (k Key[T]) Or(other Key[T]) Key[T] {
	first := k
	k.parse = func(text string) (func(*T), string, error) {
		set, canonical, err := first.parse(text)
		if err != nil {
			if set, canonical, err := other.parse(text); err == nil {
				return set, canonical, nil
			}
		}
		return set, canonical, err
	}
	k.zero = func(t *T) bool { return first.zero(t) && other.zero(t) }
	k.print = func(t *T) string {
		if other.zero(t) {
			return first.print(t)
		}
		return other.print(t)
	}
	k.check = func(t *T) error {
		switch {
		case other.zero(t):
			return first.check(t)
		case first.zero(t):
			return other.check(t)
		}
		return fmt.Errorf("another field gives it as %s: set one of the two", first.print(t))
	}
	return k
}

// Range presents a custom key as a whole number. Its parse function is given
// only numbers from least to most, in plain digits.
func (k Key[T]) Range(least, most int) Key[T] {
	k.info.Kind, k.info.Min, k.info.Max = KindNumber, least, most
	parse, show := k.parse, k.print
	k.parse = func(text string) (func(*T), string, error) {
		n, err := readNumber(text, least, most)
		if err != nil {
			return nil, "", err
		}
		return parse(strconv.Itoa(n))
	}
	k.check = func(t *T) error {
		_, err := readNumber(show(t), least, most)
		return err
	}
	return k
}

// Custom makes a key of any type. The parse function is given trimmed text with
// plain signs, in the letter case typed; its error need not repeat the key or
// the text. What format gives must parse back to the same value, and format is
// never given a zero value that parse did not give.
func Custom[T, V any](name, help string, field func(*T) *V, parse func(string) (V, error), format func(V) string) Key[T] {
	k := bind(Info{Name: name, Kind: KindText, Help: help}, field,
		func(text string) (V, error) { return parse(strings.TrimSpace(typed.Plain(text))) }, format)
	k.check = func(t *T) error {
		_, err := parse(format(*field(t)))
		return err
	}
	return k
}

// Number makes a key for a whole number from least to most. Where 0 can be
// typed and is not the default, use [Optional].
func Number[T any](name, help string, least, most int, field func(*T) *int) Key[T] {
	k := Custom(name, help, field, strconv.Atoi, strconv.Itoa).Range(least, most)
	if least <= 0 && 0 <= most {
		k.info.Default, k.zeroIsTyped = "0", true
	}
	return k
}

// Optional makes a key for a whole number that is nil until it is given, so
// that 0 is a value like any other. In Go the field is set with new(0).
func Optional[T any](name, help string, least, most int, field func(*T) **int) Key[T] {
	parse := func(text string) (*int, error) {
		n, err := strconv.Atoi(text)
		return &n, err
	}
	return Custom(name, help, field, parse, func(n *int) string { return strconv.Itoa(*n) }).Range(least, most)
}

// Flag makes a key that is typed bare, or given yes or no.
func Flag[T any](name, help string, field func(*T) *bool) Key[T] {
	return bind(Info{Name: name, Kind: KindFlag, Help: help}, field, readFlag, func(on bool) string {
		if on {
			return yes
		}
		return ""
	})
}

// Switch makes a key, usually a rule, that is off or on.
func Switch[T any](name, help string, field func(*T) *bool) Key[T] {
	return bind(switchInfo(name, help), field, readSwitch, showSwitch)
}

// TwoWords makes a key for one of two words, of which the first is the default
// and the second sets the field.
func TwoWords[T any](name, help string, field func(*T) *bool, first, second string) Key[T] {
	info := Info{Name: name, Kind: KindWord, Help: help, Default: first, Words: []string{first, second}}
	return bind(info, field, func(text string) (bool, error) {
		word, err := Match(text, info.Words)
		return word == second, err
	}, func(set bool) string {
		if set {
			return second
		}
		return first
	})
}

// Word makes a key for one of a list of words, which stand for the values 0, 1,
// 2 and so on. The first is the default. An empty word is a value that cannot be
// typed: put one first to tell a key that was not given from all that were.
func Word[T any, W ~int](name, help string, field func(*T) *W, words ...string) Key[T] {
	info := Info{Name: name, Kind: KindWord, Help: help}
	info.Words = slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "" })
	if len(words) > 0 {
		info.Default = words[0]
	}
	return Custom(name, help, field, func(text string) (W, error) {
		word, err := Match(text, info.Words)
		return W(slices.Index(words, word)), err
	}, func(w W) string {
		if w < 0 || int(w) >= len(words) {
			return strconv.Itoa(int(w))
		}
		return words[w]
	}).describedAs(info)
}

// Dice makes a key for dice, or a plain number.
func Dice[T any](name, help string, field func(*T) *dice.Expr) Key[T] {
	k := Custom(name, help, field, dice.Parse, dice.Expr.String).Warn(dice.Warnings)
	k.info.Kind = KindDice
	k.check = func(t *T) error { return field(t).Err() }
	return k
}

func (k Key[T]) describedAs(info Info) Key[T] {
	k.info = info
	return k
}

func bind[T, V any](info Info, field func(*T) *V, parse func(string) (V, error), format func(V) string) Key[T] {
	return Key[T]{
		info: info,
		parse: func(text string) (func(*T), string, error) {
			v, err := parse(text)
			if err != nil {
				return nil, "", err
			}
			return func(t *T) { *field(t) = v }, format(v), nil
		},
		print: func(t *T) string { return format(*field(t)) },
		check: func(*T) error { return nil },
		zero:  func(t *T) bool { return isZero(field(t)) },
	}
}

const yes = "yes"

func readNumber(text string, least, most int) (int, error) {
	digits := strings.TrimSpace(typed.Plain(text))
	if strings.HasPrefix(digits, "+") || strings.HasPrefix(digits, "-") {
		digits = digits[:1] + strings.TrimSpace(digits[1:])
	}
	// A spreadsheet may show a whole number as 5.00.
	if whole, fraction, ok := strings.Cut(digits, "."); ok && fraction != "" && strings.Trim(fraction, "0") == "" {
		digits = whole
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("give a whole number from %d to %d", least, most)
	}
	return n, nil
}

func readFlag(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case yes, "y", "x", "×", "✓", "✔", "true", "on", "1":
		return true, nil
	case "no", "n", "-", "–", "—", "false", "off", "0":
		return false, nil
	}
	return false, errors.New("give yes or no")
}

func switchInfo(name, help string) Info {
	return Info{Name: name, Kind: KindWord, Help: help, Default: "off", Words: []string{"off", "on"}}
}

func readSwitch(text string) (bool, error) {
	on, err := readFlag(text)
	if err != nil {
		return false, errors.New("give off or on")
	}
	return on, nil
}

func showSwitch(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
