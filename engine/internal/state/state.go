// Package state is the state of a fight, and all that a step can do to it
// without dice. The dice way and the enumeration of branches share it, so they
// differ only in how they answer chance.
package state

import "github.com/riposte-sim/riposte/sim"

// A State is one moment of a fight.
type State struct {
	*Rules
	// Round is the one being played, from 1; 0 in the opening.
	Round int
	// Seals are 0 when empty. What they hold is up to the table.
	Seals []int32

	// The numbers of a state are all parts of cells, to be copied at once.
	cells    []int32
	hp       []int32 // for one who does not stand, its status: see hpOf
	full     []int32
	marks    []int32
	order    []int32    // members, plus 1
	spread   []int32    // by attacker: the last foe picked this round, plus 1
	count    []int32    // by side: how many stand
	standing [2][]int32 // by side: who they are, in order
	weakest  []int32    // by side: the member plus 1, or 0 if not known

	picked  []sim.Who // what Targets last returned
	ordered bool      // whether the turn order has been read

	fallen bool           // false only if everyone stands
	steps  []sim.PlanStep // the rules', one pointer nearer

	declared uint32 // how many of them a rule may queue

	rollHP func(sim.Who) int // see DeferHPRolls

	fresh   []int32 // the cells of a fight that has not begun
	agenda  []Entry // the steps to come in this round, last first
	current Entry
	queued  int // where the current step's additions to the agenda begin
}

// New returns a fight that has not begun.
func New(r *Rules) State {
	n := len(r.Members)
	s := State{Rules: r, steps: r.Steps, declared: uint32(len(r.Plan.Steps)), cells: make([]int32, 5*n+len(r.Marks)+r.Seals+4)}
	rest := s.cells
	take := func(size int) (part []int32) {
		part, rest = rest[:size:size], rest[size:]
		return part
	}
	s.hp, s.marks, s.Seals, s.order, s.spread = take(n), take(len(r.Marks)), take(r.Seals), take(n), take(n)
	s.full, s.count, s.weakest = take(n), take(2), take(2)
	s.standing = [2][]int32{take(len(r.Sides[0])), take(len(r.Sides[1]))}
	for i, m := range r.Members {
		s.SetHP(sim.Who(i), m.HP.Max())
	}
	s.recount()
	s.fresh = append(s.fresh, s.cells...)
	s.Restart()
	return s
}

// Restart goes back to before the opening.
func (s *State) Restart() {
	copy(s.cells, s.fresh)
	s.agenda = append(s.agenda[:0], s.opening...)
	s.Round, s.fallen = 0, false
}

// CopyFrom makes s the same as another state of the same fight.
func (s *State) CopyFrom(other *State) {
	copy(s.cells, other.cells)
	s.agenda = append(s.agenda[:0], other.agenda...)
	s.Round, s.fallen = other.Round, other.fallen
}

// SetHP gives a member its full hit points, less any that it begins without.
func (s *State) SetHP(who sim.Who, full int) {
	s.hp[who], s.full[who] = int32(max(1, full-s.Members[who].Hurt)), int32(full)
}

// Standing is as in sim.State.
func (s *State) Standing(who sim.Who) bool {
	s.CheckMember(who)
	return s.hp[who] > 0
}

// HP is as in sim.State.
func (s *State) HP(who sim.Who) int {
	s.CheckMember(who)
	s.needHP(who)
	return int(max(0, s.hp[who]))
}

// AtMost is as in sim.Table.
func (s *State) AtMost(who sim.Who, n int) bool { return s.HP(who) <= n }

// FullHP is as in sim.Table.
func (s *State) FullHP(who sim.Who) int {
	s.CheckMember(who)
	s.needFull(who)
	return int(s.full[who])
}

// Bloodied is as in sim.Table.
func (s *State) Bloodied(who sim.Who) bool {
	s.CheckMember(who)
	return 2*s.hp[who] <= s.full[who] // false while both are unrolled
}

// MostHurt is as in sim.Table.
func (s *State) MostHurt(side sim.Side) sim.Who {
	found := sim.Nobody
	for _, who := range s.stands(side) {
		if s.Bloodied(sim.Who(who)) && (found == sim.Nobody || s.hp[who] < s.hp[found]) {
			found = sim.Who(who)
		}
	}
	return found
}

// CheckAmount complains of damage or healing that cannot be applied.
func (s *State) CheckAmount(who sim.Who, amount int) {
	s.CheckMember(who)
	if amount < 0 {
		panic(complaint("dealt negative damage or healing: use max(0, n)"))
	}
}

// Hurt is as in sim.State.
func (s *State) Hurt(who sim.Who, damage int) {
	s.CheckAmount(who, damage)
	s.needHP(who)
	switch hp := int(s.hp[who]); {
	case hp > damage:
		s.hp[who] -= int32(damage)
		if s.Groups {
			s.weaken(who)
		}
	case hp > 0:
		s.hp[who] = 0
		s.fall(who)
	}
}

// Heal is as in sim.State.
func (s *State) Heal(who sim.Who, points int) {
	s.CheckAmount(who, points)
	if s.hp[who] > 0 {
		s.hp[who] += int32(min(points, int(s.full[who]-s.hp[who])))
		s.weakest[s.Members[who].Side] = 0
	}
}

// Get is as in sim.State.
func (s *State) Get(m sim.Mark) int { return int(s.marks[Index(m, len(s.marks))]) }

// Set is as in sim.State.
func (s *State) Set(m sim.Mark, value int) {
	i := Index(m, len(s.marks))
	if int(int32(value)) != value {
		Complain("set the mark %q to %d, which does not fit in 32 bits", s.Marks[i].Name, value)
	}
	s.marks[i] = int32(value)
}

// Sealed is as in sim.Dice.
func (s *State) Sealed(seal sim.Seal) bool { return s.Seals[Index(seal, len(s.Seals))] != 0 }

// Forget is as in sim.Dice.
func (s *State) Forget(seal sim.Seal) { s.Seals[Index(seal, len(s.Seals))] = 0 }

// Held returns what a seal holds, and complains if that is nothing.
func (s *State) Held(seal sim.Seal) int32 {
	if !s.Sealed(seal) {
		Complain("rolled against a seal that holds no roll")
	}
	return s.Seals[seal-1]
}

// SetOrder stores the turn order, as indexes of entrants.
func (s *State) SetOrder(entrants []sim.Entrant, order []int) {
	clear(s.order)
	for place, i := range order {
		s.order[place] = int32(entrants[i].Who) + 1
	}
}

// InOrder is as in sim.State.
func (s *State) InOrder(place int) sim.Who {
	if uint(place) >= uint(len(s.order)) || s.order[place] == 0 {
		Complain("asked for place %d of the turn order, which RollOrder has not filled", place)
	}
	s.ordered = true
	return sim.Who(s.order[place] - 1)
}

// ThenInOrder is as in sim.Table.
func (s *State) ThenInOrder(turns [][]sim.Step) {
	if s.order[0] == 0 || len(turns) != len(s.order) {
		Complain("queued turns in order, which needs RollOrder first, and a list of steps for each member")
	}
	s.ordered = true
	for _, who := range s.order {
		if who == 0 {
			return
		}
		for _, step := range turns[who-1] {
			s.Then(step)
		}
	}
}

// OrderRolled reports whether this fight has a turn order.
func (s *State) OrderRolled() bool { return s.order[0] != 0 }

// OrderRead reports whether any fight played on s has read a turn order.
func (s *State) OrderRead() bool { return s.ordered }
