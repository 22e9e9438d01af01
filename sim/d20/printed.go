package d20

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// A Printed is one entry of a stat block's Full Attack line, whose figures are
// final: "2 claws +9 (1d6+6)", or "greataxe +9/+4 (3d6+6/x3)".
type Printed struct {
	Name    string // for the log
	Count   int    // how often its attacks are made; 0 means 1
	Bonuses []int  // one for each attack
	Weapon  Weapon // its damage with Strength, and its critical hit
}

// listPrinted adds the attacks of FullAttack.
func (c *combatant) listPrinted() {
	for _, p := range c.FullAttack {
		for range max(1, p.Count) {
			for _, bonus := range p.Bonuses {
				c.listed = append(c.listed, listedAttack{Attack{Weapon: len(c.blows), Bonus: bonus + c.Hit}, cmp.Or(p.Name, p.Weapon.String())})
			}
		}
		c.blows = append(c.blows, c.blow(p.Weapon, 0))
	}
}

func (f *Fighter) checkPrinted() error {
	if len(f.FullAttack) == 0 {
		return nil
	}
	attacks := 0
	for _, p := range f.FullAttack {
		if err := checkEntry(p.Count, p.Weapon); err != nil {
			return keys.Refuse("full-attack", "full-attack has a wrong entry: %w", err)
		}
		if len(p.Bonuses) == 0 || slices.Min(p.Bonuses) < -maxModifier || slices.Max(p.Bonuses) > maxModifier {
			return keys.Refuse("full-attack", "each entry of full-attack needs an attack bonus, from %d to +%d", -maxModifier, maxModifier)
		}
		attacks += max(1, p.Count) * len(p.Bonuses)
	}
	if attacks > maxListed {
		return keys.Refuse("full-attack", "full-attack comes to %d attacks: the limit is %d", attacks, maxListed)
	}
	for _, other := range []struct {
		key   string
		given bool
	}{
		{"offhand", len(f.OffHand) > 0}, {"weapon", len(f.wielded()) > 0}, {"natural", len(f.Natural) > 0},
		{"multiattack", f.Multiattack != NoMultiattack}, {"str", f.Str != 0}, {"size", cmp.Or(f.Size, Medium) != Medium}, {"style", f.Style != 0},
	} {
		if other.given {
			return keys.Refuse(other.key, "%s cannot go with full-attack, whose figures are final: drop one of them", other.key)
		}
	}
	return nil
}

var (
	// A count, a name that may have an enhancement, the bonuses, a manner, and the damage.
	printedEntry = regexp.MustCompile(`(?i)^(?:(\d+)\s+)?((?:\+\d\s+)?\pL[\pL' -]*?)\s*([+-]\d+(?:\s*/\s*[+-]\d+)*)\s*(?:melee|ranged)?\s*\((.*?)\*?\)$`)
	alternative  = regexp.MustCompile(`(?i)\bor\b`)
	touch        = regexp.MustCompile(`(?i)\d\s+(?:melee\s+|ranged\s+)?touch\b`)
)

func parseFullAttack(text string) ([]Printed, error) {
	switch {
	case alternative.MatchString(text):
		return nil, errors.New(`the line offers a choice: keep what is on one side of "or"`)
	case touch.MatchString(text):
		return nil, errors.New("touch attacks are not modelled, since they are against another armour class")
	}
	return parseEntries(text, parsePrinted)
}

func parsePrinted(text string) (p Printed, err error) {
	m := printedEntry.FindStringSubmatch(text)
	if m == nil {
		return p, errors.New(`give each entry a name, a bonus and damage, as in "2 claws +9 (1d6+6) and bite +4 (1d6+3)"`)
	}
	p.Name = strings.TrimSpace(m[2])
	for entry := range strings.SplitSeq(m[3], "/") {
		bonus, err := strconv.Atoi(strings.TrimSpace(entry))
		if err != nil {
			return p, fmt.Errorf("give an attack bonus from %d to +%d", -maxModifier, maxModifier)
		}
		p.Bonuses = append(p.Bonuses, bonus)
	}
	p.Count, p.Weapon, err = parseFigures(m[1], m[4])
	return p, err
}

// String returns the entry as it is typed.
func (p Printed) String() string {
	bonuses := make([]string, len(p.Bonuses))
	for i, bonus := range p.Bonuses {
		bonuses[i] = fmt.Sprintf("%+d", bonus)
	}
	return fmt.Sprintf("%s %s (%v)", counted(p.Count, p.Name), strings.Join(bonuses, "/"), p.Weapon)
}

// GoString returns the entry as it is written in Go.
func (p Printed) GoString() string {
	return fmt.Sprintf("d20.Printed{Name: %q, Count: %d, Bonuses: %#v, Weapon: %#v}", p.Name, p.Count, p.Bonuses, p.Weapon)
}
