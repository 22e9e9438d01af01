package keys

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A Side is one or more combatants as text. It is immutable.
type Side struct {
	system  *System
	members []settings
	remarks
}

var (
	errTooLong = fmt.Errorf("the limit is %d bytes of text", MaxText)
	errUnread  = errors.New("nothing was read: get sides and duels from a System")
)

// ParseSide reads a side as it is typed: members parted by "|", each a list of
// keys or other text that the system reads.
func (s *System) ParseSide(text string) (Side, error) {
	if len(text) > MaxText {
		return Side{}, &Error{Err: errTooLong}
	}
	if s.pasteJSON != nil && strings.HasPrefix(strings.TrimLeft(text, "[ \t\r\n"), "{") {
		return Side{}, Refuse("", "this is JSON, which only a roster may be: paste the monster as a book prints it")
	}
	texts := splitMembers(text)
	side, err := s.side(len(texts), func(i int) (settings, remarks, error) { return s.parseMember(texts[i]) })
	if err != nil && len(texts) > 1 && s.pasteField != nil && !strings.Contains(text, "=") {
		if _, again := s.Paste(strings.Join(texts, ","), nil); again == nil {
			return Side{}, Refuse("", `"|" parts the members of a side: part the fields of one stat line with commas`)
		}
	}
	return side, err
}

// Side reads a side from each member's pairs, as a roster or a form gives them.
// A flag takes yes, x or true, and no or false. An empty value is no key at all.
func (s *System) Side(members ...[]Pair) (Side, error) {
	return s.side(len(members), func(i int) (settings, remarks, error) {
		read, err := s.keys.readAll(members[i])
		return s.keys.with(nil, read...), remarks{}, err
	})
}

func (s *System) side(n int, member func(i int) (settings, remarks, error)) (Side, error) {
	switch {
	case s.err != nil:
		return Side{}, s.err
	case n < 1 || n > sim.MaxPerSide:
		return Side{}, Refuse("", "%d combatants are listed: the limit is 1 to %d", n, sim.MaxPerSide)
	case n > 1 && !s.structs.takesGroups():
		return Side{}, Refuse("", "%s takes one kind of combatant a side: leave out the others", s.name)
	}
	side := Side{system: s}
	for i := range n {
		given, said, err := member(i)
		if err == nil && n > 1 && len(given) == 0 {
			err = errors.New("it has no keys: give it some, or leave it out")
		}
		if err != nil {
			return Side{}, inMember(err, i, n)
		}
		side.members = append(side.members, given)
		side.warnings = append(side.warnings, ofMember(said.warnings, i, n)...)
		side.leftOut = append(side.leftOut, ofMember(said.leftOut, i, n)...)
	}
	return side, nil
}

// ofMember says in each warning which member it is about, if there are several.
func ofMember(warnings []string, member, of int) []string {
	if of == 1 {
		return warnings
	}
	placed := make([]string, len(warnings))
	for i, w := range warnings {
		placed[i] = fmt.Sprintf("member %d: %s", member+1, w)
	}
	return placed
}

// Members returns the pairs of each member as listed, in their printed form.
func (s Side) Members() [][]Pair {
	members := make([][]Pair, len(s.members))
	for i, given := range s.members {
		members[i] = s.system.keys.pairs(given)
	}
	return members
}

// Name joins the names of the members. It is empty if none has one.
func (s Side) Name() string {
	var names []string
	for _, pairs := range s.Members() {
		for _, p := range pairs {
			if p.Key == nameKey && !slices.Contains(names, p.Value) {
				names = append(names, p.Value)
			}
		}
	}
	return phrase.And(names)
}

// Warnings names what was in the text and bears on the fight, but is not
// modelled, and values that may not mean what was intended.
func (s Side) Warnings() []string {
	warnings := slices.Clone(s.warnings)
	for i, given := range s.members {
		warnings = append(warnings, ofMember(given.warnings(), i, len(s.members))...)
	}
	return warnings
}

// LeftOut returns those of the Warnings that name an ability of a pasted
// combatant that is not modelled. The rest say what was assumed.
func (s Side) LeftOut() []string { return slices.Clone(s.leftOut) }

// Check says why the side cannot fight, if it cannot: a required key is missing,
// or the rules forbid its keys together.
func (s Side) Check() error {
	if s.system == nil {
		return errUnread
	}
	return s.system.structs.check(s.members)
}

// String returns what was understood, as text that reads back as itself.
func (s Side) String() string {
	members := make([]string, len(s.members))
	for i, given := range s.members {
		members[i] = strings.Join(s.system.keys.show(given), " ")
	}
	return strings.Join(members, " | ")
}

// with changes one member, counted from 1, or every member if that is 0.
func (s Side) with(change setting, member int) Side {
	s.members = slices.Clone(s.members)
	for i, given := range s.members {
		if member == 0 || member == i+1 {
			s.members[i] = s.system.keys.with(s.system.keys.keepImplied(given, change), change)
		}
	}
	return s
}
