package branch

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// overBudget is the panic of an enumeration that has passed its budget.
const overBudget = chain.TooLarge("it has too many states to solve")

// Counts past which a mark or a step is taken to be why a fight is too large.
const (
	manyValues   = 50
	manyBranches = 200
)

// explain says why a fight's enumeration passed a budget, in a designer's words.
func explain(rules *state.Rules, b budget) chain.TooLarge {
	if s := sample(rules, change{}, b); s != nil {
		return chain.TooLarge(s.explain(b))
	}
	return overBudget
}

// explain names the cause of a fight's size, and a change that would reduce it.
func (s *sampler) explain(b budget) string {
	for i, values := range s.markValues {
		if mark := s.Marks[i]; len(values) >= manyValues {
			return fmt.Sprintf("the mark %q takes too many values; give it fewer, or set it back to 0", s.owned(mark.Owner, mark.Name))
		}
	}
	// A sample meets too few of so many orders to tell what else would fit.
	if s.entrants == maxEntrants {
		return fmt.Sprintf("%d combatants can take their turns in %d orders; it would take a lower count to fit", s.entrants, len(permutations(s.entrants)))
	}
	if s.states() < float64(b.states)/10 {
		for i, step := range s.Steps {
			if s.branches[i] > manyBranches*float64(s.played[i]) {
				return fmt.Sprintf("the step %q has too many outcomes; smaller dice or fewer targets would reduce them", s.owned(step.Actor, step.Name))
			}
		}
	}
	return "there are too many combinations of " + s.Unit + "; " + s.remedy(b)
}

func (s *sampler) owned(owner sim.Who, name string) string {
	if owner == sim.Nobody {
		return name
	}
	return s.Members[owner].Name + " " + name
}

// remedy returns the least change that a sample shows to fit with room to spare.
func (s *sampler) remedy(b budget) string {
	rolled := slices.ContainsFunc(s.Members, func(m sim.Member) bool { return m.HP.Min() < m.HP.Max() })
	for _, try := range []struct {
		change
		applies bool
		words   string
	}{
		{change{firstTargets: true}, s.otherAims, "target=first for everyone"},
		{change{fixedHP: true}, rolled, "a number for each hp, in place of dice,"},
		{change{true, true}, s.otherAims && rolled, "target=first and a number for each hp"},
	} {
		if !try.applies {
			continue
		}
		if smaller := sample(s.Rules, try.change, b); smaller != nil && !smaller.overBudget(b, 0.25) {
			if s.Row != nil {
				return try.words + " should fit, though any later fight may need more"
			}
			return try.words + " should fit"
		}
	}
	hasHP := s.Unit == "hit points" // a game that counts in another unit has no such key
	switch {
	case s.Groups && hasHP:
		return "it would take a lower count or hp to fit"
	case s.Groups:
		return "it would take a lower count to fit"
	case hasHP:
		return "it would take a lower hp to fit"
	}
	return "it would take fewer " + s.Unit + " to fit"
}
