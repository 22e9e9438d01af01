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
}

type column struct {
	index int
	key   keys.Info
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
		if r.Spaced() && len(best.columns) > 0 {
			break
		}
		if !r.Spaced() {
			firstErr = cmp.Or(firstErr, r.Err)
		}
		for i, heads := range r.Rows[:min(len(r.Rows), maxTitle+1)] {
			columns := keyColumns(heads, system)
			if len(columns) > len(best.columns) && (!r.Spaced() || 2*len(columns) > len(heads.Cells)) {
				best = table{r, system, r.Rows[:i], r.Rows[i+1:], heads, columns}
			}
		}
	}
	if len(best.columns) == 0 {
		return nil, cmp.Or(firstErr, fmt.Errorf("no row of column heads was found: put keys of %s above the entrants (%s)",
			system.Name(), strings.Join(keyNames(system), ", ")))
	}
	return &best, cmp.Or(best.Err, best.checkHeads())
}

func keyColumns(heads sheet.Row, system *keys.System) []column {
	var columns []column
	for i, head := range heads.Cells {
		if head = strings.Trim(head, "#*:' "); head == "" {
			continue
		}
		if key, err := system.Key(head); err == nil {
			columns = append(columns, column{i, key})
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
	for _, c := range s.columns {
		if earlier, twice := first[c.key.Name]; twice {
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
		if slices.ContainsFunc(r.Cells[:len(r.Cells)-1], func(cell string) bool { return cell != "" }) {
			warnings = append(warnings, fmt.Sprintf("row %d is ignored: it is above the heads in row %d", r.Number, s.heads.Number))
		}
	}
	width := len(s.heads.Cells)
	for _, r := range s.body {
		width = max(width, len(r.Cells))
	}
	for i := range min(s.heads.Width, width) {
		switch head := s.heads.Cell(i); {
		case slices.ContainsFunc(s.columns, func(c column) bool { return c.index == i }):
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
