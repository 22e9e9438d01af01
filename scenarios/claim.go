package scenarios

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Claim is a statement that fights can prove or refute.
type Claim struct {
	ID   string // like a study's name, and unique in it; a number if empty
	Kind Kind   // BalanceClaim if empty
	Says string // the claim in words

	// A claim has either one Measure, or Cases that must all be as wanted.
	Measure Measure
	Cases   []Case
	Over    string // the range of fights that it is tried on, in words
	Want    Want

	// Question marks a claim that nobody made: the study asks it as a question
	// of its own. Its verdict is the answer, and faults no text.
	Question bool
	// Recorded is the verdict that counts as a pass; Holds if empty.
	Recorded Verdict
}

// A Case is one of the fights that a claim ranges over.
type Case struct {
	Name    string
	Measure Measure
}

// A Kind says where a claim comes from.
type Kind string

// The kinds of claim.
const (
	TableClaim   Kind = "table"   // a cell of a printed table
	ProseClaim   Kind = "prose"   // a figure or rule in running text
	BalanceClaim Kind = "balance" // a judgement of what is stronger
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
	// Recorded returns the verdict that the study expects; Holds if nil.
	Recorded func(row, column int) Verdict
}

// cases returns the claim's Cases, or its one Measure as a case with no name.
func (c Claim) cases() []Case {
	if len(c.Cases) > 0 {
		return c.Cases
	}
	return []Case{{Measure: c.Measure}}
}

func (c Claim) check() error {
	switch {
	case !slug.MatchString(c.ID):
		return errors.New("its ID " + slugRule)
	case c.Says == "":
		return errors.New("it has no Says: put the claim in words")
	case len(c.Cases) > 0 && c.Measure.complete():
		return errors.New("it has both a Measure and Cases: keep one")
	case slices.ContainsFunc(c.cases(), func(x Case) bool { return !x.Measure.complete() }):
		return errors.New("it lacks a Measure: give one, such as Score of a duel")
	case !slices.Contains([]Kind{TableClaim, ProseClaim, BalanceClaim}, c.Kind):
		return fmt.Errorf("its Kind is %q: use TableClaim, ProseClaim or BalanceClaim", c.Kind)
	case c.Recorded.severity() == 0:
		return fmt.Errorf("it records %q: use Holds, Refuted or Inconclusive", c.Recorded)
	}
	return c.Want.check()
}

// claims returns a claim for each cell, row by row.
func (t PrintedTable) claims() ([]Claim, error) {
	cells, err := t.read()
	if err != nil {
		return nil, err
	}
	decimals := slices.MaxFunc(cells, func(p, q printedFigure) int { return p.decimals - q.decimals }).decimals
	claims := make([]Claim, len(cells))
	for i, p := range cells {
		row, column := i/len(t.Columns), i%len(t.Columns)
		p.decimals = decimals
		claims[i] = Claim{
			ID:      fmt.Sprintf("%s-r%d-c%d", t.ID, row+1, column+1),
			Kind:    TableClaim,
			Says:    fmt.Sprintf("%s: %s, %s", t.Title, t.Rows[row], t.Columns[column]),
			Measure: t.Measure(row, column),
			Want:    p.want(),
		}
		if t.Recorded != nil {
			claims[i].Recorded = t.Recorded(row, column)
		}
	}
	return claims, nil
}

func (t PrintedTable) read() ([]printedFigure, error) {
	if t.Measure == nil {
		return nil, errors.New("it has no Measure")
	}
	lines := strings.Split(strings.TrimSpace(t.Printed), "\n")
	if len(lines) != len(t.Rows) {
		return nil, fmt.Errorf("it has %d printed lines for %d Rows", len(lines), len(t.Rows))
	}
	var cells []printedFigure
	for row, line := range lines {
		figures := strings.Fields(line)
		if len(figures) == 0 || len(figures) != len(t.Columns) {
			return nil, fmt.Errorf("line %d has %d figures for %d Columns", row+1, len(figures), len(t.Columns))
		}
		for _, figure := range figures {
			p, err := parsePrinted(figure)
			if err != nil {
				return nil, err
			}
			cells = append(cells, p)
		}
	}
	return cells, nil
}
