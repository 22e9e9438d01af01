package ask

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// Findings implements [Answer].
func (r *TournamentResult) Findings() []string {
	if len(r.Ranking) < 2 {
		return nil
	}
	findings := []string{r.leader()}
	if len(r.Labels) > 2 {
		findings = append(findings, r.dominated(), r.circles())
	}
	findings = append(findings, r.stalemates.findings("pairing")...)
	if n := len(r.TooClose); n > 0 {
		pairs := make([]string, n)
		for i, pair := range r.TooClose {
			pairs[i] = r.Labels[pair[0]] + " against " + r.Labels[pair[1]]
		}
		findings = append(findings, "Too close to call: "+listed(pairs)+".")
	}
	return findings
}

func (r *TournamentResult) namesOf(entrants []int) []string {
	names := make([]string, len(entrants))
	for i, entrant := range entrants {
		names[i] = r.Labels[entrant]
	}
	return names
}

func (r *TournamentResult) leader() string {
	top := r.Ranking[0]
	var level []string
	sure := true
	for _, s := range r.Ranking {
		if s.Mean.High > top.Mean.Low-estimate.Roundoff {
			level, sure = append(level, r.Labels[s.Entrant]), sure && estimate.IsExact(s.Mean)
		}
	}
	mean := wording.ChanceEstimate(top.Mean)
	switch {
	case len(level) == 1:
		return fmt.Sprintf("%s ranks first, with a mean score of %s, and beats %s of %s.",
			level[0], mean, wording.Number(float64(top.Wins)), wording.Count(len(r.Labels)-1, "foe"))
	case sure:
		return fmt.Sprintf("%s share first place, with a mean score of %s.", listed(level), mean)
	}
	return fmt.Sprintf("First place is too close to call between %s. The best mean score is %s.", listed(level), mean)
}

func (r *TournamentResult) dominated() string {
	var parts []string
	for _, s := range slices.Backward(r.Ranking) {
		// Only the best of those who dominate it is named.
		if by := slices.IndexFunc(r.Ranking, func(t Standing) bool { return slices.Contains(s.DominatedBy, t.Entrant) }); by >= 0 {
			parts = append(parts, r.Labels[s.Entrant]+" (by "+r.Labels[r.Ranking[by].Entrant]+")")
		}
	}
	switch {
	case len(parts) > 0:
		return "Dominated, since another entrant beats it and does at least as well against every foe: " + listed(parts) + "."
	case r.Low != nil:
		return "No entrant is dominated beyond doubt."
	}
	return "No entrant is dominated: none is outdone by one rival against every foe."
}

func (r *TournamentResult) circles() string {
	if len(r.Cycles) == 0 {
		if len(r.TooClose) > 0 {
			return "The clear results hold no cycle in which A beats B, B beats C and C beats A."
		}
		return "There is no cycle in which A beats B, B beats C and C beats A."
	}
	cycle := r.Cycles[0]
	links := make([]string, len(cycle))
	for k, i := range cycle {
		j := cycle[(k+1)%len(cycle)]
		links[k] = fmt.Sprintf("%s beats %s (%s)", r.Labels[i], r.Labels[j], formatScore(r.score(i, j)))
	}
	if len(r.Cycles) == 1 {
		return "There is a cycle: " + listed(links) + "."
	}
	return fmt.Sprintf("There are at least %s. In one, %s.", wording.Count(len(r.Cycles), "cycle"), listed(links))
}

// Charts implements [Answer]: the matrix, and the ranking.
func (r *TournamentResult) Charts() []plots.Chart {
	subtitle := r.about.Method + ". " + scoreMeaning
	matrix := plots.Heatmap{
		Title: "Each entrant's score against each foe", Subtitle: subtitle,
		X:         plots.Axis{Label: "Foe", Names: r.Labels},
		Y:         plots.Axis{Label: "Entrant", Names: r.Labels},
		Cells:     make([][]plots.Cell, len(r.Labels)),
		Value:     plots.Axis{Label: "Entrant's score", Unit: plots.Percent, Min: estimate.FairBand.Low, Max: estimate.FairBand.High},
		Center:    evenScore,
		MarkLabel: tooCloseLabel,
	}
	for i := range r.Labels {
		for j := range r.Labels {
			matrix.Cells[i] = append(matrix.Cells[i], scoreCell(r.score(i, j)))
		}
		matrix.Cells[i][i].Text = "–"
	}
	ranking := plots.Intervals{
		Title: "The entrants, ranked", Subtitle: subtitle,
		X:    plots.Axis{Label: "Mean score against the others", Unit: plots.Percent, Min: 0.4, Max: 0.6},
		Band: estimate.FairBand,
	}
	for _, s := range r.Ranking {
		ranking.Estimates = append(ranking.Estimates, estimate.Dot(r.Labels[s.Entrant], "", s.Mean))
	}
	return []plots.Chart{matrix, ranking}
}

// Sheets implements [Answer]: the ranking, the matrix, and any cycles.
func (r *TournamentResult) Sheets() []Sheet {
	sheets := []Sheet{r.rankingSheet(), r.matrixSheet()}
	if len(r.Cycles) > 1 {
		cycles := Sheet{Title: "Cycles", Table: plots.Table{Headers: []string{"Each beats the next, and the last the first"}}}
		for _, cycle := range r.Cycles {
			cycles.Rows = append(cycles.Rows, []plots.Entry{textEntry(strings.Join(r.namesOf(cycle), " > "))})
		}
		sheets = append(sheets, cycles)
	}
	return sheets
}

func (r *TournamentResult) rankingSheet() Sheet {
	sheet := Sheet{Title: "Ranking"}
	sheet.Headers = []string{"Rank", "Entrant", "Mean score", "Beats", "Loses to", "Dominated by"}
	for _, s := range r.Ranking {
		sheet.Rows = append(sheet.Rows, []plots.Entry{
			numberEntry(float64(s.Rank)), textEntry(r.Labels[s.Entrant]), chanceEntry(s.Mean),
			numberEntry(float64(s.Wins)), numberEntry(float64(s.Losses)), textEntry(listed(r.namesOf(s.DominatedBy))),
		})
	}
	return sheet
}

// matrixSheet heads its columns with numbers, since names would not fit.
func (r *TournamentResult) matrixSheet() Sheet {
	sheet := Sheet{Title: gridTitle("Each row's score against each column", len(r.TooClose) > 0), Detail: len(r.Labels) > maxColumns}
	sheet.Headers = []string{"Entrant"}
	for i, name := range r.Labels {
		number := strconv.Itoa(i + 1)
		sheet.Headers = append(sheet.Headers, number)
		row := []plots.Entry{textEntry(number + ". " + name)}
		for j := range r.Labels {
			row = append(row, gridEntry(r.score(i, j)))
		}
		row[1+i] = plots.Entry{}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

// Records implements [Answer]. It has a row for each entrant against each foe.
func (r *TournamentResult) Records() plots.Table {
	table := plots.Table{Headers: []string{"entrant", "foe", "score", "low", "high"}}
	for i, name := range r.Names {
		for j, foe := range r.Names {
			if i != j {
				score := r.score(i, j)
				row := []plots.Entry{textEntry(name), textEntry(foe), numberEntry(score.Value)}
				table.Rows = append(table.Rows, append(row, intervalEntries(score, !estimate.IsExact(score))...))
			}
		}
	}
	return table
}
