package keys

import (
	"cmp"
	"fmt"

	"github.com/riposte-sim/riposte/sim"
)

// A System is a rule system as text. It is immutable, and safe to share; do not
// change the slices that it gives. Bad input is reported as an [*Error].
type System struct {
	name, title, about string
	example            [2]string
	weapons            []Weapon
	readings           []string
	keys, rules        *table
	hidden             []string // keys of its own whose names house rules have taken
	paste              func(string, []Pair) (*Pasted, error)
	pasteField         func(string) (known, used bool)
	pasteJSON          func([]byte) (*Pasted, error)
	afterPaste         *table // the keys, and then the Spec's PasteKeys
	structs            structs
	err                error // a mistake in the Spec
}

// System returns the system, with each house rule as a rule that is off or on. A
// mistake in the Spec is reported by all that reads text, such as Example.
func (s *Spec[F, R]) System(house ...sim.HouseRule[F]) *System {
	typed, shapeErr := newStructs(s, house)
	keys, keysErr := newTable("key", typed.keys)
	rules, rulesErr := newTable("rule", typed.rules)
	system := &System{
		name: s.Name, title: cmp.Or(s.Title, s.Name), about: s.About,
		example: s.Example, weapons: s.Weapons, readings: s.Readings,
		keys: keys, rules: rules, paste: s.Paste, pasteField: s.PasteField, pasteJSON: s.PasteJSON,
		afterPaste: keys.extended(s.PasteKeys), structs: typed,
	}
	for _, k := range typed.hiddenKeys {
		system.hidden = append(system.hidden, k.info.Name)
	}
	if err := cmp.Or(shapeErr, keysErr, rulesErr); err != nil {
		system.err = fmt.Errorf("system %s: %w", s.Name, err)
	}
	return system
}

// Name is the system's name as typed, such as "bx".
func (s *System) Name() string { return s.name }

// Title is the name of the game.
func (s *System) Title() string { return s.title }

// About says in one line what the system covers.
func (s *System) About() string { return s.about }

// Keys describes the keys of a combatant.
func (s *System) Keys() []Info { return s.keys.infos }

// Rules describes the optional rules, with house rules last.
func (s *System) Rules() []Info { return s.rules.infos }

// Weapons lists the named weapons.
func (s *System) Weapons() []Weapon { return s.weapons }

// Readings says how the system reads its rules where they leave a choice.
func (s *System) Readings() []string { return s.readings }

// Pastes reports whether the system also reads other text, such as stat lines.
func (s *System) Pastes() bool { return s.paste != nil }

// Key finds a key by any spelling that text may use, as in a roster's header.
func (s *System) Key(name string) (Info, error) { return s.keys.describe(name) }

// Example returns a ready duel.
func (s *System) Example() (Duel, error) { return s.Parse(s.example[sim.A], s.example[sim.B]) }

// Parse reads a duel as it is typed: two sides, and rules such as "crit=sum".
// What the rules forbid, or a required key left out, is for [Duel.Fight] to say.
func (s *System) Parse(a, b string, rules ...string) (Duel, error) {
	if s.err != nil {
		return Duel{}, s.err
	}
	var sides [2]Side
	for i, text := range []string{sim.A: a, sim.B: b} {
		side, err := s.ParseSide(text)
		if err != nil {
			return Duel{}, onSide(err, sim.Side(i))
		}
		sides[i] = side
	}
	pairs, err := s.ParseRules(rules...)
	if err != nil {
		return Duel{}, err
	}
	return s.Duel(sides[sim.A], sides[sim.B], pairs...)
}

// ParseRules reads rules as they are typed, one or more to a text.
func (s *System) ParseRules(texts ...string) ([]Pair, error) {
	if s.err != nil {
		return nil, s.err
	}
	var pairs []Pair
	for _, text := range texts {
		more, err := s.rules.scan(text)
		if err != nil {
			return nil, inRules(err)
		}
		pairs = append(pairs, more...)
	}
	read, err := s.rules.readAll(pairs)
	if err != nil {
		return nil, inRules(err)
	}
	return s.rules.pairs(s.rules.with(nil, read...)), nil
}

// Duel sets two sides of this system against each other.
func (s *System) Duel(a, b Side, rules ...Pair) (Duel, error) {
	if a.system != s || b.system != s {
		return Duel{}, fmt.Errorf("both sides must be read by this %s system", s.name)
	}
	read, err := s.rules.readAll(rules)
	if err != nil {
		return Duel{}, inRules(err)
	}
	return Duel{system: s, sides: [2]Side{a, b}, rules: s.rules.with(nil, read...)}, nil
}

// From returns the text of a matchup that was written in Go as this system's Duel
// or Battle. A [Duel] that another System of this Spec read is taken too. It fails for
// any other matchup, and for one with house rules that the system was not given.
func (s *System) From(m sim.Matchup) (Duel, error) {
	if s.err != nil {
		return Duel{}, s.err
	}
	if d, ok := m.(Duel); ok && d.system != nil {
		if d.system == s {
			return d, nil
		}
		m = d.Matchup()
	}
	members, rules, err := s.structs.describe(m)
	if err != nil {
		return Duel{}, err
	}
	d := Duel{system: s, rules: rules}
	for i := range d.sides {
		d.sides[i] = Side{system: s, members: members[i]}
	}
	return d, nil
}
