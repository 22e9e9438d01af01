// Package prose has the turns of phrase that the built-in studies share.
package prose

import (
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/scenarios"
)

// mostListed is the longest list that a sentence spells out.
const mostListed = 6

// List joins items as "a, b and c". An empty list is "none".
func List(items []string) string {
	if len(items) > mostListed {
		items = append(items[:mostListed-1:mostListed-1], fmt.Sprintf("%d more", len(items)-mostListed+1))
	}
	switch last := len(items) - 1; last {
	case -1:
		return "none"
	case 0:
		return items[0]
	default:
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
}

// Names gives the names of cases.
func Names(cases []scenarios.Case) []string {
	names := make([]string, len(cases))
	for i, c := range cases {
		names[i] = c.Name
	}
	return names
}

// Share writes "all 20", "none of the 20" or "12 of 20".
func Share(some, all int) string {
	switch some {
	case all:
		return fmt.Sprintf("all %d", all)
	case 0:
		return fmt.Sprintf("none of the %d", all)
	}
	return fmt.Sprintf("%d of %d", some, all)
}

// Held writes the share of a claim's cases that are as wanted.
func Held(c scenarios.ClaimResult) string { return Share(c.Held, c.Cases) }

// If picks the words that fit.
func If(condition bool, then, otherwise string) string {
	if condition {
		return then
	}
	return otherwise
}

// Audit gives how many of some claims hold, and words each that does not.
func Audit(e *scenarios.Evidence, claims []scenarios.Claim) (held int, faults string) {
	var wrong []string
	for _, claim := range claims {
		if c := e.Claim(claim.ID); c.Verdict == scenarios.Holds {
			held++
		} else {
			wrong = append(wrong, fmt.Sprintf("“%s” (%s, not %s)", c.Says, c.Found, c.Wanted))
		}
	}
	if len(wrong) > 0 {
		faults = " The rules give otherwise for " + List(wrong) + "."
	}
	return held, faults
}

// Cells gives how many cells of some tables hold, and how many there are.
func Cells(e *scenarios.Evidence, tables []scenarios.PrintedTable) (held, all int) {
	for _, t := range tables {
		held += e.Table(t.ID).Count(scenarios.Holds)
		all += len(t.Rows) * len(t.Columns)
	}
	return held, all
}

// Figure is the claim that a figure in a text's prose is right.
func Figure(id, says, printed string, m scenarios.Measure) scenarios.Claim {
	return scenarios.Claim{ID: id, Kind: scenarios.ProseClaim, Says: says, Measure: m, Want: scenarios.Printed(printed)}
}
