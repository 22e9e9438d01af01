package ask

import (
	"context"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// bestWord is the value of a key that leaves a decision to the rules.
const bestWord = "best"

// Tactics asks what a side that plays best does, and what that is worth.
//
// Choices that the fight declares are solved, state by state. If it has none,
// but a key is set to "best", the rules settle that before the fight: the answer
// then lists the actions that came of it, and the score of the key's other words.
type Tactics struct {
	Duel keys.Duel
}

// Run fights the duel, with one call of [engine.RunAll], and then solves its
// choices. It refuses a duel in which nobody plays best.
func (q Tactics) Run(ctx context.Context, o engine.Options) (*TacticsResult, error) {
	if q.Duel.System() == nil {
		return nil, errNoSystem
	}
	plan, err := planOf(q.Duel)
	if err != nil {
		return nil, err
	}
	jobs := []engine.Job{{Matchup: q.Duel, Settings: o.Settings, Brief: true}}
	var settled []Settled
	if len(plan.Choices) == 0 {
		if settled, err = settledKeys(q.Duel, plan); err != nil {
			return nil, err
		}
	}
	for _, s := range settled {
		for _, other := range s.Others {
			jobs = append(jobs, engine.Job{Matchup: other.duel, Settings: o.Settings, Brief: true})
		}
	}
	var solving func(done float64)
	if report := o.Progress; report != nil && len(settled) == 0 {
		const fighting = 0.15 // roughly, of the time
		o.Progress = func(done float64) { report(fighting * done) }
		solving = func(done float64) { report(fighting + (1-fighting)*done) }
	}
	results, err := runAll(ctx, jobs, o)
	if err != nil {
		return nil, err
	}
	for _, result := range results {
		if result.Err != nil {
			return nil, result.Err
		}
	}
	fought := results[0]
	r := &TacticsResult{Exact: fought.Exact, Simulated: fought.Simulated, Settled: settled, about: aboutDuel(q.Duel)}
	r.about.Title += ": best play"
	r.about.Method = methodOf(fought.Exact, fought.Simulated)
	if len(settled) > 0 {
		r.Tactics = engine.Tactics{Members: fought.Members, Unit: fought.Unit, AScore: fought.Score().Value, Choices: []engine.Tactic{}}
		r.scoreSettled(results)
		return r, nil
	}
	if r.Tactics, err = engine.BestPlayWithProgress(ctx, q.Duel, o.Settings, solving); err != nil {
		return nil, err
	}
	if fought.Exact == nil {
		r.about.Method = "Exact odds, and " + r.about.Method
	}
	for i, t := range r.Choices {
		if isOpen(fought.Exact) { // best play can lose, and so can any other
			t.Score, t.Thumb.Score, t.Fixed = min(t.Score, almostOne), min(t.Thumb.Score, almostOne), belowOne(t.Fixed)
			r.Choices[i] = t
		}
		r.RulesOfThumb = append(r.RulesOfThumb, thumbText(q.Duel.System(), t, r.Unit))
	}
	return r, nil
}

func planOf(m sim.Matchup) (*sim.Plan, error) {
	fight, err := m.Fight()
	if err != nil {
		return nil, wording.BadInputf("%w", err)
	}
	plan, err := fight.Plan()
	if err != nil {
		return nil, wording.BadInputf("%w", err)
	}
	return plan, nil
}

// thumbText returns a rule of thumb as a key to type if the system has one, and
// otherwise in words.
func thumbText(system *keys.System, t engine.Tactic, unit string) string {
	option := t.Options[t.Thumb.Option]
	if info, err := system.Key(option + "-at"); err == nil && info.Kind == keys.KindNumber {
		return fmt.Sprintf("%s=%d", info.Name, t.Thumb.AtOrBelow)
	}
	return thumbWords(t, unit)
}

func thumbWords(t engine.Tactic, unit string) string {
	above := func(d engine.Decision) bool { return d.HP[t.Chooser] > t.Thumb.AtOrBelow }
	switch {
	case t.Thumb.AtOrBelow == 0:
		return "always " + optionName(t, 0)
	case !slices.ContainsFunc(t.Decisions, above):
		return "always " + optionName(t, t.Thumb.Option)
	}
	return fmt.Sprintf("%s when %s are down to %d, and otherwise %s", optionName(t, t.Thumb.Option), unit, t.Thumb.AtOrBelow, optionName(t, 0))
}

// A TacticsResult is the [Answer] to [Tactics]. It has Choices or Settled.
type TacticsResult struct {
	engine.Tactics
	// RulesOfThumb has one for each of Choices: a key to type, such as
	// "parry-at=3", where the system has one, and otherwise words.
	RulesOfThumb []string  `json:"rules_of_thumb,omitempty"`
	Settled      []Settled `json:"settled,omitempty"`
	// Exact and Simulated are the odds of the duel under best play.
	Exact     *engine.Solved    `json:"exact,omitempty"`
	Simulated *engine.Simulated `json:"simulated,omitempty"`

	about About
}

// About implements [Answer].
func (r *TacticsResult) About() About { return r.about }

// scoreFor turns A's score into that of a member's own side.
func (r *TacticsResult) scoreFor(who sim.Who, score engine.Estimate) engine.Estimate {
	if r.Members[who].Side == sim.B {
		return foeScore(score)
	}
	return score
}
