package scenarios

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// bestWord is the value of a key that leaves a decision to the rules.
const bestWord = "best"

// Tactics asks what a side that plays best does, and what that is worth.
//
// Choices that the fight declares are solved, state by state. If it has none,
// but a key is set to "best", the rules settle that before the fight: the answer
// then gives the actions that came of it, and the score of the key's other words.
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
	results, err := engine.RunAll(ctx, jobs, o)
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
	if r.Tactics, err = engine.BestPlay(ctx, q.Duel, o.Settings); err != nil {
		return nil, err
	}
	if fought.Exact == nil {
		r.about.Method = "Exact odds, and " + r.about.Method
	}
	for _, t := range r.Choices {
		r.RulesOfThumb = append(r.RulesOfThumb, thumbText(q.Duel.System(), t, r.Unit))
	}
	return r, nil
}

func planOf(m sim.Matchup) (*sim.Plan, error) {
	fight, err := m.Fight()
	if err != nil {
		return nil, badInput{err}
	}
	plan, err := fight.Plan()
	if err != nil {
		return nil, badInput{err}
	}
	return plan, nil
}

// thumbText gives a rule of thumb as a key to type if the system has one, and
// otherwise in words.
func thumbText(system *keys.System, t engine.Tactic, unit string) string {
	option := t.Options[t.Thumb.Option]
	if info, err := system.Key(option + "-at"); err == nil && info.Kind == keys.KindNumber {
		return fmt.Sprintf("%s=%d", info.Name, t.Thumb.AtOrBelow)
	}
	return thumbWords(t, unit)
}

func thumbWords(t engine.Tactic, unit string) string {
	if t.Thumb.AtOrBelow == 0 {
		return "always " + t.Options[0]
	}
	return fmt.Sprintf("%s when %s are down to %d, and otherwise %s", t.Options[t.Thumb.Option], unit, t.Thumb.AtOrBelow, t.Options[0])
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

// Settled is a key set to "best" that the rules settle before the fight. Its
// scores are those of the member's own side.
type Settled struct {
	Member  sim.Who         `json:"member"` // indexes Members
	Key     string          `json:"key"`
	Actions []string        `json:"actions"` // the member's, as the log names them
	Score   engine.Estimate `json:"score"`
	Others  []Alternative   `json:"others"`
}

// An Alternative is another word for a [Settled] key.
type Alternative struct {
	Value   string          `json:"value"`
	Actions []string        `json:"actions"`
	Score   engine.Estimate `json:"score"`

	duel keys.Duel
}

// settledKeys finds each key that is set to "best", and the duels without it.
func settledKeys(d keys.Duel, plan *sim.Plan) ([]Settled, error) {
	var (
		all []Settled
		who sim.Who
	)
	for _, side := range []sim.Side{sim.A, sim.B} {
		for m, member := range d.Side(side).Members() {
			for k, pair := range member {
				info, err := d.System().Key(pair.Key)
				if err != nil || pair.Value != bestWord || !slices.Contains(info.Words, bestWord) {
					continue
				}
				s := Settled{Member: who, Key: pair.Key, Actions: actionsOf(plan, who), Others: []Alternative{}}
				for _, word := range info.Words {
					members := d.Side(side).Members()
					members[m][k].Value = word
					// A word that the rules forbid here is no alternative.
					if other, otherPlan, err := withMembers(d, side, members); err == nil && word != bestWord {
						s.Others = append(s.Others, Alternative{Value: word, Actions: actionsOf(otherPlan, who), duel: other})
					}
				}
				all = append(all, s)
			}
			who += sim.Who(copies(member))
		}
	}
	if len(all) == 0 {
		return nil, badInput{errNoChoice(d.System())}
	}
	return all, nil
}

func errNoChoice(system *keys.System) error {
	for _, info := range system.Keys() {
		if slices.Contains(info.Words, bestWord) {
			return fmt.Errorf("nobody in this fight has a choice to make: give a side %s=%s", info.Name, bestWord)
		}
	}
	return errors.New("nobody in this fight has a choice to make, and no key of " + system.Name() + " gives one: compare fixed choices with a sweep")
}

func withMembers(d keys.Duel, side sim.Side, members [][]keys.Pair) (keys.Duel, *sim.Plan, error) {
	sides := [2]keys.Side{d.Side(sim.A), d.Side(sim.B)}
	var err error
	if sides[side], err = d.System().Side(members...); err != nil {
		return d, nil, err
	}
	if d, err = d.System().Duel(sides[sim.A], sides[sim.B], d.Rules()...); err != nil {
		return d, nil, err
	}
	plan, err := planOf(d)
	return d, plan, err
}

func actionsOf(plan *sim.Plan, who sim.Who) []string {
	actions := []string{}
	for _, step := range plan.Steps {
		if step.Actor == who {
			actions = append(actions, step.Name)
		}
	}
	return actions
}

// scoreSettled reads the results of the duel, and then of each alternative.
func (r *TacticsResult) scoreSettled(results []engine.Result) {
	next := 1
	for i := range r.Settled {
		s := &r.Settled[i]
		s.Score = r.scoreFor(s.Member, results[0].Score())
		for j := range s.Others {
			s.Others[j].Score = r.scoreFor(s.Member, results[next].Score())
			next++
		}
	}
}

// scoreFor turns A's score into that of a member's own side.
func (r *TacticsResult) scoreFor(who sim.Who, score engine.Estimate) engine.Estimate {
	if r.Members[who].Side == sim.B {
		return foeScore(score)
	}
	return score
}
