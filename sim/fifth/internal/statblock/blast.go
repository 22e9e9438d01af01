package statblock

import (
	"strconv"
	"strings"
)

var (
	blast2014 = lazy(`(?i)^(.*?)must (?:make|succeed on) an? DC (\d+) ` + abilityText + ` saving throw`)
	blast2024 = lazy(`(?i)^[^:]*?` + abilityText + ` saving throw: DC (\d+)(.*?)\. failure: `)
	everyone  = lazy(`(?i)\beach (?:\w+ )?(?:creature|enemy)`)
	someone   = lazy(`(?i)\bone (?:creature|target)`)
	recharges = lazy(`(?i)^recharge ([1-6])(?: ?- ?6)?$`)
	daily     = lazy(`(?i)^(\d+) ?/ ?day$|^recharges after a .*rest$`)
	oneOf     = lazy(`(?i)one of the following[^.]*[.:]$`)
)

// A blast is an action of limited use that deals damage, with a save for half.
type blast struct {
	entry
	effect
	single  bool // it has one target
	omitted string
}

// readBlast returns nil for an action that is not a blast.
func readBlast(e entry) *blast {
	if !recharges().MatchString(e.note) && !daily().MatchString(e.note) {
		return nil
	}
	b := &blast{entry: e}
	var opening, targets string
	if m := blast2024().FindStringSubmatch(e.text); m != nil {
		opening, b.ability, b.dc, targets = m[0], strings.ToLower(m[1]), number(m[2]), m[3]
	} else if m := blast2014().FindStringSubmatch(e.text); m != nil {
		opening, targets, b.dc, b.ability = m[0], m[1], number(m[2]), strings.ToLower(m[3])
	}
	if at := everyone().FindStringIndex(targets); at != nil {
		targets = targets[at[0]:]
	}
	b.single = !everyone().MatchString(targets)
	if b.single && !someone().MatchString(targets) || helpless().MatchString(targets) {
		return nil
	}
	if b.omitted = b.cutSavedDamage(e.text[len(opening):]); len(b.damage.terms) == 0 {
		return nil
	}
	return b
}

// blast sets the keys of the blast with the most damage, and names the other
// actions as left out. It returns nil if there is no blast.
func (r *reader) blast(others []entry) *blast {
	var found *blast
	var shared string // the limit of "Breath Weapons", for the breaths under it
	var rest []entry
	for _, e := range others {
		switch {
		case oneOf().MatchString(e.text) && strings.HasPrefix(e.name, "Breath"):
			shared = e.note
			continue
		case e.note == "" && strings.HasSuffix(e.name, "Breath"):
			e.note = shared
		}
		if b := readBlast(e); b != nil && (found == nil || b.damage.mean > found.damage.mean) {
			found = b
		}
		rest = append(rest, e)
	}
	for _, e := range rest {
		if found == nil || e != found.entry {
			r.skip(e)
		}
	}
	if found == nil {
		return nil
	}

	r.set("blast", found.damage.String())
	if m := recharges().FindStringSubmatch(found.note); m != nil {
		r.set("recharge", m[1])
	} else if uses := number(daily().FindStringSubmatch(found.note)[1]); uses > 1 {
		r.set("blasts", strconv.Itoa(uses))
	}
	if found.single {
		r.set("area", "1")
	} else if !r.given("area") {
		r.warn("%s catches up to 2 foes: add area=N for more", found.name)
	}
	r.useSave(found.name, found.effect, "dexterity")
	if found.omitted != "" {
		r.omit("of %s, %s", found.name, cite(found.omitted))
	}
	return found
}
