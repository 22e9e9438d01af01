package ask

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Limits on a sweep.
const (
	MaxCells     = 100_000
	MaxChartAxes = 3 // a sweep with more has no chart
)

// A Sweep asks for a measure of side A at every combination of some keys or rules.
// Each cell comes out the same in any sweep that has it. The method
// [engine.Auto] solves a cell where that fits the budget, and otherwise
// simulates it.
type Sweep struct {
	Duel keys.Duel // from System.Parse, or System.From for a Go literal
	// Vary has an axis for each text, as typed: a path, "=", and values or ranges
	// separated by commas.
	//
	//	a.ac=2..9             a key of side A; b.ac is side B's
	//	b2.count=1..8         a key of the second member that side B lists
	//	both.hp=10..50:10     a key of both sides, with a step
	//	rule.crit=off,sum     a rule
	//	a.skill=3D..8D        D6 codes, a die at a time; 3D..8D:1 goes by pips
	//	a.routine="0,1",best  quotes protect a comma, and "" takes the key away
	Vary []string
	// Measure is the score, unless it is set.
	Measure Measure
}

// Axes reads Vary. It refuses bad input with [engine.ErrInput], as Run does.
func (q Sweep) Axes() ([]Axis, error) { return readAxes(q.Duel, q.Vary) }

// jobs returns a job for each cell.
func (q Sweep) jobs(s engine.Settings) ([]engine.Job, error) {
	axes, err := q.Axes()
	if err != nil {
		return nil, err
	}
	return cellJobs(q.Duel, axes, q.Measure, s)
}

// answer reads the results of jobs.
func (q Sweep) answer(results []engine.Result) (*SweepResult, error) {
	axes, err := q.Axes()
	if err != nil {
		return nil, err
	}
	return readCells(q, axes, results), nil
}

// Run works out every cell, with one call of [engine.RunAll].
func (q Sweep) Run(ctx context.Context, o engine.Options) (*SweepResult, error) {
	return runQuestion(ctx, o, q.jobs, q.answer)
}

// runQuestion runs a question as one batch, which is what lets it be sharded
// and resumed.
func runQuestion[A any](ctx context.Context, o engine.Options,
	jobsOf func(engine.Settings) ([]engine.Job, error), answer func([]engine.Result) (*A, error),
) (*A, error) {
	jobs, err := jobsOf(o.Settings)
	if err != nil {
		return nil, err
	}
	results, err := runAll(ctx, jobs, o)
	if err != nil {
		return nil, err
	}
	return answer(results)
}

func cellJobs(base keys.Duel, axes []Axis, m Measure, s engine.Settings) ([]engine.Job, error) {
	if err := m.Check(); err != nil {
		return nil, err
	}
	duels := []keys.Duel{base}
	for _, axis := range axes {
		varied := make([]keys.Duel, 0, len(duels)*len(axis.Values))
		for _, d := range duels {
			for _, value := range axis.Values {
				cell, err := d.With(axis.Path, value)
				if err != nil {
					return nil, wording.BadInputf("%w", err)
				}
				varied = append(varied, cell)
			}
		}
		duels = varied
	}
	// A required key that no axis supplies is a typing mistake, not a forbidden cell.
	if _, err := duels[0].Fight(); errors.Is(err, keys.ErrMissing) && !slices.ContainsFunc(axes, startsUnset) {
		return nil, wording.BadInputf("%w", err)
	}
	jobs := make([]engine.Job, len(duels))
	for i, d := range duels {
		jobs[i] = m.job(d, s)
	}
	return jobs, nil
}

func startsUnset(a Axis) bool { return a.Values[0] == "" }

// A SweepResult is the [Answer] to a [Sweep].
type SweepResult struct {
	Measure Measure     `json:"measure"`
	Axes    []Axis      `json:"axes"`
	Cells   []SweepCell `json:"cells"` // the last axis changes fastest

	about About
	names [2]string
}

// A SweepCell is one matchup of a sweep. It has a figure, or says why it has none.
type SweepCell struct {
	At map[string]string `json:"at"` // each axis's value, by path
	// Measure is the sweep's figure. Interval is its 95% interval, if it was simulated.
	Measure  *float64    `json:"measure,omitempty"`
	Interval *[2]float64 `json:"interval,omitempty"`
	// FirstRounds takes the place of Exact and Simulated, for damage and hits.
	FirstRounds *engine.FirstRounds `json:"first_rounds,omitempty"`
	Exact       *engine.Solved      `json:"exact,omitempty"`
	Simulated   *engine.Simulated   `json:"simulated,omitempty"`
	Forbidden   string              `json:"forbidden,omitempty"` // why the rules forbid it
	TooLarge    string              `json:"too_large,omitempty"` // why it could not be solved
	Undefined   string              `json:"undefined,omitempty"` // why its fight has no such figure
	// TooClose is set when the measure is a simulated score, whose interval holds 0.5.
	TooClose bool `json:"too_close_to_call,omitempty"`
}

// Score returns A's score, as [engine.Result.Score] does, if the cell has one.
func (c SweepCell) Score() (engine.Estimate, bool) {
	return engine.Result{Exact: c.Exact, Simulated: c.Simulated}.Score(), c.Exact != nil || c.Simulated != nil
}

// figure returns the measure with its interval, if the cell has it.
func (c SweepCell) figure() (engine.Estimate, bool) {
	switch {
	case c.Undefined != "":
		return engine.Estimate{}, false
	case c.Measure == nil: // as in a result that was stored before there were measures
		return c.Score()
	case c.Interval == nil:
		return estimate.Exact(*c.Measure), true
	}
	return engine.Estimate{Value: *c.Measure, Low: c.Interval[0], High: c.Interval[1]}, true
}

// whyMissing says in a word or two why a cell has no figure.
func (c SweepCell) whyMissing() string {
	switch {
	case c.TooLarge != "":
		return "too large"
	case c.Undefined != "":
		return "undefined"
	}
	return "forbidden"
}

// readCell reads the result of a measure's job.
func readCell(m Measure, result engine.Result) SweepCell {
	cell := SweepCell{Exact: result.Exact, Simulated: result.Simulated, FirstRounds: result.FirstRounds}
	switch figure, err := m.read(result); {
	case errors.Is(err, engine.ErrTooLarge):
		cell.TooLarge = err.Error()
	case result.Err != nil:
		cell.Forbidden = err.Error()
	case err != nil:
		cell.Undefined = err.Error()
	default:
		cell.Measure, cell.TooClose = new(figure.Value), m.metric() == Score && leanOf(figure) == leanUnknown
		if !estimate.IsExact(figure) {
			cell.Interval = &[2]float64{figure.Low, figure.High}
		}
	}
	return cell
}

func readCells(q Sweep, axes []Axis, results []engine.Result) *SweepResult {
	r := &SweepResult{
		Measure: q.Measure.filled(), Axes: axes, Cells: make([]SweepCell, len(results)),
		about: aboutDuel(q.Duel), names: sideNames(q.Duel),
	}
	for i, result := range results {
		cell := readCell(q.Measure, result)
		cell.At = make(map[string]string, len(axes))
		for a, axis := range axes {
			cell.At[axis.Path] = axis.Values[r.place(i, a)]
		}
		r.Cells[i] = cell
	}
	for a, axis := range axes {
		r.about.Setup = append(r.about.Setup, variedPair(axis, q.Vary[a]))
	}
	r.about.Warnings = slices.Concat(q.Duel.Warnings(), variedNotes(q.Duel, axes), ValueWarnings(q.Duel, axes))
	r.about.Title += ", by " + listed(r.paths())
	r.about.Method = methodOfAll(results, "cell")
	q.Measure.describe(&r.about, results)
	return r
}

// stride returns how many cells lie between two neighbours along an axis.
func (r *SweepResult) stride(axis int) int {
	cells := 1
	for _, later := range r.Axes[axis+1:] {
		cells *= len(later.Values)
	}
	return cells
}

// place returns the index of a cell's value on an axis.
func (r *SweepResult) place(cell, axis int) int {
	return cell / r.stride(axis) % len(r.Axes[axis].Values)
}

// where names a cell, such as "a.ac=5, b.hp=10".
func (r *SweepResult) where(cell int) string {
	parts := make([]string, len(r.Axes))
	for a, axis := range r.Axes {
		parts[a] = axis.at(r.place(cell, a))
	}
	return strings.Join(parts, ", ")
}

func (r *SweepResult) ofScore() bool { return r.Measure.metric() == Score }

// label names what a sweep measures.
func (r *SweepResult) label() string {
	if r.ofScore() {
		return "Score of " + r.names[sim.A]
	}
	return r.names[sim.A] + ": " + r.Measure.phrase()
}

// About implements [Answer].
func (r *SweepResult) About() About { return r.about }
