package printed

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/sheet"
)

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
