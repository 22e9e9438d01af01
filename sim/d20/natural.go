package d20

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// maxListed is the most attacks that Natural or FullAttack can come to.
const maxListed = 32

// A Natural is a natural weapon, such as a bite or a pair of claws. It makes no
// further attacks for a high base attack bonus.
type Natural struct {
	Name   string // for the log
	Count  int    // how many attacks it makes; 0 means 1
	Weapon Weapon // its dice without Strength, and its critical hit
}

// Multiattack is the feat that lowers the penalty of secondary natural attacks.
type Multiattack int

// The feats, with which a secondary attack is at -5, at -2 and at no penalty.
const (
	NoMultiattack Multiattack = iota
	WithMultiattack
	ImprovedMultiattack
)

var (
	multiattackNames = []string{"off", "on", "improved"}
	secondaryPenalty = []int{NoMultiattack: 5, WithMultiattack: 2, ImprovedMultiattack: 0}
)

// GoString returns the value as it is written in Go.
func (m Multiattack) GoString() string {
	return "d20." + []string{"NoMultiattack", "WithMultiattack", "ImprovedMultiattack"}[m]
}

// A listedAttack is one that no routine chooses: a natural or a printed attack.
type listedAttack struct {
	Attack
	name string
}

// listNaturals adds the natural attacks. The first weapon listed is primary,
// unless a manufactured weapon is.
func (c *combatant) listNaturals() {
	for i, n := range c.Natural {
		penalty, strength := 0, c.Str
		switch {
		case i > 0 || len(c.weapons) > 0:
			penalty, strength = secondaryPenalty[c.Multiattack], c.Str/2
		case len(c.Natural) == 1 && n.Count <= 1:
			strength = c.Str * 3 / 2
		}
		if c.Str < 0 {
			strength = c.Str
		}
		a := Attack{Slot: c.bab, Weapon: len(c.blows), Penalty: penalty, Bonus: c.bab + c.Str + c.Hit + sizeToHit[c.size] - penalty}
		c.blows = append(c.blows, c.blow(n.Weapon, strength))
		for range max(1, n.Count) {
			c.listed = append(c.listed, listedAttack{a, cmp.Or(n.Name, n.Weapon.String())})
		}
	}
}

func (f *Fighter) checkNaturals() error {
	attacks := 0
	for _, n := range f.Natural {
		if err := checkEntry(n.Count, n.Weapon); err != nil {
			return keys.Refuse("natural", "natural has a wrong entry: %w", err)
		}
		attacks += max(1, n.Count)
	}
	hasSecondary := len(f.Natural) > 1 || len(f.Natural) == 1 && len(f.wielded()) > 0
	switch {
	case attacks > maxListed:
		return keys.Refuse("natural", "natural comes to %d attacks: the limit is %d", attacks, maxListed)
	case f.Multiattack != NoMultiattack && !hasSecondary && len(f.FullAttack) == 0:
		return keys.Refuse("multiattack", "multiattack does nothing without a secondary natural attack: add one to natural, or drop it")
	}
	return nil
}

func checkEntry(count int, w Weapon) error {
	switch {
	case count < 0 || count > maxListed:
		return fmt.Errorf("give a number of attacks from 1 to %d", maxListed)
	case w.kind != heldWeapon || w.Damage.IsZero() || w.Size != 0 || w.TwoHanded:
		return errors.New("give dice, and at most a threat and a multiplier, as in 1d8/19/x3")
	}
	return nil
}

var (
	entrySeparator = regexp.MustCompile(`(?i)\s*,\s*(?:and\s+)?|\s+and\s+`)
	// A count, a name, and then the dice, in brackets or not.
	naturalEntry = regexp.MustCompile(`^(?:(\d+)\s+)?(\pL[\pL' -]*?)(?:\s*\((.*)\)|\s+((?:\d|[dD][\d%]).*))$`)
	printedBonus = regexp.MustCompile(`(?:^|[\s\pL])[+-]\d+[\pL\s/+\d-]*\(`)
)

// splitEntries cuts a list of attacks at each comma or "and" outside brackets.
func splitEntries(text string) (entries []string) {
	from := 0
	for _, at := range entrySeparator.FindAllStringIndex(text, -1) {
		if before := text[:at[0]]; strings.Count(before, "(") == strings.Count(before, ")") {
			entries, from = append(entries, strings.TrimSpace(text[from:at[0]])), at[1]
		}
	}
	return append(entries, strings.TrimSpace(text[from:]))
}

// parseEntries reads a list of attacks, or "none".
func parseEntries[T any](text string, parse func(string) (T, error)) (list []T, err error) {
	if strings.EqualFold(text, "none") {
		return nil, nil
	}
	entries := splitEntries(text)
	if len(entries) > maxListed {
		return nil, fmt.Errorf("the limit is %d attacks", maxListed)
	}
	for _, entry := range entries {
		one, err := parse(entry)
		if err != nil {
			return nil, err
		}
		list = append(list, one)
	}
	return list, nil
}

func showEntries[T fmt.Stringer](list []T) string {
	entries := make([]string, len(list))
	for i, entry := range list {
		entries[i] = entry.String()
	}
	return cmp.Or(strings.Join(entries, " and "), "none")
}

func parseNaturals(text string) ([]Natural, error) { return parseEntries(text, parseNatural) }

func parseNatural(text string) (n Natural, err error) {
	if printedBonus.MatchString(text) {
		return n, errors.New("this has its attack bonus worked out: give the line to full-attack instead")
	}
	count, figures := "", text
	if m := naturalEntry.FindStringSubmatch(text); m != nil {
		count, n.Name, figures = m[1], strings.TrimSpace(m[2]), m[3]+m[4]
	} else if !strings.ContainsAny(text, "0123456789") || strings.Contains(text, " ") {
		return n, errors.New(`give each weapon a name and dice, as in "2 claws 1d6 and bite 1d8"`)
	}
	n.Count, n.Weapon, err = parseFigures(count, figures)
	return n, err
}

// parseFigures reads an entry's number of attacks, which may be empty, and its damage.
func parseFigures(count, figures string) (n int, w Weapon, err error) {
	if _, effect, ok := strings.Cut(strings.ToLower(figures), " plus "); ok {
		return 0, w, fmt.Errorf("take out %q, and give it with on-hit, or with extra if it is dice on every hit", "plus "+effect)
	}
	if w, err = parseWeapon(figures); err != nil {
		return 0, w, err
	}
	if count != "" && count != "1" {
		if n, err = strconv.Atoi(count); err != nil || n == 0 {
			n = -1
		}
	}
	return n, w, checkEntry(n, w)
}

// String returns the weapon as it is typed, such as "2 claws (1d6)".
func (n Natural) String() string {
	if n.Name == "" && n.Count <= 1 && !strings.Contains(n.Weapon.String(), " ") {
		return n.Weapon.String()
	}
	return fmt.Sprintf("%s (%v)", counted(n.Count, n.Name), n.Weapon)
}

// GoString returns the weapon as it is written in Go.
func (n Natural) GoString() string {
	return fmt.Sprintf("d20.Natural{Name: %q, Count: %d, Weapon: %#v}", n.Name, n.Count, n.Weapon)
}

func counted(count int, name string) string {
	if count > 1 {
		return strconv.Itoa(count) + " " + cmp.Or(name, "attacks")
	}
	return cmp.Or(name, "attack")
}

var endsInModifier = regexp.MustCompile(`[+-]\d+$`)

// naturalWarnings points out dice that seem to have Strength in them already.
func naturalWarnings(text string) (warnings []string) {
	naturals, _ := parseNaturals(text)
	for _, n := range naturals {
		if endsInModifier.MatchString(n.Weapon.Damage.String()) {
			warnings = append(warnings, fmt.Sprintf("str is added to %v: for a stat block's final figures, use full-attack", n.Weapon.Damage))
		}
		warnings = append(warnings, weaponWarnings(n.Weapon.String())...)
	}
	return warnings
}
