package statblock

import (
	"math"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

const (
	diceText = `\d+d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`
	// damageText has four groups: the printed mean, its dice, dice alone, and the kind.
	damageText = `(?:(\d+)(?: ?\( ?(` + diceText + `) ?\))?|(` + diceText + `)) ((?:[a-z]+(?:,| or|, or)? ){0,5}?)damage`

	// Attacks are compared by their mean damage against this armour class.
	usualAC = 15
)

var (
	attackLine  = lazy(`^` + attackOpening + ` ?([+-] ?\d+)(?: to hit)?(?: ?\(([^()]*)\))?([,.;].*?| (?:reach|range) .*?)\b(?i:hit) ?: ?(.*)$`)
	firstDamage = lazy(`(?i)^` + damageText)
	moreDamage  = lazy(`(?i)^,? (?:plus|and|\+) (?:an (?:extra|additional) )?` + damageText)
	otherDamage = lazy(`(?i)^(?:,? or|,|-or) ` + damageText)
	condition   = lazy(`(?i)^,? (?:if|when|while|against|to|on|unless|at|for|per|each)\b`)
	clauseEnd   = lazy(`, plus |-plus |, and |\. |\.?$`)
	helpless    = lazy(`(?i)prone|grappl|willing|incapacitated|restrained|unconscious`)
	limitedUse  = lazy(`(?i)recharge|/ ?day`)
)

// An attack is an action with an attack roll.
type attack struct {
	entry
	melee    bool
	ordinary bool   // it is no spell, and deals a weapon's kind of damage
	only     string // the state that its target must be in, if any
	bonus    int
	damage   damage
	effect   effect
	omitted  []string
}

// A damage is the sum of printed terms such as "7 (1d8 + 3) piercing damage".
type damage struct {
	terms   []string
	mean    float64
	weapon  bool     // some of it is of a weapon's kind
	misfits []string // the terms whose printed mean is not that of their dice
}

// add adds a match of damageText.
func (d *damage) add(m []string) {
	term := strings.ToLower(strings.ReplaceAll(m[2]+m[3], " ", ""))
	if term == "" {
		term = m[1]
	}
	// Dice that do not parse are refused by their key, if they are used.
	if e, err := dice.Parse(term); err == nil {
		d.mean += e.Mean()
		if m[2] != "" && !isMean(number(m[1]), e) {
			d.misfits = append(d.misfits, m[1]+" ("+m[2]+")")
		}
	}
	d.terms = append(d.terms, term)
	d.weapon = d.weapon || m[4] == "" || slices.ContainsFunc(weaponKinds, func(kind string) bool { return strings.Contains(strings.ToLower(m[4]), kind) })
}

func (d damage) String() string {
	if len(d.terms) == 0 {
		return "0"
	}
	return strings.Join(d.terms, "+")
}

// cutDamage reads the damage at the start of text. It also returns the
// alternatives and conditional terms that it passed, and what follows them.
func cutDamage(text string) (d damage, omitted []string, rest string) {
	m := firstDamage().FindStringSubmatch(text)
	if m == nil {
		return d, nil, text
	}
	d.add(m)
	for rest = text[len(m[0]):]; ; {
		m = moreDamage().FindStringSubmatch(rest)
		switch {
		case m != nil && (!condition().MatchString(rest[len(m[0]):]) || onFailure().MatchString(rest[len(m[0]):])):
			d.add(m)
			rest = rest[len(m[0]):]
		case m != nil, otherDamage().MatchString(rest):
			end := 1 + clauseEnd().FindStringIndex(rest[1:])[0]
			omitted, rest = append(omitted, strings.Trim(rest[:end], " ,-")), rest[end:]
			if after, dashed := strings.CutPrefix(rest, "-"); dashed {
				rest = " " + after
			}
		default:
			return d, omitted, rest
		}
	}
}

func readAttack(e entry) (*attack, error) {
	m := attackLine().FindStringSubmatch(e.text)
	if m == nil {
		return nil, keys.Refuse("weapon", `%s needs a bonus such as +5, and then "Hit:", but has %s: correct it, or add weapon=DICE hit=N`, e.name, cite(e.text))
	}
	reach, kind, bonus, otherBonus, target, hit := m[1], m[2], m[3], m[4], m[5], m[6]
	a := &attack{entry: e, melee: !strings.EqualFold(reach, "ranged"), bonus: number(bonus), only: strings.ToLower(helpless().FindString(target))}
	var rest string
	a.damage, a.omitted, rest = cutDamage(hit)
	if len(a.damage.terms) == 0 && strings.IndexAny(hit, "0123456789(") == 0 || len(a.damage.terms) > 0 && strings.HasPrefix(rest, " plus ") {
		return nil, keys.Refuse("weapon", `the damage of %s is not like "7 (1d8 + 3) piercing damage", but %s: correct it, or add weapon=DICE hit=N`, e.name, cite(hit))
	}
	a.ordinary = a.damage.weapon && !strings.EqualFold(kind, "spell ")
	if otherBonus != "" {
		a.omitted = append(a.omitted, otherBonus)
	}
	if a.effect, rest = cutEffect(rest); rest != "" {
		a.omitted = append(a.omitted, rest)
	}
	return a, nil
}

// worth returns the attack's mean damage.
func (a *attack) worth() float64 {
	chance := float64(min(max(21+a.bonus-usualAC, 1), 19)) / 20
	return chance * (a.damage.mean + a.effect.worth())
}

// A routine is the attacks of one turn.
type routine []*attack

func (r routine) worth() (sum float64) {
	for _, a := range r {
		sum += a.worth()
	}
	return sum
}

// better reports whether a routine is to be taken over another. What counts is,
// in turn, dealing damage at all, serving against any foe, being melee, and the most damage.
func (r routine) better(other routine) bool {
	return len(other) == 0 || slices.Compare(r.rank(), other.rank()) > 0
}

func (r routine) rank() []float64 {
	free, melee := 1.0, 1.0
	for _, a := range r {
		if a.only != "" {
			free = 0
		}
		if !a.melee {
			melee = 0
		}
	}
	return []float64{math.Ceil(min(r.worth(), 1)), free, melee, r.worth()}
}

// best returns the one of the attacks that is to be taken, or nil if there is none.
func best(attacks []*attack) *attack {
	var found *attack
	for _, a := range attacks {
		if found == nil || (routine{a}).better(routine{found}) {
			found = a
		}
	}
	return found
}
