package ask

import (
	"errors"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Settled is a key set to "best" that the rules settle before the fight. Its
// scores are those of the member's own side.
type Settled struct {
	Member  sim.Who         `json:"member"` // indexes Members
	Key     string          `json:"key"`
	Value   string          `json:"value,omitempty"` // what it came to, where that can be typed
	Actions []string        `json:"actions"`         // the member's, as the log names them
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
				s := Settled{Member: who, Key: pair.Key, Value: routineOf(d, side, m), Actions: actionsOf(plan, who), Others: []Alternative{}}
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
		return nil, wording.BadInputf("%w", errNoChoice(d.System()))
	}
	return all, nil
}

// routineOf returns the routine of a listed d20 member as it is typed, such as
// "0,0,1". It is empty in any other system.
func routineOf(d keys.Duel, side sim.Side, member int) string {
	var sides [2][]d20.Fighter
	switch m := d.Matchup().(type) {
	case d20.Duel:
		sides = [2][]d20.Fighter{{m.A}, {m.B}}
	case d20.Battle:
		sides = [2][]d20.Fighter{m.A, m.B}
	default:
		return ""
	}
	fighter := sides[side][member]
	attacks, err := fighter.Attacks(sides[side.Foe()][0])
	if err != nil || len(fighter.FullAttack) > 0 {
		return ""
	}
	for _, natural := range fighter.Natural { // they come last, and are in no routine
		attacks = attacks[:len(attacks)-max(1, natural.Count)]
	}
	if len(attacks) == 0 {
		return ""
	}
	weapons := make([]int, len(attacks))
	for i, attack := range attacks {
		weapons[i] = attack.Weapon
	}
	return d20.Using(weapons...).String()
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
