package trait

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// An Effect follows the damage of a hit. The zero value is [NoEffect].
type Effect struct {
	name string
	dice dice.Expr
}

// The named effects. A game takes those in its Effects.
var (
	NoEffect    = Effect{}
	Poison      = Effect{name: "poison"}
	Paralyse    = Effect{name: "paralyse"}
	Petrify     = Effect{name: "petrify"}
	Drain       = Effect{name: "drain"}
	DoubleDrain = Effect{name: "double-drain"}
	Prone       = Effect{name: "prone"}
)

// Venom returns the effect of further damage, against which the target saves.
func Venom(damage dice.Expr) Effect { return Effect{dice: damage} }

const none = "none"

// String returns the effect as it is typed: "poison", "2d4" or "none".
func (e Effect) String() string {
	if e == NoEffect {
		return none
	}
	return e.name + e.dice.String()
}

// GoString returns the effect as it is written in Go.
func (e Effect) GoString() string {
	switch {
	case e == NoEffect:
		return "trait.NoEffect"
	case e == DoubleDrain:
		return "trait.DoubleDrain"
	case e.name == "":
		return fmt.Sprintf("trait.Venom(%#v)", e.dice)
	}
	return "trait." + strings.ToUpper(e.name[:1]) + e.name[1:]
}

// otherSpellings are the words that books use for the named effects.
var otherSpellings = map[string]string{"paralyze": "paralyse", "paralysis": "paralyse", "petrification": "petrify"}

func (g *Game[F]) effectNames() []string {
	names := []string{none}
	for _, e := range g.Effects {
		names = append(names, e.name)
	}
	return names
}

func (g *Game[F]) parseEffect(text string) (Effect, error) {
	if strings.ContainsFunc(text, unicode.IsDigit) {
		damage, err := dice.Parse(text)
		return Venom(damage), err
	}
	if usual, ok := otherSpellings[strings.ToLower(text)]; ok {
		text = usual
	}
	const hint = "dice such as 2d4"
	name, err := keys.Match(text, append(slices.Clip(g.effectNames()), hint))
	if err != nil || name == none {
		return NoEffect, err
	}
	return Effect{name: name}, nil
}
