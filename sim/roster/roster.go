// Package roster reads combatants from a spreadsheet that was saved as CSV or
// TSV: one a row, under column heads that are a rule system's keys.
//
// The result does not depend on how the file was saved. Cells may be parted by
// commas, semicolons or tabs, in UTF-8, UTF-16 or Windows-1252, with a title
// above the heads and empty rows anywhere. A file may have 1 MiB, 200 columns
// and 1,000 entrants, and a row [keys.MaxText] bytes.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/sim/keys"
)

const (
	maxBytes    = 1 << 20
	maxColumns  = 200
	maxEntrants = 1000
	maxTitle    = 50 // rows with text above the heads
)

// A Roster is what was understood of a spreadsheet.
type Roster struct {
	Entrants []keys.Side // in the order of their rows, each fit to fight
	Warnings []string    // what was ignored or is in doubt, one line each
}

// Read reads the entrants of a system. An error in the sheet is one line, with
// its row and column as a spreadsheet shows them.
func Read(r io.Reader, system *keys.System) (*Roster, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	s, err := findSheet(text, system)
	if err != nil {
		return nil, err
	}
	roster := &Roster{Warnings: s.ignored()}
	for _, row := range s.body {
		if err := roster.add(s, row); err != nil {
			return nil, err
		}
	}
	if len(roster.Entrants) == 0 {
		return nil, fmt.Errorf("nobody is listed under the heads in row %d: give each entrant a row", s.heads.number)
	}
	return roster, nil
}

func (r *Roster) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// add reads one row, unless it lists nobody.
func (r *Roster) add(s *sheet, row row) error {
	if slices.Equal(row.cells, s.heads.cells) { // repeated for a new page or group
		return nil
	}
	if label := cmp.Or(row.cells...); summary.MatchString(label) {
		r.warn("row %d is ignored: %s is taken for a summary of other rows", row.number, cite(label))
		return nil
	}
	if len(row.cells) > s.heads.width {
		return fmt.Errorf("%s: the row has more cells than there are heads: add a head, or put quotes round a value that holds %q",
			row.place(len(row.cells)-1), s.delimiter)
	}
	pairs, err := r.pairs(s, row)
	if err != nil {
		return err
	}
	if len(pairs) == 0 {
		r.warn("row %d is ignored: it has nothing under a key", row.number)
		return nil
	}
	if len(r.Entrants) == maxEntrants {
		return fmt.Errorf("row %d: over the limit of %d entrants", row.number, maxEntrants)
	}
	side, err := s.system.Side(pairs)
	if err == nil {
		err = side.Check()
	}
	if err != nil {
		return s.locate(err, row)
	}
	for _, warning := range side.Warnings() {
		r.warn("row %d: %s", row.number, warning)
	}
	r.Entrants = append(r.Entrants, side)
	return nil
}

func (r *Roster) pairs(s *sheet, row row) ([]keys.Pair, error) {
	var pairs []keys.Pair
	for _, c := range s.columns {
		text := value(row.cell(c.index), c.key)
		if text == "" {
			continue
		}
		switch {
		case c.key.Name == nameKey:
		case date.MatchString(text), dayCount.MatchString(text) && c.key.Kind != keys.KindNumber:
			return nil, fmt.Errorf("%s: %s %s is a date, which a spreadsheet makes of a range such as 1-8: write dice (1d8), or format the column as text and type it again",
				row.place(c.index), c.key.Name, cite(text))
		case dayAndMonth.MatchString(text):
			r.warn("%s: %s %s is read as it stands, but may be a range that the spreadsheet turned into a date",
				row.place(c.index), c.key.Name, cite(text))
		}
		pairs = append(pairs, keys.Pair{Key: c.key.Name, Value: text})
	}
	return pairs, nil
}

// locate says which cell an error is about, or else which row.
func (s *sheet) locate(err error, row row) error {
	if bad, ok := errors.AsType[*keys.Error](err); ok {
		for _, c := range s.columns {
			if c.key.Name == bad.Key {
				return fmt.Errorf("%s: %w", row.place(c.index), err)
			}
		}
	}
	return fmt.Errorf("row %d: %w", row.number, err)
}

// cite quotes a user's text for a message: short, and harmless in a terminal.
func cite(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "..."
	}
	return strconv.Quote(text)
}
