package ask

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/printed"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A CheckResult is the [Answer] to a [Check].
type CheckResult struct {
	Rows    Axis        `json:"rows"`
	Columns Axis        `json:"columns"`
	Measure Measure     `json:"measure"`
	Cells   []CheckCell `json:"cells"`             // row by row, without those left empty
	Pattern *Pattern    `json:"pattern,omitempty"` // behind the refuted cells, if there is one
	// Sentences is what Findings returns.
	Sentences []string `json:"findings"`

	about         About
	rows, columns tableAxis
	table         printed.Table
}

// A CheckCell is one figure of a table, and its verdict. Percentages are fractions.
type CheckCell struct {
	Row     string  `json:"row"`    // the value of the rows' key
	Column  string  `json:"column"` // the value of the columns' key
	Printed float64 `json:"printed"`
	Value   float64 `json:"value"` // the true value
	Verdict Verdict `json:"verdict"`
	// Simulated has the interval of Value, unless that is exact.
	Simulated *engine.Estimate `json:"simulated,omitempty"`
	// FewDigits is set if the figure holds, but would not with zeros added to make it
	// as long as the table's longest.
	FewDigits bool `json:"few_digits,omitempty"`
	// Explained is set if the figure is refuted, and fits the table's Pattern.
	Explained bool `json:"explained,omitempty"`

	place printed.Place
}

// A Verdict is "holds", "refuted" or "inconclusive".
type Verdict = printed.Verdict

// The verdicts on a cell.
const (
	Holds        = printed.Holds
	Refuted      = printed.Refuted
	Inconclusive = printed.Inconclusive // the simulation cannot tell
)

// judge gives a verdict to each cell that has a figure.
func (c *checker) judge(table printed.Table, used []engine.Result) *CheckResult {
	r := &CheckResult{
		Rows: c.rows.Axis, Columns: c.columns.Axis, Measure: c.Measure.filled(),
		about: c.describe(used), rows: c.rows, columns: c.columns, table: table,
	}
	places, _ := c.places()
	places = slices.DeleteFunc(places, func(p printed.Place) bool { return c.figures[p.Row][p.Column] == nil })
	const mostDecimals = 9 // any more are rounding error
	decimals, simulated := 0, 0
	for _, p := range places {
		decimals = max(decimals, min(r.cellAt(p).Decimals, mostDecimals))
		if !estimate.IsExact(*r.cellAt(p).True) {
			simulated++
		}
	}
	for _, p := range places {
		cell := r.cellAt(p)
		cell.Verdict = cell.Wanted.Judge(*cell.True)
		if cell.Verdict == Refuted && cell.Wanted.Judge(jointly(*cell.True, simulated)) != Refuted {
			cell.Verdict = Inconclusive
		}
		padded := cell.Figure
		padded.Decimals = decimals
		out := CheckCell{
			Row: c.rows.Values[p.Row], Column: c.columns.Values[p.Column], Printed: cell.Value, Value: cell.True.Value, Verdict: cell.Verdict,
			FewDigits: cell.Verdict == Holds && c.Tolerance == nil && padded.Rounding().Judge(jointly(*cell.True, simulated)) == Refuted, place: p,
		}
		if c.Tolerance != nil {
			padded.Decimals = min(decimals+3, mostDecimals) // rounding must not hide the error
		}
		if cell.Found = showTrue(padded, *cell.True); !estimate.IsExact(*cell.True) {
			out.Simulated = cell.True
		}
		r.Cells = append(r.Cells, out)
	}
	r.Pattern = table.Explain()
	for i := range r.Cells {
		r.Cells[i].Explained = printed.Explains(r.Pattern, r.Cells[i].place)
	}
	r.Sentences = r.findings(c.Minus != nil)
	return r
}

func (r *CheckResult) cellAt(p printed.Place) *printed.Cell { return &r.table.Cells[p.Row][p.Column] }

// jointly widens a 95% interval so that it holds for n cells together (Bonferroni).
// Otherwise chance alone would refute a cell or two of most right tables.
func jointly(e engine.Estimate, n int) engine.Estimate {
	const tail = 0.025
	by := distuv.UnitNormal.Quantile(tail/float64(max(1, n))) / distuv.UnitNormal.Quantile(tail)
	return engine.Estimate{Value: e.Value, Low: e.Value - by*(e.Value-e.Low), High: e.Value + by*(e.High-e.Value)}
}

// showTrue writes a true value in the form of a printed figure.
func showTrue(like printed.Figure, e engine.Estimate) string {
	switch {
	case estimate.IsExact(e):
		return like.Like(e.Value)
	case like.Percent:
		text := wording.NumberEstimate(engine.Estimate{Value: 100 * e.Value, Low: 100 * e.Low, High: 100 * e.High})
		value, margin, _ := strings.Cut(text, " ")
		return value + "% " + margin
	}
	return wording.NumberEstimate(e)
}

// those returns the cells that pass a test.
func (r *CheckResult) those(test func(CheckCell) bool) []CheckCell {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(c CheckCell) bool { return !test(c) })
}

func (r *CheckResult) with(v Verdict) []CheckCell {
	return r.those(func(c CheckCell) bool { return c.Verdict == v })
}

// fault names a cell, with its printed and its true value.
func (r *CheckResult) fault(c CheckCell) string {
	found := "true"
	if c.Simulated != nil {
		found = "simulated"
	}
	cell := r.cellAt(c.place)
	return fmt.Sprintf("%s: printed %s, %s %s", cellName(r.rows, r.columns, c.place), cell.Text, found, cell.Found)
}

// faults lists the first few of some cells.
func (r *CheckResult) faults(cells []CheckCell) string {
	const most = 5
	var list []string
	for _, c := range cells[:min(len(cells), most)] {
		list = append(list, r.fault(c))
	}
	if len(cells) > most {
		list = append(list, phrase.Sprintf("and %d more", len(cells)-most))
	}
	return strings.Join(list, "; ")
}

// Failure returns an error that names the first refuted cell, or nil if there is none.
func (r *CheckResult) Failure() error {
	switch refuted := r.with(Refuted); len(refuted) {
	case 0:
		return nil
	case 1:
		return errors.New("a cell is refuted, at " + r.fault(refuted[0]))
	default:
		return errors.New(phrase.Sprintf("%d cells are refuted, the first at %s", len(refuted), r.fault(refuted[0])))
	}
}

func (r *CheckResult) findings(minus bool) []string {
	refuted, unsettled := r.with(Refuted), r.with(Inconclusive)
	of := r.Measure.phrase()
	if minus {
		of = "the difference in " + of
	}
	findings := []string{fmt.Sprintf("As a table of %s, %s.", of, tally(len(r.Cells), len(refuted), len(unsettled)))}
	others := r.those(func(c CheckCell) bool { return c.Verdict == Refuted && !c.Explained })
	switch {
	case r.Pattern != nil:
		example := r.those(func(c CheckCell) bool { return c.Explained })[0]
		findings = append(findings, r.Pattern.String()+" The first is at "+r.fault(example)+".")
		if len(others) > 0 {
			findings = append(findings, "Also refuted: "+r.faults(others)+".")
		}
	case len(others) > 0:
		findings = append(findings, "Refuted: "+r.faults(others)+".")
		if 2*len(others) > len(r.Cells) && len(others) > 3 {
			findings = append(findings, "No one mistake explains so many. See that the measure, the sides, the rows and the columns are those that the table means.")
		}
	}
	if len(unsettled) > 0 {
		findings = append(findings, "More simulated fights, or a wider tolerance, may settle "+r.faults(unsettled)+".")
	}
	if short := r.those(func(c CheckCell) bool { return c.FewDigits }); len(short) == 1 {
		findings = append(findings, "One cell holds only because it shows fewer digits than the rest, at "+r.faults(short)+".")
	} else if len(short) > 1 {
		findings = append(findings, phrase.Sprintf("%d cells hold only because they show fewer digits than the rest: %s.", len(short), r.faults(short)))
	}
	return findings
}

// tally writes "all 40 cells hold", or "39 cells are refuted and 1 cell holds".
func tally(all, refuted, unsettled int) string {
	if refuted+unsettled == 0 && all > 1 {
		return phrase.Sprintf("all %d cells hold", all)
	}
	var parts []string
	add := func(n int, one, several string) {
		if n == 1 {
			parts = append(parts, "1 "+one)
		} else if n > 1 {
			parts = append(parts, phrase.Sprintf("%d %s", n, several))
		}
	}
	add(refuted, "cell is refuted", "cells are refuted")
	add(unsettled, "cell is inconclusive", "cells are inconclusive")
	add(all-refuted-unsettled, "cell holds", "cells hold")
	return phrase.And(parts)
}

// About implements [Answer].
func (r *CheckResult) About() About { return r.about }

// Findings implements [Answer].
func (r *CheckResult) Findings() []string { return r.Sentences }

// Charts implements [Answer]: the table as a heat map, with its refuted cells marked.
func (r *CheckResult) Charts() []plots.Chart {
	note := ""
	if r.Pattern != nil {
		note = "The table is " + r.Pattern.Name() + "."
	}
	return []plots.Chart{r.table.Chart(r.about.Title, note, r.rows.chartAxis(), r.columns.chartAxis())}
}
