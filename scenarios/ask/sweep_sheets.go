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
	sheet := Sheet{Title: gridTitle(r.scoreLabel()+", with "+r.Axes[0].Path+" across", tooClose)}
	sheet.Headers = slices.Concat(r.paths()[1:], r.Axes[0].labels())
	rows := r.stride(0)
	for first := range rows {
		row := r.valueEntries(first)[1:]
		for column := range r.Axes[0].Values {
			cell := r.Cells[first+column*rows]
			entry := textEntry(cell.whyMissing())
			if score, ok := cell.Score(); ok {
				entry = gridEntry(score)
			}
			row = append(row, entry)
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

func (r *SweepResult) cellSheet() Sheet {
	sheet := Sheet{Title: "Every cell"}
	sheet.Headers = append(r.paths(), r.scoreLabel(), r.names[sim.A]+" wins", r.names[sim.B]+" wins", "Mean rounds")
	noted := slices.ContainsFunc(r.Cells, func(c SweepCell) bool { return c.note() != "" })
	if noted {
		sheet.Headers = append(sheet.Headers, "Note")
	}
	for i, cell := range r.Cells {
		row := r.valueEntries(i)
		if odds := preferredOdds(cell.Exact, cell.Simulated); odds != nil {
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
	return cmp.Or(c.Forbidden, c.TooLarge)
}

// Records implements [Answer]. It has a row for each cell, whose method is
// exact, simulated, forbidden or too large.
func (r *SweepResult) Records() plots.Table {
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
