package ask

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Balance asks at what value of one key the fight is fair. It tries every
// value, so the score need not rise or fall steadily.
type Balance struct {
	Duel keys.Duel
	// Vary is one axis, as for a [Sweep]. Numbers are tried in rising order, and
	// other values in the order given.
	Vary string
}

func (q Balance) axis() (Axis, error) {
	axes, err := readAxes(q.Duel, []string{q.Vary})
	if err != nil {
		return Axis{}, err
	}
	axis := axes[0]
	if axis.numbers() != nil {
		slices.SortFunc(axis.Values, func(x, y string) int { return cmp.Compare(valueEntry(x).Number, valueEntry(y).Number) })
	}
	return axis, nil
}

// jobs returns a job for each value.
func (q Balance) jobs(s engine.Settings) ([]engine.Job, error) {
	axis, err := q.axis()
	if err != nil {
		return nil, err
	}
	return cellJobs(q.Duel, []Axis{axis}, Measure{}, s)
}

// answer reads the results of jobs.
func (q Balance) answer(results []engine.Result) (*BalanceResult, error) {
	axis, err := q.axis()
	if err != nil {
		return nil, err
	}
	sweep := readCells(Sweep{Duel: q.Duel, Vary: []string{q.Vary}}, []Axis{axis}, results)
	sweep.about.Title = duelTitle(q.Duel) + ": the fair value of " + axis.Path
	r := &BalanceResult{Path: axis.Path, Cells: sweep.Cells, sweep: sweep}
	scored := r.scored()
	if len(scored) == 0 {
		return nil, fmt.Errorf("no value of %s has a score: %w", axis.Path, results[0].Err)
	}
	if r.Crossings = findCrossings(scored, axis.numbers() != nil); len(r.Crossings) > 0 {
		r.Crossing = r.Crossings[0]
	}
	return r, nil
}

// Run tries every value, with one call of [engine.RunAll]. It fails if none has a score.
func (q Balance) Run(ctx context.Context, o engine.Options) (*BalanceResult, error) {
	return runQuestion(ctx, o, q.jobs, q.answer)
}

// A BalanceResult is the [Answer] to a [Balance].
type BalanceResult struct {
	Path string `json:"path"`
	// Crossing is the first of Crossings. Its fields are nil if there is none.
	Crossing
	Crossings []Crossing  `json:"crossings"`
	Cells     []SweepCell `json:"cells"`

	sweep *SweepResult
}

// A Crossing is a place where A's score meets 0.5.
type Crossing struct {
	// Below and Above are the neighbours whose scores lie under and over 0.5. A
	// value that is exactly fair is Above, and also Below if no neighbour is.
	Below *Neighbor `json:"below,omitempty"`
	Above *Neighbor `json:"above,omitempty"`
	// Fair is interpolated between them, or is the middle of Even. It is nil if
	// the values are not numbers, or the neighbours are lacking, as they are
	// when the score only comes too close to call. Among several values that are
	// TooClose, it is only a guess.
	Fair *float64 `json:"fair,omitempty"`
	// Even lists the values whose exact score is 0.5, and TooClose those whose
	// simulated score cannot be told from it.
	Even     []string `json:"exactly_fair,omitempty"`
	TooClose []string `json:"too_close_to_call,omitempty"`
}

// A Neighbor is a value beside a crossing.
type Neighbor struct {
	At     string  `json:"at"`
	AScore float64 `json:"a_score"`

	score engine.Estimate
}

func (n Neighbor) number() float64 { return valueEntry(n.At).Number }

// scored returns the values that have a score, in order.
func (r *BalanceResult) scored() []Neighbor {
	var scored []Neighbor
	for _, cell := range r.Cells {
		if score, ok := cell.Score(); ok {
			scored = append(scored, Neighbor{At: cell.At[r.Path], AScore: score.Value, score: score})
		}
	}
	return scored
}

// findCrossings returns one crossing for each change of the side that is favoured,
// and for each run of values that favour neither. So noise about an even score
// is one crossing that is too close to call, and not many.
func findCrossings(values []Neighbor, numeric bool) []Crossing {
	favours := func(i int) bool { return leanOf(values[i].score) <= leansToA }
	crossings := []Crossing{}
	for i := 0; i < len(values); i++ {
		first := i
		for i < len(values) && !favours(i) {
			i++
		}
		if i > first || i > 0 && leanOf(values[i-1].score) != leanOf(values[i].score) {
			crossings = append(crossings, crossingAmong(values[max(0, first-1):min(len(values), i+1)], numeric))
		}
	}
	return crossings
}

// crossingAmong reads a run of values that favour neither side, which may be
// empty, together with the value on each side of it.
func crossingAmong(values []Neighbor, numeric bool) Crossing {
	var (
		c    Crossing
		even []Neighbor
	)
	for _, v := range values {
		switch leanOf(v.score) {
		case leansNowhere:
			even, c.Even = append(even, v), append(c.Even, v.At)
		case leanUnknown:
			c.TooClose = append(c.TooClose, v.At)
		case leansToA, leansToB:
		}
	}
	under := func(v Neighbor) bool { return v.AScore < evenScore-estimate.Roundoff }
	var changes []int
	for i := 1; i < len(values); i++ {
		if under(values[i-1]) != under(values[i]) {
			changes = append(changes, i)
		}
	}
	switch {
	case len(changes) > 0:
		i := changes[(len(changes)-1)/2]
		if c.Below, c.Above = &values[i-1], &values[i]; under(values[i]) {
			c.Below, c.Above = c.Above, c.Below
		}
	case len(even) > 0:
		c.Below, c.Above = &even[0], &even[0]
	}
	switch {
	case !numeric:
	case len(even) > 0:
		c.Fair = new((even[0].number() + even[len(even)-1].number()) / 2)
	case c.Below != nil:
		share := (evenScore - c.Below.AScore) / (c.Above.AScore - c.Below.AScore)
		c.Fair = new(c.Below.number() + share*(c.Above.number()-c.Below.number()))
	}
	return c
}
