package keys

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/dice"
)

// Limits on values that are parted by "/".
const (
	maxEntries = 64
	maxAttacks = 20 // of one weapon
)

// List makes a key for entries that are parted by "/", such as one for each
// attack. Parse and format are as in [Custom], but for one entry.
func List[T, V any](name, help string, field func(*T) *[]V, parse func(string) (V, error), format func(V) string) Key[T] {
	return Custom(name, help, field, func(text string) ([]V, error) {
		entries := dice.Split(text, '/')
		if len(entries) > maxEntries {
			return nil, fmt.Errorf("the limit is %d entries", maxEntries)
		}
		list := make([]V, len(entries))
		for i, entry := range entries {
			if entry = strings.TrimSpace(entry); entry == "" {
				return nil, errors.New("give an entry on each side of a /")
			}
			var err error
			if list[i], err = parse(entry); err != nil {
				return nil, err
			}
		}
		return list, nil
	}, func(list []V) string {
		entries := make([]string, len(list))
		for i, v := range list {
			entries[i] = format(v)
		}
		return strings.Join(entries, "/")
	})
}

// Numbers makes a [List] of whole numbers from least to most.
func Numbers[T any](name, help string, least, most int, field func(*T) *[]int) Key[T] {
	return List(name, help, field, func(text string) (int, error) { return readNumber(text, least, most) }, strconv.Itoa)
}

// countFirst matches "2 x 1d4", which is two attacks in a book but one roll as dice.
var countFirst = regexp.MustCompile(`^(?i)\s*\d+\s*[x×]\s*\d*[d-]`)

// ParseAttacks reads a weapon: one of the names, or else the damage of each of its
// attacks, as in 1d4/1d4/1d8. It is for the parse function of a custom key.
func ParseAttacks(text string, names []string) (name string, attacks []dice.Expr, err error) {
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || r == '%' || r == '/' }) {
		name, err = Match(text, append(slices.Clip(names), "dice such as 1d8"))
		return name, nil, err
	}
	parts := dice.Split(text, '/')
	if len(parts) > maxAttacks {
		return "", nil, fmt.Errorf("the limit is %d attacks", maxAttacks)
	}
	for _, part := range parts {
		switch {
		case strings.TrimSpace(part) == "":
			return "", nil, errors.New("give dice for each attack, as in 1d4/1d4/1d8")
		case slices.Contains(names, strings.ToLower(strings.TrimSpace(part))):
			return "", nil, errors.New("several attacks take dice and not names, as in 1d4/1d4/1d8")
		case countFirst.MatchString(part):
			return "", nil, errors.New("write 1d4/1d4 for two attacks, or 1d4x2 for one that deals double")
		}
		damage, err := dice.Parse(part)
		if err != nil {
			return "", nil, err
		}
		attacks = append(attacks, damage)
	}
	return "", attacks, nil
}
