package sim

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/sim/dice"
)

// A Matchup is two sides under some rules, such as a rule system's Duel struct.
type Matchup interface {
	// Fight declares the fight, or says why the rules forbid it.
	Fight() (*Fight, error)
}

// A Fight is the members, state and steps of a matchup. The zero value is empty
// and ready to be declared.
//
// The opening steps are played once, and then the round's steps again and again
// until a round leaves a side with nobody standing. Once a side is down, only
// actions queued with [Table.AtOnce] are still played.
type Fight struct {
	plan    Plan
	closing []Step              // end the round, whenever they were declared
	wrap    func(t Table) Table // if set, stands between each step and the engine
	checks  []func() error      // of what can be judged only once all is declared
}

// Handles to what a Fight declared. Their zero values are undeclared.
type (
	// A Step is a small piece of a rule, such as one attack. The engine merges
	// equal states between steps, so small steps keep the exact way quick.
	Step int32
	// A Mark is a number that steps keep in the state. It starts at 0.
	Mark int32
	// A Seal holds a roll for later comparison, such as a dodge. It costs the
	// exact way far fewer states than a total kept in a Mark.
	Seal int32
	// A Choice is a decision that is left to best play.
	Choice int32
)

// Fight returns f itself, so that a declared fight is a Matchup.
func (f *Fight) Fight() (*Fight, error) { return f, nil }

// Join adds a member. One without a name is called by its side: A, or A1, A2.
func (f *Fight) Join(side Side, name string, hp dice.Expr) Who {
	f.plan.Members = append(f.plan.Members, Member{Side: side, Name: name, HP: hp})
	return Who(len(f.plan.Members) - 1)
}

// Members lists those who have joined, indexed by Who. Repeated names are
// numbered, so call it after the last Join.
func (f *Fight) Members() []Member {
	members := slices.Clone(f.plan.Members)
	uses, seen := map[string]int{}, map[string]int{}
	for i, m := range members {
		if m.Name == "" {
			members[i].Name = m.Side.String()
		}
		uses[members[i].Name]++
	}
	for i, m := range members {
		if uses[m.Name] == 1 {
			continue
		}
		format := "%s %d"
		if f.plan.Members[i].Name == "" {
			format = "%s%d"
		}
		for name := m.Name; uses[name] > 0; name = members[i].Name {
			seen[m.Name]++
			members[i].Name = fmt.Sprintf(format, m.Name, seen[m.Name])
		}
	}
	return members
}

// BeginHurt makes a member begin with hit points lost. It keeps at least 1.
func (f *Fight) BeginHurt(who Who, lost int) { f.plan.Members[who].Hurt = max(0, lost) }

// CountIn says what results call this game's hit points, such as "wounds".
func (f *Fight) CountIn(unit string) { f.plan.Unit = unit }

// Step declares a step that belongs to no member, such as initiative.
func (f *Fight) Step(name string, do func(Table)) Step { return f.Action(Nobody, name, do) }

// Action declares a step that a member takes, and which is skipped once that
// member is down. The log puts the member's name first: name it like "attacks".
func (f *Fight) Action(actor Who, name string, do func(Table)) Step {
	f.plan.Steps = append(f.plan.Steps, PlanStep{Name: name, Actor: actor, Do: do})
	return Step(len(f.plan.Steps))
}

// Opening adds steps to be played once, before round 1.
func (f *Fight) Opening(steps ...Step) { f.plan.Opening = append(f.plan.Opening, steps...) }

// EachRound adds steps to be played, in order, in every round.
func (f *Fight) EachRound(steps ...Step) { f.plan.Round = append(f.plan.Round, steps...) }

// Mark declares a number that lasts the whole fight. It belongs to a member, or
// to Nobody. Maps of best play show its name: name it like "shield lost".
func (f *Fight) Mark(owner Who, name string) Mark {
	f.plan.Marks = append(f.plan.Marks, PlanMark{Name: name, Owner: owner})
	return Mark(len(f.plan.Marks))
}

// RoundMark declares a mark that goes back to 0 when each round ends. What the
// opening sets in it lasts through round 1.
func (f *Fight) RoundMark(owner Who, name string) Mark {
	f.plan.Marks = append(f.plan.Marks, PlanMark{Name: name, Owner: owner, Resets: true})
	return Mark(len(f.plan.Marks))
}

// LastingMark declares a mark that side A carries into its next fight, such as
// the number of spells spent. Its owner and name identify it there.
func (f *Fight) LastingMark(owner Who, name string) Mark {
	f.plan.Marks = append(f.plan.Marks, PlanMark{Name: name, Owner: owner, lasts: true})
	return Mark(len(f.plan.Marks))
}

// NameValues names a mark's values, from 0. Maps of best play show the name of
// the value in place of the mark's name and a number, and nothing for an empty name.
func (f *Fight) NameValues(m Mark, names ...string) {
	if f.plan.ValueNames == nil {
		f.plan.ValueNames = map[Mark][]string{}
	}
	f.plan.ValueNames[m] = names
}

// NameMembers names the values of a mark that holds a Who plus 1, or 0 for
// Nobody. Each is the verb and that member's name, such as "holds Orc 2".
func (f *Fight) NameMembers(m Mark, verb string) {
	names := []string{""}
	for _, member := range f.Members() {
		names = append(names, verb+" "+member.Name)
	}
	f.NameValues(m, names...)
}

// Seal declares a place for a sealed roll.
func (f *Fight) Seal() Seal {
	f.plan.Seals++
	return Seal(f.plan.Seals)
}

// Choice declares a decision among two or more options, which a member makes
// for the best score of its side. Between equals the earlier option is taken.
func (f *Fight) Choice(chooser Who, name string, options ...string) Choice {
	f.plan.Choices = append(f.plan.Choices, PlanChoice{Name: name, Chooser: chooser, Options: options})
	return Choice(len(f.plan.Choices))
}

// Instead records what a designer can type in place of a choice, such as
// "stance=strike". It is offered when best play is too large to solve.
func (f *Fight) Instead(c Choice, settings ...string) { f.plan.Choices[c-1].Instead = settings }
