package scenarios

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
)

// A judgedCase is one case of a claim, with its value and verdict.
type judgedCase struct {
	Case
	found   engine.Estimate
	verdict Verdict
	sources []source
}

// judge returns a claim's result. Its verdict is that of its worst case.
func (e *Evidence) judge(c Claim) ClaimResult {
	result := ClaimResult{
		ID: e.fullID(c.ID), Study: e.study.Name, Kind: c.Kind, Question: c.Question, Says: c.Says, Over: c.Over, Recorded: c.Recorded,
	}
	var judged []judgedCase
	for _, x := range c.cases() {
		found, err := e.estimate(x.Measure, observation.best)
		if err != nil {
			e.fail(fmt.Errorf("claim %s: %w", c.ID, err))
			return result
		}
		_, sources, _ := e.sources(x.Measure) // cannot fail, since estimate succeeded
		h := judgedCase{Case: x, found: found, verdict: c.Want.verdict(found), sources: sources}
		judged = append(judged, h)
		if h.verdict == Holds {
			result.Held++
		}
	}
	worst := slices.MaxFunc(judged, func(a, b judgedCase) int {
		// Cases that differ only by roundoff tie, so that the first is named on any machine.
		gap := c.Want.slack(b.found.Value) - c.Want.slack(a.found.Value)
		return cmp.Or(a.verdict.severity()-b.verdict.severity(), cmp.Compare(int64(gap/roundoff), 0))
	})
	result.Cases, result.Worst, result.Verdict = len(judged), worst.Name, worst.verdict
	result.Wanted, result.Found = c.Want.describe(worst.Measure.scale), c.Want.show(worst.found, worst.Measure.scale)
	if p := c.Want.printed; p != nil {
		result.Printed = new(p.Value)
	}
	if !slices.ContainsFunc(worst.sources, func(s source) bool { return s.observe().exact == nil }) {
		result.Exact = new(worst.found.Value)
	}
	result.Simulated = e.simulated(worst)
	result.Note = result.note()
	if rounds := countedRounds(c.cases()); rounds != nil {
		result.Rounds, result.Note = slices.Max(rounds), result.Note+" "+roundsNote(rounds)
	}
	result.Failure = cmp.Or(e.unexpectedVerdict(c, judged, result), e.disagreement(judged))
	return result
}

// simulated returns a case as the simulations alone show it. There is no such
// figure without chance, or where too few trials leave a ratio undefined.
func (e *Evidence) simulated(h judgedCase) *engine.Estimate {
	if len(h.sources) == 0 || slices.ContainsFunc(h.sources, func(s source) bool { return s.observe().simulated == nil }) {
		return nil
	}
	estimate, err := e.estimate(h.Measure, func(o observation) engine.Estimate { return *o.simulated })
	if err != nil {
		return nil
	}
	return &estimate
}

func (c ClaimResult) note() string {
	asked := "Wanted"
	if c.Printed != nil {
		asked = "Printed"
	}
	if c.Cases == 1 {
		return fmt.Sprintf("%s %s; found %s.", asked, c.Wanted, c.Found)
	}
	return fmt.Sprintf("%s %s; true in %d of %d cases. The worst is %s: %s.", asked, c.Wanted, c.Held, c.Cases, c.Worst, c.Found)
}

// unexpectedVerdict describes a verdict that is not the recorded one. It returns "" if the
// cause may be only the caller's choice of how many fights to simulate.
func (e *Evidence) unexpectedVerdict(c Claim, judged []judgedCase, r ClaimResult) string {
	if r.Verdict == r.Recorded {
		return ""
	}
	if e.settings.Fights != 0 || e.settings.Within != 0 {
		if sure := e.certainVerdict(c.Want, judged); sure == Inconclusive || sure == r.Recorded {
			return ""
		}
	}
	return fmt.Sprintf("The verdict is %q, and the study records %q.", r.Verdict, r.Recorded)
}

// certainVerdict returns the verdict on all values that the simulations do not rule out.
func (e *Evidence) certainVerdict(w Want, judged []judgedCase) Verdict {
	verdict := Holds
	for _, h := range judged {
		plausible, err := e.estimate(h.Measure, func(o observation) engine.Estimate {
			if o.exact != nil {
				return o.best()
			}
			return e.significance.plausible(o)
		})
		if err != nil {
			verdict = worse(verdict, Inconclusive)
		} else {
			verdict = worse(verdict, w.verdict(plausible))
		}
	}
	return verdict
}

func worse(v, w Verdict) Verdict {
	if w.severity() > v.severity() {
		return w
	}
	return v
}

// disagreement describes the first simulation that disagrees with its exact value.
func (e *Evidence) disagreement(judged []judgedCase) string {
	for _, h := range judged {
		for _, s := range h.sources {
			if o := s.observe(); e.significance.rejects(o) {
				where := ""
				if h.Name != "" {
					where = " for " + h.Name
				}
				return fmt.Sprintf("The simulated %s%s, %s, disagrees with the exact %s.",
					s.metric.name, where, s.metric.scale.show(*o.simulated), s.metric.scale.show(o.best()))
			}
		}
	}
	return ""
}

// duelMetrics are those on which a named duel's simulation must agree with its
// exact odds.
var duelMetrics = []*metric{winsMetric, lossMetric, roundsMetric}

// duelResult returns a named duel's result. If its simulation disagrees with its
// exact odds, it adds a failed claim that says so.
func (e *Evidence) duelResult(d NamedDuel) NamedResult {
	t := e.duels[d.Name]
	matchup, _ := unmarked(d.Matchup)
	result := NamedResult{Name: d.Name, Matchup: matchup, Result: withoutCurves(t.result)}
	if t.result.Err != nil {
		e.fail(fmt.Errorf("duel %q: %w", d.Name, t.result.Err))
		return result
	}
	if e.study.System != nil {
		if text, err := e.study.System.From(matchup); err == nil {
			result.Args = text.Args()
		}
	}
	var h judgedCase
	for _, g := range duelMetrics {
		h.sources = append(h.sources, source{task: t, metric: g})
	}
	if failure := e.disagreement([]judgedCase{h}); failure != "" {
		e.claims = append(e.claims, ClaimResult{
			ID: e.fullID(fmt.Sprintf("duel/%d", len(e.claims)+1)), Study: e.study.Name, Kind: BalanceClaim,
			Says: d.Name + ": the simulation agrees with the exact odds", Wanted: "agreement", Found: "none", Cases: 1,
			Verdict: Refuted, Recorded: Holds, Note: "Simulating and solving the fight give different answers.", Failure: failure,
		})
	}
	return result
}

func withoutCurves(r engine.Result) engine.Result {
	if r.Exact != nil {
		r.Exact = new(*r.Exact)
		dropCurves(&r.Exact.Odds)
	}
	if r.Simulated != nil {
		r.Simulated = new(*r.Simulated)
		dropCurves(&r.Simulated.Odds)
	}
	return r
}

func dropCurves[F float64 | engine.Estimate](o *engine.Odds[F]) {
	o.AStanding, o.BStanding, o.LastRound, o.ALeft, o.BLeft = nil, nil, nil, nil, nil
}
