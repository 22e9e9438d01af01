package printed

import (
	"fmt"
	"iter"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
)

// A Table is a printed table that has been judged.
type Table struct {
	Cells [][]Cell // by row, then column
	// Beyond has the true values that are known past the table's edges.
	Beyond map[Place]engine.Estimate
}

// A Place is a row and a column, from 0.
type Place struct{ Row, Column int }

// A Cell is a figure and its true value. One with no Verdict was left empty.
type Cell struct {
	Figure
	Wanted  Range // the true values for which the figure holds
	Verdict Verdict

	True  *engine.Estimate // nil if unknown, which only an empty cell's may be
	Found string           // True, for reading

	// Swapped is the true value if the row's and the column's heads are each taken
	// for the other's key, or nil if unknown.
	Swapped *engine.Estimate
	// Uncapped has the values that ignoring natural rolls may give: see [Uncapped].
	Uncapped []float64
}

// figures returns the cells that are not empty, row by row.
func (t Table) figures() iter.Seq2[Place, Cell] {
	return func(yield func(Place, Cell) bool) {
		for r, row := range t.Cells {
			for c, cell := range row {
				if cell.Verdict != "" && !yield(Place{r, c}, cell) {
					return
				}
			}
		}
	}
}

// Count returns the number of cells with a verdict.
func (t Table) Count(v Verdict) int {
	n := 0
	for _, cell := range t.figures() {
		if cell.Verdict == v {
			n++
		}
	}
	return n
}

// Chart draws the table as printed. If any cell is refuted, only those are
// coloured, by their error, and each is marked and corrected. Otherwise the
// colours show the values.
func (t Table) Chart(title, note string, rows, columns plots.Axis) plots.Heatmap {
	right, wrong := t.Count(Holds), t.Count(Refuted)
	all := right + wrong + t.Count(Inconclusive)
	chart := plots.Heatmap{
		Title:     title,
		Subtitle:  fmt.Sprintf("Figures as printed, coloured by their true values. Right in %d of %d cells.", right, all),
		X:         columns,
		Y:         rows,
		Value:     plots.Axis{Label: "True value"},
		MarkLabel: "refuted", MissingLabel: "not printed",
	}
	if wrong > 0 {
		chart.Subtitle = fmt.Sprintf("Figures as printed, coloured by their error. Wrong in %d of %d cells.", wrong, all)
		chart.Value.Label = "True value minus printed value"
	}
	chart.Subtitle = strings.TrimSpace(chart.Subtitle + " " + note)
	for _, row := range t.Cells {
		line := make([]plots.Cell, len(row))
		for i, c := range row {
			cell := &line[i]
			if cell.Missing = c.Verdict == ""; cell.Missing {
				continue
			}
			cell.Text, cell.Marked = c.Text, c.Verdict == Refuted
			if wrong == 0 {
				cell.Value = c.True.Value
			} else if cell.Marked {
				cell.Value = c.True.Value - c.Value
			}
			if c.Verdict != Holds {
				cell.Note = "true " + c.Found
			}
			if c.Percent {
				chart.Value.Unit = plots.Percent
			}
		}
		chart.Cells = append(chart.Cells, line)
	}
	return chart
}
