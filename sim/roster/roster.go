// Package roster reads combatants from a table: one a row, under column heads
// that are a rule system's keys. For a system that reads stat lines, the heads may
// also be a bestiary's own, or the rows may be stat lines. For one that reads JSON
// records, the file may be a list of those.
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
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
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

// A RowError is the fault of one row, which [ReadSkipping] would pass over.
type RowError struct{ Err error }

func (e RowError) Error() string { return e.Err.Error() }
func (e RowError) Unwrap() error { return e.Err }

// Read reads the entrants of a system. An error in the sheet is one line, with
// its row and column as a spreadsheet shows them.
func Read(r io.Reader, system *keys.System) (*Roster, error) { return read(r, system, false) }

// ReadSkipping is [Read], but names each bad row in a warning, and goes on.
func ReadSkipping(r io.Reader, system *keys.System) (*Roster, error) { return read(r, system, true) }

func read(r io.Reader, system *keys.System, skip bool) (*Roster, error) {
	text, err := sheet.ReadText(r)
	if err != nil {
		return nil, err
	}
	if opensJSON().MatchString(text) {
		return readJSON(text, system, skip)
	}
	s, err := findTable(text, system)
	if err != nil {
		return nil, err
	}
	roster := &Roster{Warnings: s.ignored()}
	roster, err = roster.fill(len(s.body), skip, func(i int) (int, error) { return s.body[i].Number, roster.add(s, s.body[i]) })
	if err == nil && len(roster.Entrants) == 0 {
		return nil, fmt.Errorf("nobody is listed under the heads in row %d: give each entrant a row", s.heads.Number)
	}
	return roster, err
}

// fill calls add for each of the rows, and gathers their faults and warnings. Add
// enters at most one entrant, and returns the row's number.
func (r *Roster) fill(rows int, skip bool, add func(i int) (int, error)) (*Roster, error) {
	var said rowWarnings
	var skipped []error
	for i := range rows {
		before := len(r.Entrants)
		row, err := add(i)
		switch {
		case err != nil && !skip:
			return nil, RowError{err}
		case err != nil:
			skipped = append(skipped, err)
			r.warn("skipped %v", err)
		case len(r.Entrants) > before:
			said.add(row, r.Entrants[before].Warnings())
		}
		if len(r.Entrants)+len(skipped) > maxEntrants {
			return nil, errors.New(fmt.Sprintf("row %d: ", row) + phrase.Sprintf("over the limit of %d entrants", maxEntrants))
		}
	}
	if len(r.Entrants) == 0 && len(skipped) > 0 {
		return nil, fmt.Errorf("no row can be read, and the first fails at %w", skipped[0])
	}
	// These come first, so that the skipped rows are not lost among them.
	r.Warnings = append(said.lines(), r.Warnings...)
	if len(skipped) > 0 {
		r.Warnings = append(r.Warnings, phrase.Sprintf("rows read: %d; skipped: %d", len(r.Entrants), len(skipped)))
	}
	return r, nil
}

// rowWarnings gathers the entrants' warnings, so that each is given once.
type rowWarnings struct {
	texts []string
	rows  map[string][]int
}

func (w *rowWarnings) add(row int, warnings []string) {
	if w.rows == nil {
		w.rows = map[string][]int{}
	}
	for _, text := range warnings {
		if w.rows[text] == nil {
			w.texts = append(w.texts, text)
		}
		w.rows[text] = append(w.rows[text], row)
	}
}

// lines returns each warning after its rows, as in "rows 2-5, 9: ...".
func (w *rowWarnings) lines() []string {
	var lines []string
	for _, text := range w.texts {
		rows, noun := w.rows[text], "row "
		if len(rows) > 1 {
			noun = "rows "
		}
		var runs []string
		for len(rows) > 0 {
			n, run := 1, strconv.Itoa(rows[0])
			for n < len(rows) && rows[n] == rows[0]+n {
				n++
			}
			if n > 1 {
				run += "-" + strconv.Itoa(rows[n-1])
			}
			runs, rows = append(runs, run), rows[n:]
		}
		lines = append(lines, noun+strings.Join(runs, ", ")+": "+text)
	}
	return lines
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
	if s.lines {
		return r.addLine(s, row)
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
	if s.pastes() {
		return r.addMonster(s, row, pairs)
	}
	if len(pairs) == 0 {
		r.warn("row %d is ignored: it has nothing under a key", row.Number)
		return nil
	}
	side, err := s.system.Side(pairs)
	return r.enter(s, row, side, err)
}

// enter adds a side that was read with the error err, if it is fit to fight.
func (r *Roster) enter(s *table, row sheet.Row, side keys.Side, err error) error {
	if err == nil {
		err = side.Check()
	}
	if err != nil {
		return s.locate(err, row)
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
			return nil, dateError(row, c.index, c.key.Name, text)
		case dayAndMonth.MatchString(text):
			r.warn("%s: %s %s is read as it stands, but may be a range that the spreadsheet turned into a date",
				row.Place(c.index), c.key.Name, cite(text))
		}
		pairs = append(pairs, keys.Pair{Key: c.key.Name, Value: text})
	}
	return pairs, nil
}

func dateError(row sheet.Row, column int, head, text string) error {
	return fmt.Errorf("%s: %s %s is a date, which a spreadsheet makes of a range such as 1-8: write dice (1d8), or format the column as text and type it again",
		row.Place(column), head, cite(text))
}

// locate says which cell an error is about, or else which row.
func (s *table) locate(err error, row sheet.Row) error {
	if bad, ok := errors.AsType[*keys.Error](err); ok {
		for _, c := range slices.Concat(s.columns, s.fields) {
			if c.key.Name == bad.Key && bad.Key != "" {
				return fmt.Errorf("%s: %w", row.Place(c.index), err)
			}
		}
	}
	return fmt.Errorf("row %d: %w", row.Number, err)
}

// cite quotes a user's text for a message: short, and harmless in a terminal.
func cite(text string) string { return strconv.Quote(phrase.Shorten(text, 40)) }
