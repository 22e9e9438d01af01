package bx

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Weapon is what a fighter attacks with. The zero value deals 1d6 in the main
// hand, and is an empty off hand.
type Weapon struct {
	name                           string
	attacks                        []dice.Expr
	none, twoHanded, slow, missile bool
}

// The named weapons.
var (
	Dagger         = Weapon{name: "dagger", attacks: one(4)}
	Club           = Weapon{name: "club", attacks: one(4)}
	ShortSword     = Weapon{name: "short-sword", attacks: one(6)}
	HandAxe        = Weapon{name: "hand-axe", attacks: one(6)}
	Mace           = Weapon{name: "mace", attacks: one(6)}
	Spear          = Weapon{name: "spear", attacks: one(6)}
	Sword          = Weapon{name: "sword", attacks: one(8)}
	BattleAxe      = Weapon{name: "battle-axe", attacks: one(8), twoHanded: true, slow: true}
	Polearm        = Weapon{name: "polearm", attacks: one(10), twoHanded: true, slow: true}
	TwoHandedSword = Weapon{name: "two-handed-sword", attacks: one(10), twoHanded: true, slow: true}
	Bow            = Weapon{name: "bow", attacks: one(6), twoHanded: true, missile: true}

	// None makes no attack, for a one-sided survival curve.
	None = Weapon{name: "none", none: true}
)

var (
	armory = []Weapon{
		Dagger, Club, ShortSword, HandAxe, Mace, Spear, Sword, BattleAxe, Polearm, TwoHandedSword, Bow, None,
	}
	weaponNames = namesOf(armory)
	plainWeapon = Damage(dice.D(1, 6))
)

func one(sides int) []dice.Expr { return []dice.Expr{dice.D(1, sides)} }

// Damage returns a weapon with no traits that makes one attack for each of the
// dice, such as a monster's claw, claw and bite.
func Damage(first dice.Expr, more ...dice.Expr) Weapon {
	return Weapon{attacks: append([]dice.Expr{first}, more...)}
}

func (w Weapon) given() bool { return w.none || len(w.attacks) > 0 }

// String returns the weapon as it is typed: "sword", or "1d4/1d4/1d8".
func (w Weapon) String() string {
	if w.name != "" {
		return w.name
	}
	return w.each("%v", "/")
}

// GoString returns the weapon as it is written in Go.
func (w Weapon) GoString() string {
	switch {
	case !w.given():
		return "bx.Weapon{}"
	case w.name == "":
		return "bx.Damage(" + w.each("dice.Of(%q)", ", ") + ")"
	}
	return "bx." + goName(w.name)
}

// goName turns short-sword into ShortSword.
func goName(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}

func (w Weapon) each(format, between string) string {
	attacks := make([]string, len(w.attacks))
	for i, damage := range w.attacks {
		attacks[i] = fmt.Sprintf(format, damage.String())
	}
	return strings.Join(attacks, between)
}

func (w Weapon) means() string {
	if w.none {
		return "makes no attack"
	}
	means := w.attacks[0].String()
	if w.missile {
		means += ", missile"
	}
	if w.twoHanded {
		means += ", two-handed"
	}
	if w.slow {
		means += ", slow"
	}
	return means
}

func namesOf(weapons []Weapon) []string {
	names := make([]string, len(weapons))
	for i, w := range weapons {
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
	name, attacks, err := keys.ParseAttacks(text, weaponNames)
	if i := slices.Index(weaponNames, name); i >= 0 {
		return armory[i], nil
	}
	return Weapon{attacks: attacks}, err
}
