package d6

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Weapon is what a fighter attacks with. The zero value deals Strength in the
// main hand, and is an empty off hand.
type Weapon struct {
	name               string
	base               base
	code, most         dice.Code
	difficulty         int
	blaster, twoHanded bool
}

// A base is what a weapon's code is added to.
type base int

const (
	unset base = iota
	noWeapon
	fixed    // nothing
	strength // its wielder's Strength
)

// The named weapons.
var (
	BlasterPistol = Weapon{name: "blaster-pistol", base: fixed, code: dice.Code{Dice: 4}, difficulty: 10, blaster: true}
	BlasterRifle  = Weapon{name: "blaster-rifle", base: fixed, code: dice.Code{Dice: 5}, difficulty: 10, blaster: true, twoHanded: true}
	Knife         = Weapon{name: "knife", base: strength, code: dice.Code{Dice: 1}, difficulty: 5}
	Vibrodagger   = Weapon{name: "vibrodagger", base: strength, code: dice.Code{Dice: 2}, most: dice.Code{Dice: 6}, difficulty: 10}
	Vibroblade    = Weapon{name: "vibroblade", base: strength, code: dice.Code{Dice: 3}, most: dice.Code{Dice: 6, Pips: 2}, difficulty: 15}

	// None makes no attack, for a one-sided survival curve.
	None = Weapon{name: "none", base: noWeapon}
)

var armory = []Weapon{BlasterPistol, BlasterRifle, Knife, Vibrodagger, Vibroblade, None}

// Damage returns a weapon that deals a fixed code, such as 4D.
func Damage(code dice.Code) Weapon { return Weapon{base: fixed, code: code} }

// StrengthPlus returns a weapon that deals its wielder's Strength and a code.
func StrengthPlus(code dice.Code) Weapon { return Weapon{base: strength, code: code} }

func (w Weapon) damage(wielder dice.Code) dice.Code {
	if w.base != strength {
		return w.code
	}
	code := plus(wielder, w.code)
	if given(w.most) && compareCodes(code, w.most) > 0 {
		return w.most
	}
	return code
}

// String returns the weapon as it is typed: "knife", "4D" or "STR+2D".
func (w Weapon) String() string {
	if w.name != "" {
		return w.name
	}
	return w.figures()
}

func (w Weapon) figures() string {
	switch {
	case w.base == fixed:
		return w.code.String()
	case given(w.code):
		return "STR+" + showCode(w.code)
	}
	return "STR"
}

// GoString returns the weapon as it is written in Go.
func (w Weapon) GoString() string {
	switch {
	case w.name != "":
		text := "d6."
		for word := range strings.SplitSeq(w.name, "-") {
			text += strings.ToUpper(word[:1]) + word[1:]
		}
		return text
	case w.base == fixed:
		return fmt.Sprintf("d6.Damage(%#v)", w.code)
	case w.base == strength:
		return fmt.Sprintf("d6.StrengthPlus(%#v)", w.code)
	}
	return "d6.Weapon{}"
}

func (w Weapon) means() string {
	if w.base == noWeapon {
		return "makes no attack"
	}
	means := w.figures()
	if given(w.most) {
		means += fmt.Sprintf(", at most %v", w.most)
	}
	means += fmt.Sprintf(", difficulty %d", w.difficulty)
	if w.blaster {
		means += ", ranged"
	}
	if w.twoHanded {
		means += ", cannot be paired"
	}
	return means
}

func weaponNames() []string {
	names := make([]string, len(armory))
	for i, w := range armory {
		names[i] = w.name
	}
	return names
}

func describeWeapons() []keys.Weapon {
	described := make([]keys.Weapon, len(armory))
	for i, w := range armory {
		described[i] = keys.Weapon{Name: w.name, Means: w.means()}
	}
	return described
}

func parseWeapon(text string) (Weapon, error) {
	lower := strings.ToLower(text)
	if rest, ok := strings.CutPrefix(lower, "str"); ok {
		return parseStrengthPlus(strings.TrimSpace(strings.TrimPrefix(rest, "ength")))
	}
	if strings.ContainsAny(text, "0123456789") {
		code, err := parsePool(text)
		return Damage(code), err
	}
	names := weaponNames()
	name, err := keys.Match(text, append(names, "a code such as 4D or STR+2D"))
	if err != nil {
		return Weapon{}, err
	}
	return armory[slices.Index(names, name)], nil
}

// parseStrengthPlus reads what follows STR.
func parseStrengthPlus(rest string) (Weapon, error) {
	if rest == "" {
		return StrengthPlus(dice.Code{}), nil
	}
	added, ok := strings.CutPrefix(rest, "+")
	if !ok {
		return Weapon{}, errors.New("write STR, or add to it as in STR+2D")
	}
	code, err := parseBonus(added)
	return StrengthPlus(code), err
}
