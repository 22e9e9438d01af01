package scenarios

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/scenarios/internal/printed"
)

// A PrintedTable is a table as a text prints it. Each cell is a claim.
type PrintedTable struct {
	ID      string // starts the ID of each cell's claim
	Title   string
	Rows    []string
	Columns []string
	// Note is a sentence shown with the table, such as that its headings are inferred.
	Note string
	// Printed has a line for each row, with spaces between its figures. All
	// are read to as many decimals as the longest has.
	Printed string
	Measure func(row, column int) Measure
	// Beyond is how many columns past each edge Measure also takes, so that a table
	// that is shifted sideways can be matched in every cell.
	Beyond int
	// Recorded returns the verdict that the study expects; Holds if nil.
	Recorded func(row, column int) Verdict
}

// claims returns a claim for each cell, row by row.
func (t PrintedTable) claims() ([]Claim, error) {
	cells, err := t.read()
	if err != nil {
		return nil, err
	}
	decimals := slices.MaxFunc(cells, func(p, q printed.Figure) int { return p.Decimals - q.Decimals }).Decimals
	claims := make([]Claim, len(cells))
	for i, p := range cells {
		row, column := i/len(t.Columns), i%len(t.Columns)
		p.Decimals = decimals
		claims[i] = Claim{
			ID:      fmt.Sprintf("%s-r%d-c%d", t.ID, row+1, column+1),
			Kind:    TableClaim,
			Says:    fmt.Sprintf("%s: %s, %s", t.Title, t.Rows[row], t.Columns[column]),
			Measure: t.Measure(row, column),
			Want:    wantPrinted(p),
		}
		if t.Recorded != nil {
			claims[i].Recorded = t.Recorded(row, column)
		}
	}
	return claims, nil
}

func (t PrintedTable) read() ([]printed.Figure, error) {
	if t.Measure == nil {
		return nil, errors.New("it has no Measure")
	}
	lines := strings.Split(strings.TrimSpace(t.Printed), "\n")
	if len(lines) != len(t.Rows) {
		return nil, fmt.Errorf("it has %d printed lines for %d Rows", len(lines), len(t.Rows))
	}
	var cells []printed.Figure
	for row, line := range lines {
		figures := strings.Fields(line)
		if len(figures) == 0 || len(figures) != len(t.Columns) {
			return nil, fmt.Errorf("line %d has %d figures for %d Columns", row+1, len(figures), len(t.Columns))
		}
		for _, figure := range figures {
			p, err := printed.Parse(figure)
			if err != nil {
				return nil, err
			}
			cells = append(cells, p)
		}
	}
	return cells, nil
}

// A margin is the measure of a place past a table's edge.
type margin struct {
	at      printed.Place
	measure Measure
}

func (t PrintedTable) margins() []margin {
	var margins []margin
	for row := range t.Rows {
		for column := -t.Beyond; column < len(t.Columns)+t.Beyond; column++ {
			if column < 0 || column >= len(t.Columns) {
				margins = append(margins, margin{printed.Place{Row: row, Column: column}, t.Measure(row, column)})
			}
		}
	}
	return margins
}

// tableResult returns a table in its own layout, once its cells have been judged.
// It also makes the failure of each cell say which cell that is.
func (e *Evidence) tableResult(t PrintedTable, cells []Claim, margins []margin) TableResult {
	result := TableResult{ID: t.ID, Title: t.Title, Note: t.Note, Rows: t.Rows, Columns: t.Columns, Cells: make([][]TableCell, len(t.Rows))}
	for i, cell := range cells {
		row, column := i/len(t.Columns), i%len(t.Columns)
		c := e.claim(cell.ID)
		result.Cells[row] = append(result.Cells[row], TableCell{
			Claim: c.ID, Printed: c.Wanted, Found: c.Found, Verdict: c.Verdict, figure: *cell.Want.printed, value: e.Estimate(cell.Measure),
		})
		if c.Failure != "" {
			found := "true"
			if c.Exact == nil {
				found = "simulated"
			}
			c.Failure = fmt.Sprintf("Table “%s”, row “%s”, column “%s”: printed %s, %s %s. %s",
				t.Title, t.Rows[row], t.Columns[column], c.Wanted, found, c.Found, c.Failure)
		}
	}
	if e.err != nil {
		return result
	}
	judged := result.judged()
	for i, cell := range cells {
		judged.Cells[i/len(t.Columns)][i%len(t.Columns)].Uncapped = e.uncapped(cell.Measure)
	}
	for _, m := range margins {
		judged.Beyond[m.at] = e.Estimate(m.measure)
	}
	result.Pattern = judged.Explain()
	return result
}

// uncapped returns a measure as it would be with natural rolls ignored, or nil if
// they have no bearing on it.
func (e *Evidence) uncapped(m Measure) []float64 {
	sources, _, _ := e.sources(m) // cannot fail, since the measure was judged
	capped := false
	x, err := m.evaluate(func(r *reading) float64 {
		x := sources[r].observe().best().Value
		if r.metric != hitMetric && r.metric != damageMetric {
			return x
		}
		if hit := hitMetric.read(sources[r].task.result).exact; hit != nil {
			var atCap bool
			x, atCap = printed.Uncapped(x, *hit)
			capped = capped || atCap
		}
		return x
	})
	if err != nil || !capped {
		return nil
	}
	return []float64{x}
}

// A TableResult is a printed table in its own layout, with the true values.
type TableResult struct {
	ID      string        `json:"id"`
	Title   string        `json:"title"`
	Note    string        `json:"note,omitempty"`
	Rows    []string      `json:"rows"`
	Columns []string      `json:"columns"`
	Cells   [][]TableCell `json:"cells"`             // by row, then column
	Pattern *ask.Pattern  `json:"pattern,omitempty"` // behind the refuted cells, if there is one
}

// A TableCell is one figure of a printed table.
type TableCell struct {
	Claim   string  `json:"claim"` // its ID
	Printed string  `json:"printed"`
	Found   string  `json:"found"`
	Verdict Verdict `json:"verdict"`

	figure printed.Figure
	value  engine.Estimate
}

func (t TableResult) judged() printed.Table {
	table := printed.Table{Cells: make([][]printed.Cell, len(t.Cells)), Beyond: map[printed.Place]engine.Estimate{}}
	for row, cells := range t.Cells {
		for _, c := range cells {
			c.figure.Text = c.Printed // all that is left of a result that was read from JSON
			c.figure.Percent = strings.HasSuffix(c.Printed, "%")
			table.Cells[row] = append(table.Cells[row], printed.Cell{
				Figure: c.figure, Wanted: c.figure.Rounding(), Verdict: printed.Verdict(c.Verdict), True: &c.value, Found: c.Found,
			})
		}
	}
	return table
}

// Count returns the number of cells with a verdict.
func (t TableResult) Count(v Verdict) int { return t.judged().Count(printed.Verdict(v)) }

// Chart draws the table as printed. If any cell is refuted, only those are
// coloured, by their error, and each is marked and corrected. Otherwise the
// colours show the values.
func (t TableResult) Chart() plots.Heatmap {
	return t.judged().Chart(t.Title, t.Note, plots.Axis{Names: t.Rows}, plots.Axis{Names: t.Columns})
}
