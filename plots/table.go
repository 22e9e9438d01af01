package plots

import (
	"cmp"
	"slices"
	"strings"
)

// A Table holds a chart's numbers. Every row has one entry for each header.
type Table struct {
	Headers []string
	Rows    [][]Entry
}

// An Entry is one cell of a [Table].
type Entry struct {
	Text     string  // the cell as people read it, such as "52.3%"; empty if it has no value
	Number   float64 // the unrounded value, such as 0.52314, if IsNumber
	IsNumber bool
}

func (u Unit) entry(v float64) Entry { return Entry{u.format(v, tableDigits), v, true} }

// estimateEntries returns a value, and the ends of its interval if the table has
// columns for them.
func (u Unit) estimateEntries(v, low, high float64, columns bool) []Entry {
	entries := []Entry{{u.estimate(v, low, high, tableDigits), v, true}, {}, {}}
	if !columns {
		return entries[:1]
	}
	if low != 0 || high != 0 {
		entries[1], entries[2] = u.entry(low), u.entry(high)
	}
	return entries
}

// Table has a row for each X and a column for each series, with two more for
// one that has intervals.
func (c Lines) Table() Table {
	var xs []float64
	for _, s := range c.Series {
		for _, p := range s.Points {
			xs = append(xs, p.X)
		}
	}
	slices.Sort(xs)
	xs = slices.Compact(xs)
	t := Table{Headers: []string{cmp.Or(c.X.Label, "X")}}
	for _, x := range xs {
		entry := c.X.Unit.entry(x)
		if name, ok := c.X.nameAt(x); ok {
			entry = Entry{Text: name}
		}
		t.Rows = append(t.Rows, []Entry{entry})
	}
	for _, s := range c.Series {
		name, first := cmp.Or(s.Name, c.Y.Label, "Y"), len(t.Headers)
		if s.BandOnly {
			name += ", simulated"
		}
		t.Headers = append(t.Headers, name)
		intervals := slices.ContainsFunc(s.Points, Point.hasInterval)
		if intervals {
			t.Headers = append(t.Headers, name+", low", name+", high")
		}
		t.widen()
		for _, p := range s.Points {
			if row, _ := slices.BinarySearch(xs, p.X); !p.Missing {
				copy(t.Rows[row][first:], c.Y.Unit.estimateEntries(p.Y, p.Low, p.High, intervals))
			}
		}
	}
	return t
}

// widen gives every row an entry for each header.
func (t *Table) widen() {
	for i, row := range t.Rows {
		t.Rows[i] = append(row, make([]Entry, len(t.Headers)-len(row))...)
	}
}

// Table has a row for each bar.
func (c Bars) Table() Table {
	return Lines{X: c.X, Y: c.Y, Series: []Series{{Points: c.Points}}}.Table()
}

// Table has a row for each estimate.
func (c Intervals) Table() Table {
	series := slices.ContainsFunc(c.Estimates, func(e Estimate) bool { return e.Series != "" })
	intervals := slices.ContainsFunc(c.Estimates, Estimate.hasInterval)
	t := Table{Headers: []string{"Name"}}
	if series {
		t.Headers = append(t.Headers, "Series")
	}
	t.Headers = append(t.Headers, cmp.Or(c.X.Label, "Value"))
	if intervals {
		t.Headers = append(t.Headers, "Low", "High")
	}
	if slices.ContainsFunc(c.Estimates, func(e Estimate) bool { return e.HasExact }) {
		t.Headers = append(t.Headers, "Exact")
	}
	for _, e := range c.Estimates {
		row := []Entry{{Text: e.Label}}
		if series {
			row = append(row, Entry{Text: e.Series})
		}
		if e.Text != "" {
			t.Rows = append(t.Rows, append(row, Entry{Text: e.Text}))
			continue
		}
		row = append(row, c.X.Unit.estimateEntries(e.Value, e.Low, e.High, intervals)...)
		if e.HasExact {
			row = append(row, c.X.Unit.entry(e.Exact))
		}
		t.Rows = append(t.Rows, row)
	}
	t.widen()
	return t
}

// Table has the map's rows and columns. An entry's Text has the cell's note
// and mark in brackets.
func (c Heatmap) Table() Table {
	return gridTable(c.Cells, c.X, c.Y, func(cell Cell) Entry {
		entry := Entry{cell.text(c.Value.Unit, tableDigits), cell.Value, true}
		if cell.Missing {
			entry = Entry{Text: cmp.Or(cell.Text, c.MissingLabel)}
		}
		var remarks []string
		if cell.Note != "" {
			remarks = append(remarks, cell.Note)
		}
		if cell.Marked {
			remarks = append(remarks, c.markLabel())
		}
		if remarks != nil {
			entry.Text += " (" + strings.Join(remarks, "; ") + ")"
		}
		return entry
	})
}

// Table has the map's rows and columns.
func (c CategoryMap) Table() Table {
	return gridTable(c.Cells, c.X, c.Y, func(cell int) Entry {
		if cell < 0 || cell >= len(c.Categories) {
			return Entry{}
		}
		return Entry{Text: c.Categories[cell].Name}
	})
}

func gridTable[T any](cells [][]T, x, y Axis, entry func(T) Entry) Table {
	corner := y.Label + x.Label
	if y.Label != "" && x.Label != "" {
		corner = y.Label + ` \ ` + x.Label
	}
	t := Table{Headers: append([]string{corner}, x.Names...)}
	for r, cells := range cells {
		name, _ := y.nameAt(float64(r))
		row := []Entry{{Text: name}}
		for _, cell := range cells[:min(len(cells), len(x.Names))] {
			row = append(row, entry(cell))
		}
		t.Rows = append(t.Rows, row)
	}
	t.widen()
	return t
}

// Table stacks the tables of the panels, with their titles in a first column.
// Columns with the same header line up.
func (c Panels) Table() Table {
	t := Table{Headers: []string{"Panel"}}
	columns := map[string][]int{} // a header may be used more than once in a panel
	for _, chart := range c.Charts {
		if chart == nil {
			continue
		}
		title, _ := chart.Caption()
		panel, uses := chart.Table(), map[string]int{}
		places := make([]int, len(panel.Headers))
		for i, header := range panel.Headers {
			if uses[header] == len(columns[header]) {
				columns[header] = append(columns[header], len(t.Headers))
				t.Headers = append(t.Headers, header)
			}
			places[i] = columns[header][uses[header]]
			uses[header]++
		}
		for _, entries := range panel.Rows {
			row := make([]Entry, len(t.Headers))
			row[0].Text = title
			for i, entry := range entries {
				row[places[i]] = entry
			}
			t.Rows = append(t.Rows, row)
		}
	}
	t.widen()
	return t
}
