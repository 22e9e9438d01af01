package trait

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Limits on keys, well beyond what games print.
const (
	maxUses     = 100
	maxModifier = 100
	maxEntries  = 64 // of a list
)

var d6 = dice.D(1, 6)

func (s *Set) isZero() bool { return reflect.ValueOf(s).Elem().IsZero() }

func orElse(given *int, otherwise int) int {
	if given == nil {
		return otherwise
	}
	return *given
}

// needsKey refuses a key that is given without the one that it modifies.
func needsKey(key string, given bool, other string, present bool, example string) error {
	if given && !present {
		return keys.Refuse(key, "%s does nothing without %s: add it, as in %[2]s=%s", key, other, example)
	}
	return nil
}

// listKey makes a key for entries that are parted by "/".
func listKey[F, V any](name, help string, field func(*F) *[]V, parse func(string) (V, error), format func(V) string) keys.Key[F] {
	return keys.Custom(name, help, field, func(text string) ([]V, error) {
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

// forAttack returns an attack's entry of a list that has one each, or one for all.
func forAttack[V any](list []V, number int) V { return list[number%len(list)] }

// checkEach refuses a list that has neither one entry nor one for each attack.
func checkEach(key string, entries, attacks int) error {
	switch {
	case entries > 0 && attacks == 0:
		return keys.Refuse(key, "%s does nothing without an attack: give a weapon", key)
	case entries > 1 && entries != attacks:
		return keys.Refuse(key, "%s has %d entries, and this fighter's attacks number %d: give one entry for all, or one for each", key, entries, attacks)
	}
	return nil
}
