package keys

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/riposte-sim/riposte/sim"
)

// Limits on text.
const (
	MaxName = 60     // characters of a name
	MaxText = 65_536 // bytes of one side
)

const (
	nameKey  = "name"
	countKey = "count"
)

// Name makes the key "name", which labels a combatant.
func Name[F any](field func(*F) *string) Key[F] {
	info := Info{Name: nameKey, Kind: KindText, Help: "a label for results and logs"}
	k := bind(info, field, readName, func(name string) string { return name })
	k.check = func(f *F) error { return checkName(*field(f)) }
	k.name = field
	return k
}

// Count makes the key "count", which repeats a combatant. Zero means one.
func Count[F any](field func(*F) *int) Key[F] {
	k := Number(countKey, "how many of this combatant", 1, sim.MaxPerSide, field).Default("1")
	k.count = field
	return k
}

// Target makes the key "target", which says how a combatant picks a foe.
func Target[F any](field func(*F) *sim.Targeting) Key[F] {
	return Word("target", "which standing foe each attack goes to", field, "first", "weakest", "random", "spread")
}

func readName(text string) (string, error) {
	name := strings.TrimSpace(text)
	return name, checkName(name)
}

func checkName(name string) error {
	hidden := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }
	switch {
	case !utf8.ValidString(name):
		return errors.New("write it in UTF-8")
	case strings.ContainsFunc(name, hidden):
		return errors.New("leave out line breaks and other control characters")
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("the limit is %d characters", MaxName)
	}
	return nil
}
