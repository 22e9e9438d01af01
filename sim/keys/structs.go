package keys

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim"
)

// structs goes between settings and the plain structs of one system.
type structs interface {
	takesGroups() bool
	build(a, b []settings, rules settings) sim.Matchup
	describe(m sim.Matchup) (members [2][]settings, rules settings, err error)
	check(side []settings) error
	houseRulesOn(rules settings) []string
	notes(members []settings, rules settings) []string
}

type typedStructs[F, R any] struct {
	spec  *Spec[F, R]
	house []sim.HouseRule[F]
	// The system's own, then the house rules', and those of its own that they hide.
	keys, hiddenKeys   []Key[F]
	rules, hiddenRules []Key[R]
	duel, battle       reflect.Type // either may be nil
}

var sideFields = [2]string{sim.A: "A", sim.B: "B"}

const rulesField = "Rules"

func newStructs[F, R any](spec *Spec[F, R], house []sim.HouseRule[F]) (*typedStructs[F, R], error) {
	s := &typedStructs[F, R]{
		spec: spec, house: house, keys: spec.Keys, rules: spec.Rules,
		duel: reflect.TypeOf(spec.Duel), battle: reflect.TypeOf(spec.Battle),
	}
	switch {
	case !plainWord.MatchString(strings.TrimLeft(spec.Name, "0123456789")):
		return s, errors.New("its Spec needs a Name of small letters, digits and hyphens")
	case s.duel == nil && s.battle == nil:
		return s, errors.New("its Spec needs a Duel or a Battle")
	case len(house) > 0 && spec.House == nil:
		return s, errors.New("its Spec needs House to take house rules")
	}
	keys, rules, err := houseKeys(house, spec.House)
	s.keys, s.hiddenKeys = overlay(spec.Keys, keys)
	s.rules, s.hiddenRules = overlay(spec.Rules, rules)
	return s, cmp.Or(err, checkShape[F, R](s.duel), checkShape[[]F, R](s.battle))
}

// checkShape makes sure that text can say everything that a matchup holds.
func checkShape[S, R any](shape reflect.Type) error {
	if shape == nil {
		return nil
	}
	whole := reflect.TypeFor[struct {
		A, B  S
		Rules R
	}]()
	bare := reflect.TypeFor[R]().Size() == 0 && shape.ConvertibleTo(reflect.TypeFor[struct{ A, B S }]())
	if !bare && !shape.ConvertibleTo(whole) {
		return fmt.Errorf("%v must be a struct{ A, B %v; Rules %v }", shape, reflect.TypeFor[S](), reflect.TypeFor[R]())
	}
	return nil
}

func (s *typedStructs[F, R]) takesGroups() bool { return s.battle != nil }

func (s *typedStructs[F, R]) fighters(side []settings) []F {
	fighters := make([]F, len(side))
	for i, given := range side {
		fighters[i] = fill[F](given)
	}
	return fighters
}

func (s *typedStructs[F, R]) check(side []settings) error {
	fighters := s.fighters(side)
	return locate(cmp.Or(s.spec.checkRequired(fighters), s.spec.checkSide(fighters)), func(*Error) {})
}

func (s *typedStructs[F, R]) build(a, b []settings, rules settings) sim.Matchup {
	shape := s.battle
	if s.duel != nil && len(a) == 1 && len(b) == 1 {
		shape = s.duel
	}
	m := reflect.New(shape).Elem()
	for i, side := range [][]settings{a, b} {
		fighters := reflect.ValueOf(s.fighters(side))
		if shape == s.duel {
			fighters = fighters.Index(0)
		}
		m.FieldByName(sideFields[i]).Set(fighters)
	}
	if field := m.FieldByName(rulesField); field.IsValid() {
		field.Set(reflect.ValueOf(fill[R](rules)))
	}
	return m.Interface().(sim.Matchup)
}

func (s *typedStructs[F, R]) describe(m sim.Matchup) (members [2][]settings, given settings, err error) {
	v := reflect.Indirect(reflect.ValueOf(m))
	if !v.IsValid() || v.Type() != s.duel && v.Type() != s.battle {
		return members, nil, fmt.Errorf("%T is not a matchup of %s", m, s.spec.Name)
	}
	for side, name := range sideFields {
		field := v.FieldByName(name).Interface()
		fighters, listed := field.([]F)
		if !listed {
			fighters = []F{field.(F)}
		}
		if len(fighters) == 0 {
			return members, nil, onSide(s.spec.checkSide(nil), sim.Side(side))
		}
		for i, fighter := range fighters {
			member, err := describe(s.keys, fighter)
			if err = cmp.Or(err, checkUnset(s.hiddenKeys, &fighter)); err != nil {
				return members, nil, onSide(inMember(err, i, len(fighters)), sim.Side(side))
			}
			members[side] = append(members[side], member)
		}
	}
	var rules R
	if field := v.FieldByName(rulesField); field.IsValid() {
		rules = field.Interface().(R)
	}
	given, err = describe(s.rules, rules)
	if err = cmp.Or(err, checkUnset(s.hiddenRules, &rules)); err != nil {
		return members, nil, inRules(err)
	}
	if want := s.houseNames(rules); !slices.Equal(want, s.houseRulesOn(given)) {
		return members, nil, inRules(fmt.Errorf("text cannot set the house rules %q: give them to the system, in that order", want))
	}
	return members, given, nil
}

func (s *typedStructs[F, R]) notes(members []settings, rules settings) []string {
	notes := s.idleKeys(members, rules)
	if s.spec.Notes != nil {
		notes = append(notes, s.spec.Notes(s.fighters(members), fill[R](rules))...)
	}
	return notes
}

func (s *typedStructs[F, R]) houseRulesOn(rules settings) []string {
	return s.houseNames(fill[R](rules))
}

func (s *typedStructs[F, R]) houseNames(rules R) []string {
	if s.spec.House == nil {
		return nil
	}
	var names []string
	for _, rule := range *s.spec.House(&rules) {
		names = append(names, rule.Name)
	}
	return names
}
