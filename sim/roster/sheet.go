package roster

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

// A sheet is a file's rows, parted at the row of column heads.
type sheet struct {
	system      *keys.System
	delimiter   rune
	title, body []row
	heads       row
	columns     []column // those whose head is a key
	err         error    // why the rows stop short
}

type column struct {
	index int
	key   keys.Info
}

// sepLine tells Excel the delimiter, and is not a row of the sheet.
var sepLine = regexp.MustCompile(`^(?i)"?sep=([^"\n])"?[,;\t]*\n`)

// findSheet takes for the heads the first row that names the most keys, under
// whichever delimiter.
func findSheet(text string, system *keys.System) (*sheet, error) {
	if strings.TrimFunc(text, isBlank) == "" {
		return nil, errors.New("the file is empty")
	}
	delimiters := ",;\t|"
	if match := sepLine.FindStringSubmatch(text); match != nil && len(match[1]) == 1 {
		text, delimiters = text[len(match[0]):], match[1]
	}
	var best sheet
	var firstErr error
	for _, delimiter := range delimiters {
		rows, err := splitRows(text, delimiter)
		firstErr = cmp.Or(firstErr, err)
		for i, heads := range rows[:min(len(rows), maxTitle+1)] {
			if columns := keyColumns(heads, system); len(columns) > len(best.columns) {
				best = sheet{system, delimiter, rows[:i], rows[i+1:], heads, columns, err}
			}
		}
	}
	if len(best.columns) == 0 {
		return nil, cmp.Or(firstErr, fmt.Errorf("no row of column heads was found: put keys of %s above the entrants (%s)",
			system.Name(), strings.Join(keyNames(system), ", ")))
	}
	return &best, cmp.Or(best.err, best.checkHeads())
}

func keyColumns(heads row, system *keys.System) []column {
	var columns []column
	for i, head := range heads.cells {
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

func (s *sheet) checkHeads() error {
	first := map[string]int{}
	for _, c := range s.columns {
		if earlier, twice := first[c.key.Name]; twice {
			return fmt.Errorf("%s: %s is also the head of column %s: keep one", s.heads.place(c.index), c.key.Name, letters(earlier))
		}
		first[c.key.Name] = c.index
	}
	return nil
}

// ignored names the text that is not read, other than a plain title.
func (s *sheet) ignored() []string {
	var warnings []string
	for _, r := range s.title {
		if slices.ContainsFunc(r.cells[:len(r.cells)-1], func(cell string) bool { return cell != "" }) {
			warnings = append(warnings, fmt.Sprintf("row %d is ignored: it is above the heads in row %d", r.number, s.heads.number))
		}
	}
	for i := range min(s.heads.width, maxColumns) {
		switch head := s.heads.cell(i); {
		case slices.ContainsFunc(s.columns, func(c column) bool { return c.index == i }):
		case head != "":
			warnings = append(warnings, fmt.Sprintf("column %s is ignored: %s is not a key of %s%s", letters(i), cite(head), s.system.Name(), s.hint(head)))
		case slices.ContainsFunc(s.body, func(r row) bool { return r.cell(i) != "" }):
			warnings = append(warnings, fmt.Sprintf("column %s is ignored: it has no head", letters(i)))
		}
	}
	return warnings
}

// hint offers the key that a head is a slip for, but never the whole list. A head
// of two letters is no slip: HD is not hp.
func (s *sheet) hint(head string) string {
	if _, err := keys.Match(head, keyNames(s.system)); err != nil && len(head) > 2 && strings.HasSuffix(err.Error(), "?") {
		return "; " + err.Error()
	}
	return ""
}
