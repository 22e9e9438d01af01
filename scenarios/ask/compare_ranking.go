package ask

import (
	"cmp"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// A BuildRank is a build's place. A ranking has the best first, and leaves out
// the builds that lack a figure which others have.
type BuildRank struct {
	Build int `json:"build"`
	// Rank is 1, plus the number of builds that are clearly better.
	Rank int `json:"rank"`
	// Mean is over the varied values, if any. Its interval is the mean of theirs.
	Mean engine.Estimate `json:"mean"`
}

// A BreakEven is a place where one build passes another.
type BreakEven struct {
	// Builds are the one that is better at Before, and the one that is better at After.
	Builds [2]int `json:"builds"`
	// Before and After are the nearest values at which the order is clear.
	Before string `json:"before"`
	After  string `json:"after"`
	// At is interpolated between them, or is the middle of an exact tie. It is nil
	// unless the values are numbers, and only a guess if TooClose.
	At     *float64 `json:"at,omitempty"`
	Figure float64  `json:"figure"` // that both have there
	// TooClose is set if simulation leaves the order unclear at some value between.
	TooClose bool `json:"too_close_to_call,omitempty"`

	position float64 // on a chart
	leads    bool    // the best build changes here
}

// beats reports whether x is better than y by more than their intervals.
func (m Measure) beats(x, y engine.Estimate) bool {
	if !m.moreIsBetter() {
		x, y = y, x
	}
	return x.Low > y.High+estimate.Roundoff
}

// bestFirst orders figures.
func (m Measure) bestFirst(x, y engine.Estimate) int {
	if m.moreIsBetter() {
		return byValue(y, x)
	}
	return byValue(x, y)
}

func (r *CompareResult) rank() []BuildRank {
	counted := make([]bool, r.columns())
	for i, cell := range r.cells {
		counted[i%r.columns()] = counted[i%r.columns()] || cell.Measure != nil
	}
	ranking := []BuildRank{}
	for build := range r.Names {
		if mean, ok := meanOfRow(r.row(build), counted); ok {
			ranking = append(ranking, BuildRank{Build: build, Rank: 1, Mean: mean})
		}
	}
	slices.SortStableFunc(ranking, func(x, y BuildRank) int { return r.Measure.bestFirst(x.Mean, y.Mean) })
	for i := range ranking {
		for _, earlier := range ranking[:i] {
			if r.Measure.beats(earlier.Mean, ranking[i].Mean) {
				ranking[i].Rank++
			}
		}
	}
	return ranking
}

// meanOfRow returns the mean of the counted cells, if all of them have figures.
func meanOfRow(row []SweepCell, counted []bool) (mean engine.Estimate, ok bool) {
	var n float64
	for i, cell := range row {
		figure, ok := cell.figure()
		if ok != counted[i] {
			return mean, false
		}
		if ok {
			mean.Value, mean.Low, mean.High, n = mean.Value+figure.Value, mean.Low+figure.Low, mean.High+figure.High, n+1
		}
	}
	return engine.Estimate{Value: mean.Value / n, Low: mean.Low / n, High: mean.High / n}, n > 0
}

func (r *CompareResult) best() [][]int {
	best := make([][]int, r.columns())
	for column := range best {
		// A build that any other beats is beaten by the best bound of all.
		bound := engine.Estimate{Low: math.Inf(-1), High: math.Inf(1)}
		for build := range r.Names {
			if e, ok := r.row(build)[column].figure(); ok {
				bound.Low, bound.High = max(bound.Low, e.Low), min(bound.High, e.High)
			}
		}
		best[column] = []int{}
		for build := range r.Names {
			if e, ok := r.row(build)[column].figure(); ok && !r.Measure.beats(bound, e) {
				best[column] = append(best[column], build)
			}
		}
	}
	return best
}

// notable returns up to n builds, in the order given: those that are best somewhere,
// and then the highest ranked.
func (r *CompareResult) notable(n int) []int {
	order, place := make([]int, len(r.Names)), slices.Repeat([]int{len(r.Names)}, len(r.Names))
	for i, s := range r.Ranking {
		place[s.Build] = i
	}
	// A build that is best alone somewhere comes before one that shares the lead.
	company := slices.Repeat([]int{math.MaxInt}, len(r.Names))
	for _, builds := range r.Best {
		for _, build := range builds {
			company[build] = min(company[build], len(builds))
		}
	}
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(cmp.Compare(company[i], company[j]), cmp.Compare(place[i], place[j]))
	})
	return slices.Sorted(slices.Values(order[:min(n, len(order))]))
}

// maxCrossed bounds the builds whose every pair is searched for crossings.
const maxCrossed = 30

func (r *CompareResult) crossings() []BreakEven {
	crossings, builds := []BreakEven{}, r.notable(maxCrossed)
	columns, positions, numeric := r.axis().rising(), r.axis().positions(), r.axis().numbers() != nil
	for i, a := range builds {
		for _, b := range builds[i+1:] {
			for _, c := range r.crossingsOf(a, b, columns, positions) {
				if numeric {
					c.At = new(c.position)
				}
				crossings = append(crossings, c)
			}
		}
	}
	slices.SortStableFunc(crossings, func(x, y BreakEven) int { return cmp.Compare(x.position, y.position) })
	return crossings
}

// crossingsOf returns the places where two builds change order. None spans a value
// at which either lacks a figure.
func (r *CompareResult) crossingsOf(a, b int, columns []int, positions []float64) (crossings []BreakEven) {
	last, leader := -1, a // the last place at which the order was clear, and who led there
	for i, column := range columns {
		x, hasX := r.row(a)[column].figure()
		y, hasY := r.row(b)[column].figure()
		now := a
		switch {
		case !hasX || !hasY:
			last = -1
			continue
		case r.Measure.beats(y, x):
			now = b
		case !r.Measure.beats(x, y):
			continue
		}
		if last >= 0 && now != leader {
			crossings = append(crossings, r.breakEven([2]int{leader, now}, columns[last:i+1], positions))
		}
		last, leader = i, now
	}
	return crossings
}

// breakEven places a crossing among some columns, of which only the first and the
// last have a clear order.
func (r *CompareResult) breakEven(builds [2]int, columns []int, positions []float64) BreakEven {
	first, last, between := columns[0], columns[len(columns)-1], columns[1:len(columns)-1]
	x, y := r.row(builds[0]), r.row(builds[1])
	c := BreakEven{
		Builds: builds, Before: r.Values[first], After: r.Values[last],
		TooClose: slices.ContainsFunc(between, func(i int) bool { return x[i].Interval != nil || y[i].Interval != nil }),
		leads:    slices.Contains(r.Best[first], builds[0]) && slices.Contains(r.Best[last], builds[1]),
	}
	gap := func(column int) float64 { return *x[column].Measure - *y[column].Measure }
	share := 0.5
	if len(between) > 0 && !c.TooClose {
		first, last = between[0], between[len(between)-1]
	} else {
		// Simulated lines may cross several times: take the first.
		i := slices.IndexFunc(columns, func(column int) bool { return gap(column)*gap(columns[0]) <= 0 })
		first, last = columns[i-1], columns[i]
		share = gap(first) / (gap(first) - gap(last))
	}
	c.position = positions[first] + share*(positions[last]-positions[first])
	c.Figure = *x[first].Measure + share*(*x[last].Measure-*x[first].Measure)
	return c
}
