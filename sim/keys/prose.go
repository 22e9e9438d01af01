package keys

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/riposte-sim/riposte/sim/internal/typed"
)

// This file finds where pasted text ends and its keys begin. Flags are plain words,
// such as "silver", so the text may end in one. What is surely prose stays in the
// text, what is surely a key is taken as one, and the rest is a key with a warning.

// A flag's name after one of these is prose, as in "mail and shield" or "only hit by magic".
var joiners = strings.Fields(`& + a against and are at be but by cast casts except for from has have if in is its never no
	not of or than the their to unless uses versus very vs vs. when with without`)

// Each of these matches text that stops within a list. Its group is the list so far.
var (
	treasure = typed.Pattern(`(?i)\b(?:treasure(?: type)?|tt|hoard(?: class)?|loot|carries|carrying)\b:?((?:[^:;.\n]|\.\d)*)` +
		`(?:\d\s+|\b(?:[cseg]p|pp|copper|silver|electrum|gold|platinum|coins|gems|jewell?e?ry)[,\s]+)$`)
	powers = typed.Pattern(`(?i)\b(?:spells?|casts|cantrips|\d/day|at will|immun\w+|resistan\w+|vulnerab\w+|weakness\w*|only by|hit by)\b([^;.\n]*),\s*$`)
)

var (
	valuable  = typed.Pattern(`^(?i)(silver|magic)\b`)
	spellName = typed.Pattern(`^(?i)magic\s+missile\b`)
	// A sentence, a bracket or a Markdown table has ended, and no comma carries a list on.
	closed = typed.Pattern(`[.)\]|][\s;]*$`)
	// The user's own keys are in small letters, with no space before the "=".
	ownKeys = typed.Pattern(`^[a-z\d-]+=`)
)

// firstKey returns where the keys after pasted text begin: at the first that has a
// value, or at the flags that lead up to it.
func (s *System) firstKey(text string) int {
	text, _, assigned := strings.Cut(maskMarkdown(text), "=")
	if assigned {
		text, _ = cutLastWord(text)
	}
	var flags []int
	for rest, word := cutLastWord(text); s.keys.isFlag(word); rest, word = cutLastWord(rest) {
		flags = append(flags, len(rest))
	}
	for _, at := range slices.Backward(flags) {
		if !s.runsOn(text[:at], text[at:]) {
			return at
		}
	}
	return len(text)
}

// runsOn reports whether the flag that opens next is a word of the text before it.
func (s *System) runsOn(text, next string) bool {
	const longestList = 200 // bytes
	text = text[max(0, len(text)-longestList):]
	rest, last := cutLastWord(text)
	return strings.HasSuffix(last, ":") || isJoiner(last) ||
		spellName().MatchString(next) || spellName().MatchString(text[len(rest):]+next) ||
		valuable().MatchString(next) && s.endsInList(text, treasure()) || s.endsInList(text, powers())
}

// isJoiner leaves out a capital A, which is a type of treasure.
func isJoiner(word string) bool {
	return word != "A" && slices.Contains(joiners, strings.ToLower(word))
}

// endsInList reports whether text stops within a list that no later field has ended.
func (s *System) endsInList(text string, list *regexp.Regexp) bool {
	m := list.FindStringSubmatch(text)
	return m != nil && !slices.ContainsFunc(strings.FieldsFunc(m[1], isSeparator), func(word string) bool {
		known, _ := s.PasteField(strings.TrimSuffix(word, ":"))
		return known && len(word) > 1
	})
}

// doubts returns a warning if the first of the keys may be the end of the pasted text.
func (s *System) doubts(pasted, keys string, leftOut []string) []string {
	rest, last := cutLastWord(pasted)
	words := strings.FieldsFunc(keys, isSeparator)
	if len(words) == 0 || last == "" {
		return nil
	}
	if !s.keys.isFlag(words[0]) || strings.HasPrefix(skipSpace(strings.TrimPrefix(keys, words[0])), "=") {
		if end, _ := utf8.DecodeLastRuneInString(last); isJoiner(last) || unicode.IsLower(end) && !ownKeys().MatchString(keys) {
			key, _, _ := cutWord(keys)
			return []string{fmt.Sprintf(`%s after %s is read as a key: if it is part of the pasted text, take out its "="`, cite(key), cite(last))}
		}
		return nil
	}
	if end := slices.IndexFunc(words, func(word string) bool { return !s.keys.isFlag(word) }); end >= 0 {
		words = words[:end]
	}
	flags := strings.Join(words, " ")
	_, label := cutLastWord(rest)
	_, used := s.PasteField(strings.TrimSuffix(label, ":"))
	afterFigure := used && strings.Trim(last, "0123456789d+-") == ""
	afterEnd := closed().MatchString(pasted[len(rest):]) && flags == strings.ToLower(flags)
	afterProse := slices.ContainsFunc(leftOut, func(warning string) bool { return strings.Contains(warning, last+`"`) })
	if (afterFigure || afterEnd) && !afterProse {
		return nil
	}
	return []string{fmt.Sprintf("%s after %s is read as a key: if it is part of the pasted text, put a full stop after it", cite(flags), cite(last))}
}

func (t *table) isFlag(word string) bool {
	i, known := t.index[fold(word)]
	return known && t.infos[i].Kind == KindFlag
}

func cutLastWord(text string) (rest, word string) {
	text = strings.TrimRightFunc(text, isSeparator)
	i := strings.LastIndexFunc(text, isSeparator)
	if i < 0 {
		return "", text
	}
	_, size := utf8.DecodeRuneInString(text[i:])
	return text[:i+size], text[i+size:]
}
