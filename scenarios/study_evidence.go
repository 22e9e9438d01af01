package scenarios

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// Evidence is the figures that a [Topic] may read. Asking for what the study did
// not declare gives a zero value, and makes the run fail with an error.
type Evidence struct {
	ctx          context.Context
	settings     engine.Settings
	study        outline
	whole        bool // for Run, not Verify
	significance significance

	work  *batch
	tasks map[*reading]*task
	duels map[string]*task

	claims []ClaimResult
	tables []TableResult
	// caseNames holds the case names of each Series, by the address of its first point.
	caseNames map[*plots.Point][]string

	err error // the first
}

func (e *Evidence) fail(err error) {
	if e.err == nil {
		e.err = err
	}
}

// Estimate returns a measure. Its interval has no width if it is exact.
func (e *Evidence) Estimate(m Measure) engine.Estimate {
	estimate, err := e.estimate(m, observation.best)
	if err != nil {
		e.fail(fmt.Errorf("a topic's measure: %w", err))
	}
	return estimate
}

// Value returns a measure without its interval.
func (e *Evidence) Value(m Measure) float64 { return e.Estimate(m).Value }

// Words writes a measure for a sentence: "48.5%", "2.025" or "31.2% ± 0.3".
func (e *Evidence) Words(m Measure) string { return m.scale.show(e.Estimate(m)) }

// Extremes returns the first cases with the least and the greatest value.
func (e *Evidence) Extremes(cases []Case) (least, most Case) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, c := range cases {
		x := e.Value(c.Measure)
		if x < low-roundoff {
			least, low = c, x
		}
		if x > high+roundoff {
			most, high = c, x
		}
	}
	return least, most
}

// Span writes the range of some cases for a sentence: "43.3% to 56.0%".
func (e *Evidence) Span(cases []Case) string {
	least, most := e.Extremes(cases)
	low, high := e.Words(least.Measure), e.Words(most.Measure)
	if low == high {
		return low
	}
	return strings.TrimSuffix(low, " points") + " to " + high
}

// Sift splits cases into those that are as wanted and the others.
func (e *Evidence) Sift(cases []Case, w Want) (held, others []Case) {
	for _, c := range cases {
		if w.verdict(e.Estimate(c.Measure)) == Holds {
			held = append(held, c)
		} else {
			others = append(others, c)
		}
	}
	return held, others
}

// Claim returns the result of one of the study's claims.
func (e *Evidence) Claim(id string) ClaimResult { return *e.claim(id) }

func (e *Evidence) claim(id string) *ClaimResult {
	i := slices.IndexFunc(e.claims, func(c ClaimResult) bool { return c.ID == e.fullID(id) })
	if i < 0 {
		e.fail(fmt.Errorf("a topic asks for claim %q, which is not in the study", id))
		return &ClaimResult{}
	}
	return &e.claims[i]
}

func (e *Evidence) fullID(id string) string { return e.study.Name + "/" + id }

// Table returns the result of one of the study's printed tables.
func (e *Evidence) Table(id string) TableResult {
	i := slices.IndexFunc(e.tables, func(t TableResult) bool { return t.ID == id })
	if i < 0 {
		e.fail(fmt.Errorf("a topic asks for table %q, which is not in the study", id))
		return TableResult{}
	}
	return e.tables[i]
}

// Duel returns the result of one of the study's Duels, with its curves. [Verify]
// fights none, so only Draw, and Explain in a topic with no claims, may call it.
func (e *Evidence) Duel(name string) engine.Result {
	t := e.duels[name]
	if t == nil {
		e.fail(fmt.Errorf("a topic asks for duel %q, which was not fought: list it in Duels, and read it in Draw", name))
		return engine.Result{}
	}
	return t.result
}

// A source is a metric of a task. Readings with the same source are one figure.
type source struct {
	task   *task
	metric *metric
}

func (s source) observe() observation { return s.metric.read(s.task.result) }

// sources returns the source of each of a measure's readings, and lists each once.
func (e *Evidence) sources(m Measure) (map[*reading]source, []source, error) {
	if !m.complete() {
		return nil, nil, errors.New("it is not set")
	}
	of := map[*reading]source{}
	var list []source
	for _, r := range m.readings() {
		s := source{task: e.tasks[r], metric: r.metric}
		if s.task == nil {
			s.task = e.work.byKey[keyOf(e.study.System, r)]
		}
		if s.task == nil {
			return nil, nil, fmt.Errorf("its %s was not worked out: list it in the topic's Needs", r.metric.name)
		}
		if err := s.task.result.Err; err != nil {
			return nil, nil, err
		}
		if o := s.observe(); o.exact == nil && o.simulated == nil {
			return nil, nil, wording.BadInputf("side A makes no attack, so it has no %s", r.metric.name)
		}
		if of[r] = s; !slices.Contains(list, s) {
			list = append(list, s)
		}
	}
	return of, list, nil
}

var errNotFinite = errors.New("it is not a finite number: does it divide by 0?")

// estimate evaluates a measure, taking each source's value from view. Errors are
// propagated by moving each source in turn to the ends of its interval, and adding
// the effects in quadrature.
func (e *Evidence) estimate(m Measure, view func(observation) engine.Estimate) (engine.Estimate, error) {
	of, list, err := e.sources(m)
	if err != nil {
		return engine.Estimate{}, err
	}
	seen := map[source]engine.Estimate{}
	for _, s := range list {
		seen[s] = view(s.observe())
	}
	if m.reading != nil {
		return seen[list[0]], nil
	}
	with := func(moved source, to float64) float64 {
		x, failed := m.evaluate(func(r *reading) float64 {
			if of[r] == moved {
				return to
			}
			return seen[of[r]].Value
		})
		if failed == nil && (math.IsNaN(x) || math.IsInf(x, 0)) {
			failed = errNotFinite
		}
		if err == nil {
			err = failed
		}
		return x
	}
	value := with(source{}, 0)
	var below, above float64
	for _, s := range list {
		if own := seen[s]; own.Low < own.High {
			low, high := with(s, own.Low)-value, with(s, own.High)-value
			below, above = math.Hypot(below, min(low, high, 0)), math.Hypot(above, max(low, high, 0))
		}
	}
	if err != nil {
		return engine.Estimate{}, err
	}
	return engine.Estimate{Value: value, Low: value - below, High: value + above}, nil
}
