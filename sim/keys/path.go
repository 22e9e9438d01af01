package keys

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim"
)

// A scope is whose key a path sets. The zero value is the rules.
type scope struct {
	sides  [2]bool
	member int // as listed, from 1; 0 for every member
}

var scopePattern = regexp.MustCompile(`^([ab])([1-9]\d{0,5})?$`)

func readScope(text string) (s scope, ok bool) {
	switch text {
	case "rule", "rules":
		return s, true
	case "both":
		return scope{sides: [2]bool{true, true}}, true
	}
	parts := scopePattern.FindStringSubmatch(text)
	if parts == nil {
		return s, false
	}
	s.sides[parts[1][0]-'a'] = true
	s.member, _ = strconv.Atoi(parts[2]) // 0 if there is none
	return s, true
}

func (s scope) isRule() bool { return s == scope{} }

func (s scope) String() string {
	name := "a"
	switch {
	case s.isRule():
		return "rule"
	case s.sides[sim.A] && s.sides[sim.B]:
		return "both"
	case s.sides[sim.B]:
		name = "b"
	}
	if s.member > 0 {
		name += strconv.Itoa(s.member)
	}
	return name
}

func (s scope) meets(other scope) bool {
	oneSide := s.sides[sim.A] && other.sides[sim.A] || s.sides[sim.B] && other.sides[sim.B]
	return s == other || oneSide && (s.member == 0 || other.member == 0)
}

// split reads a path as far as the name of its key.
func (s *System) split(path string) (whose scope, t *table, name string, err error) {
	text, name, _ := strings.Cut(path, ".")
	switch whose, ok := readScope(fold(text)); {
	case !ok || name == "":
		return scope{}, nil, "", Refuse("",
			"%s does not say whose key it is: write a.KEY, b.KEY, both.KEY or rule.NAME, or b2.KEY for the second that side B lists", cite(path))
	case whose.isRule():
		return whose, s.rules, name, nil
	default:
		return whose, s.keys, name, nil
	}
}

func (s *System) readPath(path string) (scope, Info, error) {
	whose, table, name, err := s.split(path)
	if err != nil {
		return whose, Info{}, err
	}
	info, err := table.describe(name)
	if err != nil {
		return whose, Info{}, locate(err, func(e *Error) { e.Rule = whose.isRule() })
	}
	return whose, info, nil
}

// Path reads a path that [Duel.With] takes. It returns the path as it is printed,
// such as "a.ac", and the key or rule that it leads to.
func (s *System) Path(path string) (string, Info, error) {
	whose, info, err := s.readPath(path)
	if err != nil {
		return "", Info{}, err
	}
	return whose.String() + "." + info.Name, info, nil
}

// Overlap reports whether setting one path can undo the other. It is false if either
// cannot be read.
func (s *System) Overlap(path, other string) bool {
	whose, info, err := s.readPath(path)
	whoseOther, otherInfo, otherErr := s.readPath(other)
	alike := info.Name == otherInfo.Name || slices.Contains(info.Excludes, otherInfo.Name) || slices.Contains(otherInfo.Excludes, info.Name)
	return err == nil && otherErr == nil && alike && whose.meets(whoseOther)
}

// With sets a key of every member of a side ("a.ac", "b.ac"), of one member as
// listed ("b2.ac"), of both sides ("both.ac"), or a rule ("rule.crit"). It overrides
// what was given, and any key that this one excludes; an empty value takes the key away.
//
// It fails only for an unknown key, a member who is not listed, or an unreadable
// value. A combination that the rules forbid is for Fight to refuse.
func (d Duel) With(path, value string) (Duel, error) {
	if d.system == nil {
		return Duel{}, errUnread
	}
	whose, table, name, err := d.system.split(path)
	if err != nil {
		return Duel{}, err
	}
	change, err := table.read(Pair{Key: name, Value: value})
	if err != nil {
		return Duel{}, locate(err, func(e *Error) { e.Rule = whose.isRule() })
	}
	if whose.isRule() {
		d.rules = table.with(d.rules, change)
	}
	for i, side := range d.sides {
		switch {
		case !whose.sides[i]:
		case whose.member > len(side.members):
			return Duel{}, Refuse("", "side %s has no member %d, since it lists %d: a member is what stands between | signs, whatever its count",
				sim.Side(i), whose.member, len(side.members))
		default:
			d.sides[i] = side.with(change, whose.member)
		}
	}
	return d, nil
}

// PathWarnings names each side in which a path sets the key of several listed
// members, and each given key that it takes away.
func (d Duel) PathWarnings(path string) (warnings []string) {
	if d.system == nil {
		return nil
	}
	whose, info, err := d.system.readPath(path)
	for i, side := range d.sides {
		if err != nil || !whose.sides[i] {
			continue
		}
		if n := len(side.members); whose.member == 0 && n > 1 {
			last := scope{member: n}
			last.sides[i] = true
			warnings = append(warnings, fmt.Sprintf("%s.%s is set on each of the %d members that side %s lists: write %s.%[2]s for the last alone",
				whose, info.Name, n, sim.Side(i), last))
		}
		for n, member := range side.Members() {
			for _, p := range member {
				if (whose.member == 0 || whose.member == n+1) && slices.Contains(info.Excludes, p.Key) {
					warnings = append(warnings, fmt.Sprintf("%s.%s takes the place of %s=%s on side %s%s",
						whose, info.Name, p.Key, p.Value, sim.Side(i), d.system.keys.whatIsKept(p)))
				}
			}
		}
	}
	return slices.Compact(warnings)
}

// whatIsKept ends a warning that a pair is replaced.
func (t *table) whatIsKept(p Pair) string {
	if implies := t.implies[t.index[fold(p.Key)]]; implies != nil {
		return ", which keeps its " + implies(p.Value).Key
	}
	return ""
}
