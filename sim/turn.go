package sim

import (
	"slices"

	"github.com/riposte-sim/riposte/sim/dice"
)

// A Game is what a rule system supplies to [House.Turns].
type Game struct {
	Die         dice.Expr // of an attack roll
	LeastDamage int       // of a hit
	// Save makes a member's saving throw with a bonus, and reports whether it
	// succeeds. It is nil in a game without saves.
	Save func(t Table, who Who, against Hazard, dc, bonus int) bool
	// Arms is indexed by Who.
	Arms []Arms
}

// Arms is the attacks that one member makes in a turn.
type Arms struct {
	Target  Targeting
	Strikes []Strike
}

// A Strike is one attack, as its system plays it.
type Strike struct {
	Name string // of its step, such as "attacks"
	// Roll rolls the die with a bonus against a foe, and calls Table.Attacked.
	// It returns the natural roll, and an index of Blows, or Missed.
	Roll  func(t Table, foe Who, die dice.Expr, bonus int) (natural Roll, blow int)
	Blows []Blow
}

// Missed is what a Strike's Roll returns in place of a blow.
const Missed = -1

// A Blow is one kind of hit that a strike can score.
type Blow struct {
	What     string // names the roll in the log, such as "damage"
	Damage   dice.Expr
	Critical bool
}

// Turns declares each member's turn, with all of its hooks, and returns the
// steps by member. The system queues them in its own order of play. The turn of
// a member without hooks is just one step for each strike.
func (h *House[F]) Turns(game Game) [][]Step {
	h.game, h.attacks = &game, make([][]Step, len(h.members))
	turns := make([][]Step, len(h.members))
	var naturals *naturals
	if h.anyHook(func(ruleHooks[F]) bool { return true }) {
		naturals = newNaturals(game.Die)
	}
	for _, me := range h.members {
		h.attacks[me.Who] = h.declareAttacks(me, naturals)
		turns[me.Who] = h.declareTurn(me.Who)
	}
	return turns
}

func (h *House[F]) declareTurn(who Who) []Step {
	f, hooks := h.fight, h.hooks[who]
	if len(hooks) == 0 {
		return h.attacks[who]
	}
	var down, start, end []Step
	var skips []ruleHooks[F]
	for _, r := range hooks {
		if r.DownTurn != nil {
			hook := r.gated(r.DownTurn)
			// An action would be skipped, since its actor is down.
			down = append(down, f.Step(f.Members()[who].Name+" "+r.name, func(t Table) {
				if t.Status(who) == Down {
					hook(t)
				}
			}))
		}
		if r.TurnStart != nil {
			start = append(start, f.Action(who, r.name, r.gated(r.TurnStart)))
		}
		if r.SkipTurn != nil {
			skips = append(skips, r)
		}
		if r.TurnEnd != nil {
			end = append(end, f.Action(who, r.name, r.gated(r.TurnEnd)))
		}
	}
	body := h.attacks[who]
	for _, r := range slices.Backward(hooks) {
		if r.Act != nil {
			body = h.unless(who, r.name, func(t Table) bool { return r.active(t) && r.Act(t) }, body)
		}
	}
	if skips != nil {
		body = h.unless(who, "takes a turn", func(t Table) (lost bool) {
			for i := range skips {
				if r := &skips[i]; r.active(t) && r.SkipTurn(t) {
					lost = true
				}
			}
			if lost {
				t.Note(who, "loses it")
			}
			return lost
		}, body)
	}
	return slices.Concat(down, start, body, end)
}

// unless declares an action that queues the rest of a turn, if stops is false.
func (h *House[F]) unless(who Who, name string, stops func(Table) bool, rest []Step) []Step {
	return []Step{h.fight.Action(who, name, func(t Table) {
		if !stops(t) {
			for _, step := range rest {
				t.Then(step)
			}
		}
	})}
}

// Initiative returns a step that rolls the turn order for some entrants, with
// their Initiative hooks. It also reports whether any member has that hook.
func (h *House[F]) Initiative(usual []Entrant) (roll func(Table), hooked bool) {
	h.ordering = true
	if !h.anyHook(func(r ruleHooks[F]) bool { return r.Initiative != nil }) {
		return func(t Table) { t.RollOrder("initiative", usual) }, false
	}
	return func(t Table) {
		entrants := slices.Clone(usual)
		for n := range entrants {
			e := &entrants[n]
			for i := range h.hooks[e.Who] {
				if r := &h.hooks[e.Who][i]; r.Initiative != nil && r.active(t) {
					e.Roll = r.Initiative(t, e.Roll)
				}
			}
		}
		t.RollOrder("initiative", entrants)
	}, true
}
