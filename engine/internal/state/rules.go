package state

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// Rules is a plan made ready to play. It is shared, and no fight changes it.
type Rules struct {
	*sim.Plan
	// Steps are the plan's, then any that follow an earlier fight, then those that roll hit points.
	Steps  []sim.PlanStep
	Groups bool
	Sides  [2][]sim.Who
	// Arrivals is set before a fight that follows another is enumerated.
	Arrivals *Arrivals
	Watch    Watch

	opening, round []Entry // last first, as the agenda holds them
	hpRolls        int     // how many of opening's steps roll hit points
	forgets        bool    // whether a round's end has anything to clear
	resets         []int   // the marks that a round's end clears
	keyedFull      int     // how many members' full hit points every key holds
}

// hpSetter is the part of a table that only the engine's own steps use.
type hpSetter interface{ SetHP(sim.Who, int) }

// NewRules prepares a plan.
func NewRules(plan *sim.Plan) *Rules {
	r := &Rules{Plan: plan, Steps: slices.Clone(plan.Steps), Groups: len(plan.Members) > 2}
	var arrival []Entry
	if plan.Row != nil {
		arrival = r.openRow()
	}
	for i, m := range plan.Members {
		who := sim.Who(i)
		r.Sides[m.Side] = append(r.Sides[m.Side], who)
		if m.HP.Min() == m.HP.Max() || m.Side == sim.A && r.Follows() {
			continue
		}
		r.opening = append(r.opening, entry(len(r.Steps), false))
		r.Steps = append(r.Steps, sim.PlanStep{Name: "rolls", Actor: who, Do: func(t sim.Table) {
			t.(hpSetter).SetHP(who, min(max(1, t.Roll(plan.Unit, m.HP).Total()), m.HP.Max()))
		}})
	}
	r.hpRolls, r.opening = len(r.opening), append(r.opening, arrival...)
	for _, step := range plan.Opening {
		r.opening = append(r.opening, entry(int(step-1), false))
	}
	for _, step := range plan.Round {
		r.round = append(r.round, entry(int(step-1), false))
	}
	slices.Reverse(r.opening)
	slices.Reverse(r.round)
	for i, m := range plan.Marks {
		if m.Resets {
			r.resets = append(r.resets, i)
		}
	}
	r.forgets = len(r.resets) > 0 || plan.Seals > 0 || r.Groups
	return r
}
