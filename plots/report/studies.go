package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/keys"
)

type studiesPage struct {
	frame
	Total    scenarios.Counts
	Failures []scenarios.ClaimResult
	Studies  []study
}

type study struct {
	Name, Title, Source string
	Counts              scenarios.Counts
	Findings            []finding
	Duels               table
}

type finding struct {
	Anchor, Headline, Text string
	Verdict                scenarios.Verdict
	Charts                 []chart
	Tables                 []scenarios.TableResult
	Claims                 []scenarios.ClaimResult // but for the cells of Tables
}

// WriteStudies writes the page for a run of studies.
func WriteStudies(w io.Writer, r *scenarios.Results, from Origin) error {
	page, budget := studiesPage{Failures: r.Failures()}, newByteBudget()
	claims := make(map[string]scenarios.ClaimResult, len(r.Claims))
	for _, c := range r.Claims {
		claims[c.ID] = c
	}
	var assumed []readings
	for _, s := range r.Studies {
		shown := study{Name: s.Name, Title: s.Title, Source: s.Source, Counts: s.Counts, Duels: budget.table(duelsTable(s.Duels))}
		for i, f := range s.Findings {
			found, err := newFinding(f, s.Tables, claims, budget)
			if err != nil {
				return fmt.Errorf("study %s: %w", s.Name, err)
			}
			found.Anchor = s.Name + "." + strconv.Itoa(i+1)
			shown.Findings = append(shown.Findings, found)
		}
		page.Studies, page.Total = append(page.Studies, shown), sum(page.Total, s.Counts)
		if len(s.Readings) > 0 {
			assumed = append(assumed, readings{Of: s.Title, Lines: s.Readings})
		}
	}
	title := "Do the rules do what they say?"
	if len(r.Studies) == 1 {
		title = r.Studies[0].Title
	}
	page.frame = newFrame(title, from, facts(page.Total, r.Settings)...)
	page.Readings = assumed
	return write(w, "studies.html", page)
}

func newFinding(f scenarios.Finding, tables []scenarios.TableResult, claims map[string]scenarios.ClaimResult, budget *byteBudget) (finding, error) {
	found := finding{Headline: f.Headline, Text: f.Text, Verdict: f.Verdict}
	for _, figure := range f.Figures {
		drawn, err := budget.chart(figure.Chart)
		if err != nil {
			return finding{}, err
		}
		found.Charts = append(found.Charts, drawn)
	}
	inTable := map[string]bool{}
	for _, t := range tables {
		if slices.Contains(f.Tables, t.ID) {
			found.Tables = append(found.Tables, t)
			for _, c := range slices.Concat(t.Cells...) {
				inTable[c.Claim] = true
			}
		}
	}
	for _, id := range f.Claims {
		if !inTable[id] {
			found.Claims = append(found.Claims, claims[id])
		}
	}
	return found, nil
}

func sum(x, y scenarios.Counts) scenarios.Counts {
	return scenarios.Counts{
		Claims: x.Claims + y.Claims, Holds: x.Holds + y.Holds, Refuted: x.Refuted + y.Refuted, Inconclusive: x.Inconclusive + y.Inconclusive,
		Questions: x.Questions + y.Questions, Solved: x.Solved + y.Solved, Fights: x.Fights + y.Fights, Rounds: x.Rounds + y.Rounds,
	}
}

func facts(total scenarios.Counts, s engine.Settings) []keys.Pair {
	return []keys.Pair{
		{Key: "Claims checked", Value: number(total.Claims)},
		{Key: "Matchups solved exactly", Value: number(total.Solved)},
		{Key: "Fights simulated", Value: number(total.Fights)},
		{Key: "Rounds simulated", Value: number(total.Rounds)},
		{Key: "Seed", Value: strconv.FormatUint(s.Seed, 10)},
	}
}

func duelsTable(duels []scenarios.NamedResult) plots.Table {
	t := plots.Table{Headers: []string{"Duel", "A's exact score", "A's simulated score", "Fights", "Mean rounds"}}
	figure := func(text string) plots.Entry { return plots.Entry{Text: text, IsNumber: true} }
	for _, d := range duels {
		var exact, simulated, fights, rounds plots.Entry
		if s := d.Simulated; s != nil {
			simulated, fights = figure(scenarios.FormatChanceEstimate(s.AScore)), figure(number(s.Fights))
			rounds = figure(scenarios.FormatNumberEstimate(s.MeanRounds))
		}
		if e := d.Exact; e != nil {
			exact, rounds = figure(scenarios.FormatChance(e.AScore)), figure(scenarios.FormatNumber(e.MeanRounds))
		}
		t.Rows = append(t.Rows, []plots.Entry{{Text: d.Name}, exact, simulated, fights, rounds})
	}
	return t
}
