package trait

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Difficulty returns the difficulty class of saves against the fighter's traits.
func (s *Set) Difficulty() int { return orElse(s.DC, 10) }

// SaveAt returns the fighter's number for one of the game's Saves, by its index
// there, and reports whether one is given.
func (s *Set) SaveAt(index int) (n int, given bool) {
	if len(s.Save) == 0 {
		return 0, false
	}
	return s.Save[index%len(s.Save)], true
}

// saves has the keys that the system's own saving throws read.
func (g *Game[F]) saves() trait[F] {
	what, usual, least := "modifier to saving throws", "0", -maxModifier
	if g.FixedSaves {
		what, usual, least = "the roll of a d20 that saves", "a fighter's of that level", 1
	}
	each := fmt.Sprintf("one number, or %d parted by /, for %s", len(g.Saves), phrase.And(g.Saves))
	t := trait[F]{
		keys: []keys.Key[F]{
			keys.Numbers("save", what+": "+each, least, maxModifier, func(f *F) *[]int { return &g.Set(f).Save }).Default(usual).Alias("saves"),
		},
		check: func(_ *F, s *Set) error {
			if n := len(s.Save); n > 1 && n != len(g.Saves) {
				return keys.Refuse("save", "save has %d numbers: give %s", n, each)
			}
			if g.FixedSaves && s.DC != nil {
				return keys.Refuse("save", "DC does nothing where a save is a fixed number: leave it nil")
			}
			return nil
		},
	}
	if !g.FixedSaves {
		t.keys = append(t.keys, keys.Optional("dc", "difficulty class of saves against its blasts and on-hit effects", 0, maxModifier,
			func(f *F) **int { return &g.Set(f).DC }).Default("10"))
	}
	return t
}
