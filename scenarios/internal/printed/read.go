package printed

import (
	"errors"
	"fmt"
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
