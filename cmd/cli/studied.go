package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// studied is the result of run or verify.
type studied struct{ *scenarios.Results }

// resultsDocument is results.json, and what run and verify print for --json.
type resultsDocument struct {
	Version string `json:"version"`
	Seed    uint64 `json:"seed"`
	*scenarios.Results
}

func (r studied) document() any { return resultsDocument{version(), r.Settings.Seed, r.Results} }

func (r studied) kernel() engine.Kernel { return r.Kernel }

func (r studied) failure() error {
	failed := r.Failures()
	switch len(failed) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("the claim %s failed. %s", failed[0].ID, describeFailure(failed[0]))
	}
	return fmt.Errorf("%s failed, the first of them %s. %s", counted(len(failed), "claim"), failed[0].ID, describeFailure(failed[0]))
}

// describeFailure says what a failed claim is about, and what was found.
func describeFailure(c scenarios.ClaimResult) string {
	if strings.HasPrefix(c.Failure, "Table “") {
		return c.Failure // which already names the cell and its values
	}
	return fmt.Sprintf("“%s”: %s %s", c.Says, c.Note, c.Failure)
}

func (r studied) setOut(p *textout.Page) {
	var total scenarios.Counts
	for _, study := range r.Studies {
		total.Claims += study.Counts.Claims
		total.Solved += study.Counts.Solved
		total.Fights += study.Counts.Fights
		total.Rounds += study.Counts.Rounds
	}
	work := []string{counted(total.Claims, "claim") + " checked"}
	if total.Solved > 0 {
		work = append(work, counted(total.Solved, "matchup")+" solved")
	}
	switch {
	case total.Fights > 0:
		work = append(work, fmt.Sprintf("%s simulated (seed %d)", counted(total.Fights, "fight"), r.Settings.Seed))
	case total.Rounds > 0:
		work = append(work, fmt.Sprintf("%s simulated (seed %d)", counted(total.Rounds, "round"), r.Settings.Seed))
	}
	p.Wrap("", strings.Join(work, ", "))

	var legend []string
	leftOut := 0
	p.Gap()
	for _, study := range r.Studies {
		p.Wrap("", study.Name+": "+verdictCounts(study.Counts))
		for _, finding := range study.Findings {
			if finding.Detail {
				leftOut++
				continue
			}
			mark, meaning := markOf(finding.Verdict)
			p.Wrap("  "+mark+" ", finding.Headline)
			if meaning != "" && !slices.Contains(legend, meaning) {
				legend = append(legend, meaning)
			}
		}
	}
	p.Gap()
	if leftOut > 0 {
		legend = append(legend, fmt.Sprintf("The report and --json have %s.", counted(leftOut, "more finding")))
	}
	if legend != nil {
		p.Wrap("", strings.Join(legend, " "))
	}
	r.setOutFailures(p)
}

// markOf returns a finding's bullet. A headline is always true, so the word
// "refuted" beside it would mislead.
func markOf(v scenarios.Verdict) (mark, meaning string) {
	switch v {
	case scenarios.Refuted:
		return "!", "! marks a finding that refutes a claim."
	case scenarios.Inconclusive:
		return "?", "? marks a claim that is too close to call."
	}
	return "-", ""
}

func verdictCounts(c scenarios.Counts) string {
	if c.Claims == 0 && c.Questions > 0 {
		return counted(c.Questions, "question") + " of the study's own"
	}
	text := phrase.Sprintf("%s, %d upheld", counted(c.Claims, "claim"), c.Holds)
	if c.Refuted > 0 {
		text += phrase.Sprintf(", %d refuted", c.Refuted)
	}
	if c.Inconclusive > 0 {
		text += phrase.Sprintf(", %d inconclusive", c.Inconclusive)
	}
	if c.Questions > 0 {
		text += "; " + counted(c.Questions, "question") + " of the study's own"
	}
	return text
}

func (r studied) setOutFailures(p *textout.Page) {
	const mostShown = 10
	failed := r.Failures()
	if len(failed) == 0 {
		p.Line("Every verdict is the one that its study records.")
		return
	}
	p.Line(counted(len(failed), "claim") + " FAILED")
	for _, claim := range failed[:min(len(failed), mostShown)] {
		p.Wrap("  - ", claim.ID+": "+describeFailure(claim))
	}
	if len(failed) > mostShown {
		p.Line(phrase.Sprintf("  and %d more: --csv lists them all", len(failed)-mostShown))
	}
}

func counted[T int | int64](n T, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return phrase.Sprintf("%d %s", n, thing)
}

func (r studied) records() plots.Table {
	figure := func(x *float64) plots.Entry {
		if x == nil {
			return plots.Entry{}
		}
		return plots.Entry{Number: *x, IsNumber: true}
	}
	t := plots.Table{Headers: []string{
		"id", "study", "kind", "says", "printed", "exact", "simulated", "simulated_low", "simulated_high",
		"verdict", "recorded", "note", "failure", "question",
	}}
	for _, c := range r.Claims {
		var value, low, high *float64
		if e := c.Simulated; e != nil {
			value, low, high = &e.Value, &e.Low, &e.High
		}
		t.Rows = append(t.Rows, []plots.Entry{
			{Text: c.ID}, {Text: c.Study}, {Text: string(c.Kind)}, {Text: c.Says},
			figure(c.Printed), figure(c.Exact), figure(value), figure(low), figure(high),
			{Text: string(c.Verdict)}, {Text: string(c.Recorded)}, {Text: c.Note}, {Text: c.Failure},
			{Text: strconv.FormatBool(c.Question)},
		})
	}
	return t
}
