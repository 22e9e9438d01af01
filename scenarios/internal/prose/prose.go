// Package prose has the wording that the built-in studies share.
package prose

import (
	"cmp"
	"fmt"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// mostListed is the longest list that a sentence spells out.
const mostListed = 6

// FairMeans is every study's definition of a fair fight.
const FairMeans = "We call a fight fair when the score, wins plus half of the draws, is from 45% to 55%. That range is ours, not the text's."

// List joins items as "a, b and c", and cuts a long list short. An empty list is "none".
func List(items []string) string { return cmp.Or(phrase.Some(items, mostListed), "none") }

// Names returns the names of cases.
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

// If returns then if the condition is true, and otherwise if not.
func If(condition bool, then, otherwise string) string {
	if condition {
		return then
	}
	return otherwise
}

// Audit returns how many of the claims hold, and a sentence that names the others.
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

// Cells returns how many cells of some tables hold, and how many there are.
func Cells(e *scenarios.Evidence, tables []scenarios.PrintedTable) (held, all int) {
	for _, t := range tables {
		held += e.Table(t.ID).Count(scenarios.Holds)
		all += len(t.Rows) * len(t.Columns)
	}
	return held, all
}

// Figure is the claim that a figure printed in a text's prose is right.
func Figure(id, says, printed string, m scenarios.Measure) scenarios.Claim {
	return scenarios.Claim{ID: id, Kind: scenarios.ProseClaim, Says: says, Measure: m, Want: scenarios.Printed(printed)}
}

// Implied is the claim that a rule stated in prose gives a value. The text does not
// print the value, so results show it as wanted, never as printed.
func Implied(id, says string, value float64, m scenarios.Measure) scenarios.Claim {
	return scenarios.Claim{ID: id, Kind: scenarios.ProseClaim, Says: says, Measure: m, Want: scenarios.Between(value, value)}
}
