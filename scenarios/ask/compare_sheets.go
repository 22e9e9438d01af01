package ask

import (
	"slices"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// maxRows is how many rows of a ranking or a distribution a terminal shows.
const maxRows = 40

// Sheets implements [Answer].
func (r *CompareResult) Sheets() []Sheet {
	if r.Path == "" {
		return append(r.breakdownSheets(), r.rankingSheets()...)
	}
	sheets := []Sheet{r.gridSheet()}
	if len(r.Names) > 1 && len(r.Ranking) > 0 {
		sheets = append(sheets, r.rankingSheets()...)
	}
	if len(r.Crossings) > 0 && r.Crossings[0].At != nil {
		sheets = append(sheets, r.crossingSheet())
	}
	return sheets
}

// gridSheet has a column for each build, or a row for each if they are many.
func (r *CompareResult) gridSheet() Sheet {
	sheet := Sheet{Title: r.Measure.label()}
	if len(r.Names) > maxLines {
		sheet.Headers = append([]string{"Build"}, r.axis().labels()...)
		sheet.Title += ", with " + r.Path + " across"
		sheet.Detail = len(r.Names) > maxRows || len(r.Values) > maxColumns
		for build, name := range r.Names {
			row := []plots.Entry{textEntry(name)}
			for _, cell := range r.row(build) {
				row = append(row, cell.entry(r.Measure))
			}
			sheet.Rows = append(sheet.Rows, row)
		}
		return sheet
	}
	sheet.Headers = append([]string{r.Path}, r.Names...)
	for column, value := range r.Values {
		row := []plots.Entry{valueEntry(value)}
		for build := range r.Names {
			row = append(row, r.row(build)[column].entry(r.Measure))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

// rankingSheets returns the ranking, after its top if it is long.
func (r *CompareResult) rankingSheets() []Sheet {
	sheet, figure := Sheet{Title: "Ranking"}, r.Measure.label()
	if r.Path != "" {
		figure = "Mean over " + r.Path
	}
	sheet.Headers = []string{"Rank", "Build", figure}
	for _, s := range r.Ranking {
		sheet.Rows = append(sheet.Rows, []plots.Entry{numberEntry(float64(s.Rank)), textEntry(r.Names[s.Build]), r.Measure.entry(s.Mean)})
	}
	if len(sheet.Rows) <= maxRows {
		return []Sheet{sheet}
	}
	top := sheet
	top.Title, top.Rows = phrase.Sprintf("The top %d of %d", maxRows/2, len(sheet.Rows)), sheet.Rows[:maxRows/2]
	sheet.Detail = true
	return []Sheet{top, sheet}
}

func (r *CompareResult) crossingSheet() Sheet {
	sheet := Sheet{Title: "Break-even points", Detail: len(r.Crossings) > maxRings}
	if len(r.Names) > maxCrossed {
		sheet.Title += phrase.Sprintf(", among the %d builds that are best somewhere, or else highest ranked", maxCrossed)
	}
	sheet.Headers = []string{r.Path, "Better below", "Better above"}
	for _, c := range r.Crossings {
		at := plots.Entry{Text: phrase.Fixed(*c.At, 1), Number: *c.At, IsNumber: true}
		if c.TooClose {
			at.Text = c.Before + " to " + c.After
		}
		sheet.Rows = append(sheet.Rows, []plots.Entry{at, textEntry(r.Names[c.Builds[0]]), textEntry(r.Names[c.Builds[1]])})
	}
	return sheet
}

// Records implements [Answer]. It has a row for each build and value, in the order
// given, or with Compare.By for each build and round or total.
func (r *CompareResult) Records() plots.Table {
	if r.by != "" {
		return r.breakdownRecords()
	}
	ranks := make([]plots.Entry, len(r.Names))
	for _, s := range r.Ranking {
		ranks[s.Build] = numberEntry(float64(s.Rank))
	}
	table := plots.Table{Headers: []string{"build", "rank"}}
	if r.Path != "" {
		table.Headers = append(table.Headers, r.Path)
	}
	table.Headers = append(table.Headers, recordHeaders...)
	for i, cell := range r.cells {
		build := i / r.columns()
		row := []plots.Entry{textEntry(r.Names[build]), ranks[build]}
		if r.Path != "" {
			row = append(row, valueEntry(r.Values[i%r.columns()]))
		}
		table.Rows = append(table.Rows, slices.Concat(row, cell.record()))
	}
	return table
}
