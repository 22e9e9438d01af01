package keys

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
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

// parsePasted returns nil if the system does not take the text for a pasted one.
func (s *System) parsePasted(text string) (settings, remarks, error) {
	start := s.firstKey(text)
	if strings.TrimFunc(text[:start], isSeparator) == "" {
		return nil, remarks{}, nil
	}
	after, err := s.afterPaste.readAfterPaste(text[start:])
	if err != nil {
		if pasted, refused := s.paste(text[:start], nil); (pasted != nil || refused != nil) && strings.Contains(strings.TrimSpace(text[start:])+" ", ". ") {
			err = locate(err, func(e *Error) {
				e.Err = fmt.Errorf(`%w; keys begin at the first "=", so take any out of the pasted text`, e.Err)
			})
		}
		return nil, remarks{}, err
	}
	return s.readPasted(text, start, after)
}

// readAfterPaste is readText, but the flags that it begins with may be overridden by
// a later key, as the pasted text that they may belong to can be.
func (t *table) readAfterPaste(text string) ([]setting, error) {
	pairs, err := t.scan(text)
	if err != nil {
		return nil, err
	}
	words, _, _ := strings.Cut(text, "=")
	n := min(max(len(strings.FieldsFunc(words, isSeparator))-1, 0), len(pairs))
	flags := slices.DeleteFunc(slices.Clone(pairs[:n]), func(flag Pair) bool {
		return slices.ContainsFunc(pairs[n:], func(later Pair) bool { return later.Key == flag.Key })
	})
	return t.readAll(append(flags, pairs[n:]...))
}

// PasteField reports whether pasted text may have a field with this label, such
// as "Hit Dice", and whether that field is used.
func (s *System) PasteField(label string) (known, used bool) {
	if s.pasteField == nil {
		return false, false
	}
	return s.pasteField(label)
}

// ErrNotPasted is the error of [System.Paste] for text that is not of the system's kind.
var ErrNotPasted = errors.New("it is not a stat line")

// Paste reads a side of one combatant from pasted text, and from pairs that
// override it and any keys at its end, as a roster gives them.
func (s *System) Paste(text string, pairs []Pair) (Side, error) {
	return s.side(1, func(int) (settings, remarks, error) {
		if s.paste == nil {
			return nil, remarks{}, ErrNotPasted
		}
		start := s.firstKey(text)
		after, err := s.afterPaste.readAfterPaste(text[start:])
		more, moreErr := s.keys.readAll(pairs)
		if err = cmp.Or(err, moreErr); err != nil {
			return nil, remarks{}, err
		}
		given, said, err := s.readPasted(text, start, append(after, more...))
		if given == nil && err == nil {
			err = ErrNotPasted
		}
		return given, said, err
	})
}

// PasteJSON reads a side of one combatant from a JSON record. The error is
// [ErrNotPasted] if the system reads none.
func (s *System) PasteJSON(record []byte) (Side, error) {
	return s.side(1, func(int) (settings, remarks, error) {
		if s.pasteJSON == nil {
			return nil, remarks{}, ErrNotPasted
		}
		pasted, err := s.pasteJSON(record)
		if pasted == nil || err != nil {
			return nil, remarks{}, cmp.Or(err, ErrNotPasted)
		}
		return s.settle(pasted, nil, nil)
	})
}

// extended returns the table with further keys after its own, but for names that are taken.
func (t *table) extended(keys []Key[int]) *table {
	if len(keys) == 0 {
		return t
	}
	more := &table{noun: t.noun, infos: slices.Clip(t.infos), parse: slices.Clip(t.parse), warn: slices.Clip(t.warn), index: maps.Clone(t.index)}
	for _, k := range keys {
		if _, taken := more.index[fold(k.info.Name)]; !taken {
			more.index[fold(k.info.Name)] = len(more.infos)
			more.infos, more.warn = append(more.infos, k.info), append(more.warn, k.warnings)
			more.parse = append(more.parse, func(text string) (any, string, error) { return k.parse(text) })
		}
	}
	return more
}

// readPasted reads the text before start, from where its keys were read into after.
func (s *System) readPasted(text string, start int, after []setting) (settings, remarks, error) {
	pasted, err := s.paste(text[:start], s.afterPaste.pairs(s.afterPaste.with(nil, after...)))
	if pasted == nil || err != nil {
		return nil, remarks{}, err
	}
	return s.settle(pasted, after, s.doubts(text[:start], text[start:], pasted.LeftOut))
}

// settle returns the keys that were read from pasted text, overridden by those after it.
func (s *System) settle(pasted *Pasted, after []setting, doubts []string) (settings, remarks, error) {
	after = slices.DeleteFunc(after, func(given setting) bool { return given.key >= len(s.keys.infos) })
	var pairs []Pair
	said := remarks{slices.Concat(pasted.Warnings, doubts), slices.Clip(pasted.LeftOut)}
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
