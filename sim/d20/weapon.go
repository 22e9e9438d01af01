package d20

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Weapon is what a fighter attacks with. Only Damage is required. As the main
// weapon, the zero value is [Unarmed].
type Weapon struct {
	Damage     dice.Expr
	Threat     int  // the lowest natural roll that threatens a critical hit; 0 means 20
	Multiplier int  // how many times a critical hit rolls damage; 0 means 2
	Size       Size // its wielder's, if not given
	TwoHanded  bool

	kind weaponKind
}

type weaponKind int

const (
	heldWeapon weaponKind = iota
	bareHand
	noWeapon
)

// The named weapons.
var (
	Dagger     = Weapon{Damage: dice.D(1, 4), Threat: 19, Size: Tiny}
	ShortSword = Weapon{Damage: dice.D(1, 6), Threat: 19, Size: Small}
	Rapier     = Weapon{Damage: dice.D(1, 6), Threat: 18, Size: Medium}
	Longsword  = Weapon{Damage: dice.D(1, 8), Threat: 19, Size: Medium}
	Greatsword = Weapon{Damage: dice.D(2, 6), Threat: 19, Size: Large, TwoHanded: true}
	Greataxe   = Weapon{Damage: dice.D(1, 12), Multiplier: 3, Size: Large, TwoHanded: true}

	// Unarmed is a punch, kick or headbutt, two sizes smaller than its owner.
	Unarmed = Weapon{Damage: dice.D(1, 3), kind: bareHand}
	// None makes no attack, for a one-sided survival curve.
	None = Weapon{kind: noWeapon}
)

var (
	armory      = []Weapon{Dagger, ShortSword, Rapier, Longsword, Greatsword, Greataxe, Unarmed, None}
	weaponNames = []string{"dagger", "short-sword", "rapier", "longsword", "greatsword", "greataxe", "unarmed", "none"}
)

const twoHanded = "two-handed"

func (w Weapon) threat() int { return cmp.Or(w.Threat, 20) }

func (w Weapon) multiplier() int { return cmp.Or(w.Multiplier, 2) }

// largerThan returns by how many sizes a weapon is larger than its wielder.
func (w Weapon) largerThan(wielder Size) int {
	if w.kind == bareHand {
		return -2
	}
	return int(cmp.Or(w.Size, wielder) - wielder)
}

// name returns the name of the weapon that has these figures, if any has.
func (w Weapon) name() string {
	for i, named := range armory {
		if w.kind == named.kind && w.Damage.Equal(named.Damage) && w.threat() == named.threat() &&
			w.multiplier() == named.multiplier() && w.Size == named.Size && w.TwoHanded == named.TwoHanded {
			return weaponNames[i]
		}
	}
	return ""
}

// altered reports whether w is a changed copy of Unarmed or None, which no text
// could describe.
func (w Weapon) altered() bool { return w.kind != heldWeapon && w.name() == "" }

// String returns the weapon as it is typed: "longsword", or "1d8/19/x3/medium".
func (w Weapon) String() string {
	if name := w.name(); name != "" {
		return name
	}
	if w == (Weapon{Damage: w.Damage}) {
		return w.Damage.String()
	}
	return w.figures()
}

func (w Weapon) figures() string {
	text := fmt.Sprintf("%v/%d/x%d", w.Damage, w.threat(), w.multiplier())
	if w.Size != 0 {
		text += "/" + w.Size.String()
	}
	if w.TwoHanded {
		text += "/" + twoHanded
	}
	return text
}

// GoString returns the weapon as it is written in Go.
func (w Weapon) GoString() string {
	if name := w.name(); name != "" {
		return goName(name)
	}
	text := fmt.Sprintf("d20.Weapon{Damage: %#v", w.Damage)
	if w.Threat != 0 {
		text += fmt.Sprintf(", Threat: %d", w.Threat)
	}
	if w.Multiplier != 0 {
		text += fmt.Sprintf(", Multiplier: %d", w.Multiplier)
	}
	if w.Size != 0 {
		text += fmt.Sprintf(", Size: %#v", w.Size)
	}
	if w.TwoHanded {
		text += ", TwoHanded: true"
	}
	return text + "}"
}

// goName turns short-sword into d20.ShortSword.
func goName(name string) string {
	text := "d20."
	for word := range strings.SplitSeq(name, "-") {
		text += strings.ToUpper(word[:1]) + word[1:]
	}
	return text
}

func describeWeapons() []keys.Weapon {
	described := make([]keys.Weapon, len(armory))
	for i, w := range armory {
		means := map[weaponKind]string{
			heldWeapon: w.figures(),
			bareHand:   w.figures() + ", two sizes smaller than its owner",
			noWeapon:   "makes no attack",
		}
		described[i] = keys.Weapon{Name: weaponNames[i], Means: means[w.kind]}
	}
	return described
}

func parseWeapon(text string) (Weapon, error) {
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || r == '%' || r == '/' }) {
		const hint = "figures such as 1d8/19/x2/medium"
		name, err := keys.Match(text, append(slices.Clip(weaponNames), hint))
		if err != nil {
			return Weapon{}, err
		}
		return armory[slices.Index(weaponNames, name)], nil
	}
	if m := looseMultiplier.FindStringSubmatch(text); m != nil && len(dice.Split(m[1], '/')) == 1 {
		return Weapon{}, fmt.Errorf("for a x%[2]s critical write %[1]s/20/x%[2]s; for %[2]s times the damage, %[1]sx%[2]s; to divide it, ((%[1]s)/%[2]s)",
			strings.TrimSpace(m[1]), m[2])
	}
	notation := dice.Split(text, '/')[0]
	parts := strings.Split(threatThenMultiplier.ReplaceAllString(text[len(notation):], "$1/$2"), "/")
	damage, err := dice.Parse(notation)
	if err != nil {
		return Weapon{}, err
	}
	w := Weapon{Damage: damage}
	for _, part := range parts[1:] {
		if err := w.read(strings.ToLower(strings.Join(strings.Fields(part), ""))); err != nil {
			return Weapon{}, err
		}
	}
	return w, nil
}

var (
	// "1d8 x3" and "1d8/3" look like a critical, and would be read as something else.
	looseMultiplier = regexp.MustCompile(`^(.+?)(?:\s+[xX*]\s*|\s*/\s*)([2-4])$`)
	// Books also part these two by a space: "1d8/19-20 x2".
	threatThenMultiplier = regexp.MustCompile(`(/[-\d\s]*\d)\s*([xX*])`)
)

var errFigures = errors.New("write DICE/THREAT/xMULT/SIZE, each at most once, as in 1d8/19/x2/medium")

// read takes one of the figures that follow a weapon's dice.
func (w *Weapon) read(part string) error {
	switch {
	case part == "":
		return errFigures
	case part[0] == 'x' || part[0] == '*':
		n, err := strconv.Atoi(part[1:])
		if err != nil || n < 1 || n > maxMultiplier {
			return fmt.Errorf("give a multiplier from x1 to x%d", maxMultiplier)
		}
		return setOnce(&w.Multiplier, n)
	case !unicode.IsLetter(rune(part[0])):
		n, err := strconv.Atoi(strings.TrimSuffix(part, "-20"))
		if err != nil || n < 1 || n > 20 {
			return errors.New("give a threat from 1 to 20, or a range such as 19-20")
		}
		return setOnce(&w.Threat, n)
	}
	word, err := keys.Match(part, slices.Concat(sizeNames[Fine:], []string{twoHanded}))
	switch {
	case err != nil:
		return err
	case word == twoHanded:
		return setOnce(&w.TwoHanded, true)
	}
	return setOnce(&w.Size, Size(slices.Index(sizeNames, word)))
}

func setOnce[T comparable](field *T, value T) error {
	var unset T
	if *field != unset {
		return errFigures
	}
	*field = value
	return nil
}

func parseOffHand(text string) ([]Weapon, error) {
	entries := dice.Split(text, ',')
	if len(entries) >= maxHands {
		return nil, fmt.Errorf("the limit is %d weapons", maxHands-1)
	}
	var weapons []Weapon
	for _, entry := range entries {
		w, err := parseWeapon(strings.TrimSpace(entry))
		switch {
		case err != nil:
			return nil, err
		case w.kind != noWeapon:
			weapons = append(weapons, w)
		case len(entries) > 1:
			return nil, errors.New("leave none out of a list of weapons")
		}
	}
	return weapons, nil
}

// weaponWarnings returns the warnings of the dice of each weapon in a list.
func weaponWarnings(text string) []string {
	var warnings []string
	for _, entry := range dice.Split(text, ',') {
		parts := dice.Split(entry, '/')
		warnings = append(warnings, dice.Warnings(parts[0])...)
		if len(parts) > 1 && strings.TrimSpace(parts[1]) == "2" {
			damage := dice.Of(parts[0])
			warnings = append(warnings, fmt.Sprintf("%v/2 threatens a critical on 2 or more: to halve it, write %v", damage, damage.Divide(2)))
		}
	}
	return warnings
}

func showOffHand(weapons []Weapon) string {
	names := make([]string, len(weapons))
	for i, w := range weapons {
		names[i] = w.String()
	}
	return cmp.Or(strings.Join(names, ","), "none")
}
