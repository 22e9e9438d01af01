package ask

import (
	"context"
	"fmt"
	"iter"
	"math"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/keys"
)

// MaxEntrants is the limit on a tournament.
const MaxEntrants = 200

// A Tournament asks how each entrant does against each of the others. The method
// [engine.Auto] solves a pairing where that fits the budget, and otherwise
// simulates it.
//
// Each pair fights once, with the earlier entrant as side A, and the later one
// scores the rest. That is right where swapping the sides swaps the odds, as in
// the built-in systems. To test this, each entrant also fights itself, and About
// has a warning if that is not even.
type Tournament struct {
	System   *keys.System
	Entrants []keys.Side
	Rules    []keys.Pair
}

// pairings returns each i and j with i <= j, in the order of the jobs.
func pairings(entrants int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := range entrants {
			for j := i; j < entrants; j++ {
				if !yield(i, j) {
					return
				}
			}
		}
	}
}

func (q Tournament) check() error {
	switch n := len(q.Entrants); {
	case q.System == nil:
		return errNoSystem
	case n < 2 || n > MaxEntrants:
		return wording.BadInputf("a tournament takes 2 to %d entrants, and this has %d", MaxEntrants, n)
	}
	for i, entrant := range q.Entrants {
		if err := entrant.Check(); err != nil {
			return blameEntrant("entrant", i, entrant, err)
		}
	}
	return nil
}

// jobs returns the fights.
func (q Tournament) jobs(s engine.Settings) ([]engine.Job, error) {
	if err := q.check(); err != nil {
		return nil, err
	}
	var jobs []engine.Job
	for i, j := range pairings(len(q.Entrants)) {
		d, err := q.System.Duel(q.Entrants[i], q.Entrants[j], q.Rules...)
		if err != nil {
			return nil, wording.BadInputf("%w", err)
		}
		job := briefJob(s)
		job.Matchup = d
		jobs = append(jobs, job)
	}
	return jobs, nil
}

// answer reads the results of jobs.
func (q Tournament) answer(results []engine.Result) (*TournamentResult, error) {
	n := len(q.Entrants)
	r := &TournamentResult{Names: entrantNames(q.Entrants), Labels: sideLabels(q.Entrants), Scores: evenMatrix(n), Low: evenMatrix(n), High: evenMatrix(n)}
	r.unnamed = map[int]bool{}
	for i, entrant := range q.Entrants {
		r.unnamed[i] = entrant.Name() == ""
	}
	var (
		pairs     []engine.Result
		uneven    []string
		simulated bool
	)
	for i, j := range pairings(n) {
		result := results[0]
		results = results[1:]
		if i == j {
			if result.Err == nil && favoursASide(result.Score()) {
				uneven = append(uneven, r.Labels[i]+" scores "+wording.ChanceEstimate(result.Score()))
			}
			continue
		}
		if result.Err != nil {
			return nil, fmt.Errorf("%s against %s: %w", r.Labels[i], r.Labels[j], result.Err)
		}
		r.set(i, j, result.Score())
		r.set(j, i, foeScore(result.Score()))
		r.stalemates.add(result.Exact, result.Simulated, func() string { return r.Labels[i] + " against " + r.Labels[j] })
		pairs, simulated = append(pairs, result), simulated || result.Exact == nil
	}
	if !simulated {
		r.Low, r.High = nil, nil
	}
	r.Ranking, r.Cycles, r.TooClose = r.rank(), r.cycles(), r.tooClose()
	r.about = q.about(r.Labels, pairs)
	if len(uneven) > 0 {
		r.about.Warnings = append(r.about.Warnings, "these rules favour one side: as side A against itself, "+uneven[0]+
			". Each pair fought once, with the earlier entrant as side A, so the order of the entrants changes the scores")
	}
	return r, nil
}

// favoursASide is strict about a simulated score, since up to 200 are tested.
func favoursASide(score engine.Estimate) bool {
	const margins = 2.5 // about five standard errors
	return math.Abs(score.Value-evenScore) > max(margins*(score.High-score.Low)/2, wording.LeastChance)
}

// Run fights every pair, with one call of [engine.RunAll]. It fails if one has no score.
func (q Tournament) Run(ctx context.Context, o engine.Options) (*TournamentResult, error) {
	return runQuestion(ctx, o, q.jobs, q.answer)
}

func (q Tournament) about(names []string, pairs []engine.Result) About {
	about := About{
		Title:    "A tournament of " + wording.Count(len(names), "entrant"),
		Setup:    append([]keys.Pair{systemPair(q.System)}, rulesPair(q.Rules)...),
		Method:   methodOfAll(pairs, "pairing"),
		Readings: q.System.Readings(),
	}
	for i, entrant := range q.Entrants {
		about.Setup = append(about.Setup, keys.Pair{Key: strconv.Itoa(i + 1), Value: entrant.String()})
		for _, warning := range entrant.Warnings() {
			about.Warnings = append(about.Warnings, names[i]+": "+warning)
		}
	}
	for i, j := range pairings(len(q.Entrants)) {
		if i != j {
			d, _ := q.System.Duel(q.Entrants[i], q.Entrants[j], q.Rules...) // jobs has checked it
			about.warn("", d.Notes())
		}
	}
	return about
}

func evenMatrix(n int) [][]float64 {
	matrix := make([][]float64, n)
	for i := range matrix {
		matrix[i] = make([]float64, n)
		matrix[i][i] = evenScore
	}
	return matrix
}

// A TournamentResult is the [Answer] to a [Tournament]. Entrants are named by
// their index in Names.
type TournamentResult struct {
	Names []string `json:"names"` // in the order given, and all different
	// Labels are Names, but an entrant without a name has only the keys that set it apart.
	Labels []string    `json:"labels"`
	Scores [][]float64 `json:"scores"` // Scores[i][j] is i's score against j, and 0.5 against itself
	// Low and High are the ends of each score's interval, if any was simulated.
	Low     [][]float64 `json:"low,omitempty"`
	High    [][]float64 `json:"high,omitempty"`
	Ranking []Standing  `json:"ranking"` // the best first
	// Cycles are entrants of whom each beats the next, and the last the first.
	// There is a shortest one for each entrant that is in any.
	Cycles [][]int `json:"cycles"`
	// TooClose are the pairs whose simulated score cannot be told from 0.5.
	TooClose [][2]int `json:"too_close_to_call"`

	about      About
	unnamed    map[int]bool
	stalemates stalemates
}

func (r *TournamentResult) set(i, j int, score engine.Estimate) {
	r.Scores[i][j], r.Low[i][j], r.High[i][j] = score.Value, score.Low, score.High
}

func (r *TournamentResult) score(i, j int) engine.Estimate {
	if r.Low == nil {
		return estimate.Exact(r.Scores[i][j])
	}
	return engine.Estimate{Value: r.Scores[i][j], Low: r.Low[i][j], High: r.High[i][j]}
}

// About implements [Answer].
func (r *TournamentResult) About() About { return r.about }
