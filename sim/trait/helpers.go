package trait

import (
	"reflect"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Limits on keys, well beyond what games print.
const (
	maxUses     = 100
	maxModifier = 100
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
