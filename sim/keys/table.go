package keys

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/phrase"
)

// A Pair is a key or a rule, and its value. A flag that is set has "yes".
type Pair struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// A table is a system's keys, or its rules, without their struct's type.
type table struct {
	noun  string // "key" or "rule"
	infos []Info
	parse []func(text string) (set any, canonical string, err error)
	warn  []func(text string) []string
	index map[string]int // by folded name or alias

	implies map[int]func(value string) Pair
}

// A setting is one key that has been read. Its value is parsed once, however
// many cells of a sweep share it.
type setting struct {
	key  int
	text string // canonical; empty for a key that is being taken away
	set  any    // a func(*T) that writes the field

	warnings []string // about the text as it was typed
}

// settings are in the order of their table, and never changed in place.
type settings []setting

func newTable[T any](noun string, keys []Key[T]) (*table, error) {
	t := &table{noun: noun, index: map[string]int{}, implies: map[int]func(string) Pair{}}
	for i, k := range keys {
		if k.parse == nil || !plainWord.MatchString(k.info.Name) {
			return t, fmt.Errorf("%s %q needs a name of small letters, digits and hyphens", noun, k.info.Name)
		}
		if n, _ := strconv.Atoi(k.info.Default); n != 0 && k.zeroIsTyped {
			return t, fmt.Errorf("%s=0 could not be told from its default of %d: use Optional", k.info.Name, n)
		}
		for _, name := range append([]string{k.info.Name}, k.info.Aliases...) {
			if other, taken := t.index[fold(name)]; taken && other != i {
				return t, fmt.Errorf("two %ss are called %s", noun, name)
			}
			t.index[fold(name)] = i
		}
		k.info.Excludes = slices.Clone(k.info.Excludes)
		t.infos = append(t.infos, k.info)
		t.warn, t.implies[i] = append(t.warn, k.warnings), k.implies
		t.parse = append(t.parse, func(text string) (any, string, error) { return k.parse(text) })
	}
	for _, k := range keys {
		for _, name := range k.info.Excludes {
			i, err := t.find(name)
			if err != nil {
				return t, fmt.Errorf("%s excludes an %w", k.info.Name, err)
			}
			if other := &t.infos[i]; !slices.Contains(other.Excludes, k.info.Name) {
				other.Excludes = append(other.Excludes, k.info.Name)
			}
		}
	}
	return t, nil
}

func (t *table) find(name string) (int, error) {
	if i, ok := t.index[fold(name)]; ok {
		return i, nil
	}
	names := t.names(func(Info) bool { return true })
	way := fmt.Sprintf("the %ss are %s", t.noun, phrase.And(names))
	if near := nearest(name, names); near != "" {
		way = fmt.Sprintf("did you mean %s?", near)
	} else if len(names) == 0 {
		way = "this system has none"
	}
	return 0, Refuse("", "unknown %s %s: %s", t.noun, cite(name), way)
}

func (t *table) describe(name string) (Info, error) {
	i, err := t.find(name)
	if err != nil {
		return Info{}, err
	}
	return t.infos[i], nil
}

func (t *table) names(keep func(Info) bool) []string {
	var names []string
	for _, info := range t.infos {
		if keep(info) {
			names = append(names, info.Name)
		}
	}
	return names
}

// read reads one pair. An empty value is a key not given.
func (t *table) read(p Pair) (setting, error) {
	i, err := t.find(p.Key)
	if err != nil || strings.TrimSpace(p.Value) == "" {
		return setting{key: i}, err
	}
	if len(p.Value) > MaxText {
		return setting{}, badValue(t.infos[i].Name, p.Value, errTooLong)
	}
	set, text, err := t.parse[i](p.Value)
	if err != nil {
		return setting{}, badValue(t.infos[i].Name, p.Value, err)
	}
	return setting{key: i, text: text, set: set, warnings: t.warn[i](p.Value)}, nil
}

func (t *table) readText(text string) ([]setting, error) {
	pairs, err := t.scan(text)
	if err != nil {
		return nil, err
	}
	return t.readAll(pairs)
}

// readAll reads pairs that were given together, so that none overrides another.
func (t *table) readAll(pairs []Pair) ([]setting, error) {
	var read []setting
	for _, p := range pairs {
		s, err := t.read(p)
		if err != nil {
			return nil, err
		}
		if strings.TrimSpace(p.Value) == "" {
			continue
		}
		name := t.infos[s.key].Name
		for _, earlier := range read {
			if earlier.key == s.key {
				return nil, Refuse(name, "%s is given twice: keep one", name)
			}
			if t.excludes(s, earlier) && earlier.text != "" {
				return nil, Refuse(name, "%s and %s cannot both be given: keep one", t.infos[earlier.key].Name, name)
			}
		}
		read = append(read, s)
	}
	return read, nil
}

func (t *table) excludes(s, other setting) bool {
	return s.text != "" && slices.Contains(t.infos[s.key].Excludes, t.infos[other.key].Name)
}

// with overrides old settings with changes.
func (t *table) with(old settings, changes ...setting) settings {
	next := append(make(settings, 0, len(old)+len(changes)), old...)
	for _, s := range changes {
		next = slices.DeleteFunc(next, func(o setting) bool { return o.key == s.key || t.excludes(s, o) })
		if s.text != "" {
			at, _ := slices.BinarySearchFunc(next, s.key, func(o setting, key int) int { return o.key - key })
			next = slices.Insert(next, at, s)
		}
	}
	return next
}

// keepImplied adds the settings that are implied by those which a change excludes.
func (t *table) keepImplied(given settings, change setting) settings {
	for _, old := range given {
		if implies := t.implies[old.key]; implies != nil && t.excludes(change, old) {
			kept, err := t.read(implies(old.text))
			if err == nil && !slices.ContainsFunc(given, func(s setting) bool { return s.key == kept.key }) {
				given = t.with(given, kept)
			}
		}
	}
	return given
}

func (t *table) pairs(given settings) []Pair {
	pairs := make([]Pair, len(given))
	for i, s := range given {
		pairs[i] = Pair{Key: t.infos[s.key].Name, Value: s.text}
	}
	return pairs
}

// fill makes the struct that settings describe.
func fill[T any](given settings) T {
	var t T
	for _, s := range given {
		s.set.(func(*T))(&t)
	}
	return t
}

// describe returns the fewest settings that make the struct. Of two keys for one
// field, such as two ways to write an armour class, it takes the first.
func describe[T any](keys []Key[T], want T) (settings, error) {
	if err := checkFields(keys, &want); err != nil {
		return nil, err
	}
	var got T
	var given settings
	for i, k := range keys {
		if k.zero(&want) || !k.zero(&got) && k.print(&got) == k.print(&want) {
			continue
		}
		set, text, err := k.parse(k.print(&want))
		if err != nil {
			return nil, badValue(k.info.Name, k.print(&want), err)
		}
		set(&got)
		if text != "" {
			given = append(given, setting{key: i, text: text, set: set})
		}
	}
	return given, nil
}
