package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/sheet"
)

// A table is a file's rows, parted at the row of column heads.
type table struct {
	sheet.Reading
	system      *keys.System
	title, body []sheet.Row
	heads       sheet.Row
	columns     []column // those whose head is a key

	// A bestiary has these too. See bestiary.go.
	fields []column // those that are fields of a stat line, or all of one
	asides []column // fields that have no bearing on a fight
	lines  bool     // there are no heads, and each row is a stat line
}

type column struct {
	index int
	key   keys.Info // zero for a field that is not also a key
	label string    // of a field; empty for a whole stat line
}

// findTable takes for the heads the first row that names the most keys, under
// whichever delimiter.
func findTable(text string, system *keys.System) (*table, error) {
	readings, err := sheet.Split(text)
	if err != nil {
		return nil, err
	}
	var best table
	var firstErr error
	for _, r := range readings {
		// The words of a title may be keys, so spaces part cells only if nothing else does.
		if r.Spaced() && best.known() > 0 {
			break
		}
		if !r.Spaced() {
			firstErr = cmp.Or(firstErr, r.Err)
		}
		for i, heads := range r.Rows[:min(len(r.Rows), maxTitle+1)] {
			s := table{Reading: r, system: system, title: r.Rows[:i], body: r.Rows[i+1:], heads: heads, columns: keyColumns(heads, system)}
			s.findFields()
			if s.known() > best.known() && (!r.Spaced() || 2*s.known() > len(heads.Cells)) {
				best = s
			}
		}
	}
	if !best.pastes() && !best.complete() || best.onlyLines() || best.Spaced() && isStatLine(strings.Join(best.heads.Cells, " "), system) {
		if s := findLines(readings, system); s != nil {
			return s, s.Err
		}
	}
	if best.known() == 0 {
		return nil, cmp.Or(firstErr, fmt.Errorf("no row of column heads was found: put keys of %s above the entrants (%s)",
			system.Name(), strings.Join(keyNames(system), ", ")))
	}
	return &best, cmp.Or(best.Err, best.checkHeads())
}

// known returns how many of the heads are understood.
func (s *table) known() int { return len(s.columns) + len(s.fields) + len(s.asides) }

// complete reports whether every required key has a column.
func (s *table) complete() bool {
	return s.known() > 0 && !slices.ContainsFunc(s.system.Keys(), func(key keys.Info) bool {
		return key.Required && !slices.ContainsFunc(slices.Concat(s.columns, s.fields), func(c column) bool { return c.key.Name == key.Name })
	})
}

func keyColumns(heads sheet.Row, system *keys.System) []column {
	var columns []column
	for i, head := range heads.Cells {
		if head = strings.Trim(head, "#*:' "); head == "" {
			continue
		}
		if key, err := system.Key(head); err == nil {
			columns = append(columns, column{index: i, key: key})
		}
	}
	return columns
}

func keyNames(system *keys.System) []string {
	var names []string
	for _, key := range system.Keys() {
		names = append(names, key.Name)
	}
	return names
}

func (s *table) checkHeads() error {
	first := map[string]int{}
	for _, c := range slices.Concat(s.columns, s.fields) {
		if earlier, twice := first[c.key.Name]; twice && c.key.Name != "" {
			return fmt.Errorf("%s: %s is also the head of column %s: keep one", s.heads.Place(c.index), c.key.Name, sheet.Letters(earlier))
		}
		first[c.key.Name] = c.index
	}
	return nil
}

// ignored names the text that is not read, other than a plain title.
func (s *table) ignored() []string {
	var warnings []string
	for _, r := range s.title {
		if s.lines && slices.Contains(lineHeads, strings.ToLower(lineOf(r))) {
			continue
		}
		if s.lines {
			warnings = append(warnings, fmt.Sprintf("row %d is ignored: it is not a stat line", r.Number))
			continue
		}
		if slices.ContainsFunc(r.Cells[:len(r.Cells)-1], func(cell string) bool { return cell != "" }) {
			warnings = append(warnings, fmt.Sprintf("row %d is ignored: it is above the heads in row %d", r.Number, s.heads.Number))
		}
	}
	width := len(s.heads.Cells) // none if the rows are stat lines
	for _, r := range s.body {
		width = max(width, len(r.Cells))
	}
	for i := range min(s.heads.Width, width) {
		switch head := s.heads.Cell(i); {
		case slices.ContainsFunc(slices.Concat(s.columns, s.fields, s.asides), func(c column) bool { return c.index == i }):
		case head != "":
			warnings = append(warnings, fmt.Sprintf("column %s is ignored: %s is not a key of %s%s", sheet.Letters(i), cite(head), s.system.Name(), s.hint(head)))
		case slices.ContainsFunc(s.body, func(r sheet.Row) bool { return r.Cell(i) != "" }):
			warnings = append(warnings, fmt.Sprintf("column %s is ignored: it has no head", sheet.Letters(i)))
		}
	}
	return warnings
}

// hint offers the key that a head is a slip for, but never the whole list. A head
// of two letters is no slip: HD is not hp.
func (s *table) hint(head string) string {
	if _, err := keys.Match(head, keyNames(s.system)); err != nil && len(head) > 2 && strings.HasSuffix(err.Error(), "?") {
		return "; " + err.Error()
	}
	return ""
}
