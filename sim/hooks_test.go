package sim_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

type (
	hooks     = sim.Hooks[bx.Fighter]
	combatant = sim.Combatant[bx.Fighter]
	attack    = sim.Attack[bx.Fighter]
)

// hit is the chance of THAC0 19 against AC 9.
const hit = 0.55

// forFirst makes a rule that gives hooks to the first member only.
func forFirst[F any](declare func(*sim.Fight, sim.Combatant[F]) sim.Hooks[F]) sim.HouseRule[F] {
	return sim.HouseRule[F]{Name: "trial", Hooks: func(f *sim.Fight, me sim.Combatant[F]) sim.Hooks[F] {
		if me.Who != 0 {
			return sim.Hooks[F]{}
		}
		return declare(f, me)
	}}
}

func exactly(t *testing.T, m sim.Matchup, rounds int) (*engine.Solved, error) {
	result, err := engine.Run(t.Context(), m, engine.Options{Settings: engine.Settings{Method: engine.Exact, MaxRounds: rounds}})
	return result.Exact, err
}

// Each value is a closed form for A's wins.
func TestHooks(t *testing.T) {
	skip := func(combatant, sim.Effect) hooks { return hooks{SkipTurn: func(sim.Table) bool { return true }} }
	for _, c := range []struct {
		name, a, b string
		rounds     int
		want       float64
		declare    func(*sim.Fight, combatant) hooks
	}{
		{"a skipped attack", "weapon=1/1", "hp=1", 1, hit, func(*sim.Fight, combatant) hooks {
			return hooks{SkipAttack: func(_ sim.Table, number int) bool { return number == 0 }}
		}},
		{"an attack at the end of the turn", "", "hp=2", 1, hit * hit, func(_ *sim.Fight, me combatant) hooks {
			return hooks{TurnEnd: func(t sim.Table) { me.Attack(t, 0) }}
		}},
		{"a riposte", "slow", "hp=2 weapon=1", 1, (1 - hit) * hit * hit, func(_ *sim.Fight, me combatant) hooks {
			return hooks{MissedBy: func(t sim.Table, _ attack) { me.Attack(t, 0) }}
		}},
		{"damage at the end of the round", "weapon=none", "hp=2", 2, 1, func(*sim.Fight, combatant) hooks {
			return hooks{RoundEnd: func(t sim.Table) { t.Hurt(1, 1) }}
		}},
		{"another target", "weapon=1/1 target=spread", "hp=1 weapon=none | hp=1", 1, hit * hit, func(*sim.Fight, combatant) hooks {
			return hooks{Target: func(t sim.Table, usual sim.Who) sim.Who {
				if t.Standing(2) {
					return 2
				}
				return usual
			}}
		}},
		{"advantage and damage", "", "hp=3", 1, 1 - (1-hit)*(1-hit), func(*sim.Fight, combatant) hooks {
			return hooks{Attacking: func(sim.Table, attack) sim.Modifier { return sim.Modifier{Advantage: true, Damage: 2} }}
		}},
		{"a save with a bonus", "weapon=none", "hp=1", 1, 0.65, func(_ *sim.Fight, me combatant) hooks {
			return hooks{
				Saving: func(sim.Table, sim.Hazard) int { return 4 },
				Act: func(t sim.Table) bool {
					if me.Saves(t, sim.Poison, 0) {
						t.Remove(1, sim.Fled)
					}
					return true
				},
			}
		}},
		// It is put on in mid-turn, so it costs turns 2 and 3, and not turn 4.
		{"a condition of two turns", "", "hp=1", 4, hit + (1-hit)*hit, func(_ *sim.Fight, me combatant) hooks {
			dazed := me.Declare(sim.Condition[bx.Fighter]{Name: "dazed", Turns: dice.Number(2), Hooks: skip}, me)
			return hooks{Miss: func(t sim.Table, _ attack) { dazed.Put(t, me.Who) }}
		}},
		{"a condition of 1d2 turns", "", "hp=1", 3, hit + (1-hit)*hit/2, func(_ *sim.Fight, me combatant) hooks {
			dazed := me.Declare(sim.Condition[bx.Fighter]{Name: "dazed", Turns: dice.D(1, 2), Hooks: skip}, me)
			return hooks{Miss: func(t sim.Table, _ attack) { dazed.Put(t, me.Who) }}
		}},
		// The fall comes from plain Hurt, in another hook.
		{"rising after a fall", "hurt=8", "hp=1", 1, hit, func(_ *sim.Fight, me combatant) hooks {
			return hooks{
				RoundStart: func(t sim.Table) { t.Hurt(me.Who, 5) },
				Fall:       func(t sim.Table) { t.Revive(me.Who, 3) },
			}
		}},
	} {
		a, b := "hp=9 "+c.a, c.b
		if !strings.Contains(a, "weapon") {
			a += " weapon=1"
		}
		if !strings.HasSuffix(b, "weapon=1") {
			b += " weapon=none"
		}
		duel, err := bx.System(forFirst(c.declare)).Parse(a, b, "trial=on")
		if err != nil {
			t.Fatal(err)
		}
		odds, err := exactly(t, duel, c.rounds)
		if err != nil || math.Abs(odds.AWins-c.want) > 1e-12 {
			t.Errorf("%s: got %+v (%v), want A to win %v", c.name, odds, err, c.want)
		}
	}
}

func TestWhatCannotTakeEffectIsAnError(t *testing.T) {
	entrants := []sim.Entrant{{Who: 0, Roll: dice.D(1, 6)}, {Who: 1, Roll: dice.D(1, 6)}}
	inBX := func(h hooks) sim.Matchup {
		fighter := bx.Fighter{HP: dice.Number(5)}
		rule := forFirst(func(*sim.Fight, combatant) hooks { return h })
		return bx.Duel{A: fighter, B: fighter, Rules: bx.Rules{House: []sim.HouseRule[bx.Fighter]{rule}}}
	}
	inD6 := func(declare func(*sim.Fight, sim.Combatant[d6.Fighter]) sim.Hooks[d6.Fighter]) sim.Matchup {
		return d6.Duel{Rules: d6.Rules{House: []sim.HouseRule[d6.Fighter]{forFirst(declare)}}}
	}
	for want, m := range map[string]sim.Matchup{
		"rolls a turn order that nothing reads": inBX(hooks{RoundStart: func(t sim.Table) { t.RollOrder("initiative", entrants) }}),
		"has no critical hit":                   inBX(hooks{Attacking: func(sim.Table, attack) sim.Modifier { return sim.Modifier{Critical: true} }}),
		"must return a standing foe":            inBX(hooks{Target: func(sim.Table, sim.Who) sim.Who { return 0 }}),
		"the hook TurnEnd, which this system never plays": inD6(func(*sim.Fight, sim.Combatant[d6.Fighter]) sim.Hooks[d6.Fighter] {
			return sim.Hooks[d6.Fighter]{TurnEnd: func(sim.Table) {}}
		}),
		"no saving throws": inD6(func(_ *sim.Fight, me sim.Combatant[d6.Fighter]) sim.Hooks[d6.Fighter] {
			return sim.Hooks[d6.Fighter]{RoundStart: func(t sim.Table) { me.Saves(t, sim.Poison, 10) }}
		}),
	} {
		_, err := exactly(t, m, 0)
		if !errors.Is(err, engine.ErrRule) && !errors.Is(err, engine.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

// With one hit point each, whoever is first wins 1 / (2 - hit) of fights.
func TestInitiativeHookInD20(t *testing.T) {
	first := forFirst(func(*sim.Fight, sim.Combatant[d20.Fighter]) sim.Hooks[d20.Fighter] {
		return sim.Hooks[d20.Fighter]{Initiative: func(sim.Table, dice.Expr) dice.Expr { return dice.Number(99) }}
	})
	duel, err := d20.System(first).Parse("hp=1 bab=0", "hp=1 bab=0", "trial=on")
	if err != nil {
		t.Fatal(err)
	}
	if odds, err := exactly(t, duel, 0); err != nil || math.Abs(odds.AWins-1/(2-hit)) > 1e-9 {
		t.Errorf("got %+v (%v)", odds, err)
	}
}
