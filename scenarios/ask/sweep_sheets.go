package ask

import (
	"cmp"
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/sim"
)

// maxColumns is how many scores can be read along one line.
const maxColumns = 16

// Sheets implements [Answer]: a row for each cell, after a grid of the scores
// where there are several axes and the first is short enough to lie across.
func (r *SweepResult) Sheets() []Sheet {
	cells := r.cellSheet()
	if len(r.Axes) < 2 || len(r.Axes[0].Values) > maxColumns {
		return []Sheet{cells}
	}
	cells.Detail = true
	return []Sheet{r.gridSheet(), cells}
}

func (r *SweepResult) gridSheet() Sheet {
	tooClose := slices.ContainsFunc(r.Cells, func(c SweepCell) bool { return c.TooClose })
	sheet := Sheet{Title: gridTitle(r.label()+", with "+r.Axes[0].Path+" across", tooClose)}
	sheet.Headers = slices.Concat(r.paths()[1:], r.Axes[0].labels())
	rows := r.stride(0)
	for first := range rows {
		row := r.valueEntries(first)[1:]
		for column := range r.Axes[0].Values {
			cell := r.Cells[first+column*rows]
			entry := cell.entry(r.Measure)
			if cell.TooClose {
				entry.Text += tooCloseSign
			}
			row = append(row, entry)
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

func (r *SweepResult) cellSheet() Sheet {
	sheet := Sheet{Title: "Every cell"}
	if sheet.Headers = append(r.paths(), r.label()); r.ofScore() {
		sheet.Headers = append(sheet.Headers, r.names[sim.A]+" wins", r.names[sim.B]+" wins", "Mean rounds")
	}
	noted := slices.ContainsFunc(r.Cells, func(c SweepCell) bool { return c.note() != "" })
	if noted {
		sheet.Headers = append(sheet.Headers, "Note")
	}
	for i, cell := range r.Cells {
		row := r.valueEntries(i)
		if odds := preferredOdds(cell.Exact, cell.Simulated); !r.ofScore() {
			row = append(row, cell.entry(r.Measure))
		} else if odds != nil {
			row = append(row, chanceEntry(odds.AScore), chanceEntry(odds.AWins), chanceEntry(odds.BWins), meanEntry(odds.MeanRounds))
		} else {
			row = append(row, textEntry(cell.whyMissing()), plots.Entry{}, plots.Entry{}, plots.Entry{})
		}
		if noted {
			row = append(row, textEntry(cell.note()))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

func (c SweepCell) note() string {
	if c.TooClose {
		return tooCloseLabel
	}
	return cmp.Or(c.Forbidden, c.TooLarge, c.Undefined)
}

// entry returns the cell's figure, or why it has none.
func (c SweepCell) entry(m Measure) plots.Entry {
	if figure, ok := c.figure(); ok {
		return m.entry(figure)
	}
	return textEntry(c.whyMissing())
}

// recordHeaders are the columns of record.
var recordHeaders = []string{"method", "measure", "low", "high", "fights", "note"}

// record returns the cell's figure as entries for programs.
func (c SweepCell) record() []plots.Entry {
	figure, ok := c.figure()
	if !ok {
		return []plots.Entry{textEntry(c.whyMissing()), {}, {}, {}, {}, textEntry(c.note())}
	}
	method, fights := "simulated", plots.Entry{}
	switch {
	case c.Interval == nil:
		method = "exact"
	case c.FirstRounds != nil:
		fights = numberEntry(float64(c.FirstRounds.Fights))
	default:
		fights = numberEntry(float64(c.Simulated.Fights))
	}
	return slices.Concat([]plots.Entry{textEntry(method), numberEntry(figure.Value)},
		intervalEntries(figure, c.Interval != nil), []plots.Entry{fights, {}})
}

// Records implements [Answer]. It has a row for each cell, whose method is
// exact, simulated, forbidden, too large or undefined.
func (r *SweepResult) Records() plots.Table {
	if r.ofScore() {
		return r.scoreRecords()
	}
	table := plots.Table{Headers: append(r.paths(), recordHeaders...)}
	for i, cell := range r.Cells {
		table.Rows = append(table.Rows, append(r.valueEntries(i), cell.record()...))
	}
	return table
}

func (r *SweepResult) scoreRecords() plots.Table {
	table := plots.Table{Headers: append(r.paths(),
		"method", "a_score", "low", "high", "a_wins", "b_wins", "both_down", "unresolved", "mean_rounds", "fights", "note")}
	for i, cell := range r.Cells {
		row := r.valueEntries(i)
		if odds := preferredOdds(cell.Exact, cell.Simulated); odds != nil {
			method, fights := "exact", plots.Entry{}
			if cell.Exact == nil {
				method, fights = "simulated", numberEntry(float64(cell.Simulated.Fights))
			}
			row = append(row, textEntry(method), numberEntry(odds.AScore.Value))
			row = append(row, intervalEntries(odds.AScore, cell.Exact == nil)...)
			row = append(row, numberEntry(odds.AWins.Value), numberEntry(odds.BWins.Value), numberEntry(odds.BothDown.Value),
				numberEntry(odds.Unresolved.Value), numberEntry(odds.MeanRounds.Value), fights)
		} else {
			row = append(row, textEntry(cell.whyMissing()))
		}
		row = append(row, make([]plots.Entry, len(table.Headers)-1-len(row))...)
		table.Rows = append(table.Rows, append(row, textEntry(cell.note())))
	}
	return table
}

func (r *SweepResult) paths() []string {
	paths := make([]string, len(r.Axes))
	for a, axis := range r.Axes {
		paths[a] = axis.Path
	}
	return paths
}

func (r *SweepResult) valueEntries(cell int) []plots.Entry {
	entries := make([]plots.Entry, len(r.Axes))
	for a, axis := range r.Axes {
		entries[a] = valueEntry(axis.Values[r.place(cell, a)])
	}
	return entries
}
