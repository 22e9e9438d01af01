package ask

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Limits on a comparison, which may also have no more than MaxCells figures.
const (
	MaxBuilds = 2000
	maxLines  = 10 // builds on a chart of lines, and in a breakdown
)

// A Compare asks for a measure of each of some builds, as side A against one foe.
// The method [engine.Auto] solves a matchup where that fits the budget, and
// otherwise simulates it. With By it does both.
type Compare struct {
	System  *keys.System
	Builds  []keys.Side // from System.ParseSide, or the Side of System.From for a Go literal
	Against keys.Side
	Rules   []keys.Pair
	// Vary is one axis, as for a [Sweep], or empty. A key of side A is set on every build.
	Vary    string
	Measure Measure
	// By adds the damage of each round and the distribution of its total, and says
	// which comes first. It needs the metric Damage, and nothing varied.
	By Breakdown
}

// A Breakdown is a closer view of damage.
type Breakdown string

// The breakdowns.
const (
	ByRound Breakdown = "round"
	ByTotal Breakdown = "total"
)

func (q Compare) check() error {
	switch n := len(q.Builds); {
	case q.System == nil:
		return errNoSystem
	case n < 1 || n > MaxBuilds:
		return wording.BadInputf("%s", phrase.Sprintf("compare takes 1 to %d builds, and this has %d", MaxBuilds, n))
	case q.By == "":
	case q.By != ByRound && q.By != ByTotal:
		return wording.BadInputf("damage is broken down by %s or by %s, not by %s", ByRound, ByTotal, quoted(string(q.By)))
	case q.Measure.Metric != Damage:
		return wording.BadInputf("by %s breaks down damage, and the measure is %s: measure damage", q.By, q.Measure.metric())
	case q.Vary != "":
		return wording.BadInputf("by %s takes the place of a varied key: leave out one of them", q.By)
	case n > maxLines:
		return wording.BadInputf("by %s takes up to %d builds, and this has %d", q.By, maxLines, n)
	}
	return q.Measure.Check()
}

// Axes reads Vary, and returns one axis or none. It refuses bad input with
// [engine.ErrInput], as Run does.
func (q Compare) Axes() ([]Axis, error) {
	_, axes, err := q.read()
	return axes, err
}

// read returns each build's duel, and the axis if there is one.
func (q Compare) read() (duels []keys.Duel, axes []Axis, err error) {
	if err := q.check(); err != nil {
		return nil, nil, err
	}
	for _, build := range q.Builds {
		d, err := q.System.Duel(build, q.Against, q.Rules...)
		if err != nil {
			return nil, nil, wording.BadInputf("%w", err)
		}
		duels = append(duels, d)
	}
	if q.Vary == "" {
		return duels, nil, nil
	}
	if axes, err = readAxes(duels[0], []string{q.Vary}); err != nil {
		return nil, nil, err
	}
	if cells := len(duels) * len(axes[0].Values); cells > MaxCells {
		return nil, nil, wording.BadInputf("%s", phrase.Sprintf("compare gives up to %d figures, and this has %d: vary fewer values", MaxCells, cells))
	}
	return duels, axes, nil
}

// Run measures every build, with one call of [engine.RunAll]. It fails if the rules
// forbid a build at every value, or if no build has a figure.
func (q Compare) Run(ctx context.Context, o engine.Options) (*CompareResult, error) {
	duels, axes, err := q.read()
	if err != nil {
		return nil, err
	}
	var jobs []engine.Job
	for i, d := range duels {
		own, err := cellJobs(d, axes, q.Measure, o.Settings)
		if err == nil {
			err = checkAllowed(own)
		}
		if err != nil {
			return nil, blameEntrant("build", i, q.Builds[i], err)
		}
		if q.By != "" {
			own[0].Method, own[0].Brief = o.Method, false
		}
		jobs = append(jobs, own...)
	}
	results, err := runAll(ctx, jobs, o)
	if err != nil {
		return nil, err
	}
	r := q.answer(axes, results)
	if !slices.ContainsFunc(r.cells, func(c SweepCell) bool { return c.Measure != nil }) {
		_, err := q.Measure.read(results[0])
		return nil, fmt.Errorf("no build has a figure. %s: %w", r.where(0), err)
	}
	r.about = q.about(r, duels, axes, results)
	return r, nil
}

// checkAllowed returns why the rules forbid the first job, if they forbid all.
func checkAllowed(jobs []engine.Job) (first error) {
	for _, job := range slices.Backward(jobs) {
		if _, first = job.Matchup.Fight(); first == nil {
			return nil
		}
	}
	return first
}

func (q Compare) answer(axes []Axis, results []engine.Result) *CompareResult {
	r := &CompareResult{Names: sideLabels(q.Builds), Measure: q.Measure.filled(), Values: []string{}, by: q.By}
	for i, build := range q.Builds {
		if r.spoken = append(r.spoken, r.Names[i]); build.Name() == "" {
			r.spoken[i] = "“" + r.Names[i] + "”"
		}
	}
	if len(axes) > 0 {
		r.Path, r.Values = axes[0].Path, axes[0].Values
	}
	for _, result := range results {
		r.cells = append(r.cells, readCell(q.Measure, result))
		if q.By != "" {
			r.Breakdowns = append(r.Breakdowns, result.FirstRounds)
		}
	}
	simulated := slices.ContainsFunc(r.cells, func(c SweepCell) bool { return c.Interval != nil })
	for row := range slices.Chunk(r.cells, r.columns()) {
		figures, intervals := make([]*float64, len(row)), make([]*[2]float64, len(row))
		for i, cell := range row {
			figures[i], intervals[i] = cell.Measure, cell.Interval
		}
		if r.Figures = append(r.Figures, figures); simulated {
			r.Intervals = append(r.Intervals, intervals)
		}
	}
	r.Ranking, r.Best = r.rank(), r.best()
	r.Crossings = r.crossings()
	return r
}

func (q Compare) about(r *CompareResult, duels []keys.Duel, axes []Axis, results []engine.Result) About {
	about := About{
		Title:    wording.Count(len(r.Names), "build") + " against " + foeName(duels[0]),
		Setup:    []keys.Pair{systemPair(q.System)},
		Method:   methodOfAll(results, "matchup"),
		Readings: q.System.Readings(),
	}
	if len(r.Names) == 1 {
		about.Title = duelTitle(duels[0])
	}
	if len(q.Builds) <= maxEntrantLines {
		for i, build := range q.Builds {
			about.Setup = append(about.Setup, keys.Pair{Key: strconv.Itoa(i + 1), Value: build.String()})
		}
	}
	about.Setup = slices.Concat(about.Setup, []keys.Pair{{Key: "Against", Value: q.Against.String()}}, rulesPair(q.Rules))
	if len(axes) > 0 {
		about.Title, about.Setup = about.Title+", by "+r.Path, append(about.Setup, variedPair(axes[0], q.Vary))
	}
	if first := results[0].FirstRounds; first != nil && first.Exact != nil && first.Simulated != nil {
		about.Method += fmt.Sprintf(", and also simulated, at %s each (seed %d, 95%% intervals)", wording.Count(first.Fights, "fight"), first.Seed)
	}
	about.warn("the foe: ", q.Against.Warnings())
	for i, d := range duels {
		about.warn(r.Names[i]+": ", d.Side(sim.A).Warnings())
		about.warn("", slices.Concat(variedNotes(d, axes), ValueWarnings(d, axes)))
	}
	q.Measure.describe(&about, results)
	return about
}

// maxEntrantLines is how many builds are written out in About.Setup.
const maxEntrantLines = 30

// foeName is what a title calls side B.
func foeName(d keys.Duel) string {
	if d.Side(sim.B).Name() == "" {
		return "one foe"
	}
	return sideTitles(d)[sim.B]
}

// A CompareResult is the [Answer] to a [Compare]. Builds are known by their index
// in Names.
type CompareResult struct {
	Measure Measure  `json:"measure"`
	Names   []string `json:"names"` // in the order given, and all different
	Path    string   `json:"path,omitempty"`
	Values  []string `json:"values"` // in the order given; none if nothing is varied
	// Figures is indexed by build and then by value, and has one column if nothing is
	// varied. A figure is nil where Findings says why.
	Figures [][]*float64 `json:"figures"`
	// Intervals has the 95% interval of each simulated figure. It is nil if all are exact.
	Intervals [][]*[2]float64 `json:"intervals,omitempty"`
	// Best lists, for each column, the builds that are not clearly behind another.
	Best    [][]int     `json:"best"`
	Ranking []BuildRank `json:"ranking"`
	// Crossings are among the builds that are best somewhere, and then the highest
	// ranked, up to 30 in all.
	Crossings  []BreakEven           `json:"crossings"`
	Breakdowns []*engine.FirstRounds `json:"breakdowns,omitempty"` // by build, with Compare.By

	cells  []SweepCell // by build, then by value
	spoken []string    // Names, in quotes if they are keys
	by     Breakdown
	about  About
}

func (r *CompareResult) axis() Axis { return Axis{Path: r.Path, Values: r.Values} }

func (r *CompareResult) columns() int { return max(1, len(r.Values)) }

// row returns a build's cells.
func (r *CompareResult) row(build int) []SweepCell {
	return r.cells[build*r.columns():][:r.columns()]
}

// where names a cell, such as "Archer, b.ac=5".
func (r *CompareResult) where(cell int) string {
	name := r.spoken[cell/r.columns()]
	if r.Path == "" {
		return name
	}
	return name + ", " + r.axis().at(cell%r.columns())
}

// About implements [Answer].
func (r *CompareResult) About() About { return r.about }
