package steps

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/roll"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/state/statetest"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

func diceWay(t *testing.T, rules *state.Rules, maxRounds int) *roll.Game {
	t.Helper()
	game := &roll.Game{Rules: rules, Key: 1, MaxRounds: maxRounds}
	if rules.Follows() {
		game.Earlier = diceWay(t, statetest.Rules(t, rules.Row.Earlier), maxRounds)
	}
	return game
}

// In side B, "then" parts the fights. The round limit stops some parties.
func TestFightsInARowAgreeWithTheDiceWay(t *testing.T) {
	var used Runner
	for _, c := range []struct {
		typed
		rest dice.Expr
	}{
		{typed{"melees", "bx", "hp=2d6 weapon=1d8 @ | hp=9 hurt=2 ac=4 weapon=1d6", "hp=1d4 count=2 @ then hp=3 surprises=3 then hp=1d6 count=2", ""}, d3.Plus(-2)},
		{typed{"spent uses", "bx", "hp=1d6+4 heal=1d4 heals=2 | hp=7 shield blast=1d6 blasts=1", "hp=3 count=2 @ then hp=6 weapon=1d8 then hp=1d4 count=2", "sunder=on"}, dice.Expr{}},
		{typed{"the fled", "bx", "hp=5 morale=7 count=3 @", "hp=2 count=2 morale=6 @ then hp=4 on-hit=poison", "morale=on"}, d2},
		{typed{"the dying", "5e", "hp=9 weapon=1d6 death-saves smite=1d8 smites=2 | hp=8 weapon=1d4 heal=1d4", "hp=1d8 weapon=1d6 count=2 @ then hp=9 weapon=1d8", ""}, d3},
		{typed{"wounds", "d6", "skill=5D strength=3D count=2 @", "skill=3D count=2 @ then skill=4D", ""}, dice.Expr{}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var matchups []sim.Matchup
			for c.b = range strings.SplitSeq(c.b, " then ") {
				matchups = append(matchups, c.matchup(t))
			}
			fights, err := sim.InARow(c.rest, matchups...)
			if err != nil {
				t.Fatal(err)
			}
			const maxRounds = 6
			rules := statetest.Rules(t, fights[len(fights)-1])
			var byDice counts
			if err := diceWay(t, rules, maxRounds).Fights(t.Context(), 0, 20_000, &byDice); err != nil {
				t.Fatal(err)
			}
			for _, form := range forms {
				t.Run(form.name, func(t *testing.T) {
					compare(t, onEveryKernel(t, &used, compiled(t, rules, maxRounds, form.limits), form.fights), &byDice, len(rules.Members))
				})
			}
		})
	}
}

func TestCompilingPlaysFewEarlierFights(t *testing.T) {
	played := 0
	declare := func(opening func(sim.Table)) *sim.Fight {
		f, attacks := trio()
		f.Opening(f.Step("opens", opening))
		f.EachRound(attacks...)
		return f
	}
	// Targets is not traced, so what follows it runs once a fight.
	first, second := declare(func(t sim.Table) { t.Targets(1, sim.First, 1); played++ }), declare(func(sim.Table) {})
	second.Mark(sim.Nobody, "calls for a census")
	fights, err := sim.InARow(dice.Expr{}, first, second)
	if err != nil {
		t.Fatal(err)
	}
	if compiled(t, statetest.Rules(t, fights[1]), 10, forms[0].limits); played == 0 || played > censusArrivals {
		t.Errorf("%d earlier fights were played", played)
	}
}
