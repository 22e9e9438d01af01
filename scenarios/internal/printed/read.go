package printed

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/phrase"
	"github.com/riposte-sim/riposte/sim/sheet"
)

// maxCells is the size of the largest table.
const maxCells = 10_000

var errTooLarge = errors.New(phrase.Sprintf("it is over the limit of %d cells", maxCells))

// A Grid is what was understood of a table's text.
type Grid struct {
	Rows, Columns Heads
	Figures       [][]*Figure // by row, then column; nil for an empty cell
	Warnings      []string    // what was ignored or is in doubt, one line each
}

// Heads are the values that rows or columns stand for, and any labels that the
// table has in their place.
type Heads struct{ Values, Labels []string }

// A reader finds the figures in a table's rows.
type reader struct {
	sheet.Reading
	rows, columns Axis

	heads       sheet.Row // the zero Row if there is none
	body        []sheet.Row
	left, right int // the first column of figures, and the one after the last
	warnings    []string
}

// Read reads a table. If its figures are chances, they may be percentages with no
// sign. An error names the row and column as a spreadsheet shows them.
func Read(text string, rows, columns Axis, chances bool) (*Grid, error) {
	text, err := sheet.ReadText(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	if isFarTooLarge(text) {
		return nil, errTooLarge
	}
	r := &reader{rows: rows, columns: columns}
	if r.Reading, err = split(text); err != nil {
		return nil, err
	}
	for _, step := range []func() error{r.findBody, r.findColumns} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	g := &Grid{}
	if g.Columns, err = r.readHeads(columns, r.columnHeads()); err != nil {
		return nil, err
	}
	heads, err := r.rowHeads()
	if err != nil {
		return nil, err
	}
	if g.Rows, err = r.readHeads(rows, heads); err != nil {
		return nil, err
	}
	g.Figures, err = r.figures(chances)
	g.Warnings = r.warnings
	return g, err
}

// isFarTooLarge reports whether a text has more runs of digits than any table within
// the limit. That is far quicker to find than its cells.
func isFarTooLarge(text string) bool {
	const mostPerCell = 8 // with its share of the heads
	runs := 0
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		runs++
	}
	return runs > mostPerCell*maxCells
}

func (r *reader) warn(format string, args ...any) {
	const most = 10
	if len(r.warnings) < most {
		r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
	} else if len(r.warnings) == most {
		r.warnings = append(r.warnings, "further warnings about the table are left out")
	}
}

// isLone reports whether a row has text in one cell only, as a title or a note does.
func isLone(row sheet.Row) bool {
	return !slices.ContainsFunc(row.Cells[:len(row.Cells)-1], func(cell string) bool { return cell != "" })
}

// isMeasured reports whether a cell has a figure that would be odd in a head.
func isMeasured(cell string) bool {
	n, ok := readNumeral(cell)
	f, _ := Parse(cmp.Or(n.withPoint, n.withComma))
	return ok && (f.Percent || f.Value != math.Trunc(f.Value))
}

// findBody parts the rows into a title, the heads, the body and any notes.
func (r *reader) findBody() error {
	rows := slices.DeleteFunc(r.Rows, func(row sheet.Row) bool {
		summary := sheet.IsSummary(cmp.Or(row.Cells...)) && hasEntries(row)
		if summary {
			r.warn("row %d is ignored: %s is taken for a summary of other rows", row.Number, cite(cmp.Or(row.Cells...)))
		}
		return summary
	})
	for len(rows) > 0 && r.isNote(rows[len(rows)-1]) {
		last := rows[len(rows)-1]
		r.warn("row %d is ignored: %s is taken for a note", last.Number, cite(strings.TrimSpace(strings.Join(last.Cells, " "))))
		rows = rows[:len(rows)-1]
	}
	if len(rows) == 0 {
		return errors.New("no rows of figures were found")
	}
	first := len(rows) - len(r.rows.Values)
	if r.rows.Values == nil {
		first = r.firstRow(rows)
	}
	if first < 0 {
		return fmt.Errorf("%d values are listed for the rows, and the table has only %d", len(r.rows.Values), len(rows))
	}
	for i, row := range rows[:first] {
		measured := !isLone(row) && slices.ContainsFunc(row.Cells[1:], isMeasured)
		if !measured {
			r.heads = row
		}
		// Whole numbers just above the body are its heads.
		numbers := i < first-1 && len(row.Cells) > 2 && !slices.ContainsFunc(row.Cells[1:], isText) && !slices.ContainsFunc(rows[i+1].Cells[1:], isMeasured)
		if measured || numbers {
			r.warn("row %d is ignored, though it has figures: the table is taken to begin at row %d", row.Number, rows[first].Number)
		}
	}
	for _, row := range rows[first:] {
		if r.rows.Values != nil || !slices.Equal(row.Cells, r.heads.Cells) { // repeated for a new page
			r.body = append(r.body, row)
		}
	}
	return nil
}

func isText(cell string) bool { return cell != "" && !isEntry(cell) }

// isNote reports whether a row at the foot is prose, and not part of the table.
func (r *reader) isNote(row sheet.Row) bool {
	switch label := cmp.Or(row.Cells...); {
	case r.Spaced():
		wordy := slices.ContainsFunc(row.Cells[1:], isText) || len(row.Cells) <= 2 && strings.Contains(label, " ") && !strings.ContainsAny(label, digits)
		return !isFigure(label) && (!hasEntries(row) || wordy && !slices.ContainsFunc(row.Cells, isMeasured))
	case isLone(row):
		return !isFigure(label)
	default:
		return !isFigure(label) && !hasEntries(row) && !strings.ContainsAny(strings.Join(row.Cells[1:], ""), digits)
	}
}

// firstRow returns the index of the body's first row: the first with figures that
// is about as wide as the last, or the next if that one is the heads.
func (r *reader) firstRow(rows []sheet.Row) int {
	last := len(rows) - 1
	wide := func(row sheet.Row) bool { return !isLone(row) && len(row.Cells) >= len(rows[last].Cells)-1 }
	heads := func(row sheet.Row) bool { return wide(row) && r.columns.firstHead(row.Cells) >= 0 }
	first := slices.IndexFunc(rows, func(row sheet.Row) bool { return wide(row) && hasEntries(row) })
	if above := slices.IndexFunc(rows[:max(0, first)], heads); above >= 0 && r.columns.Values == nil && !r.isNumberedHeads(rows[first], rows[last]) {
		return above + 1
	}
	if first < 0 || first == last {
		return last
	}
	if r.isNumberedHeads(rows[first], rows[last]) {
		return first + 1
	}
	// The first rows may be short because their last cells are empty.
	for first > 1 && hasEntries(rows[first-1]) && r.rows.isHead(cmp.Or(rows[first-1].Cells...)) {
		first--
	}
	return first
}

// isNumberedHeads reports whether a row of whole numbers heads the columns. It then
// has no value of the rows' key where the last row does, or lacks its corner.
func (r *reader) isNumberedHeads(row, last sheet.Row) bool {
	if slices.ContainsFunc(row.Cells[1:], isMeasured) {
		return false
	}
	if row.Width == len(last.Cells)-1 && r.columns.firstHead(row.Cells) == 0 {
		return true
	}
	column := slices.IndexFunc(last.Cells, r.rows.isHead)
	if column < 0 || column == len(last.Cells)-1 {
		return false
	}
	_, like, _ := r.rows.value(last.Cells[column])
	_, words, err := r.rows.value(row.Cell(column))
	return err != nil || words != like
}

// findColumns sets left and right, and lines the heads up with the figures.
func (r *reader) findColumns() error {
	widest := slices.MaxFunc(r.body, func(a, b sheet.Row) int { return len(a.Cells) - len(b.Cells) })
	r.right = len(widest.Cells)
	for _, row := range r.body {
		if r.Spaced() && len(row.Cells) < r.right {
			return fmt.Errorf("row %d has fewer cells than row %d, and spaces do not show which is empty: put - in it", row.Number, widest.Number)
		}
	}
	if err := r.alignHeads(widest); err != nil {
		return err
	}
	for ; r.right > 1; r.right-- {
		last := r.right - 1
		notes := r.any(last, isText) && !r.any(last, func(cell string) bool { return strings.ContainsAny(cell, digits) })
		if !notes && !sheet.IsSummary(r.heads.Cell(last)) {
			break
		}
		r.warn("column %s is ignored: it is taken for notes, or a summary of other columns", sheet.Letters(last))
	}
	if r.left = r.right - len(r.columns.Values); r.left < 0 {
		return fmt.Errorf("%d values are listed for the columns, and the table has only %d", len(r.columns.Values), r.right)
	}
	if r.columns.Values == nil {
		if r.heads.Cells == nil {
			return r.columns.badHead(fmt.Sprintf("row %d", r.body[0].Number), errors.New("there is no row of heads above it"))
		}
		// With no head that is a value, the first is named in the error.
		if r.left = r.columns.firstHead(r.heads.Cells[:min(r.right, len(r.heads.Cells))]); r.left < 0 {
			r.left = r.right - 1
			for r.left > 1 && r.any(r.left-1, isMeasured) {
				r.left--
			}
		}
	}
	if len(r.body)*(r.right-r.left) > maxCells {
		return errTooLarge
	}
	for column := range r.left {
		if r.any(column, isMeasured) {
			r.warn("column %s is ignored, though it has figures: the table is taken to begin at column %s", sheet.Letters(column), sheet.Letters(r.left))
		}
	}
	return nil
}

// alignHeads moves the heads over their columns, if the cells before them are missing.
func (r *reader) alignHeads(widest sheet.Row) error {
	missing := r.right - r.heads.Width
	switch {
	case r.heads.Cells == nil:
	case missing == 1 && r.columns.firstHead(r.heads.Cells) == 0, missing > 0 && r.Spaced() && r.columns.Values == nil:
		r.heads.Cells = append(make([]string, missing), r.heads.Cells...)
	case r.columns.Values != nil && (isLone(r.heads) && len(r.columns.Values) > 1 || r.Spaced() && missing != 0):
		r.heads.Cells = nil // a title, or labels that cannot be told apart
	case missing < 0 && r.Spaced():
		r.heads.Cells = r.heads.Cells[-missing:]
	case missing > 0 && (r.columns.Values == nil && r.columns.firstHead(r.heads.Cells) >= 0 || r.Delimiter == "," && missing > 1):
		return fmt.Errorf("%s: the row has more cells than there are heads in row %d: add a head, or put quotes round a figure that holds %q",
			widest.Place(r.right-1), r.heads.Number, r.Delimiter)
	default:
		r.right = max(r.right, len(r.heads.Cells))
	}
	return nil
}

// any reports whether a column has such a cell in the body.
func (r *reader) any(column int, is func(string) bool) bool {
	return slices.ContainsFunc(r.body, func(row sheet.Row) bool { return is(row.Cell(column)) })
}

func (r *reader) columnHeads() []head {
	var heads []head
	for column := r.left; column < r.right; column++ {
		heads = append(heads, head{r.heads.Cell(column), r.heads.Place(column)})
	}
	return heads
}

// rowHeads returns the heads of the rows, from one of the columns before the figures.
func (r *reader) rowHeads() ([]head, error) {
	var filled, valued, named []int
	for column := range r.left {
		if !r.any(column, func(cell string) bool { return cell != "" }) {
			continue
		}
		filled = append(filled, column)
		if r.rows.Values != nil {
			continue
		}
		if this, _ := r.rows.Names(r.heads.Cell(column)); this {
			named = append(named, column)
		} else if r.rows.isHead(r.body[0].Cell(column)) {
			valued = append(valued, column)
		}
	}
	heads := make([]head, len(r.body))
	switch {
	case filled == nil && r.rows.Values != nil:
		return heads, nil
	case filled == nil:
		return nil, r.rows.badHead(r.body[0].Place(r.left), errors.New("there is no column of heads before it"))
	case named == nil && len(valued) > 1:
		return nil, fmt.Errorf("column %s or %s may hold the values of %s: put the key's name above one, or list the values",
			sheet.Letters(valued[0]), sheet.Letters(valued[1]), r.rows.Path)
	}
	column := slices.Concat(named, valued, filled)[0]
	if corner := r.heads.Cell(column); r.rows.Values == nil && named == nil {
		// A corner may as well name the columns' key.
		if _, other := r.rows.Names(corner); other {
			r.warn("%s: %s stands above the values that are read as %s", r.heads.Place(column), cite(corner), r.rows.Path)
		}
	}
	for i, row := range r.body {
		heads[i] = head{row.Cell(column), row.Place(column)}
	}
	return heads, nil
}

func (r *reader) figures(chances bool) ([][]*Figure, error) {
	var numerals []numeral
	var places []Place
	grid := make([][]*Figure, len(r.body))
	for i, row := range r.body {
		grid[i] = make([]*Figure, r.right-r.left)
		for column := r.left; column < r.right; column++ {
			cell := row.Cell(column)
			n, ok := readNumeral(cell)
			if n.place = row.Place(column); ok {
				numerals, places = append(numerals, n), append(places, Place{i, column - r.left})
			} else if isText(cell) {
				return nil, fmt.Errorf("%s: %s is not a figure: write it like 2.25, -4 or 18%%, or put - to skip the cell", n.place, cite(cell))
			}
		}
	}
	if numerals == nil {
		return nil, errors.New("the table has no figures")
	}
	figures, err := settle(numerals)
	if err == nil && chances {
		var supplied bool
		if supplied, err = supplyPercent(figures, numerals); supplied {
			r.warn("figures with no %% sign are read as percentages, since a chance is at most 1")
		}
	}
	if err != nil {
		return nil, err
	}
	for i, at := range places {
		grid[at.Row][at.Column] = &figures[i]
	}
	return grid, nil
}
