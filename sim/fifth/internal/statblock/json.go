package statblock

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// A monster is a record in the form of the 5e-bits database and its API.
type monster struct {
	Name       string
	ArmorClass []armor `json:"armor_class"`
	HitPoints  *whole  `json:"hit_points"`

	Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma *whole

	Proficiencies []struct {
		Value       whole
		Proficiency reference
	}
	Vulnerabilities []string    `json:"damage_vulnerabilities"`
	Resistances     []string    `json:"damage_resistances"`
	Immunities      []string    `json:"damage_immunities"`
	Conditions      []reference `json:"condition_immunities"`

	Traits       []feature `json:"special_abilities"`
	Actions      []feature
	BonusActions []feature `json:"bonus_actions"`
	Reactions    []feature
	Legendary    []feature `json:"legendary_actions"`
}

// A whole is a whole number, which a data frame or a spreadsheet may have saved as 15.0 or "15".
type whole int

func (w *whole) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseFloat(strings.Trim(string(data), `"`), 64)
	if err != nil || n != float64(int32(n)) {
		return &json.UnmarshalTypeError{Value: cite(strings.Trim(string(data), `"`)), Type: reflect.TypeFor[int]()}
	}
	*w = whole(n)
	return nil
}

type reference struct{ Name string }

type armor struct {
	Value            whole
	Spell, Condition *reference
}

type feature struct {
	Name, Desc string
	Usage      struct {
		Type     string
		Times    whole
		MinValue whole `json:"min_value"`
	}
}

// ReadJSON reads one monster's record. It prints the record as a book would and
// reads that, so that the two forms cannot disagree.
func ReadJSON(record []byte) (*keys.Pasted, error) {
	var m monster
	err := json.Unmarshal(record, &m)
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%s has the wrong kind of value (%s): give monsters in the form of the 5e-bits database", cmp.Or(strings.ToLower(bad.Field), "the record"), bad.Value)
	}
	switch {
	case err != nil:
		return nil, err
	case m.HitPoints == nil || len(m.ArmorClass) == 0:
		return nil, errors.New("it needs hit_points and armor_class: give monsters in the form of the 5e-bits database")
	}
	// The name is kept out of the text, where it could pass for a field or for markup.
	pasted, err := Read(m.String(), nil)
	if pasted == nil && err == nil {
		err = errors.New("its hit_points or armor_class is below 0")
	}
	if err != nil {
		return nil, err
	}
	pasted.Pairs = append(pasted.Pairs, keys.Pair{Key: "name", Value: m.Name})
	return pasted, nil
}

// String returns the monster as a stat block with no name.
func (m monster) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Armor Class %s\nHit Points %d\n", m.armor(), *m.HitPoints)
	for i, score := range []*whole{m.Strength, m.Dexterity, m.Constitution, m.Intelligence, m.Wisdom, m.Charisma} {
		if score != nil {
			fmt.Fprintf(&b, "%s %d ", abilityNames[i], *score)
		}
	}
	b.WriteString("\nSaving Throws")
	for _, p := range m.Proficiencies {
		if ability, ok := strings.CutPrefix(p.Proficiency.Name, "Saving Throw:"); ok {
			fmt.Fprintf(&b, "%s %+d,", ability, p.Value)
		}
	}
	fmt.Fprintf(&b, "\nVulnerabilities %s\nResistances %s\nImmunities %s\nCondition Immunities",
		strings.Join(m.Vulnerabilities, "; "), strings.Join(m.Resistances, "; "), strings.Join(m.Immunities, "; "))
	for _, c := range m.Conditions {
		fmt.Fprintf(&b, " %s,", c.Name)
	}
	for _, s := range []struct {
		heading  string
		features []feature
	}{{"Traits", m.Traits}, {"Actions", m.Actions}, {"Bonus Actions", m.BonusActions}, {"Reactions", m.Reactions}, {"Legendary Actions", m.Legendary}} {
		fmt.Fprintf(&b, "\n%s", s.heading)
		for _, f := range s.features {
			fmt.Fprintf(&b, "\n%s%s. %s.", f.Name, f.note(), strings.TrimRight(f.Desc, ". \n"))
		}
	}
	return b.String()
}

// armor returns the best armour class that needs no spell or condition, and then those that do.
func (m monster) armor() string {
	var usual []whole
	var others []string
	for _, a := range m.ArmorClass {
		switch {
		case a.Spell != nil && len(m.ArmorClass) > 1:
			others = append(others, fmt.Sprintf("%d with %s", a.Value, a.Spell.Name))
		case a.Condition != nil && len(m.ArmorClass) > 1:
			others = append(others, fmt.Sprintf("%d while %s", a.Value, a.Condition.Name))
		default:
			usual = append(usual, a.Value)
		}
	}
	if len(usual) == 0 {
		return strings.Join(others, ", ")
	}
	return fmt.Sprintf("%d (%s)", slices.Max(usual), strings.Join(others, ", "))
}

func (f feature) note() string {
	switch f.Usage.Type {
	case "":
		return ""
	case "recharge on roll":
		return fmt.Sprintf(" (Recharge %d-6)", f.Usage.MinValue)
	case "per day":
		return fmt.Sprintf(" (%d/Day)", f.Usage.Times)
	case "recharge after rest":
		return " (Recharges after a Rest)"
	}
	return " (" + f.Usage.Type + ")"
}
