package keys

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A Spec describes a rule system whose combatants are the struct F and whose
// optional rules are the struct R. With no optional rules, R is struct{}.
type Spec[F, R any] struct {
	Name     string    // as typed, such as "bx"
	Title    string    // such as "Basic/Expert"
	About    string    // one line
	Example  [2]string // the sides of a ready duel, as typed
	Weapons  []Weapon  // the names that its keys take
	Readings []string  // how it reads its rules where they leave a choice

	Keys  []Key[F] // in the order that they are listed and printed
	Rules []Key[R]

	// Duel is the system's zero struct{ A, B F; Rules R }, and Battle its zero
	// struct{ A, B []F; Rules R }. Either may be nil, and lack the field Rules.
	Duel, Battle sim.Matchup

	// HP gives the hit points with which a combatant joins a fight.
	HP func(F) dice.Expr
	// Check, if any, refuses what the keys allow one by one but the rules
	// forbid together. See [Refuse].
	Check func(F) error
	// House, if any, gives the field that holds house rules.
	House func(*R) *[]sim.HouseRule[F]
	// Traits, if any, returns the rules of the system's own that are written as
	// house rules, for a fight of these fighters. They apply before a designer's.
	Traits func(fighters []F, rules R) []sim.HouseRule[F]
	// Notes, if any, names what is given but has no effect under the rules.
	Notes func(fighters []F, rules R) []string
	// Paste, if any, is offered the text that comes before a member's keys, and
	// gives nil if it is not of its own kind. The keys after it override what it
	// reads, so it need not refuse what one of them settles.
	Paste func(text string, after []Pair) (*Pasted, error)
	// PasteKeys may follow pasted text, to answer what it leaves open. Paste finds
	// them among the keys after it, and they set no field of the combatant.
	PasteKeys []Key[int]
	// PasteField, if any, reports whether Paste knows a label, such as "Hit Dice",
	// and whether it uses that field. A roster may then have it as a column.
	PasteField func(label string) (known, used bool)
	// PasteJSON, if any, reads one record of a roster that is a JSON file.
	PasteJSON func(record []byte) (*Pasted, error)
}

// A Weapon is a name that a system's keys take, and what it stands for.
type Weapon struct {
	Name  string `json:"name"`
	Means string `json:"means"`
}

// Pasted is what was understood of text such as a stat line.
type Pasted struct {
	Pairs    []Pair
	Warnings []string // what could change the odds, and was left out or assumed
	LeftOut  []string // those of Warnings that name an ability that is not modelled
}

// Fight is the body of a system's Fight method. It validates the structs, joins
// side A and then side B to a new fight, each combatant as many times as its
// count, and applies the house rules. Then declare adds the steps. Its fighters
// are indexed by Who, and it should pass each attack through house.
func (s *Spec[F, R]) Fight(a, b []F, rules R,
	declare func(f *sim.Fight, fighters []F, rules R, house *sim.House[F]) error,
) (*sim.Fight, error) {
	if err := s.Validate(a, b, rules); err != nil {
		return nil, err
	}
	f, fighters := new(sim.Fight), make([]F, 0, len(a)+len(b))
	for side, listed := range [][]F{sim.A: a, sim.B: b} {
		for i := range listed {
			name, count := s.label(&listed[i])
			hp := s.HP(listed[i])
			if number := s.rolledCount(&listed[i]); !number.IsZero() {
				rollCount(f, sim.Who(len(fighters)), number)
			}
			for range count {
				f.Join(sim.Side(side), name, hp)
				fighters = append(fighters, listed[i])
			}
		}
	}
	var houseRules []sim.HouseRule[F]
	if s.Traits != nil {
		houseRules = s.Traits(fighters, rules)
	}
	if s.House != nil {
		houseRules = slices.Concat(houseRules, *s.House(&rules))
	}
	if err := declare(f, fighters, rules, sim.NewHouse(f, fighters, houseRules)); err != nil {
		return nil, err
	}
	return f, nil
}

// Validate checks the structs as their keys would have been checked.
func (s *Spec[F, R]) Validate(a, b []F, rules R) error {
	if s.HP == nil {
		return fmt.Errorf("system %s: its Spec has no HP", s.Name)
	}
	// A missing key comes first: it is the one fault that no cell of a sweep escapes.
	return cmp.Or(
		onSide(s.checkRequired(a), sim.A), onSide(s.checkRequired(b), sim.B),
		onSide(s.checkSide(a), sim.A), onSide(s.checkSide(b), sim.B),
		inRules(checkFields(s.Rules, &rules)))
}

func (s *Spec[F, R]) label(fighter *F) (name string, count int) {
	for i := range s.Keys {
		switch k := &s.Keys[i]; {
		case k.name != nil:
			name = *k.name(fighter)
		case k.count != nil:
			count = *k.count(fighter)
		}
	}
	if number := s.rolledCount(fighter); !number.IsZero() {
		count = number.Max()
	}
	return name, max(1, count)
}

func (s *Spec[F, R]) checkRequired(side []F) error {
	for m := range side {
		for i := range s.Keys {
			if k := &s.Keys[i]; k.info.Required && k.zero(&side[m]) {
				return inMember(Refuse(k.info.Name, "%s %w: add %[1]s=... (%[3]s)", k.info.Name, ErrMissing, k.info.Help), m, len(side))
			}
		}
	}
	return nil
}

func (s *Spec[F, R]) checkSide(side []F) error {
	if len(side) == 0 {
		return errors.New("there is no combatant: give at least one")
	}
	total := 0
	for m := range side {
		err := checkFields(s.Keys, &side[m])
		if err == nil && s.Check != nil {
			err = s.Check(side[m])
		}
		_, count := s.label(&side[m])
		if total += count; err == nil && total > sim.MaxPerSide {
			err = Refuse(countKey, "count brings the side to %d: the limit is %d combatants", total, sim.MaxPerSide)
		}
		if err != nil {
			return inMember(err, m, len(side))
		}
	}
	return nil
}

func checkFields[T any](keys []Key[T], t *T) error {
	for i := range keys {
		k := &keys[i]
		if k.zero(t) {
			continue
		}
		if err := k.check(t); err != nil {
			return badValue(k.info.Name, k.print(t), err)
		}
	}
	return nil
}

func badValue(key, text string, cause error) error {
	// A parser's own error may open by quoting the text, which is enough once.
	if inner := errors.Unwrap(cause); inner != nil && strings.HasSuffix(cause.Error(), cite(text)+": "+inner.Error()) {
		cause = inner
	}
	return Refuse(key, "%s cannot be %s: %w", key, cite(text), cause)
}

// isZero reports whether a field is unset. An empty list is.
func isZero[V any](field *V) bool {
	v := reflect.ValueOf(field).Elem()
	return v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0
}
