package keys

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/riposte-sim/riposte/sim/internal/typed"
)

var (
	plainWord = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	// A space does not end a value that stops at an operator, or goes on with one.
	stopsShort = regexp.MustCompile(`(?i)([-+*/<>=≤≥÷]|(^|[\d\s%!}])(x|[kd][hl]|r[or]|min))$`)
	goesOn     = regexp.MustCompile(`(?i)^([-+*/!<>≤≥÷]|(x|[kd][hl]|r[or]|min)([\d<>=≤≥]|$))`)
	// An "=" after this is part of dice, as in 2d6ro<=2 and 6d6=6.
	compares = regexp.MustCompile(`(?i)[<>]$|(^|[^a-z])d([\d%{]|f)`)
)

// closers gives the mark that ends a quotation, by the one that begins it.
var closers = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’', '„': '“', '«': '»'}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func isSeparator(r rune) bool { return isSpace(r) || r == ',' || r == ';' }

func skipSpace(text string) string { return strings.TrimLeftFunc(text, isSpace) }

// cutFunc cuts text before the first rune that ends it.
func cutFunc(text string, ends func(rune) bool) (before, rest string) {
	if i := strings.IndexFunc(text, ends); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

// cutWord takes the word at the start of text, and says whether "=" follows it.
func cutWord(text string) (word, rest string, assigned bool) {
	word, rest = cutFunc(text, func(r rune) bool { return isSeparator(r) || r == '=' })
	if value, ok := strings.CutPrefix(skipSpace(rest), "="); ok {
		return word, skipSpace(value), true
	}
	return word, rest, false
}

// cutQuoted takes the quotation at the start of text, in which a doubled closing
// mark stands for itself. One that is never closed leaves ok false.
func cutQuoted(text string) (value, rest string, ok bool) {
	opener, size := utf8.DecodeRuneInString(text)
	mark, quoted := closers[opener]
	if !quoted {
		return "", text, false
	}
	closer := string(mark)
	var whole strings.Builder
	for rest = text[size:]; ; whole.WriteString(closer) {
		if value, rest, ok = strings.Cut(rest, closer); !ok {
			return "", text, false
		}
		whole.WriteString(value)
		if rest, ok = strings.CutPrefix(rest, closer); !ok {
			return whole.String(), rest, true
		}
	}
}

// splitMembers cuts at each "|" that is not in a quoted value or a Markdown table.
// Only a value can be quoted, because pasted text has feet and inches: 120' (40'), 12".
func splitMembers(text string) []string {
	var members []string
	for rest := maskMarkdown(text); ; {
		i := strings.IndexAny(rest, "=|")
		if i < 0 {
			return append(members, text)
		}
		if rest[i] == '=' {
			_, rest, _ = cutQuoted(skipSpace(rest[i+1:]))
			continue
		}
		members = append(members, text[:len(text)-len(rest)+i])
		rest = rest[i+1:]
		text = text[len(text)-len(rest):]
	}
}

// scan cuts typed text into pairs, whose values are still to be read.
func (t *table) scan(text string) ([]Pair, error) {
	if len(text) > MaxText {
		return nil, errTooLong
	}
	var pairs []Pair
	for {
		if text = strings.TrimLeftFunc(text, isSeparator); text == "" {
			return pairs, nil
		}
		word, rest, assigned := cutWord(text)
		i, err := t.find(word)
		if err != nil {
			return nil, t.stray(word, assigned, pairs, err)
		}
		info, value := t.infos[i], yes
		switch {
		case assigned:
			if value, rest, err = t.cutValue(info, rest); err != nil {
				return nil, err
			}
		case !info.standsAlone():
			value = ""
		case info.Kind == KindWord:
			value = "on"
		}
		if strings.TrimSpace(value) == "" {
			return nil, Refuse(info.Name, "%s needs a value: write %[1]s=... (%s)", info.Name, info.Help)
		}
		pairs, text = append(pairs, Pair{Key: info.Name, Value: value}), rest
	}
}

// standsAlone reports whether the bare name is enough to turn the key on.
func (i Info) standsAlone() bool {
	return i.Kind == KindFlag || i.Kind == KindWord && slices.Contains(i.Words, "on")
}

// stray explains a word that is no key, where it looks like part of a value.
func (t *table) stray(word string, assigned bool, before []Pair, unknown error) error {
	if assigned {
		return unknown
	}
	if n := len(before); n > 0 && before[n-1].Key == nameKey {
		return Refuse(nameKey, `unknown key %s: put a name of several words in quotes, as in name="Red Orc"`, cite(word))
	}
	for _, info := range t.infos {
		if value, err := Match(word, info.Words); err == nil {
			return Refuse("", "unknown %s %s: did you mean %s=%s?", t.noun, cite(word), info.Name, value)
		}
	}
	return unknown
}

func (t *table) cutValue(info Info, text string) (value, rest string, err error) {
	if opener, _ := utf8.DecodeRuneInString(text); closers[opener] != 0 {
		value, rest, ok := cutQuoted(text)
		if !ok {
			return "", "", Refuse(info.Name, "the quotes after %s= are not closed: add a %c", info.Name, closers[opener])
		}
		return value, rest, nil
	}
	if word, _, assigned := t.cutValueWord(text); assigned && word != "" {
		return "", text, nil
	}
	last, rest := cutFunc(text, isSeparator)
	for open := brackets(last); last != "" && info.Name != nameKey; open += brackets(last) {
		gap, next := cutFunc(rest, func(r rune) bool { return !isSeparator(r) })
		word, after, assigned := t.cutValueWord(next)
		if assigned || word == "" || open <= 0 && !t.continues(info, last, gap, word) {
			break
		}
		last, rest = word, after
	}
	return text[:len(text)-len(rest)], rest, nil
}

// cutValueWord is cutWord within a value, where "=" may also compare dice.
func (t *table) cutValueWord(text string) (word, rest string, assigned bool) {
	word, rest, assigned = cutWord(text)
	if _, isKey := t.index[fold(word)]; assigned && !isKey && compares.MatchString(word) {
		word, rest = cutFunc(text, isSeparator)
		return word, rest, false
	}
	return word, rest, assigned
}

// brackets counts the brackets and braces that a word leaves open.
func brackets(word string) int {
	return strings.Count(word, "(") + strings.Count(word, "{") - strings.Count(word, ")") - strings.Count(word, "}")
}

// continues reports whether a word belongs to the value whose last word it follows.
func (t *table) continues(info Info, last, gap, word string) bool {
	if strings.Contains(gap, ";") {
		return false
	}
	if i, known := t.index[fold(word)]; known && (t.infos[i].standsAlone() || !slices.Contains(info.Words, t.infos[i].Name)) {
		return false
	}
	last, word = typed.Plain(last), typed.Plain(word)
	comma := strings.Contains(gap, ",")
	if !comma && (stopsShort.MatchString(last) || goesOn.MatchString(word)) {
		return true
	}
	if info.Kind != KindText && info.Kind != KindWord {
		// Keep 1,000 whole, so that the error shows all of it.
		return gap == "," && strings.Trim(word, "0123456789") == ""
	}
	// A name may be typed with spaces, as in two handed sword.
	joined := fold(last[strings.LastIndexByte(last, ',')+1:] + word)
	if !comma {
		return slices.ContainsFunc(info.Words, func(w string) bool { return strings.Contains(fold(w), joined) })
	}
	return info.Kind == KindText && nearest(word, t.names(Info.standsAlone)) == ""
}

// show prints settings as they are typed.
func (t *table) show(given settings) []string {
	shown := make([]string, len(given))
	for i, s := range given {
		info := t.infos[s.key]
		shown[i] = info.Name
		if info.Kind != KindFlag {
			shown[i] += "=" + t.quote(info, s.text)
		}
	}
	return shown
}

// quote puts a value in quotes unless it reads back without them.
func (t *table) quote(info Info, value string) string {
	unsafe := func(r rune) bool { return isSpace(r) || strings.ContainsRune(`|="`, r) }
	if !strings.ContainsFunc(value, unsafe) {
		if _, rest, err := t.cutValue(info, value); err == nil && rest == "" && closers[[]rune(value)[0]] == 0 {
			return value
		}
	}
	return `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
}
