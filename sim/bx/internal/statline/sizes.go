package statline

import (
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// This file reads a monster that comes in several sizes. The key hd picks one, and
// each field is then rewritten as it would be printed for that size alone.

// SizeKey is the key that picks among variable hit dice.
const SizeKey = "hd"

const maxSizes = 100

var (
	brackets  = lazy(`\([^)]*\)|\*`)
	sizeRange = lazy(`^(?i)(\d{1,2}) ?(?:to|-) ?(\d{1,2})$|^(\d{1,2}) ?(?:\+|or (?:more|higher|better))$`)
	sizeList  = lazy(`(?i),? or |[,/]`)
	totals    = lazy(`(?i)\(([\d/, ]+)hp\)`)
	hpPerDie  = lazy(`(?i)\((\d{1,2}) ?hp (?:per|each) (?:hd|die|head)\)`)
	acRange   = lazy(`^(-?\d{1,2})(?: ?\[\d+\])? to (-?\d{1,2})(?: ?\[\d+\])?`)
	bySize    = lazy(`(?i)(\d*d\d+(?:\+\d+)?) \((\d{1,2})(?:-(\d{1,2}))? ?HD\)`)
)

// sizesOf returns the hit dice that a field offers, or nil if it is not a range or a list.
func sizesOf(text string) (sizes []int) {
	text = tidy(brackets().ReplaceAllString(text, ""))
	if m := sizeRange().FindStringSubmatch(text); m != nil {
		least, most := *number(m[1] + m[3]), maxSizes
		if m[2] != "" {
			most = *number(m[2])
		}
		for n := max(1, least); n <= most && least < most; n++ {
			sizes = append(sizes, n)
		}
		return sizes
	}
	parts := cutAll(text, sizeList())
	for _, part := range parts {
		n := number(part)
		if n == nil || *n < 1 || *n > maxSizes || len(parts) == 1 || len(parts) == 2 && asPart().MatchString(text) {
			return nil
		}
		sizes = append(sizes, *n)
	}
	return slices.Compact(sizes)
}

func (r *reader) pickSize() error {
	text := r.printed[hitDice]
	r.printedDice, r.sizes, r.size = text, sizesOf(text), -1
	answer := number(r.value(SizeKey))
	switch _, fixed := r.wholeDice(); {
	case len(r.sizes) == 1: // "4 or 4*"
		r.printed[hitDice] = strconv.Itoa(r.sizes[0])
		return nil
	case answer == nil:
		return nil
	case r.sizes == nil && fixed:
		return keys.Refuse("hp", "hd picks among variable hit dice, and %s do not vary: drop it, or change the stat line", cite(text))
	case r.sizes == nil:
		r.printed[hitDice] = strconv.Itoa(*answer)
		return nil
	}
	if r.size = slices.Index(r.sizes, *answer); r.size < 0 {
		return keys.Refuse("hp", "hd=%d is not among the hit dice %s: give %s", *answer, cite(text), r.offer())
	}
	r.resize(*answer)
	return nil
}

// offer returns the answers that hd takes.
func (r *reader) offer() string {
	least, most := r.sizes[0], r.sizes[len(r.sizes)-1]
	switch {
	case most == maxSizes:
		return phrase.Sprintf("hd=%d or more", least)
	case len(r.sizes) > 2 && most-least == len(r.sizes)-1:
		return phrase.Sprintf("hd=%d up to hd=%d", least, most)
	}
	offers := make([]string, len(r.sizes))
	for i, n := range r.sizes {
		offers[i] = "hd=" + strconv.Itoa(n)
	}
	return phrase.Or(offers)
}

func (r *reader) resize(hd int) {
	own := strconv.Itoa(hd)
	r.printed[hitDice] = own
	if m := totals().FindStringSubmatch(r.printedDice); m != nil && number(r.ofSize(m[1])) != nil {
		r.printed[hitDice] += " (" + r.ofSize(m[1]) + "hp)"
	} else if m := hpPerDie().FindStringSubmatch(r.printedDice); m != nil {
		r.printed[hitDice] += " (" + strconv.Itoa(hd**number(m[1])) + "hp)"
	}
	for _, l := range []label{descendingAC, ascendingAC, thac0, attackBonus, hitPoints, morale} {
		// Two figures may be one that is printed both ways, as in 7/12.
		if text, printed := r.printed[l]; printed && (len(r.sizes) > 2 || l >= hitPoints || l == morale || strings.Contains(text, "[")) {
			r.printed[l] = r.ofSize(tidy(byDice().ReplaceAllString(text, "")))
		}
	}
	if text := r.printed[thac0]; text == "" || strings.Contains(text, " to ") || byDice().MatchString(text) {
		delete(r.printed, thac0)
	}
	r.resizeArmor()
	least, most := strconv.Itoa(r.sizes[0]), strconv.Itoa(r.sizes[len(r.sizes)-1])
	for _, span := range []string{least + " to " + most + " ", least + "-" + most + " "} {
		if rest, found := strings.CutPrefix(r.printed[attacks], span); found { // a hydra's heads
			r.printed[attacks] = own + " " + byDice().ReplaceAllString(rest, "")
		}
	}
	r.resizeDamage(hd)
}

// ofSize returns the entry for the size, if text lists one for each.
func (r *reader) ofSize(text string) string {
	if parts := cutAll(text, sizeList()); len(parts) == len(r.sizes) {
		return parts[r.size]
	}
	return text
}

// resizeArmor reads a range of armour classes that has a step for each size.
func (r *reader) resizeArmor() {
	text := r.printed[descendingAC]
	m := acRange().FindStringSubmatch(text)
	if m == nil {
		return
	}
	from, to := *number(m[1]), *number(m[2])
	if steps := len(r.sizes) - 1; to-from == steps || from-to == steps {
		r.printed[descendingAC] = strconv.Itoa(from+r.size*(to-from)/steps) + text[len(m[0]):]
	}
}

// resizeDamage reads "2d6 (3-4 HD), 3d6 (5 HD)".
func (r *reader) resizeDamage(hd int) {
	text := r.printed[damage]
	all := bySize().FindAllStringSubmatch(text, -1)
	for _, m := range all {
		if least := *number(m[2]); least == hd || least < hd && m[3] != "" && hd <= *number(m[3]) {
			last := all[len(all)-1][0]
			before, _, _ := strings.Cut(text, all[0][0])
			r.printed[damage] = before + m[1] + text[strings.LastIndex(text, last)+len(last):]
		}
	}
}
