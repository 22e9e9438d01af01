package fifth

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
	name    string
	attacks []dice.Expr
}

// None makes no attack, for a one-sided survival curve.
var None = Weapon{name: "none"}

// armory lists the weapons of the books by their one-handed dice.
var armory = []struct {
	damage dice.Expr
	names  string
}{
	{dice.Number(1), "blowgun"},
	{dice.D(1, 4), "club dagger dart light-hammer sickle sling whip"},
	{dice.D(1, 6), "hand-crossbow handaxe javelin mace quarterstaff scimitar shortbow shortsword spear trident"},
	{dice.D(1, 8), "battleaxe flail greatclub light-crossbow longbow longsword morningstar rapier war-pick warhammer"},
	{dice.D(1, 10), "glaive halberd heavy-crossbow pike pistol"},
	{dice.D(1, 12), "greataxe lance musket"},
	{dice.D(2, 6), "greatsword maul"},
}

// revised is what the weapons that differ in the rules of 2024 deal there.
var revised = map[string]string{"trident": "1d8", "lance": "1d10"}

var (
	plainWeapon = Damage(dice.D(1, 6))
	weaponNames = listWeapons()
)

// Named returns a weapon of the books, such as "longsword", with its one-handed
// dice and no mastery. A fight with an unknown name is refused.
func Named(name string) Weapon {
	for _, kind := range armory {
		if slices.Contains(strings.Fields(kind.names), name) {
			return Weapon{name, []dice.Expr{kind.damage}}
		}
	}
	return Weapon{name: name}
}

// Damage returns a weapon that makes one attack for each of the dice, such as a
// monster's bite and two claws.
func Damage(first dice.Expr, more ...dice.Expr) Weapon {
	return Weapon{attacks: append([]dice.Expr{first}, more...)}
}

func (w Weapon) orPlain() Weapon {
	if w.name == "" && len(w.attacks) == 0 {
		return plainWeapon
	}
	return w
}

// String returns the weapon as it is typed: "longsword", or "2d6+4/1d10+4".
func (w Weapon) String() string {
	if w.name != "" {
		return w.name
	}
	return w.each("%v", "/")
}

// GoString returns the weapon as it is written in Go.
func (w Weapon) GoString() string {
	switch {
	case w.name == None.name:
		return "fifth.None"
	case w.name != "":
		return fmt.Sprintf("fifth.Named(%q)", w.name)
	case len(w.attacks) == 0:
		return "fifth.Weapon{}"
	}
	return "fifth.Damage(" + w.each("%#v", ", ") + ")"
}

func (w Weapon) each(format, between string) string {
	attacks := make([]string, len(w.attacks))
	for i, damage := range w.attacks {
		attacks[i] = fmt.Sprintf(format, damage)
	}
	return strings.Join(attacks, between)
}

func listWeapons() []string {
	var names []string
	for _, kind := range armory {
		names = append(names, strings.Fields(kind.names)...)
	}
	return append(slices.Sorted(slices.Values(names)), None.name)
}

func describeWeapons() []keys.Weapon {
	described := make([]keys.Weapon, len(weaponNames))
	for i, name := range weaponNames {
		described[i] = keys.Weapon{Name: name, Means: Named(name).each("%v", "")}
	}
	described[len(described)-1].Means = "makes no attack"
	return described
}

func parseWeapon(text string) (Weapon, error) {
	name, attacks, err := keys.ParseAttacks(text, weaponNames)
	if name != "" {
		return Named(name), err
	}
	return Weapon{attacks: attacks}, err
}

func weaponWarnings(text string) []string {
	if name := strings.ToLower(text); revised[name] != "" {
		return []string{fmt.Sprintf("%s is %v, as in 2014: for the rules of 2024 write %s", name, Named(name).attacks[0], revised[name])}
	}
	return keys.AttackWarnings(text)
}
