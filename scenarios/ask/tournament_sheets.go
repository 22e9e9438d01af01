package ask

import (
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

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
