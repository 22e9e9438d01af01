package statblock

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// noSaveDC is a difficulty class that nobody reaches.
const noSaveDC = 100

// actions reads the attacks of a turn, and a blast.
func (r *reader) actions() error {
	var attacks []*attack
	var multiattacks, others []entry
	for _, e := range r.entries {
		switch {
		case e.section != actions:
		case e.isMultiattack():
			multiattacks = append(multiattacks, e)
		case isAttack().MatchString(e.text) && !limitedUse().MatchString(e.note):
			a, err := readAttack(e)
			if err == nil {
				attacks = append(attacks, a)
			} else if !r.given("weapon") {
				return err
			}
		default:
			others = append(others, e)
		}
	}
	blast := r.blast(others)
	if r.given("weapon") {
		return r.replaceAttacks(attacks)
	}

	first := best(attacks)
	switch {
	case first == nil && blast != nil:
		r.warn("it has no attack that can be read, and only blasts")
		r.set("weapon", "none")
		return nil
	case first == nil:
		return keys.Refuse("weapon", "the stat block has no attack: paste its Actions, with no | or = outside a table, or add weapon=DICE hit=N, or weapon=none")
	case first.worth() <= 0:
		return keys.Refuse("weapon", "a hit by %s deals no damage that can be read: add weapon=DICE, or weapon=none", first.name)
	case len(multiattacks) > 1:
		return keys.Refuse("weapon", "the stat block has Multiattack %d times: keep one, or add weapon=DICE/DICE", len(multiattacks))
	}
	turn := routine{first}
	for _, e := range multiattacks {
		var err error
		if turn, err = r.multiattack(e, attacks); err != nil {
			return err
		}
		r.assumeNote(e)
	}
	for _, a := range attacks {
		if !slices.Contains(turn, a) {
			r.omit("%s (another attack)", a.name)
		}
	}
	if blast != nil && !r.given("blast") && blast.worth() < turn.worth() {
		r.warn("%s is used whenever it can be, though the attacks may deal more to one foe", blast.name)
	}
	return r.setRoutine(turn)
}

// replaceAttacks gives a typed weapon the block's bonus to hit.
func (r *reader) replaceAttacks(attacks []*attack) error {
	switch a := best(attacks); {
	case r.typed("weapon") == "none":
	case r.given("hit"):
		r.warn("weapon replaces all of the block's attacks, and their effects")
	case a == nil:
		return keys.Refuse("hit", "the stat block has no bonus to hit that can be read: add hit=N")
	default:
		r.warn("weapon replaces all of the block's attacks, and their effects; hit is that of %s", a.name)
		r.set("hit", strconv.Itoa(a.bonus))
	}
	return nil
}

func (r *reader) setRoutine(turn routine) error {
	var damages, bonuses, effects []string
	for _, a := range turn {
		damages, bonuses, effects = append(damages, a.damage.String()), append(bonuses, strconv.Itoa(a.bonus)), append(effects, a.effect.String())
	}
	switch alike := !strings.Contains(each(damages)+each(bonuses)+each(effects), "/"); {
	case alike && len(turn) > 1:
		r.set("attacks", strconv.Itoa(len(turn)))
		damages = damages[:1]
	case !alike && r.given("attacks"):
		return keys.Refuse("attacks", "attacks would repeat all of Multiattack, which is %s: write each attack in weapon", strings.Join(damages, "/"))
	}
	r.set("weapon", strings.Join(damages, "/"))
	r.set("hit", each(bonuses))
	if each(effects) != "none" {
		r.set("on-hit", each(effects))
	}
	if !slices.ContainsFunc(turn, func(a *attack) bool { return a.ordinary }) {
		r.warn("its attacks are not those of ordinary weapons, so it has magic")
		r.flag("magic")
	}

	// An effect with a save has the first claim on dc.
	turn = slices.Clone(turn)
	slices.SortStableFunc(turn, func(a, b *attack) int { return cmp.Compare(min(b.effect.dc, 1), min(a.effect.dc, 1)) })
	for _, a := range turn {
		r.describe(a)
	}
	return nil
}

// describe says what is assumed or left out of an attack that is used.
func (r *reader) describe(a *attack) {
	r.assumeNote(a.entry)
	r.checkMeans(a.name, a.damage)
	if !a.melee {
		r.warn("%s is a ranged attack, made here without disadvantage", a.name)
	}
	if a.only != "" {
		r.warn("%s is only for a foe that is helpless or held, but is made against any", a.name)
	}
	switch {
	case a.effect.String() == "none", r.given("on-hit"):
	case a.effect.condition == "prone":
		r.useSave(a.name, a.effect, "strength")
	default:
		r.useSave(a.name, a.effect, "constitution")
	}
	for _, text := range a.omitted {
		r.omit("of %s, %s", a.name, cite(text))
	}
}

func (r *reader) assumeNote(e entry) {
	if e.note != "" {
		r.warn("%s is used whatever %s says", e.name, cite(e.note))
	}
}

func (r *reader) checkMeans(name string, d damage) {
	for _, term := range d.misfits {
		r.warn("%s: in %s the mean is not that of the dice, and the dice are used", name, term)
	}
}

// useSave sets dc if it is not yet set, and says where an effect's save differs
// from the one that is played, which tests the given ability.
func (r *reader) useSave(name string, e effect, ability string) {
	dc := e.dc
	if e.ability == "" {
		dc = noSaveDC
	}
	if r.dc == nil {
		r.dc = &dc
		r.set("dc", strconv.Itoa(dc))
	}
	switch {
	case r.given("dc"):
	case e.ability == "" && *r.dc == dc:
		r.warn("%s allows no save, which is written as dc=%d", name, dc)
	case e.ability == "":
		r.warn("%s allows no save, but is played with one at dc=%d, since a monster has one dc", name, *r.dc)
	case *r.dc != dc:
		r.warn("%s has DC %d, but is played at dc=%d, since a monster has one dc", name, dc, *r.dc)
	}
	if e.ability != "" && e.ability != ability {
		r.warn("%s is saved against with %s, not its printed %s", name, capital(ability), capital(e.ability))
	}
	for _, text := range e.assumed {
		r.warn("%s: %s", name, text)
	}
	r.checkMeans(name, e.damage)
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
