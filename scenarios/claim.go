package scenarios

import (
	"errors"
	"fmt"
	"slices"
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
