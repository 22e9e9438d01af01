package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A Plan is a declared fight as the engine reads it. Rules have no use for it.
// A handle less 1 is the index of what it stands for.
type Plan struct {
	Members        []Member
	Unit           string
	Steps          []PlanStep
	Opening, Round []Step
	Marks          []PlanMark
	ValueNames     map[Mark][]string
	Places         map[Step]string // where in its turn a step comes, such as "attack 2 of 3"
	Seals          int
	Choices        []PlanChoice
	Row            *Row // nil unless it is one of [InARow]
}

// A PlanStep is a declared step.
type PlanStep struct {
	Name  string
	Actor Who
	Do    func(Table)
}

// A PlanMark is a declared mark.
type PlanMark struct {
	Name   string
	Owner  Who
	Resets bool // when a round ends
	lasts  bool // into the next fight
}

// A PlanChoice is a declared choice.
type PlanChoice struct {
	Name    string
	Chooser Who
	Options []string
	Instead []string // see Fight.Instead
}

// Plan checks what was declared, and returns it.
func (f *Fight) Plan() (*Plan, error) {
	if f == nil {
		return nil, errors.New("the matchup declared no fight")
	}
	p := f.plan
	p.Members = f.Members()
	p.Unit = cmp.Or(p.Unit, "hit points")
	if err := cmp.Or(p.checkMembers(), p.checkSteps(), p.checkState()); err != nil {
		return nil, err
	}
	for _, check := range f.checks {
		if err := check(); err != nil {
			return nil, err
		}
	}
	p.Round = slices.Concat(p.Round, f.closing)
	if f.wrap != nil {
		p.Steps = slices.Clone(p.Steps)
		for i, step := range p.Steps {
			p.Steps[i].Do = func(t Table) { step.Do(f.wrap(t)) }
		}
	}
	return &p, nil
}

func (p *Plan) checkMembers() error {
	var count [2]int
	for _, m := range p.Members {
		if m.Side != A && m.Side != B {
			return fmt.Errorf("%q is on neither side: join sim.A or sim.B", m.Name)
		}
		count[m.Side]++
		switch {
		case m.HP.Err() != nil:
			return fmt.Errorf("hp of %q: %w", m.Name, m.HP.Err())
		case m.HP.IsZero() || m.HP.Max() < 1:
			return fmt.Errorf("hp of %q must be at least 1", m.Name)
		case m.HP.Max() > MaxHP:
			return fmt.Errorf("hp of %q can reach %d, over the limit of %d", m.Name, m.HP.Max(), MaxHP)
		}
	}
	for side, n := range count {
		if n < 1 || n > MaxPerSide {
			return fmt.Errorf("side %v has %d combatants: the limit is 1 to %d", Side(side), n, MaxPerSide)
		}
	}
	return nil
}

func (p *Plan) checkSteps() error {
	for _, s := range p.Steps {
		if s.Do == nil {
			return fmt.Errorf("step %q has no function", s.Name)
		}
		if s.Actor != Nobody && !p.has(s.Actor) {
			return fmt.Errorf("the actor of step %q has not joined the fight", s.Name)
		}
	}
	if len(p.Round) == 0 {
		return errors.New("the fight has no steps in its round: call EachRound")
	}
	for _, s := range slices.Concat(p.Opening, p.Round) {
		if s < 1 || int(s) > len(p.Steps) {
			return errors.New("a step given to Opening or EachRound was not declared on this fight")
		}
	}
	return nil
}

func (p *Plan) checkState() error {
	for _, m := range p.Marks {
		if m.Owner != Nobody && !p.has(m.Owner) {
			return fmt.Errorf("the owner of mark %q has not joined the fight", m.Name)
		}
	}
	for _, c := range p.Choices {
		if !p.has(c.Chooser) {
			return fmt.Errorf("the chooser of %q has not joined the fight", c.Name)
		}
		if len(c.Options) < 2 {
			return fmt.Errorf("choice %q needs at least two options", c.Name)
		}
	}
	return nil
}

func (p *Plan) has(who Who) bool { return who >= 0 && int(who) < len(p.Members) }
