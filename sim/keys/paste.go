package keys

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// remarks are the warnings about pasted text, and those of them that name what is left out.
type remarks struct{ warnings, leftOut []string }

// parseMember reads one member: keys, or pasted text and then keys.
func (s *System) parseMember(text string) (settings, remarks, error) {
	if s.paste != nil {
		if given, said, err := s.parsePasted(text); given != nil || err != nil {
			return given, said, err
		}
	}
	read, err := s.keys.readText(text)
	if err != nil && s.paste != nil {
		if pasted, _ := s.paste(text, nil); pasted != nil {
			err = locate(err, func(e *Error) { e.Err = fmt.Errorf("%w; with pasted text, put the keys after it", e.Err) })
		}
	}
	return s.keys.with(nil, read...), remarks{}, err
}

// parsePasted gives nil if the system does not take the text for a pasted one.
func (s *System) parsePasted(text string) (settings, remarks, error) {
	start := s.keys.firstKey(text)
	if strings.TrimFunc(text[:start], isSeparator) == "" {
		return nil, remarks{}, nil
	}
	after, err := s.keys.readText(text[start:])
	if err != nil {
		return nil, remarks{}, err
	}
	pasted, err := s.paste(text[:start], s.keys.pairs(s.keys.with(nil, after...)))
	if pasted == nil || err != nil {
		return nil, remarks{}, err
	}
	var pairs []Pair
	said := remarks{slices.Clip(pasted.Warnings), slices.Clip(pasted.LeftOut)}
	for _, pair := range pasted.Pairs {
		if slices.Contains(s.hidden, pair.Key) {
			warning := fmt.Sprintf("%s=%s is left out, since a house rule has a key of that name", pair.Key, pair.Value)
			said = remarks{append(said.warnings, warning), append(said.leftOut, warning)}
		} else {
			pairs = append(pairs, pair)
		}
	}
	read, err := s.keys.readAll(pairs)
	for i := range read {
		read[i].warnings = nil // the system wrote these values, and means them
	}
	return s.keys.with(nil, slices.Concat(read, after)...), said, err
}

// A flag's name after one of these is prose, as in "mail and shield".
var joiners = []string{"a", "and", "no", "or", "with", "without", "&", "+"}

// firstKey gives where the keys after pasted text begin: at the first that has a
// value, or at the flags that lead up to it.
func (t *table) firstKey(text string) int {
	before, _, assigned := strings.Cut(text, "=")
	if assigned {
		before, _ = cutLastWord(before)
	}
	for {
		rest, word := cutLastWord(before)
		i, known := t.index[fold(word)]
		_, previous := cutLastWord(rest)
		if !known || t.infos[i].Kind != KindFlag || strings.HasSuffix(previous, ":") || slices.Contains(joiners, fold(previous)) {
			return len(before)
		}
		before = rest
	}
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
