package plots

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

// Table implements [Chart].
func (c Lines) Table() Table { return Table{} }

// Table implements [Chart].
func (c Heatmap) Table() Table { return Table{} }

// Table implements [Chart].
func (c CategoryMap) Table() Table { return Table{} }

// Table implements [Chart].
func (c Intervals) Table() Table { return Table{} }

// Table implements [Chart].
func (c Bars) Table() Table { return Table{} }

// Table implements [Chart].
func (c Panels) Table() Table { return Table{} }
