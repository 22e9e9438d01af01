package sheet

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// A Row is a row that has some text.
type Row struct {
	Number int      // as a spreadsheet counts, from 1
	Cells  []string // with spaces tidied, up to the last that has text
	Width  int      // the number of cells, with the empty ones after those
}

// Cell returns the text in a column, which is empty past the end of the row.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Place names a cell for a message: "row 3, column B".
func (r Row) Place(column int) string {
	return fmt.Sprintf("row %d, column %s", r.Number, Letters(column))
}

// Letters names a column as a spreadsheet does: A to Z, then AA.
func Letters(column int) string {
	last := string(rune('A' + column%26))
	if column < 26 {
		return last
	}
	return Letters(column/26-1) + last
}

// splitRows returns the rows as far as they can be read.
//
// It stands in for encoding/csv, which loses count of empty rows, and which
// either refuses a space beside a quote or lets one swallow the rows after it.
func splitRows(text, delimiter string) ([]Row, error) {
	var rows []Row
	ends := delimiter + "\n"
	for number := 1; text != ""; number++ {
		r, before := Row{Number: number}, len(text)
		for more := true; more; r.Width++ {
			cell, rest, closed := cutCell(text, ends)
			if !closed {
				return rows, fmt.Errorf("%s: a quote is opened and never closed", r.Place(r.Width))
			}
			if cell = strings.Join(strings.FieldsFunc(cell, isBlank), " "); cell != "" {
				if r.Width >= maxColumns {
					return rows, fmt.Errorf("%s: over the limit of %d columns", r.Place(r.Width), maxColumns)
				}
				r.Cells = append(append(r.Cells, make([]string, r.Width-len(r.Cells))...), cell)
			}
			text, more = strings.CutPrefix(rest, delimiter)
		}
		if before-len(text) > maxRowBytes {
			return rows, fmt.Errorf("row %d: over the limit of %d bytes", number, maxRowBytes)
		}
		if len(r.Cells) > 0 {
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
