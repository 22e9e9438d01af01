// Package roster reads combatants from a table: one a row, under column heads
// that are a rule system's keys.
//
// The result does not depend on how the file was saved: it may be anything that
// package [sheet] reads, with a title above the heads and empty rows anywhere.
// It may have 2,000 entrants.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/sheet"
)

const (
	maxEntrants = 2000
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
	text, err := sheet.ReadText(r)
	if err != nil {
		return nil, err
	}
	s, err := findTable(text, system)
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
		return nil, fmt.Errorf("nobody is listed under the heads in row %d: give each entrant a row", s.heads.Number)
	}
	return roster, nil
}

func (r *Roster) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// add reads one row, unless it lists nobody.
func (r *Roster) add(s *table, row sheet.Row) error {
	if slices.Equal(row.Cells, s.heads.Cells) { // repeated for a new page or group
		return nil
	}
	if label := cmp.Or(row.Cells...); sheet.IsSummary(label) {
		r.warn("row %d is ignored: %s is taken for a summary of other rows", row.Number, cite(label))
		return nil
	}
	if len(row.Cells) > s.heads.Width {
		return fmt.Errorf("%s: the row has more cells than there are heads: add a head, or put quotes round a value that holds %q",
			row.Place(len(row.Cells)-1), s.Delimiter[0])
	}
	if s.Spaced() && len(row.Cells) < s.heads.Width {
		return fmt.Errorf("row %d has fewer cells than there are heads, and spaces do not show which is empty: put - in it", row.Number)
	}
	pairs, err := r.pairs(s, row)
	if err != nil {
		return err
	}
	if len(pairs) == 0 {
		r.warn("row %d is ignored: it has nothing under a key", row.Number)
		return nil
	}
	if len(r.Entrants) == maxEntrants {
		return fmt.Errorf("row %d: over the limit of %d entrants", row.Number, maxEntrants)
	}
	side, err := s.system.Side(pairs)
	if err == nil {
		err = side.Check()
	}
	if err != nil {
		return s.locate(err, row)
	}
	for _, warning := range side.Warnings() {
		r.warn("row %d: %s", row.Number, warning)
	}
	r.Entrants = append(r.Entrants, side)
	return nil
}

func (r *Roster) pairs(s *table, row sheet.Row) ([]keys.Pair, error) {
	var pairs []keys.Pair
	for _, c := range s.columns {
		text := value(row.Cell(c.index), c.key)
		if text == "" {
			continue
		}
		switch {
		case c.key.Name == nameKey:
		case date.MatchString(text), dayCount.MatchString(text) && c.key.Kind != keys.KindNumber:
			return nil, fmt.Errorf("%s: %s %s is a date, which a spreadsheet makes of a range such as 1-8: write dice (1d8), or format the column as text and type it again",
				row.Place(c.index), c.key.Name, cite(text))
		case dayAndMonth.MatchString(text):
			r.warn("%s: %s %s is read as it stands, but may be a range that the spreadsheet turned into a date",
				row.Place(c.index), c.key.Name, cite(text))
		}
		pairs = append(pairs, keys.Pair{Key: c.key.Name, Value: text})
	}
	return pairs, nil
}

// locate says which cell an error is about, or else which row.
func (s *table) locate(err error, row sheet.Row) error {
	if bad, ok := errors.AsType[*keys.Error](err); ok {
		for _, c := range s.columns {
			if c.key.Name == bad.Key {
				return fmt.Errorf("%s: %w", row.Place(c.index), err)
			}
		}
	}
	return fmt.Errorf("row %d: %w", row.Number, err)
}

// cite quotes a user's text for a message: short, and harmless in a terminal.
func cite(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "..."
	}
	return strconv.Quote(text)
}
