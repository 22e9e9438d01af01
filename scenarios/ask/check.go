package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/printed"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Check asks which cells of a printed table are right. A figure holds if the
// true value rounds to it, at the digits that it shows.
type Check struct {
	Duel keys.Duel // from System.Parse, or System.From for a Go literal
	// Table is the text of the table: CSV, TSV, Markdown, or cells parted by spaces.
	Table string
	// Rows and Columns say what the table varies. Each is a path such as "b.ac", if
	// the heads are its values. If they are labels, list the values in order, as for
	// [Sweep.Vary]: "b.ac=9..2". One may be empty, for a single row or column.
	Rows, Columns string
	Measure       Measure
	// Minus, if set, is another side A, whose measure is subtracted. The rows and
	// columns vary it too.
	Minus *keys.Side
	// Tolerance, if set, is how far the true value may be from the figure, in place
	// of rounding. For a chance it is a fraction.
	Tolerance *float64
}

// Warnings reads the table, and returns what is ignored or in doubt. It refuses bad
// input with [engine.ErrInput], as Run does.
func (q Check) Warnings() ([]string, error) {
	c, err := q.read()
	if err != nil {
		return nil, err
	}
	return c.warnings, nil
}

// Run judges every cell, with one call of [engine.RunAll]. A refuted cell is no
// error: see [CheckResult.Failure].
func (q Check) Run(ctx context.Context, o engine.Options) (*CheckResult, error) {
	c, err := q.read()
	if err != nil {
		return nil, err
	}
	return runQuestion(ctx, o, c.jobs, c.answer)
}

// A checker is a check whose table has been read.
type checker struct {
	Check
	duels         []keys.Duel // the second, if any, is subtracted
	rows, columns tableAxis
	figures       [][]*printed.Figure
	warnings      []string

	firstJob map[setting]int // the others follow it, one for each further duel
	results  []engine.Result
}

// A setting is a value for the rows' key, and one for the columns'.
type setting struct{ row, column string }

func (q Check) read() (*checker, error) {
	c := &checker{Check: q, duels: []keys.Duel{q.Duel}}
	if q.Duel.System() == nil {
		return nil, errNoSystem
	}
	if err := cmp.Or(q.Measure.Check(), c.checkTolerance()); err != nil {
		return nil, err
	}
	if q.Minus != nil {
		other, err := q.Duel.System().Duel(*q.Minus, q.Duel.Side(sim.B), q.Duel.Rules()...)
		if err != nil {
			return nil, wording.BadInputf("the side to subtract: %w", err)
		}
		c.duels = append(c.duels, other)
		for _, warning := range q.Minus.Warnings() {
			c.warnings = append(c.warnings, "the side to subtract: "+warning)
		}
	}
	return c, c.readTable()
}

func (c *checker) ofChances() bool { return c.Measure.Unit() == plots.Percent }

func (c *checker) checkTolerance() error {
	switch t := c.Tolerance; {
	case t == nil:
	case !(*t >= 0) || math.IsInf(*t, 0):
		return wording.BadInputf("the tolerance is %v: give 0 or more", *t)
	case c.ofChances() && *t >= 1:
		return wording.BadInputf("a tolerance of %v would let any chance hold: for percentage points, write %[1]v%%", *t)
	case c.ofChances() && *t >= 0.1:
		c.warnings = append(c.warnings, fmt.Sprintf("the tolerance is %s: if you meant %v points, write %[2]v%%", wording.Points(*t), *t))
	}
	return nil
}

// settingAt returns the setting of a place, which may be just past an edge.
func (c *checker) settingAt(p printed.Place) (setting, bool) {
	row, rowOK := c.rows.valueAt(p.Row)
	column, columnOK := c.columns.valueAt(p.Column)
	return setting{row, column}, rowOK && columnOK
}

// places lists the table's cells, row by row, and then those just past its edges.
func (c *checker) places() (inside, outside []printed.Place) {
	rows, columns := len(c.rows.Values), len(c.columns.Values)
	for row := range rows {
		for column := range columns {
			inside = append(inside, printed.Place{Row: row, Column: column})
		}
		outside = append(outside, printed.Place{Row: row, Column: -1}, printed.Place{Row: row, Column: columns})
	}
	for column := range columns {
		outside = append(outside, printed.Place{Row: -1, Column: column}, printed.Place{Row: rows, Column: column})
	}
	return inside, outside
}

// jobs returns the work for each cell, and for the settings that a shifted or
// transposed table would have been worked out with.
func (c *checker) jobs(s engine.Settings) ([]engine.Job, error) {
	inside, outside := c.places()
	var settings []setting
	for _, p := range slices.Concat(inside, outside) {
		if at, ok := c.settingAt(p); ok {
			settings = append(settings, at)
		}
	}
	// A count is never transposed: with the other key's values it would make armies,
	// which take far longer than the table.
	if c.rows.Path != "" && c.columns.Path != "" && c.rows.key.Name != "count" && c.columns.key.Name != "count" {
		for _, at := range settings[:len(inside)] {
			settings = append(settings, setting{at.column, at.row})
		}
	}
	var jobs []engine.Job
	c.firstJob = map[setting]int{}
	for _, at := range settings {
		if _, known := c.firstJob[at]; known {
			continue
		}
		// The table's own values have been checked, so only the others can fail.
		if duels, ok := c.duelsAt(at); ok {
			c.firstJob[at] = len(jobs)
			for _, d := range duels {
				jobs = append(jobs, c.Measure.job(d, s))
			}
		}
	}
	return jobs, nil
}

func (c *checker) duelsAt(at setting) ([]keys.Duel, bool) {
	duels := slices.Clone(c.duels)
	for i := range duels {
		var rowErr, columnErr error
		duels[i], rowErr = c.rows.set(duels[i], at.row)
		if duels[i], columnErr = c.columns.set(duels[i], at.column); rowErr != nil || columnErr != nil {
			return nil, false
		}
	}
	return duels, true
}

// resultsAt returns the result of each duel at a setting.
func (c *checker) resultsAt(at setting) []engine.Result {
	first, ok := c.firstJob[at]
	if !ok {
		return nil
	}
	return c.results[first : first+len(c.duels)]
}

var errNotWorkedOut = errors.New("it was not worked out")

// valueAt returns the true value at a setting.
func (c *checker) valueAt(at setting) (*engine.Estimate, error) {
	results := c.resultsAt(at)
	if results == nil {
		return nil, errNotWorkedOut
	}
	x, err := c.Measure.read(results[0])
	if err != nil {
		return nil, err
	}
	if len(results) == 1 {
		return &x, nil
	}
	y, err := c.Measure.read(results[1])
	if err != nil {
		return nil, fmt.Errorf("the side to subtract: %w", err)
	}
	// The errors of two simulations add in quadrature.
	value := x.Value - y.Value
	return &engine.Estimate{
		Value: value, Low: value - math.Hypot(x.Value-x.Low, y.High-y.Value), High: value + math.Hypot(x.High-x.Value, y.Value-y.Low),
	}, nil
}

// uncapped returns the values that a setting may have if natural rolls are ignored.
func (c *checker) uncapped(at setting) []float64 {
	values := []float64{0} // the first is always the true one
	for i, r := range c.resultsAt(at) {
		hit, err := Measure{Hit, c.Measure.Over}.read(r)
		x, _ := c.Measure.read(r) // cannot fail, since the cell was judged
		if c.Measure.rounds() == 0 || err != nil || !estimate.IsExact(hit) {
			return nil
		}
		terms := []float64{x.Value}
		if term, capped := printed.Uncapped(x.Value, hit.Value); capped {
			terms = append(terms, term)
		}
		var next []float64
		for _, term := range terms {
			for _, value := range values {
				next = append(next, value+term*float64(1-2*i))
			}
		}
		values = next
	}
	return append([]float64(nil), values[1:]...)
}

func (c *checker) answer(results []engine.Result) (*CheckResult, error) {
	c.results = results
	table := printed.Table{Cells: make([][]printed.Cell, len(c.rows.Values)), Beyond: map[printed.Place]engine.Estimate{}}
	inside, outside := c.places()
	var used []engine.Result
	for _, p := range inside {
		at, _ := c.settingAt(p)
		value, err := c.valueAt(at)
		cell := printed.Cell{True: value}
		if figure := c.figures[p.Row][p.Column]; figure != nil {
			if err != nil {
				return nil, c.noValue(p, err)
			}
			cell.Figure, cell.Wanted, cell.Uncapped = *figure, figure.Rounding(), c.uncapped(at)
			if c.Tolerance != nil {
				cell.Wanted = figure.Within(*c.Tolerance)
			}
			cell.Swapped, _ = c.valueAt(setting{at.column, at.row}) // nil if there is none
			used = append(used, c.resultsAt(at)...)
		}
		table.Cells[p.Row] = append(table.Cells[p.Row], cell)
	}
	for _, p := range outside {
		if at, ok := c.settingAt(p); ok {
			if value, err := c.valueAt(at); err == nil {
				table.Beyond[p] = *value
			}
		}
	}
	return c.judge(table, used), nil
}

// noValue says why a cell that has a figure cannot be judged.
func (c *checker) noValue(p printed.Place, err error) error {
	if errors.Is(err, keys.ErrMissing) {
		return wording.BadInputf("%w", err)
	}
	err = fmt.Errorf("%s cannot be judged: %w", cellName(c.rows, c.columns, p), err)
	if errors.Is(err, errNoAttacks) {
		return wording.BadInputf("%w", err)
	}
	return err
}

// describe says what was asked, given the results of the printed cells.
func (c *checker) describe(used []engine.Result) About {
	about := aboutDuel(c.Duel)
	about.Warnings = slices.Concat(c.Duel.Warnings(), variedNotes(c.Duel, c.varied()), c.warnings)
	var paths []string
	if c.Minus != nil {
		about.Setup = append(about.Setup, keys.Pair{Key: "Minus", Value: c.Minus.String()})
	}
	for _, axis := range []tableAxis{c.rows, c.columns} {
		if axis.Path != "" {
			paths = append(paths, axis.Path)
			about.Setup = append(about.Setup, keys.Pair{Key: strings.ToUpper(axis.noun[:1]) + axis.noun[1:] + "s", Value: axis.Path + "=" + strings.Join(axis.Values, ",")})
		}
	}
	c.Measure.describe(&about, used)
	if c.Tolerance != nil {
		about.Setup = append(about.Setup, keys.Pair{Key: "Tolerance", Value: c.Measure.formatGap(*c.Tolerance)})
	}
	about.Title = c.Measure.label() + ", by " + listed(paths)
	if c.Minus != nil {
		about.Title = "Difference in " + c.Measure.phrase() + ", by " + listed(paths)
	}
	about.Method = methodOfAll(used, "matchup")
	return about
}
