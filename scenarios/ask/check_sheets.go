package ask

import (
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/printed"
)

// verdictSigns go before the figures that do not hold.
var verdictSigns = map[Verdict]string{Refuted: "✗ ", Inconclusive: "? "}

// Sheets implements [Answer]: the marked table, and a row for each cell. A table
// too wide to read along a line gives way to a list of the cells that do not hold.
func (r *CheckResult) Sheets() []Sheet {
	marked, all := r.markedSheet(), r.cellSheet("Every cell", r.Cells)
	all.Detail = true
	if len(r.Columns.Values) <= maxColumns {
		return []Sheet{marked, all}
	}
	marked.Detail = true
	if faulty := r.those(func(c CheckCell) bool { return c.Verdict != Holds }); len(faulty) > 0 {
		return []Sheet{r.cellSheet("Cells that do not hold", faulty), marked, all}
	}
	return []Sheet{marked, all}
}

// markedSheet is the table as printed. Under a row with a figure that does not hold
// is a row of the true values.
func (r *CheckResult) markedSheet() Sheet {
	sheet := Sheet{Title: "As printed"}
	if r.Columns.Path != "" {
		sheet.Title += ", with " + r.Columns.Path + " across"
	}
	if len(r.with(Refuted)) > 0 {
		sheet.Title += " (✗: refuted)"
	}
	if len(r.with(Inconclusive)) > 0 {
		sheet.Title += " (?: inconclusive)"
	}
	sheet.Headers = slices.Concat([]string{r.Rows.Path}, r.columns.chartAxis().Names)
	under := "  true"
	if slices.ContainsFunc(r.Cells, func(c CheckCell) bool { return c.Simulated != nil }) {
		under = "  found"
	}
	for i, cells := range r.table.Cells {
		row, truth := make([]plots.Entry, len(sheet.Headers)), make([]plots.Entry, len(sheet.Headers))
		marks := make([]bool, len(sheet.Headers))
		row[0] = textEntry(r.rows.head(i))
		for column, c := range cells {
			if c.Verdict == "" {
				continue
			}
			row[1+column] = plots.Entry{Text: verdictSigns[c.Verdict] + c.Text, Number: c.Value, IsNumber: true}
			if marks[1+column] = c.Verdict == Refuted; c.Verdict != Holds {
				truth[0], truth[1+column] = textEntry(under), trueEntry(c)
			}
		}
		sheet.Rows, sheet.Marked = append(sheet.Rows, row), append(sheet.Marked, marks)
		if truth[0].Text != "" {
			sheet.Rows, sheet.Marked = append(sheet.Rows, truth), append(sheet.Marked, nil)
		}
	}
	return sheet
}

func trueEntry(c printed.Cell) plots.Entry {
	return plots.Entry{Text: c.Found, Number: c.True.Value, IsNumber: true}
}

func (r *CheckResult) cellSheet(title string, cells []CheckCell) Sheet {
	sheet := Sheet{Title: title}
	sheet.Headers = []string{"Row " + r.Rows.Path, "Column " + r.Columns.Path, "Printed", "True", "Verdict"}
	for _, c := range cells {
		cell := r.cellAt(c.place)
		sheet.Rows = append(sheet.Rows, []plots.Entry{
			textEntry(r.rows.head(c.place.Row)), textEntry(r.columns.head(c.place.Column)),
			{Text: cell.Text, Number: c.Printed, IsNumber: true}, trueEntry(*cell), textEntry(string(c.Verdict)),
		})
	}
	return sheet
}

// Records implements [Answer]. It has a row for each cell that has a figure.
func (r *CheckResult) Records() plots.Table {
	table := plots.Table{Headers: []string{"row", "column", "printed", "value", "low", "high", "verdict", "note"}}
	for _, c := range r.Cells {
		note := ""
		if c.Explained {
			note = r.Pattern.Name()
		} else if c.FewDigits {
			note = "holds only at the digits shown"
		}
		table.Rows = append(table.Rows, slices.Concat(
			[]plots.Entry{textEntry(c.Row), textEntry(c.Column), numberEntry(c.Printed), numberEntry(c.Value)},
			intervalEntries(*r.cellAt(c.place).True, c.Simulated != nil),
			[]plots.Entry{textEntry(string(c.Verdict)), textEntry(note)},
		))
	}
	return table
}
