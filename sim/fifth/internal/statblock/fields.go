package statblock

import (
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

var (
	sizeAndType = lazy(`(?i)\b(?:tiny|small|medium|large|huge|gargantuan)(?: or \w+)? ` +
		`(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead)(?:,| \(| of | or )`)
	several = lazy(`^(\d+) ?x? \pL|\pL (?:x ?(\d+)|\((\d+)\))$`)

	printedHP   = lazy(`^(\d{1,3}(?:,\d{3})+|\d+)(?: ?\(([^()]*)\))?\.?$`)
	printedAC   = lazy(`^(\d+)(?: ?\(([^()]*)\))?(?:,? (\d+ (?:while|with|when) .*))?\.?$`)
	otherAC     = lazy(`(?:^|[^+\d])\d`)
	printedInit = lazy(`^([+-] ?\d+|0)(?: ?\(\d+\))?\.?$`)
	// Text from a PDF has a space after a small capital.
	abilityTable = lazy(`(?i)(?:\b(?:ability|score|mod|save) )*\bs ?tr(?:ength)?\b.*`)
	abilityName  = lazy(`\b(s ?tr|d ?ex|c ?on|i ?nt|w ?is|c ?ha)`)
	figure       = lazy(`(?:[+-] ?)?\d+`)
	printedSave  = lazy(`(?i)\b(str|dex|con|int|wis|cha)[a-z]*\.? ?([+-] ?\d+)`)

	letters    = lazy(`[\pL']+`)
	nonmagical = lazy(`(?:damage )?(?:from|that is) non-?magic(?:al)?(?: weapons| attacks)?(?: (?:that aren't|that are not|not made with) (silver|adamantine)(?:ed)?(?: weapons)?)?\.?$`)
)

var (
	abilityNames = []string{"str", "dex", "con", "int", "wis", "cha"}
	weaponKinds  = []string{"bludgeoning", "piercing", "slashing"}
	otherKinds   = strings.Fields("acid cold fire force lightning necrotic poison psychic radiant thunder paralyzed petrified prone")
	// No key inflicts these conditions.
	idleWords = strings.Fields("and damage none blinded charmed deafened exhaustion frightened grappled incapacitated invisible poisoned restrained stunned unconscious")
)

const dexterity = 1

func (r *reader) readName() {
	name, _, _ := strings.Cut(r.title, "\n")
	if at := sizeAndType().FindStringIndex(name); at != nil {
		name = name[:at[0]]
	}
	name = strings.Trim(name, " ,;:.-(")
	if m := several().FindStringSubmatch(name); m != nil && !r.given("count") {
		r.warn("the stat block is read as one combatant: add count=%.9s for all of them", m[1]+m[2]+m[3])
	}
	if name != "" {
		r.set("name", phrase.Shorten(name, keys.MaxName-1))
	}
}

// unreadable refuses a field, and names the key that stands in for it.
func (r *reader) unreadable(l label, what, key string) error {
	if r.fields[l] == "" {
		return keys.Refuse(key, "the stat block has no %s: paste all of it, with no | or = outside a table, or add %s=N", what, key)
	}
	return keys.Refuse(key, "%s %s is not one number: add %s=N", what, cite(r.fields[l]), key)
}

// figureOf returns a field without the ability scores, which have no label of
// their own and so end the field before them.
func (r *reader) figureOf(l label) string {
	return strings.Trim(abilityTable().ReplaceAllString(r.fields[l], ""), " ,;")
}

func (r *reader) hitPoints() error {
	m := printedHP().FindStringSubmatch(r.figureOf(hitPoints))
	switch {
	case r.given("hp"):
		return nil
	case m == nil:
		return r.unreadable(hitPoints, "Hit Points", "hp")
	}
	if rolled, err := dice.Parse(m[2]); m[2] != "" && (err != nil || !isMean(number(m[1]), rolled)) {
		r.warn("hp=%d is as printed, though it is not the mean of %s", number(m[1]), cite(m[2]))
	}
	r.set("hp", strconv.Itoa(number(m[1])))
	return nil
}

// isMean reports whether a printed figure is the mean of dice, rounded either way.
func isMean(printed int, e dice.Expr) bool {
	off := max(1, e.Mean()) - float64(printed)
	return -0.75 < off && off < 0.75
}

func (r *reader) armorClass() error {
	m := printedAC().FindStringSubmatch(r.figureOf(armorClass))
	switch {
	case r.given("ac"):
		return nil
	case m == nil:
		return r.unreadable(armorClass, "Armor Class", "ac")
	}
	for _, other := range m[2:] {
		if otherAC().MatchString(other) {
			r.omit("armour class %s", cite(other))
		}
	}
	r.set("ac", m[1])
	return nil
}

// abilities reads initiative and the six saves.
func (r *reader) abilities() error {
	var table string
	for l := armorClass; l <= aside && table == ""; l++ {
		if l != savingThrows {
			table = abilityTable().FindString(r.fields[l])
		}
	}
	modifiers, saves := readScores(table)
	readable := saves != nil
	if !readable {
		modifiers, saves = make([]int, len(abilityNames)), make([]int, len(abilityNames))
	}
	switch {
	case readable, r.given("save"):
	case table != "":
		return keys.Refuse("save", "%s is not six ability scores with their modifiers: correct it, or add save=N/N/N/N/N/N", cite(table))
	default:
		r.warn("the stat block has no ability scores, so a save that it does not print is +0")
	}

	printed := r.fields[savingThrows]
	for _, m := range printedSave().FindAllStringSubmatch(printed, -1) {
		saves[slices.Index(abilityNames, strings.ToLower(strings.ToUpper(m[1])))] = number(m[2])
	}
	if rest := strings.Trim(printedSave().ReplaceAllString(printed, ""), " ,;.-"); rest != "" && !r.given("save") {
		return keys.Refuse("save", "Saving Throws %s is not a list such as Dex +5, Con +3: add save=N/N/N/N/N/N", cite(printed))
	}
	texts := make([]string, len(saves))
	for i, save := range saves {
		texts[i] = strconv.Itoa(save)
	}
	r.set("save", each(texts))

	bonus := modifiers[dexterity]
	switch m := printedInit().FindStringSubmatch(r.figureOf(initiative)); {
	case r.given("init"):
	case m != nil:
		bonus = number(m[1])
	case r.fields[initiative] != "":
		return keys.Refuse("init", "Initiative %s is not a modifier with its sign: add init=N", cite(r.fields[initiative]))
	case !readable:
		r.warn("with no initiative or Dexterity to read, init is 0")
	}
	r.set("init", strconv.Itoa(bonus))
	return nil
}

// readScores reads the figures of a table of abilities: scores, then perhaps
// modifiers, then perhaps saves, either ability by ability or row by row. It
// returns nil unless each ability is named once, and each modifier is that of its score.
func readScores(table string) (modifiers, saves []int) {
	const abilities = 6
	// A table in columns may be copied as Str, Int, Dex, Wis, Con, Cha.
	order := abilityName().FindAllString(strings.ToLower(table), -1)
	for i := range order {
		order[i] = strings.ReplaceAll(order[i], " ", "")
	}
	figures := figure().FindAllString(table, -1)
	rows := len(figures) / abilities
	if rows < 1 || rows > 3 || len(figures)%abilities != 0 || len(order) != abilities {
		return nil, nil
	}
	for _, step := range []struct{ ability, row int }{{rows, 1}, {1, abilities}} {
		modifiers, saves = nil, nil
		for i, name := range abilityNames {
			place := slices.Index(order, name)
			if place < 0 {
				return nil, nil
			}
			at := func(row int) string { return figures[place*step.ability+row*step.row] }
			modifier := number(at(0))/2 - 5
			if strings.ContainsAny(at(0), "+-") || rows > 1 && number(at(1)) != modifier {
				break
			}
			modifiers, saves = append(modifiers, modifier), append(saves, modifier)
			if rows == 3 {
				saves[i] = number(at(2))
			}
		}
		if len(saves) == abilities {
			return modifiers, saves
		}
	}
	return nil, nil
}

// defences reads what protects against ordinary weapons, and names the rest.
func (r *reader) defences() {
	switch all, unless := r.defence(resistances, "resistance"); {
	case !all:
	case unless == "":
		r.warn("it resists magic weapons too, but resist gives way to an attacker with magic")
		r.flag("resist")
	default:
		if unless != "magic" {
			r.omit("that %s weapons pass its resistance", unless)
		}
		r.flag("resist")
	}
	switch all, unless := r.defence(immunities, "immunity"); {
	case !all:
	case unless == "silver":
		r.set("needs", "silver")
	default:
		if unless == "" {
			r.warn("it is immune to magic weapons too, but needs gives way to an attacker with magic")
		} else if unless != "magic" {
			r.omit("that %s weapons pass its immunity", unless)
		}
		r.set("needs", "magic")
	}
	r.defence(conditionImmunities, "immunity")
	if all, _ := r.defence(vulnerabilities, "vulnerability"); all {
		r.omit("vulnerability to weapons")
	}
}

// defence reports whether a field covers all three kinds of weapon damage, and
// unless the weapon is of what. It names all else in the field as left out.
func (r *reader) defence(l label, what string) (all bool, unless string) {
	var weapons, others []string
	for part := range strings.SplitSeq(strings.ToLower(r.figureOf(l)), ";") {
		m := nonmagical().FindStringSubmatch(part)
		kinds := slices.DeleteFunc(letters().FindAllString(nonmagical().ReplaceAllString(part, ""), -1),
			func(word string) bool { return slices.Contains(idleWords, word) })
		if slices.ContainsFunc(kinds, func(word string) bool {
			return !slices.Contains(weaponKinds, word) && !slices.Contains(otherKinds, word)
		}) {
			r.omit("%s to %s", what, cite(part))
			continue
		}
		if m != nil {
			if unless = m[1]; unless == "" {
				unless = "magic"
			}
		}
		for _, kind := range kinds {
			if slices.Contains(otherKinds, kind) {
				others = append(others, kind)
			} else if !slices.Contains(weapons, kind) {
				weapons = append(weapons, kind)
			}
		}
	}
	if all = len(weapons) == len(weaponKinds); !all {
		others = append(weapons, others...)
	}
	if len(others) > 0 {
		r.omit("%s to %s", what, phrase.And(others))
	}
	return all, unless
}
