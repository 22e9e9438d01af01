package statline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

var (
	// These are more than a roll to hit and its damage.
	unusual = lazy(`(?i)magic missile|\b(every|alternate|other|double|triple|twice|thrice|times|daily|day|turn|first|only|if|when|per|` +
		`aura|cloud|spray|swarm|engulf|entangle|grab|beam|ray|lightning|fireball|flame|acid|heat|wail|screech)s?\b`)
	shoots = lazy(`(?i)\b((cross|long|short)?bow|sling|arrow)s?\b`)
	slows  = lazy(`(?i)\b((two|2)[ -]?handed|battle[ -]?axe|pole[ -]?arm|halberd)`)
)

// A blow is one attack roll of the monster's round.
type blow struct {
	of             *attack
	dice           string
	onHit, ongoing string
}

// attacks reads the Attacks and Damage fields into r.blows.
func (r *reader) attacks() error {
	attackText, damageText := r.printed[attacks], r.printed[damage]
	if nothing().MatchString(damageText) && ownDice().MatchString(attackText) {
		damageText = ""
	}
	switch both := tidy(attackText + ", " + damageText); {
	case r.given("weapon"):
		if threat().MatchString(both) {
			r.omit("as weapon is given, any ability in %s needs a key of its own, such as on-hit=poison", cite(both))
		}
		return nil
	case both == "":
		r.warn("the stat line gives no damage, so weapon is %s", plainDamage)
		return nil
	}
	list, harms, ok := r.pairUp(attackText, damageText)
	if !ok {
		return r.refuseAttacks("cannot tell which attack deals what from %s")
	}
	choice := 0
	if i := slices.IndexFunc(list, r.hurts); i >= 0 && !slices.ContainsFunc(filter(list, isUsual), r.hurts) {
		choice = list[i].choice
	}
	routine := filter(list, func(a *attack) bool { return a.choice == choice && a.count > 0 })
	for _, a := range routine {
		switch {
		case slices.ContainsFunc(a.deals, func(h *harm) bool { return h.unclear }):
			return r.refuseAttacks("the damage is not plain dice in %s")
		case a.varies && r.hurts(a):
			return r.refuseAttacks("the number of attacks in a round varies in %s")
		}
	}
	for _, a := range routine {
		r.attack(a, routine)
	}
	for i, a := range list[min(1, len(list)):] {
		if isUsual(a) && !a.rider && choice == 0 && !isUsual(list[i]) && list[i].isBlow() && !list[i].grouped {
			r.warn("%s is taken to be made each round, and not only with %s", cite(a.text), cite(list[i].text))
		}
	}
	r.alternatives(list, choice)
	r.spareHarms(harms)
	if len(r.blows) == 0 {
		r.warn("no attack deals damage, so weapon is none")
		r.set("weapon", "none")
	}
	return nil
}

func (r *reader) refuseAttacks(cause string) error {
	var printed []string
	if text := r.printed[attacks]; text != "" {
		printed = append(printed, "attacks "+cite(text))
	}
	if text := r.printed[damage]; text != "" {
		printed = append(printed, "damage "+cite(text))
	}
	return keys.Refuse("weapon", cause+": add the attacks of a round, as in weapon=1d4/1d4/1d8", phrase.And(printed))
}

// pairUp returns the attacks, each with its damage, and all the damage that is printed.
func (r *reader) pairUp(attackText, damageText string) (list []*attack, harms []*harm, ok bool) {
	list = cutAttacks(attackText)
	if countOf(list) > maxAttacks {
		return nil, nil, false
	}
	for _, a := range list {
		if a.rider {
			r.riders = append(r.riders, a.noun())
		} else if !threat().MatchString(a.name) {
			r.named, r.nouns = append(r.named, stems(a.name)...), append(r.nouns, a.noun())
		}
	}
	if damageText == "" {
		harms, ok = r.shareInline(list)
		r.assumeDamage(list)
		return list, harms, ok
	}
	harms = r.harms(damageText)
	if len(list) > 0 {
		return list, harms, r.shareListed(list, harms)
	}
	choice := 0
	for _, h := range filter(harms, func(h *harm) bool { return h.dice != "" || h.joint != "," }) {
		if isOr(h.joint) {
			choice++
		}
		a := &attack{text: h.text, count: 1, counted: true, choice: choice}
		a.name = cmp.Or(apart().FindString(h.label), a.name)
		a.deal(h)
		list = append(list, a)
	}
	return list, harms, !halved().MatchString(damageText)
}

// assumeDamage gives plain blows a weapon's damage, if none is printed at all.
func (r *reader) assumeDamage(list []*attack) {
	if slices.ContainsFunc(list, r.hurts) {
		return
	}
	for _, a := range list {
		armed := a.name != "" && only(a.name, fillers, arms)
		plain := only(a.inside, fillers, limbs, arms) && !threat().MatchString(a.name) && (a.counted || a.isBlow())
		if a.deals == nil && isUsual(a) && a.count > 0 && (armed || plain) {
			a.deal(&harm{dice: plainDamage})
			r.warn("the stat line gives no damage for attacks %s, so it is %s: add weapon=... to change it", cite(a.text), plainDamage)
		}
	}
}

// hurts reports whether an attack is a roll to hit that deals damage or has an effect.
func (r *reader) hurts(a *attack) bool {
	if a.rider || a.count == 0 || isBreath(a) {
		return false
	}
	touches := a.name == "" || a.isBlow()
	return touches && r.effect(a.inside) != "" || slices.ContainsFunc(a.deals, func(h *harm) bool {
		return h.dice != "" || h.unclear || touches && r.effect(h.label) != ""
	})
}

// attack adds the blows of one of the routine's attacks.
func (r *reader) attack(a *attack, routine []*attack) {
	switch {
	case r.breath(a), r.hug(a, routine), nothing().MatchString(a.text):
		return
	case a.rider && a.deals == nil && len(r.blows) > 0:
		r.rider(a)
		return
	case !r.hurts(a):
		r.leaveOut(a.whole())
		return
	}
	deals := a.deals
	if deals == nil {
		deals = slices.Repeat([]*harm{{}}, a.count)
	}
	for _, h := range deals {
		b := &blow{of: a, dice: h.dice}
		r.blows = append(r.blows, b)
		if h.byWeapon {
			r.warn("damage %s is taken as %s: add weapon=... to change it", cite(h.text), h.dice)
		}
		if h.dice == "" {
			b.dice = "1"
			r.warn("%s has no damage but its effect, so it deals 1, the least that a hit can", cite(a.text))
		}
		if a.isBlow() && slices.ContainsFunc(stems(h.label), func(w string) bool { return among(w, limbs) }) && labelled(a, []*harm{h}) == nil {
			r.warn("damage %s is taken for that of %s", cite(h.text), cite(a.text))
		}
		label := h.label
		if h.dice != "" && perRound().MatchString(label) {
			label = h.dice + " " + label
		}
		if r.checkArms(label); strings.EqualFold(label, a.name) && r.effect(label) == "" {
			label = ""
		}
		for _, term := range append([]string{label}, h.terms...) {
			r.term([]*blow{b}, term, h.text)
		}
		if h.joint == "/" && h.dice != "" && b.onHit != "" && r.blows[0].onHit == "" {
			r.assume("on-hit", "the effect in %s is taken to follow only that attack: add on-hit=%s if it follows all", cite(h.text), b.onHit)
		}
		r.term([]*blow{b}, a.after, a.text)
		if hasDice(a.inside) {
			r.warn("the damage in %s is not used: it comes from the damage field", cite(a.text))
		} else {
			r.term([]*blow{b}, a.inside, a.text)
		}
	}
	if r.blows[len(r.blows)-1].ongoing == "" || !only(a.name, grips) {
		r.checkName(a)
	}
}

// whole returns an attack as printed, with any damage from another field.
func (a *attack) whole() string {
	if len(a.deals) == 0 || nothing().MatchString(a.deals[0].text) || strings.Contains(strings.ToLower(a.text), strings.ToLower(a.deals[0].text)) {
		return a.text
	}
	if strings.Contains(a.deals[0].text, a.text) {
		return a.deals[0].text
	}
	return a.text + ": " + a.deals[0].text
}

// rider reads what follows from the attack before it, unless that attack's damage says it too.
func (r *reader) rider(a *attack) {
	last := r.blows[len(r.blows)-1]
	for _, h := range last.of.deals {
		if slices.Contains(stems(h.text), a.noun()) {
			return
		}
	}
	if _, read := r.used[a.noun()]; read && a.noun() == "hug" {
		return
	}
	if last.ongoing == "" || !only(a.name, grips) {
		r.term(filter(r.blows, func(b *blow) bool { return b.of == last.of }), a.text, last.of.text+" + "+a.text)
	}
}

var signed = lazy(`(^|\s)[+-]\d{1,2}\b`)

func (r *reader) checkName(a *attack) {
	r.checkArms(a.name)
	if bonus := signed().FindString(a.name); bonus != "" && !r.given("hit", "thac0") {
		r.omit("the %s in %s is not added to the roll to hit: if THAC0 does not count it, add hit=%[1]s", strings.TrimSpace(bonus), cite(a.name))
	}
	if name := signed().ReplaceAllString(a.name, ""); hasDigit(withoutSpans(name)) || threat().MatchString(a.name) || unusual().MatchString(a.name) {
		r.omit("%s is read as a plain attack, with a roll to hit and its damage, and no more", cite(a.name))
	}
	if !a.counted && strings.HasSuffix(a.name, "s") && among(a.noun(), limbs) {
		r.warn("%s is read as one attack: add weapon=... if there are more", cite(a.name))
	}
}

// checkArms warns of a weapon that is more than its dice.
func (r *reader) checkArms(name string) {
	if weapon := shoots().FindString(name); weapon != "" {
		r.assume("missile", "%s is read as a melee attack: add missile if it shoots", cite(weapon))
	}
	if weapon := slows().FindString(name); weapon != "" {
		r.assume("slow", "%s is not made slow: add slow if it acts last", cite(weapon))
	}
}

// alternatives names the attacks that are not made. Another plain blow is only a
// choice that we made, but anything else is an ability.
func (r *reader) alternatives(list []*attack, chosen int) {
	for rest := filter(list, func(a *attack) bool { return a.choice != chosen && a.count > 0 && !r.breath(a) }); len(rest) > 0; {
		choice, plain := rest[0].choice, true
		var texts []string
		for _, a := range filter(rest, func(a *attack) bool { return a.choice == choice }) {
			texts = append(texts, a.whole())
			plain = plain && a.isBlow() && !threat().MatchString(a.whole()) &&
				!slices.ContainsFunc(a.deals, func(h *harm) bool { return len(h.terms) > 0 || !only(h.label, fillers, limbs, arms, r.named) })
		}
		rest = filter(rest, func(a *attack) bool { return a.choice != choice })
		if text := cite(strings.Join(texts, ", ")); plain {
			r.warn("the alternative %s is not used", text)
		} else {
			r.omit("the alternative %s is not modelled", text)
		}
	}
}

// spareHarms reads damage that no attack has, such as "all plus paralysis".
func (r *reader) spareHarms(harms []*harm) {
	for i, h := range harms {
		switch {
		case h.taken, nothing().MatchString(h.text), h.byWeapon && h.other:
		case h.other:
			r.omit("the alternative %s is not modelled", cite(h.text))
		case h.dice != "":
			r.omit("damage %s is not used, as no attack is known to deal it", cite(h.text))
		case each().MatchString(h.text):
			r.term(r.blows, h.text, h.text)
		default:
			follows := func(b *blow) bool { return i > 0 && slices.Contains(b.of.deals, harms[i-1]) }
			r.term(filter(r.blows, follows), h.text, h.text)
		}
	}
}

// setBlows sets the keys that have an entry for each attack.
func (r *reader) setBlows() {
	r.setEach("weapon", func(b *blow) string { return b.dice })
	r.setEach("on-hit", func(b *blow) string { return b.onHit })
	r.setEach("ongoing", func(b *blow) string { return b.ongoing })
}

func (r *reader) setEach(key string, entry func(*blow) string) {
	entries := make([]string, len(r.blows))
	for i, b := range r.blows {
		entries[i] = cmp.Or(entry(b), "none")
	}
	if alike := slices.Compact(slices.Clone(entries)); len(alike) == 1 && key != "weapon" {
		entries = alike
	}
	if text := strings.Join(entries, "/"); text != "" && text != "none" {
		r.set(key, text)
	}
}
