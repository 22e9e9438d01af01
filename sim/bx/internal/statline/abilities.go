package statline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// This file reads abilities into traits. Each pattern must match all of a phrase,
// so that "poison (sleep)" is left out and not taken for a poison that kills.

const lasting = `(?: \(?(?:for )?_+\)?)?` // a duration, once blanked

var effects = []struct {
	name, topic string
	pattern     pattern
	assumed     string
}{
	{
		"poison", "poison", lazy(`^(?i)((save (vs|versus|against) )?(deadly |lethal )?(poison|venom)(ous)?( or die| \(save or die\))?|save or die)$`),
		"is taken to kill, unless the victim saves against death",
	},
	{
		"paralyse", "paraly", lazy(`^(?i)(save (vs|versus|against|or) )?paraly(sis|[sz]ation|[sz]e[sd]?)` + lasting + `$`),
		"is taken to last the whole fight, unless the victim saves",
	},
	{
		"petrify", "petrif", lazy(`^(?i)(save (vs|versus|against|or) )?(petrif(y|ies|ication|action)|turns? to stone)$`),
		"is taken to follow a hit, unless the victim saves",
	},
	{
		"double-drain", "drain", lazy(`^(?i)(double (energy|level) drain|((energy|level) )?drains? \(?(2|two) levels\)?)$`),
		"takes two levels with each hit, with no save",
	},
	{
		"drain", "drain", lazy(`^(?i)(energy|(energy|level) drain|((energy|level) )?drains? \(?(1|one) level\)?)$`),
		"is taken to cost one level with each hit, with no save",
	},
}

var (
	apart   = lazy(`(?i)\b(breath|hug|rend)\b`)
	perDie  = lazy(`(?i)\bper (hd|hit di[c]?e)\b`)
	oneDie  = lazy(`^1d\d+$`)
	dragon  = lazy(`(?i)\bdragon\b`)
	dangles = lazy(`(?i)\b(to|from|against|vs|of|in|on)$`)
	pointer = lazy(`^(?i)(\*+|(possible )?special|(special, )?see (below|text|description|main entry))$`)
)

// bare returns a phrase without the names of attacks at its ends: "poison" for "poison bite".
func (r *reader) bare(text string) string {
	words := strings.Fields(text)
	known := func(w string) bool {
		return !strings.ContainsAny(w, "()[]*") && only(w, fillers, limbs, arms, kinds, r.named)
	}
	for len(words) > 0 && known(words[0]) {
		words = words[1:]
	}
	for len(words) > 0 && known(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return strings.Trim(unwrap(strings.Join(words, " ")), "+& ")
}

// effect returns the on-hit effect that a phrase names, if any.
func (r *reader) effect(text string) string {
	text = r.bare(text)
	for _, e := range effects {
		if text != "" && (e.pattern().MatchString(text) || e.pattern().MatchString(withoutSpans(text))) {
			return e.name
		}
	}
	return ""
}

// term reads a phrase that goes with some blows, and is part of the text in.
func (r *reader) term(blows []*blow, text, in string) {
	switch bare := r.bare(text); {
	case pointer().MatchString(bare):
		r.pointsOn(in)
	case strings.HasPrefix(text, "or "):
		r.warn("the alternative %s is not used", cite(text[len("or "):]))
	case only(bare, fillers, limbs, arms, kinds, r.named), r.inflict(blows, text):
	case hasDigit(bare), strings.HasPrefix(text, "per "), dangles().MatchString(bare): // the words at its ends are part of the sense
		r.leaveOut(text)
	default:
		r.leaveOut(bare)
	}
}

// inflict gives blows the effect that a phrase names, and reports whether it names one.
func (r *reader) inflict(blows []*blow, text string) bool {
	if len(blows) == 0 {
		return false
	}
	figure, rest := cutDice(text)
	if figure != "" && perRound().MatchString(rest) && only(perRound().ReplaceAllString(rest, ""), fillers, limbs, kinds, grips, r.named) {
		for _, b := range blows {
			b.ongoing = figure
		}
		r.use("ongoing", "ongoing")
		r.assume("ongoing", "%s is read as a hold: after a hit it is dealt each round, in place of that attack", cite(text))
		return true
	}
	if figure != "" && (tidy(rest) == "hug" || rest == "" && slices.Equal(r.riders, []string{"hug"})) {
		return r.rend(figure, "hug")
	}
	name, topic, assumed := r.effect(text), "poison", "is taken as further damage, unless the victim saves against death"
	for _, e := range effects {
		if e.name == name {
			topic, assumed = e.topic, e.assumed
		}
	}
	if name == "" && figure != "" && r.effect(rest) == "poison" {
		name = figure
	}
	if name == "" || slices.ContainsFunc(blows, func(b *blow) bool { return b.onHit != "" && b.onHit != name }) {
		return false
	}
	for _, b := range blows {
		b.onHit = name
	}
	if _, said := r.used[topic]; !said {
		r.assume("on-hit", "%s %s", cite(r.bare(text)), assumed)
	}
	r.use(topic, "on-hit="+name)
	return true
}

// use notes that an ability is modelled. Its topic is a word by which prose names it.
func (r *reader) use(topic, keys string) { r.used[topic] = keys }

func isBreath(a *attack) bool { return slices.Contains(stems(a.name), "breath") }

// breath reads an attack as a blast, if it is a breath whose damage is known.
func (r *reader) breath(a *attack) bool {
	if _, second := r.used["breath"]; second || !isBreath(a) {
		return false
	}
	h := &harm{}
	if len(a.deals) > 0 {
		h = a.deals[0]
	}
	figure, label := h.dice, perDie().ReplaceAllString(h.label, "")
	if label != h.label {
		hd, known := r.wholeDice()
		if !known || hd == 0 || !oneDie().MatchString(figure) {
			return false
		}
		figure = fmt.Sprint(hd, figure[1:])
	}
	switch {
	case h.unclear:
		return false
	case figure != "":
		r.set("blast", figure)
		r.assume("blasts", "breath is taken to be used once, at the start, on 2 foes who save for half: add blasts=N and area=N to change it")
	case !r.fantasy && dragon().MatchString(r.name+" "+r.value("name")) && only(a.inside+" "+h.text, []string{"breath"}):
		r.set("blast", "hp")
		r.set("blasts", "3")
		r.assume("blast", "breath is taken to be a dragon's: its own hit points, in each of the first 3 rounds, on 2 foes who save for half")
	default:
		return false
	}
	r.use("breath", "blast="+cmp.Or(figure, "hp"))
	for _, term := range append([]string{label, a.inside}, h.terms...) {
		if !only(term, fillers, kinds, r.named, stems(a.name)) {
			r.leaveOut(r.bare(apart().ReplaceAllString(term, "")))
		}
	}
	return true
}

// hug reads an attack as a rend, if it is a hug with damage, and the routine opens with a pair.
func (r *reader) hug(a *attack, routine []*attack) bool {
	if a.noun() != "hug" && a.noun() != "rend" || len(a.deals) != 1 || a.deals[0].dice == "" || len(a.deals[0].terms) > 0 {
		return false
	}
	if a != routine[0] && r.rend(a.deals[0].dice, a.noun()) {
		return true
	}
	r.leaveOut(a.whole())
	return true
}

// rend moves a pair of like blows to the front, where the trait looks for them.
func (r *reader) rend(figure, topic string) bool {
	i := slices.IndexFunc(r.blows, func(b *blow) bool { return b.of.count == 2 })
	if _, second := r.used[topic]; second || i < 0 || i+2 > len(r.blows) || r.has("rend") {
		return false
	}
	r.blows = slices.Concat(r.blows[i:i+2], r.blows[:i], r.blows[i+2:])
	r.set("rend", figure)
	r.use(topic, "rend="+figure)
	r.assume("rend", "the %s is taken to follow when %s both hit one foe", topic, cite(r.blows[0].of.text))
	return true
}

const (
	title   = `^(?i)\W*(?:[\pL ]+: )?` // as in "Regeneration: Regains 3hp a round"
	enchant = `(silver(?:ed)?|magic(?:al)?|\+\d(?: or better)?)(?: weapons?| attacks?)?`
)

var (
	regains = lazy(title + `(?:regenerat(?:es?|ion)|regains) \(?(\d{1,3}) ?(?:hps?|hit points?|points?)?(?: ?(?:/|per|a|each) ?(?:round|rd))?\)?$`)
	immune  = lazy(title + `(?:(?:can )?(?:only (?:be )?(?:hit|harmed|hurt|damaged) by|(?:be )?(?:hit|harmed|hurt|damaged) only by) ` +
		enchant + `(?: or ` + enchant + `)?|` + enchant + `(?: or ` + enchant + `)? (?:needed |required )?to hit)$`)
	bonusToHit = lazy(`(?i)\+\d to hit$`)
	wards      = lazy(`(?i)immun|resist|affected|protect|vulnerab|\b(not?|cures?|vs|against)\b`)
	ambush     = lazy(`^(?i)\W*surprises?:? on (?:an? )?1 ?- ?([2-6])$`)
	hugs       = lazy(`^(?i)\W*(?:bear )?(hug|rend)s?:? (?:for )?\(?(\d*d\d+(?:\+\d+)?|\d+-\d+)\)?$`)
)

// remark reads a sentence of prose, or each item of a list such as "poison, regenerates 1".
func (r *reader) remark(text string) {
	if text = tidy(text); r.ability(text) {
		return
	}
	var rest []string
	warded := false // what follows "immune to" is not an ability of its own
	for _, part := range cutAll(text, comma()) {
		warded = warded || wards().MatchString(part)
		if strings.Contains(text, ":") || warded && r.effect(part) != "" || !r.ability(part) {
			rest = append(rest, part)
		}
	}
	text = strings.Join(rest, ", ")
	if heading, _, found := strings.Cut(strings.ToLower(text), ":"); found {
		for _, topic := range slices.Sorted(maps.Keys(r.used)) {
			if strings.Contains(heading, topic) {
				r.omit("%s is modelled only as %s", cite(text), r.used[topic])
				return
			}
		}
	}
	r.leaveOut(text)
}

func (r *reader) ability(text string) bool {
	if m := regains().FindStringSubmatch(text); m != nil && !r.has("regen") {
		r.set("regen", m[1])
		r.use("regenerat", "regen="+m[1])
		r.assume("regen", "regeneration is taken to work from round 1, against all damage, until it falls")
		return true
	}
	if m := immune().FindStringSubmatch(text); m != nil && !r.has("needs") && !bonusToHit().MatchString(text) {
		kind, all := "magic", strings.ToLower(strings.Join(m[1:], " "))
		if strings.Contains(all, "silver") {
			kind = "silver"
		}
		r.set("needs", kind)
		r.use("immun", "needs="+kind)
		if strings.ContainsAny(all, "23456789") {
			r.warn("of %s, any magic weapon is taken to be enough", cite(text))
		}
		return true
	}
	if m := ambush().FindStringSubmatch(text); m != nil && !r.has("surprises") {
		r.set("surprises", m[1])
		r.use("surprise", "surprises="+m[1])
		return true
	}
	if m := hugs().FindStringSubmatch(text); m != nil {
		return r.rend(m[2], strings.ToLower(m[1]))
	}
	name := r.effect(text)
	if name != "" && slices.ContainsFunc(r.blows, func(b *blow) bool { return b.onHit == name }) {
		return true
	}
	// An effect that is printed apart belongs to the attack that it names, or to the only kind.
	blows := filter(r.blows, func(b *blow) bool { return slices.Contains(stems(text), b.of.noun()) })
	if len(blows) == 0 && len(r.blows) > 0 && r.blows[0].of == r.blows[len(r.blows)-1].of {
		blows = r.blows
	}
	return name != "" && r.inflict(blows, text)
}

// stars warns if the hit dice mark more abilities than were read.
func (r *reader) stars() {
	most := 0
	for _, run := range strings.FieldsFunc(r.printedDice, func(c rune) bool { return c != '*' }) {
		most = max(most, len(run))
	}
	switch {
	case most <= len(r.used):
	case len(r.used) == 0 && !r.has("needs"):
		r.omit("hit dice %s are starred for special abilities, which are not modelled", cite(r.printedDice))
	default:
		r.omit("hit dice %s are starred for special abilities, which may be more than those that are modelled", cite(r.printedDice))
	}
}
