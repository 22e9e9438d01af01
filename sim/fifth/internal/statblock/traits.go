package statblock

import "strings"

var (
	// These are the names of traits and actions that have no bearing on a melee.
	harmless = lazy(`(?i)^(?:keen .*|.* (?:camouflage|telepathy|sight|senses?|leap|walk|walker|climb|breathing|awareness|glide|illumination)|` +
		`amphibious|limited amphibiousness|hold breath|amorphous|echolocation|false appearance|illumination|mimicry|sure-footed|flyby|siege monster|` +
		`beast of burden|labyrinthine recall|faultless tracker|sense magic|shielded mind|telepathic bond|immutable form|incorporeal movement|` +
		`(?:hellish )?rejuvenation|tunneler|(?:air|water) form|swarm|speak with .*|inscrutable|ephemeral|brave|dark devotion|fey ancestry|read thoughts|illusory appearance)$`)
	// The fields are lists, so a sentence in one is a trait whose name was not found.
	strayProse = lazy(`(?:\pL+ ){0,2}\p{Lu}\pL+[.:] (?:The|It|If|When|While) .*`)
	harms      = lazy(`(?i)\bDC \d|attack roll`)
	included   = lazy(`(?i)\(included in the attacks?\)\.?$`)
	magical    = lazy(`(?i)^[^.]*weapon attacks are magical\.? ?`)
	regains    = lazy(`(?i)^[^.,]* regains (\d+) hit points at the start of (?:each of )?\w+ turns?(?: if \w+ has at least 1 hit\.? point)?\.? ?`)
	risesAgain = lazy(`(?i)(?:dies|is destroyed) only if`)
)

// traits reads every entry that is not an action.
func (r *reader) traits() {
	if text := strayProse().FindString(r.fields[aside]); text != "" {
		r.omit("%s", cite(text))
	}
	for _, e := range r.entries {
		switch {
		case e.section == actions:
		case e.section == traits:
			r.trait(e)
		case e.name != "" && (e.section == "reactions" || e.section == "bonus actions"):
			r.omit("%s (%s)", e.name, strings.TrimSuffix(string(e.section), "s"))
		default:
			r.omit("%s", e.section)
		}
	}
}

func (r *reader) trait(e entry) {
	name := strings.ToLower(e.name)
	switch {
	case e.note != "":
		r.skip(e)
	case name == "pack tactics":
		r.flag("pack")
	case name == "reckless":
		if !r.given("reckless") {
			r.warn("Reckless is used on every turn: add reckless=off or reckless=best otherwise")
		}
		r.set("reckless", "on")
	case name == "regeneration" && regains().MatchString(e.text):
		m := regains().FindStringSubmatch(e.text)
		r.set("regen", m[1])
		if rest := e.text[len(m[0]):]; rest != "" {
			r.omit("the limits of Regeneration: %s", cite(rest))
		}
		if risesAgain().MatchString(e.text) {
			r.omit("Regeneration from 0 hit points")
		}
	case magical().MatchString(e.text):
		r.flag("magic")
		if rest := magical().ReplaceAllString(e.text, ""); rest != "" && !included().MatchString(rest) {
			r.omit("of %s, %s", e.name, cite(rest))
		}
	case !included().MatchString(e.text):
		r.skip(e)
	}
}

// skip names an entry as left out, unless it has no bearing on a melee.
func (r *reader) skip(e entry) {
	switch {
	case e.name == "":
		r.omit("%s", cite(e.text))
	case !harmless().MatchString(e.name) || harms().MatchString(e.text):
		r.omit("%s", e.name)
	}
}
