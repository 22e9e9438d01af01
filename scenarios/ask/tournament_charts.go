package ask

import (
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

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
