package roster

import (
	"errors"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/internal/typed"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/sheet"
)

// This file reads a table of monsters as a book has it. Each row is put together
// as a stat block, so that a table and pasted text are read by the same rules.

// Heads, in small letters, that are neither keys nor fields.
var (
	nameHeads = []string{"monster", "monsters", "monster name", "creature", "creature name"}
	lineHeads = []string{"stat line", "stat lines", "statline", "stat-line", "stat block", "stat blocks", "statblock", "stats", "statistics"}
)

// keysInCell matches keys at the end of a cell, which answer what it leaves open: "3 to 7 hd=5".
var keysInCell = typed.Pattern(`(^|\s)[A-Za-z][\w-]*=\S.*$`)

func (s *table) pastes() bool { return len(s.fields) > 0 }

// onlyLines reports whether the one head is that of stat lines, which then need no quotes.
func (s *table) onlyLines() bool {
	return len(cellsOf(s.heads)) == 1 && s.pastes() && s.fields[0].label == ""
}

// findFields sorts the columns of a bestiary, if the heads are one's. They are not
// if keys say all that is required and at most one head is a field besides, since
// that is a roster of keys with a note.
func (s *table) findFields() {
	if !s.system.Pastes() {
		return
	}
	var columns, fields, asides []column
	own, whole := 0, false // fields that are not keys; whether one is a whole stat line
	for i, cell := range s.heads.Cells {
		head := strings.Trim(cell, "*:' ")
		c := column{index: i}
		if at := slices.IndexFunc(s.columns, func(c column) bool { return c.index == i }); at >= 0 {
			c = s.columns[at]
		}
		switch known, used := s.system.PasteField(head); {
		case used:
			c.label = head
			fields = append(fields, c)
			if c.key.Name == "" {
				own++
			}
		case c.key.Name != "":
			columns = append(columns, c)
		case known:
			asides = append(asides, c)
		case slices.Contains(lineHeads, strings.ToLower(head)):
			fields, whole = slices.Insert(fields, 0, c), true
		case slices.Contains(nameHeads, strings.ToLower(head)) && !slices.ContainsFunc(s.columns, isName):
			c.key = keys.Info{Name: nameKey}
			columns = append(columns, c)
		}
	}
	if s.complete() && own < 2 || own == 0 && !whole {
		return
	}
	s.columns, s.fields, s.asides = columns, fields, asides
}

func isName(c column) bool { return c.key.Name == nameKey }

// addMonster reads a row's fields, with pairs from the columns that are only keys.
func (r *Roster) addMonster(s *table, row sheet.Row, pairs []keys.Pair) error {
	if slices.ContainsFunc(s.fields, func(c column) bool { return c.label == "" }) {
		// Beside a whole stat line, a column of keys overrides it.
		for _, c := range s.fields {
			if text := value(row.Cell(c.index), c.key); c.key.Name != "" && text != "" {
				pairs = append(pairs, keys.Pair{Key: c.key.Name, Value: text})
			}
		}
	}
	text, err := s.statBlock(row, pairs)
	if err != nil {
		return err
	}
	if text == "" {
		r.warn("row %d is ignored: it has no figures", row.Number)
		return nil
	}
	side, err := s.system.Paste(text, pairs)
	// Where keys say all that is required, a cell such as AC 10 means what its key does.
	if bad, ok := errors.AsType[*keys.Error](err); ok && bad.Key != "" && s.complete() {
		if i := slices.IndexFunc(s.fields, func(c column) bool { return c.key.Name == bad.Key }); i >= 0 {
			c := s.fields[i]
			if typed, again := s.system.Paste(text, append(pairs, keys.Pair{Key: bad.Key, Value: value(row.Cell(c.index), c.key)})); again == nil {
				side, err = typed, nil
			}
		}
	}
	return r.enter(s, row, side, err)
}

// statBlock returns a line for each field that pairs do not give, and then any keys from the cells.
func (s *table) statBlock(row sheet.Row, pairs []keys.Pair) (string, error) {
	var lines, typed []string
	for _, c := range s.fields {
		text := value(row.Cell(c.index), keys.Info{})
		switch {
		case slices.ContainsFunc(pairs, func(p keys.Pair) bool { return p.Key == c.key.Name }):
			continue
		case date.MatchString(text), dayCount.MatchString(text):
			return "", dateError(row, c.index, cite(s.heads.Cell(c.index)), text)
		case text == "" && strings.Trim(sheet.Plain(row.Cell(c.index)), "-") != "":
			text = "N/A" // a book prints this of a monster that has no such figure
		}
		if at := keysInCell().FindStringIndex(text); at != nil {
			text, typed = text[:at[0]], append(typed, text[at[0]:])
		}
		if text != "" && c.label != "" {
			text = c.label + ": " + text
		}
		if text != "" {
			lines = append(lines, text)
		}
	}
	return strings.Join(append(lines, typed...), "\n"), nil
}

func isStatLine(text string, system *keys.System) bool {
	_, err := system.Paste(text, nil)
	return !errors.Is(err, keys.ErrNotPasted) && !strings.Contains(text, "=") || err == nil
}

// findLines returns a file without heads as a table of stat lines, or nil if it is
// not one. A line is a cell, or a name and a cell, or else is not cut at all.
func findLines(readings []sheet.Reading, system *keys.System) *table {
	for _, r := range readings {
		if r.Spaced() || r.Delimiter != "\t" && (r.Err != nil || slices.ContainsFunc(r.Rows, func(row sheet.Row) bool { return len(cellsOf(row)) > 2 })) {
			continue
		}
		s := &table{Reading: r, system: system, lines: true}
		first := slices.IndexFunc(r.Rows[:min(len(r.Rows), maxTitle+1)], func(row sheet.Row) bool { return isStatLine(lineOf(row), system) })
		if first >= 0 {
			s.title, s.body = r.Rows[:first], r.Rows[first:]
			return s
		}
	}
	return nil
}

func cellsOf(row sheet.Row) []string {
	return slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" })
}

func lineOf(row sheet.Row) string { return strings.Join(cellsOf(row), ", ") }

func (r *Roster) addLine(s *table, row sheet.Row) error {
	side, err := s.system.Paste(lineOf(row), nil)
	return r.enter(s, row, side, err)
}
