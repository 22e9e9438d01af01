package statblock

import (
	"cmp"
	"slices"
	"strings"
)

const (
	abilityText = `(strength|dexterity|constitution|intelligence|wisdom|charisma)`
	// victimText opens an effect that any foe suffers. Its group is a limit on size or kind.
	victimText = `(?i)^(?:and )?(?:if the target is (?:a creature|((?:an? )?(?:\w+ or smaller(?: creature)?|humanoid)|a creature (?:other than|that isn't|and not|and isn't) [^,.]*)), )?(?:it|the target|the creature) `
)

var (
	sentenceEnd = lazy(`\. \p{Lu}`)
	// The first is of 2014 and the second of 2024. Their groups are the limit, DC and ability, and the last two reversed.
	saveOr      = lazy(victimText + `must (?:succeed on|make) an? DC (\d+) ` + abilityText + ` saving throw`)
	saveFailure = lazy(victimText + `is subjected to the following effect\. ` + abilityText + ` saving throw: DC (\d+)\. (?:first )?failure: `)
	noSave      = lazy(victimText + `(?:has the prone condition|is knocked prone)(?:\.|$)`)

	takes     = lazy(`(?i)^(?:,? taking | or take |\. on a fail(?:ed save|ure), (?:it|(?:a|the) (?:creature|target)) takes )?`)
	onFailure = lazy(`(?i)^ on a fail(?:ed save|ure)`)
	halved    = lazy(`(?i)(?:,? (?:or|and) half as much(?: damage)? on a success(?:ful (?:one|save))?|\bsuccess: half damage(?: only)?|` +
		`on a success(?:ful save)?, (?:it|(?:a|the) (?:creature|target)) takes (?:only )?half (?:as much|the) damage)\.?`)
	knocksDown = lazy(`(?i)^(?: or (?:be (?:pushed [^.]* and )?knocked|fall) prone|the target has the prone condition)`)
	paralyses  = lazy(`(?i)^(?: or (?:be|become) paraly[sz]ed(?: for \d+ \w+)?|the target has the paralyzed condition|` +
		` or (?:be|become) poisoned for \d+ \w+\. (?:until this poison ends, the target is paralyzed|the (?:poisoned )?target is paralyzed while poisoned in this way))`)
	petrifies = lazy(`(?i)^(?: against being magically petrified\..*is petrified[^.]*| or (?:be|become) petrified[^.]*|the target has the restrained condition.*second failure: the target has the petrified condition[^.]*)`)
	repeats   = lazy(`(?i)(?:(?:the|a) (?:\w+ )?(?:target|creature) can repeat|and repeats) the sav(?:e|ing throw) at the end of each of its turns, ending the \w+ on itself on a success\.?`)

	// These words are dropped from what is quoted, so that its point is not cut off.
	preamble = lazy(`(?i)^(?:and )?(?:if the target is a creature, )?(?:(?:it|the target) must (?:succeed on|make) )?`)
)

// An effect is what follows a hit, or a blast.
type effect struct {
	condition string // as on-hit takes it, or empty for damage
	damage    damage
	ability   string // of the save, in small letters; empty if there is no save
	dc        int
	assumed   []string
}

// String returns the effect as on-hit takes it.
func (e effect) String() string {
	if len(e.damage.terms) > 0 {
		return e.damage.String()
	}
	return cmp.Or(e.condition, "none")
}

// worth returns the effect's mean damage, if half of all saves succeed.
func (e effect) worth() float64 { return 0.75 * e.damage.mean }

// cutEffect reads the first effect that on-hit can play, and returns the rest of the text.
func cutEffect(text string) (effect, string) {
	text = strings.TrimLeft(text, " ,.;")
	starts := []int{0}
	for _, at := range sentenceEnd().FindAllStringIndex(text, -1) {
		starts = append(starts, at[0]+len(". "))
	}
	var found effect
	for _, start := range starts {
		if e, rest, ok := readEffect(text[start:]); ok {
			found, text = e, text[:start]+strings.TrimLeft(rest, " ,.;")
			break
		}
	}
	return found, strings.Trim(preamble().ReplaceAllString(text, ""), " ,.;")
}

// readEffect reads an effect at the start of text.
func readEffect(text string) (e effect, rest string, ok bool) {
	var m []string
	if m = saveOr().FindStringSubmatch(text); m != nil {
		e.dc, e.ability = number(m[2]), strings.ToLower(m[3])
	} else if m = saveFailure().FindStringSubmatch(text); m != nil {
		e.dc, e.ability = number(m[3]), strings.ToLower(m[2])
	} else if m = noSave().FindStringSubmatch(text); m != nil {
		e.condition = "prone"
	} else {
		return e, "", false
	}
	if rest = text[len(m[0]):]; m[1] != "" {
		e.assumed = append(e.assumed, "every foe is taken to be "+m[1])
	}
	switch {
	case e.condition != "":
	case knocksDown().MatchString(rest):
		e.condition, rest = "prone", knocksDown().ReplaceAllString(rest, "")
	case petrifies().MatchString(rest):
		if !strings.Contains(strings.ToLower(rest), "restrained") {
			e.assumed = append(e.assumed, "it takes two failed saves to petrify, not one")
		}
		e.condition, rest = "petrify", petrifies().ReplaceAllString(rest, "")
	case paralyses().MatchString(rest):
		if !repeats().MatchString(rest) {
			e.assumed = append(e.assumed, "paralysis lasts until a save at the end of a turn succeeds, not for its printed time")
		}
		e.condition, rest = "paralyse", repeats().ReplaceAllString(paralyses().ReplaceAllString(rest, ""), "")
	default:
		rest = e.cutSavedDamage(rest)
	}
	return e, rest, e.condition != "" || len(e.damage.terms) > 0
}

// cutSavedDamage reads the damage that follows the mention of a save, and returns the rest.
func (e *effect) cutSavedDamage(text string) string {
	var omitted []string
	e.damage, omitted, text = cutDamage(takes().ReplaceAllString(text, ""))
	if !strings.Contains(strings.ToLower(text), "half") {
		e.assumed = append(e.assumed, "a save halves the "+e.damage.String()+", where the block has it do nothing")
	}
	text = halved().ReplaceAllString(onFailure().ReplaceAllString(text, ""), "")
	return strings.Trim(strings.Join(slices.Concat(omitted, []string{text}), " "), " ,.;")
}
