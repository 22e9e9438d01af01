package ask

import (
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// A Standing is one entrant's place in a tournament.
type Standing struct {
	Entrant int `json:"entrant"`
	Rank    int `json:"rank"` // by Mean, from 1; equals share one
	// Mean is of the scores against all the others. Its interval is the mean of
	// theirs, which errs on the wide side.
	Mean engine.Estimate `json:"mean_score"`
	// Wins and Losses count the foes that it beats and loses to, beyond doubt.
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	// DominatedBy are those who beat it and do at least as well against every
	// other entrant, beyond doubt.
	DominatedBy []int `json:"dominated_by,omitempty"`
}

func (r *TournamentResult) beats(i, j int) bool { return leanOf(r.score(i, j)) == leansToA }

func (r *TournamentResult) rank() []Standing {
	ranking := make([]Standing, len(r.Names))
	foes := float64(len(r.Names) - 1)
	for i := range ranking {
		s := Standing{Entrant: i}
		var sum engine.Estimate
		ceiling := 1.0 // of the mean, which rounding must not make a certainty
		for j := range r.Names {
			if i == j {
				continue
			}
			score := r.score(i, j)
			sum = engine.Estimate{Value: sum.Value + score.Value, Low: sum.Low + score.Low, High: sum.High + score.High}
			if score.Value < 1 {
				ceiling = almostOne
			}
			if r.beats(i, j) {
				s.Wins++
			}
			if r.beats(j, i) {
				s.Losses++
			}
			if r.dominates(j, i) {
				s.DominatedBy = append(s.DominatedBy, j)
			}
		}
		s.Mean = engine.Estimate{Value: min(sum.Value/foes, ceiling), Low: min(sum.Low/foes, ceiling), High: sum.High / foes}
		if estimate.IsExact(sum) {
			s.Mean = estimate.Exact(s.Mean.Value)
		}
		ranking[i] = s
	}
	slices.SortStableFunc(ranking, func(x, y Standing) int { return byValue(y.Mean, x.Mean) })
	for i := range ranking {
		ranking[i].Rank = i + 1
		if i > 0 && ranking[i-1].Mean.Value-ranking[i].Mean.Value < estimate.Roundoff {
			ranking[i].Rank = ranking[i-1].Rank
		}
	}
	return ranking
}

func (r *TournamentResult) dominates(i, j int) bool {
	if !r.beats(i, j) {
		return false
	}
	for foe := range r.Names {
		if r.score(i, foe).Low < r.score(j, foe).High-estimate.Roundoff {
			return false
		}
	}
	return true
}

func (r *TournamentResult) tooClose() [][2]int {
	pairs := [][2]int{}
	for i, j := range pairings(len(r.Names)) {
		if leanOf(r.score(i, j)) == leanUnknown {
			pairs = append(pairs, [2]int{i, j})
		}
	}
	return pairs
}

func (r *TournamentResult) cycles() [][]int {
	cycles := [][]int{}
	for start := range r.Names {
		cycle := r.shortestCycle(start)
		if cycle == nil {
			continue
		}
		first := slices.Index(cycle, slices.Min(cycle))
		cycle = slices.Concat(cycle[first:], cycle[:first])
		if !slices.ContainsFunc(cycles, func(known []int) bool { return slices.Equal(known, cycle) }) {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}

// shortestCycle searches breadth first along wins for a way back to start.
func (r *TournamentResult) shortestCycle(start int) []int {
	seen := make([]bool, len(r.Names))
	for paths := [][]int{{start}}; len(paths) > 0; paths = paths[1:] {
		path := paths[0]
		last := path[len(path)-1]
		if r.beats(last, start) {
			return path
		}
		for next := range r.Names {
			if !seen[next] && r.beats(last, next) {
				seen[next] = true
				paths = append(paths, append(slices.Clone(path), next))
			}
		}
	}
	return nil
}
