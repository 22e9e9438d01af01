package engine_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

func TestAMistakeNamesItsStep(t *testing.T) {
	const name = "the culprit"
	step := func(do func(sim.Table)) func() *sim.Fight {
		return func() *sim.Fight { return withStep(name, do) }
	}
	ownDice, calls := rand.New(rand.NewPCG(1, 2)), 0
	for title, c := range map[string]struct {
		fight func() *sim.Fight
		says  string
	}{
		"its own dice": {step(func(t sim.Table) { t.Hurt(0, ownDice.IntN(3)) }), "replayed"},
		"a counter": {step(func(t sim.Table) {
			if calls++; calls%7 == 0 {
				t.Roll("extra", die)
			}
		}), "replayed"},
		"a variable between steps": {func() *sim.Fight {
			f, kept := brawl(10), 0
			f.EachRound(f.Step("wind up", func(t sim.Table) { kept = t.Roll("power", die).Total() }),
				f.Step(name, func(t sim.Table) { t.Hurt(1, kept) }))
			return f
		}, "replayed"},
		"dice without end": {step(func(t sim.Table) {
			for t.Roll("again", die).AtLeast(1) {
				t.Note(0, "goes on")
			}
		}), "without end"},
		"a tie without end":  {step(func(t sim.Table) { t.Contest("tie", one, one) }), "without end"},
		"a panic":            {step(func(sim.Table) { panic("oops") }), "oops"},
		"an undeclared mark": {step(func(t sim.Table) { t.Set(0, 1) }), "not declared"},
		"nobody":             {step(func(t sim.Table) { t.Hurt(sim.Nobody, 1) }), "not in the fight"},
		"negative damage":    {step(func(t sim.Table) { t.Hurt(0, -1) }), "negative"},
		"bad dice":           {step(func(t sim.Table) { t.Roll("none", dice.D(1, 0)) }), "bad dice"},
		"no turn order":      {step(func(t sim.Table) { t.InOrder(0) }), "RollOrder"},
		"an empty seal": {func() *sim.Fight {
			f := brawl(10)
			seal := f.Seal()
			f.EachRound(f.Step(name, func(t sim.Table) { t.Meets("thrust", die, seal, 0) }))
			return f
		}, "holds no roll"},
		"steps without end": {func() *sim.Fight {
			f := brawl(10)
			var again sim.Step
			again = f.Step(name, func(t sim.Table) { t.Then(again) })
			f.EachRound(again)
			return f
		}, "without end"},
		"a choice after dice": {func() *sim.Fight {
			f := brawl(10)
			c := f.Choice(0, "way", "left", "right")
			f.EachRound(f.Step(name, func(t sim.Table) { t.Hurt(1, t.Roll("first", coin).Total()*t.Choose(c)) }))
			return f
		}, "choose first"},
	} {
		for _, method := range []engine.Method{engine.Auto, engine.Exact, engine.Sim, engine.Dice} {
			_, err := engine.Run(t.Context(), c.fight(), engine.Options{Settings: engine.Settings{Method: method}, Workers: 1})
			if !errors.Is(err, engine.ErrRule) || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), c.says) {
				t.Errorf("%s, method %v: %v", title, method, err)
			}
		}
	}
}

// No probe would meet this branch; only enumeration does.
func TestARareMistakeIsFoundByEnumeration(t *testing.T) {
	rare, used := dice.D(1, 1000), 0
	f := withStep("the culprit", func(t sim.Table) {
		if t.Roll("luck", rare).AtLeast(1000) && t.Roll("more luck", rare).AtLeast(1000) {
			used++
			t.Hurt(1, used%2)
		}
	})
	_, err := engine.RunAll(t.Context(), []engine.Job{{Matchup: f, Settings: engine.Settings{Method: engine.Exact}}}, engine.Options{})
	if !errors.Is(err, engine.ErrRule) || !strings.Contains(err.Error(), "the culprit") {
		t.Error(err)
	}
}

type panicking struct{}

func (panicking) Fight() (*sim.Fight, error) { panic("oops") }

func TestBadInputIsAnError(t *testing.T) {
	good, lonely := brawl(5), &sim.Fight{}
	lonely.Join(sim.A, "", one)
	settings := func(s engine.Settings) engine.Options { return engine.Options{Settings: s} }
	for _, c := range []struct {
		matchup sim.Matchup
		options engine.Options
		says    string
	}{
		{nil, engine.Options{}, "no matchup"},
		{(*sim.Fight)(nil), engine.Options{}, "no fight"},
		{lonely, engine.Options{}, "side B"},
		{pair(one, one), engine.Options{}, "EachRound"},
		{brawl(0), engine.Options{}, "at least 1"},
		{brawl(sim.MaxHP + 1), engine.Options{}, "limit"},
		{good, engine.Options{Workers: -1}, "workers"},
		{good, engine.Options{Kernel: "abacus"}, "use go"},
		{good, engine.Options{Shard: engine.Shard{Index: 2, Of: 2}}, "2/2"},
		{good, engine.Options{Shard: engine.Shard{Of: 2}, Settings: engine.Settings{Within: 0.01}}, "cannot be sharded"},
		{good, settings(engine.Settings{Fights: engine.MaxFights + 1}), "limit"},
		{good, settings(engine.Settings{MaxRounds: engine.MaxRounds + 1}), "limit"},
		{good, settings(engine.Settings{Within: 1e-9}), "limit"},
		{good, settings(engine.Settings{Within: 0.01, Fights: 5}), "one of them"},
		{good, settings(engine.Settings{Method: 9}), "not a method"},
	} {
		_, err := engine.Run(t.Context(), c.matchup, c.options)
		if !errors.Is(err, engine.ErrInput) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("want %q, got %v", c.says, err)
		}
	}
	if _, err := engine.Run(t.Context(), panicking{}, engine.Options{}); !errors.Is(err, engine.ErrRule) {
		t.Error(err)
	}
}
