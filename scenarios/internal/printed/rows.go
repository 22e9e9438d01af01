package printed

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/sheet"
)

// jumbled matches a cell that holds several figures. "THAC0 19" has one.
var jumbled = regexp.MustCompile(`(^|\PL)[\d%][ ;|,"]+[-+]?\d`)

const digits = "0123456789"

// split returns the reading of a text that parts its figures, in plain signs.
func split(text string) (sheet.Reading, error) {
	readings, err := sheet.Split(text)
	if err != nil {
		return sheet.Reading{}, err
	}
	// A comma is tried after the other marks, since it may be a decimal mark.
	if len(readings) > 1 {
		readings = slices.Concat(readings[1:4], readings[:1], readings[4:])
	}
	var stopped error
	for _, r := range readings {
		good, bad := 0, 0
		for _, row := range r.Rows {
			for i, cell := range row.Cells {
				row.Cells[i] = sheet.Plain(cell)
			}
			if slices.ContainsFunc(row.Cells, func(cell string) bool { return jumbled.MatchString(cell) && !isFigure(cell) }) {
				bad++
			} else if hasEntries(row) {
				good++
			}
		}
		if good > bad && (r.Delimiter != "  " || bad == 0) {
			if r.Spaced() {
				rejoin(r.Rows)
			}
			return r, r.Err
		}
		if stopped == nil {
			stopped = r.Err
		}
	}
	if stopped != nil {
		return sheet.Reading{}, stopped
	}
	return sheet.Reading{}, errors.New("no rows of figures were found: part the cells with tabs, commas, semicolons, bars or spaces")
}

// hasEntries reports whether a row has figures or dashes after its first cell.
func hasEntries(row sheet.Row) bool { return slices.ContainsFunc(row.Cells[1:], isEntry) }

// rejoin puts together what spaces wrongly parted: "55 %", a word that repeats and
// its number, as in "AC 9 AC 8", and the words that begin a row.
func rejoin(rows []sheet.Row) {
	openings := map[string]int{}
	for _, row := range rows {
		openings[row.Cells[0]]++
	}
	for n, row := range rows {
		uses := map[string]int{}
		for _, word := range row.Cells {
			uses[word]++
		}
		repeats := func(word string) bool { return isText(word) && word != "%" && uses[word] > 1 }
		cells, entries := []string{row.Cells[0]}, hasEntries(row)
		for i, word := range row.Cells[1:] {
			before := row.Cells[i]
			opening := entries && len(cells) == 1 && isText(before) && !repeats(word) && !strings.ContainsAny(word, digits+"-")
			numbered := isFigure(word) && !isMeasured(word) && (repeats(before) || i == 0 && isText(before) && openings[before] > 1)
			if word == "%" || opening || numbered {
				cells[len(cells)-1] += " " + word
			} else {
				cells = append(cells, word)
			}
		}
		rows[n].Cells, rows[n].Width = cells, len(cells)
	}
}
