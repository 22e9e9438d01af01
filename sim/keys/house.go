package keys

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// valueHolder is a fighter that embeds sim.Values.
type valueHolder interface{ HouseValues() *sim.Values }

// houseKeys returns what house rules add to a system: keys of a combatant, and a
// switch for each rule followed by its settings.
func houseKeys[F, R any](house []sim.HouseRule[F], field func(*R) *[]sim.HouseRule[F]) (keys []Key[F], rules []Key[R], err error) {
	for _, rule := range house {
		if _, ok := any(new(F)).(valueHolder); !ok && len(rule.Keys) > 0 {
			return nil, nil, fmt.Errorf("its fighter must embed sim.Values to take the keys of %s", rule.Name)
		}
		for _, key := range rule.Keys {
			k := valueKey(key, func(f *F) *sim.Values { return any(f).(valueHolder).HouseValues() })
			// Several rules may share a key.
			if !slices.ContainsFunc(keys, func(old Key[F]) bool { return old.info.Name == k.info.Name && old.info.Help == k.info.Help }) {
				keys = append(keys, k)
			}
		}
		rules = append(rules, switchKey(rule, field))
		for _, key := range rule.Settings {
			rules = append(rules, valueKey(key, func(r *R) *sim.Values {
				if i := indexOfRule(*field(r), rule.Name); i >= 0 {
					return &(*field(r))[i].Values
				}
				return new(sim.Values) // the rule is off
			}))
		}
	}
	return keys, rules, nil
}

func indexOfRule[F any](rules []sim.HouseRule[F], name string) int {
	return slices.IndexFunc(rules, func(rule sim.HouseRule[F]) bool { return rule.Name == name })
}

// switchKey makes the rule that turns a house rule on.
func switchKey[F, R any](rule sim.HouseRule[F], field func(*R) *[]sim.HouseRule[F]) Key[R] {
	off := func(r *R) bool { return indexOfRule(*field(r), rule.Name) < 0 }
	return Key[R]{
		info: switchInfo(rule.Name, rule.About),
		parse: func(text string) (func(*R), string, error) {
			on, err := readSwitch(text)
			return func(r *R) {
				if on {
					*field(r) = append(*field(r), rule)
				}
			}, showSwitch(on), err
		},
		print: func(r *R) string { return showSwitch(!off(r)) },
		check: func(*R) error { return nil },
		zero:  off,
	}
}

// valueKey makes a key that keeps its value among a struct's sim.Values.
func valueKey[T any](key sim.Key, values func(*T) *sim.Values) Key[T] {
	switch k := key.(type) {
	case sim.NumberKey:
		number := Custom(k.Name, k.About, itself[int], strconv.Atoi, strconv.Itoa).Range(k.Min, k.Max)
		return rebind(number.Default(strconv.Itoa(k.Default)), k.Is, k.Of, values)
	case sim.FlagKey:
		return rebind(Flag(k.Name, k.About, itself[bool]), k.Is, k.Of, values)
	case sim.DiceKey:
		return rebind(Dice(k.Name, k.About, itself[dice.Expr]).Default(k.Default.String()), k.Is, k.Of, values)
	case sim.WordKey:
		is := func(i int) sim.Value { return k.Is(k.Words[i]) }
		of := func(h sim.Holder) int { return slices.Index(k.Words, k.Of(h)) }
		return rebind(Word(k.Name, k.About, itself[int], k.Words...), is, of, values)
	}
	return Key[T]{} // which newTable refuses
}

func itself[V any](v *V) *V { return v }

// rebind turns a key for a bare value into one for a struct's sim.Values.
func rebind[T, V any](bare Key[V], is func(V) sim.Value, of func(sim.Holder) V, values func(*T) *sim.Values) Key[T] {
	return Key[T]{
		info: bare.info,
		warn: bare.warn,
		parse: func(text string) (func(*T), string, error) {
			set, canonical, err := bare.parse(text)
			if err != nil {
				return nil, "", err
			}
			var v V
			set(&v)
			return func(t *T) { *values(t) = append(slices.Clip(*values(t)), is(v)) }, canonical, nil
		},
		print: func(t *T) string { return bare.print(new(of(*values(t)))) },
		check: func(t *T) error { return bare.check(new(of(*values(t)))) },
		zero:  func(t *T) bool { return !values(t).Has(bare.info.Name) },
	}
}

// overlay lists a system's keys and then a designer's. The designer's take their
// names from the system's, so that a name which a system gains breaks no house
// rule. It also returns the system's keys that have lost theirs.
func overlay[T any](system, designer []Key[T]) (all, hidden []Key[T]) {
	if len(designer) == 0 {
		return system, nil
	}
	taken := func(name string) bool {
		return slices.ContainsFunc(designer, func(k Key[T]) bool { return fold(k.info.Name) == fold(name) })
	}
	for _, k := range system {
		if taken(k.info.Name) {
			hidden = append(hidden, k)
			continue
		}
		k.info.Aliases = slices.DeleteFunc(slices.Clone(k.info.Aliases), taken)
		k.info.Excludes = slices.DeleteFunc(slices.Clone(k.info.Excludes), taken)
		all = append(all, k)
	}
	return append(all, designer...), hidden
}

// checkUnset refuses a struct that sets a key which text can no longer name.
func checkUnset[T any](hidden []Key[T], t *T) error {
	for _, k := range hidden {
		if !k.zero(t) {
			return Refuse(k.info.Name, "text cannot set the system's own %s, since a house rule has taken that name", k.info.Name)
		}
	}
	return nil
}

// idleKeys returns a note for each key or setting that is given while every house
// rule that reads it is off. It is no error, since a sweep may turn the rule on.
func (s *typedStructs[F, R]) idleKeys(members []settings, rules settings) (notes []string) {
	on := s.houseRulesOn(rules)
	reads := func(keys []sim.Key, name string) bool {
		return slices.ContainsFunc(keys, func(k sim.Key) bool { return valueKey[F](k, nil).info.Name == name })
	}
	note := func(name string, keysOf func(sim.HouseRule[F]) []sim.Key) {
		var readers []string
		for _, rule := range s.house {
			if reads(keysOf(rule), name) {
				readers = append(readers, rule.Name)
			}
		}
		if len(readers) == 0 || slices.ContainsFunc(readers, func(rule string) bool { return slices.Contains(on, rule) }) {
			return
		}
		if text := fmt.Sprintf("%s does nothing without the rule %s=on", name, readers[0]); !slices.Contains(notes, text) {
			notes = append(notes, text)
		}
	}
	for _, given := range slices.Concat(members...) {
		note(s.keys[given.key].info.Name, func(rule sim.HouseRule[F]) []sim.Key { return rule.Keys })
	}
	for _, given := range rules {
		note(s.rules[given.key].info.Name, func(rule sim.HouseRule[F]) []sim.Key { return rule.Settings })
	}
	return notes
}
