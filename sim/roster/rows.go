package roster

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/keys"
)

// A row is one that has some text.
type row struct {
	number int      // as a spreadsheet counts, from 1
	cells  []string // with spaces tidied, up to the last that has text
	width  int      // with the empty cells after those
}

func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) place(column int) string {
	return fmt.Sprintf("row %d, column %s", r.number, letters(column))
}

// letters names a column as a spreadsheet does: A to Z, then AA.
func letters(column int) string {
	last := string(rune('A' + column%26))
	if column < 26 {
		return last
	}
	return letters(column/26-1) + last
}

// splitRows gives the rows as far as they can be read.
//
// It stands in for encoding/csv, which loses count of empty rows, and which
// either refuses a space beside a quote or lets one swallow the rows after it.
func splitRows(text string, delimiter rune) ([]row, error) {
	var rows []row
	ends := string(delimiter) + "\n"
	for number := 1; text != ""; number++ {
		r, before := row{number: number}, len(text)
		for more := true; more; r.width++ {
			cell, rest, closed := cutCell(text, ends)
			if !closed {
				return rows, fmt.Errorf("%s: a quote is opened and never closed", r.place(r.width))
			}
			if cell = strings.Join(strings.FieldsFunc(cell, isBlank), " "); cell != "" {
				if r.width >= maxColumns {
					return rows, fmt.Errorf("%s: over the limit of %d columns", r.place(r.width), maxColumns)
				}
				r.cells = append(append(r.cells, make([]string, r.width-len(r.cells))...), cell)
			}
			text, more = strings.CutPrefix(rest, string(delimiter))
		}
		if before-len(text) > keys.MaxText {
			return rows, fmt.Errorf("row %d: over the limit of %d bytes", number, keys.MaxText)
		}
		if len(r.cells) > 0 {
			rows = append(rows, r)
		}
		text = strings.TrimPrefix(text, "\n")
	}
	return rows, nil
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' }

var quoted = regexp.MustCompile(`^"((?:[^"]|"")*)"`)

// cutCell reads a cell, up to one of the characters that end it. Quotes that do
// not enclose the whole cell, as in `"Red" Orc`, are part of its text.
func cutCell(text, ends string) (cell, rest string, closed bool) {
	isPadding := func(r rune) bool { return isBlank(r) && !strings.ContainsRune(ends, r) }
	text = strings.TrimLeftFunc(text, isPadding)
	if strings.HasPrefix(text, `"`) {
		match := quoted.FindStringSubmatch(text)
		if match == nil {
			return "", "", false
		}
		rest = strings.TrimLeftFunc(text[len(match[0]):], isPadding)
		if rest == "" || strings.ContainsAny(rest[:1], ends) {
			return strings.ReplaceAll(match[1], `""`, `"`), rest, true
		}
	}
	if end := strings.IndexAny(text, ends); end >= 0 {
		return text[:end], text[end:], true
	}
	return text, "", true
}
