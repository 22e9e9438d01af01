package scenarios

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
)

// Run checks the claims of the studies, simulates their duels and draws their
// charts. It makes one call of engine.RunAll, and passes on its error untouched.
// A failed claim is no error: see [Results.Failures].
//
// A verdict rests on the exact value unless the fight is too large to solve. So
// the method of o says only how to simulate beside that, if at all, and Fights or
// Within how much.
func Run(ctx context.Context, o engine.Options, studies ...Study) (*Results, error) {
	return examine(ctx, o, studies, true)
}

// Verify is like [Run], but does only what the claims need, and draws no charts.
func Verify(ctx context.Context, o engine.Options, studies ...Study) (*Results, error) {
	return examine(ctx, o, studies, false)
}

func examine(ctx context.Context, o engine.Options, studies []Study, whole bool) (*Results, error) {
	all, err := outlines(studies)
	if err != nil {
		return nil, err
	}
	work := &batch{byKey: map[taskKey]*task{}}
	var evidence []*Evidence
	comparisons := 0
	for _, s := range all {
		e := &Evidence{ctx: ctx, settings: o.Settings, study: s, whole: whole, work: work}
		e.plan()
		evidence = append(evidence, e)
		comparisons += len(e.tasks) + len(duelMetrics)*len(e.duels)
	}
	if err := work.run(ctx, o); err != nil {
		return nil, err
	}

	results := &Results{Settings: o.Settings, Studies: []StudyResult{}, Claims: []ClaimResult{}}
	for _, t := range work.tasks {
		results.Kernel = cmp.Or(results.Kernel, t.result.Kernel)
	}
	figures := map[string]bool{}
	for _, e := range evidence {
		e.significance = significanceFor(comparisons)
		study := e.conclude(figures)
		if e.err != nil {
			return nil, fmt.Errorf("study %s: %w", study.Name, e.err)
		}
		results.Studies = append(results.Studies, study)
		results.Claims = append(results.Claims, e.claims...)
	}
	return results, nil
}

// plan adds all that the study needs to the batch.
func (e *Evidence) plan() {
	e.tasks, e.duels = map[*reading]*task{}, map[string]*task{}
	need := func(m Measure, hard effort) {
		for _, r := range m.readings() {
			e.tasks[r] = e.work.add(e.study.System, r, hard)
		}
	}
	for _, s := range e.study.sections {
		for _, c := range s.allClaims() {
			if len(c.Cases) == 0 {
				need(c.Measure, inFull)
			}
			for _, x := range c.Cases {
				need(x.Measure, sampled)
			}
		}
		for _, m := range slices.Concat(s.margins...) {
			need(m.measure, solveOnly)
		}
		if e.explains(s) {
			for _, m := range s.Needs {
				need(m, solveOnly)
			}
		}
	}
	if !e.whole {
		return
	}
	for _, d := range e.study.Duels {
		score := Score(d.Matchup)
		need(score, inFull)
		e.duels[d.Name] = e.tasks[score.reading]
		e.duels[d.Name].curves = true
	}
}

// explains reports whether a section gets a finding in its own words.
func (e *Evidence) explains(s section) bool {
	if s.Explain == nil || e.whole {
		return s.Explain != nil
	}
	for _, m := range s.Needs {
		if slices.ContainsFunc(m.readings(), func(r *reading) bool { return r.rounds() == 0 }) {
			return false
		}
	}
	return len(s.Claims)+len(s.Tables) > 0
}

// conclude turns the finished work into the study's result. It adds the names
// of the study's figures to those taken.
func (e *Evidence) conclude(figures map[string]bool) StudyResult {
	s := e.study
	result := StudyResult{Name: s.Name, Title: s.Title, Source: s.Source, Findings: []Finding{}}
	if s.System != nil {
		result.Readings = s.System.Readings()
	}
	result.Readings = slices.Concat(result.Readings, s.Assumes)

	for _, section := range s.sections {
		for _, c := range section.allClaims() {
			e.claims = append(e.claims, e.judge(c))
		}
		for i, table := range section.Tables {
			result.Tables = append(result.Tables, e.tableResult(table, section.cells[i], section.margins[i]))
		}
	}
	e.tables = result.Tables
	if e.whole {
		for _, d := range s.Duels {
			result.Duels = append(result.Duels, e.duelResult(d))
		}
	}
	if e.err != nil {
		return result
	}

	result.Findings = e.findings()
	for _, f := range result.Findings {
		e.nameFigures(f.Figures, figures)
	}
	result.Counts = e.count()
	return result
}

func (e *Evidence) count() Counts {
	var c Counts
	for _, claim := range e.claims {
		switch {
		case claim.Question:
			c.Questions++
		case claim.Verdict == Holds:
			c.Holds++
		case claim.Verdict == Refuted:
			c.Refuted++
		default:
			c.Inconclusive++
		}
		if claim.Failure != "" {
			c.Failed++
		}
	}
	c.Claims = len(e.claims) - c.Questions
	counted := map[*task]bool{}
	for _, t := range e.tasks {
		if !counted[t] {
			counted[t] = true
			t.count(&c)
		}
	}
	return c
}
