package ask

import (
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// Charts implements [Answer]: the matrix with the ranking in it, and the ranking alone.
func (r *TournamentResult) Charts() []plots.Chart {
	subtitle := r.about.Method + ". " + scoreMeaning
	matrix := plots.Heatmap{
		Title: "The ranking, and each entrant's score against each foe", Subtitle: subtitle,
		X:         plots.Axis{Label: "Foe", Names: []string{"Mean of all"}},
		Y:         plots.Axis{Label: "Entrant, best first"},
		Value:     plots.Axis{Label: "Entrant's score", Unit: plots.Percent, Min: estimate.FairBand.Low, Max: estimate.FairBand.High},
		Center:    evenScore,
		MarkLabel: tooCloseLabel,
	}
	for i, s := range r.Ranking {
		row := []plots.Cell{scoreCell(s.Mean)}
		for _, foe := range r.Ranking {
			row = append(row, scoreCell(r.score(s.Entrant, foe.Entrant)))
		}
		row[0].Marked, row[1+i].Text = false, "–"
		matrix.Cells = append(matrix.Cells, row)
		matrix.Y.Names = append(matrix.Y.Names, r.Labels[s.Entrant])
	}
	matrix.X.Names = append(matrix.X.Names, matrix.Y.Names...)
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
