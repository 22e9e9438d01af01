package engine_test

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

// coinFight has A, of 3 hit points, and B, of 5. In each round A acts on heads,
// and then B deals 2. The mark counts down by 1 for each tails,
// but only to -2, which leaves a plain duel few states.
func coinFight(heads func(t sim.Table, a, b sim.Who)) *sim.Fight {
	f, coin := &sim.Fight{}, dice.D(1, 2)
	a, b := f.Join(sim.A, "", dice.Number(3)), f.Join(sim.B, "", dice.Number(5))
	luck := f.Mark(a, "luck")
	f.RoundMark(a, "winded")
	f.EachRound(f.Action(a, "tosses", func(t sim.Table) {
		if t.Roll("coin", coin).AtLeast(2) {
			heads(t, a, b)
		} else {
			t.Set(luck, max(-2, t.Get(luck)-1))
		}
	}), f.Action(b, "strikes", func(t sim.Table) { t.Hurt(a, 2) }))
	return f
}

func slay(t sim.Table, _, b sim.Who) { t.Hurt(b, 100) }

func totalsOf(t *testing.T, m sim.Matchup, s engine.Settings) *engine.Totals {
	t.Helper()
	r, err := engine.Run(t.Context(), m, engine.Options{Settings: s})
	if err != nil {
		t.Fatal(err)
	}
	return r.Totals
}

// agrees allows twice the margin of a 95% interval.
func agrees(e engine.Estimate, want float64) bool {
	return math.Abs(e.Value-want) <= 2*max(e.High-e.Value, e.Value-e.Low)
}

// A gets heads in round 1 in half of the fights, in round 2 in a quarter, and otherwise falls.
func TestTotalsByHand(t *testing.T) {
	const taken = 0.25*2 + 0.25*3
	for name, c := range map[string]struct {
		heads  func(sim.Table, sim.Who, sim.Who)
		rounds int
		want   engine.Sums[float64]
	}{
		"no overkill": {slay, 0, engine.Sums[float64]{Dealt: []float64{3.75, taken}, Taken: []float64{taken, 3.75}}},
		"unresolved":  {slay, 1, engine.Sums[float64]{Dealt: []float64{2.5, 1}, Taken: []float64{1, 2.5}}},
		"poison": {
			func(t sim.Table, _, b sim.Who) { t.Remove(b, sim.Down) }, 0,
			engine.Sums[float64]{Dealt: []float64{0, taken}, Taken: []float64{taken, 0}, PutOut: []float64{0.75, 0}},
		},
		"healed wounds count": {
			func(t sim.Table, a, b sim.Who) { t.Heal(a, 9); t.Hurt(b, 5) }, 0,
			engine.Sums[float64]{Dealt: []float64{3.75, taken}, Taken: []float64{taken, 3.75}},
		},
		"recoil in whole states": {
			func(t sim.Table, a, b sim.Who) { t.Hurt(a, 1); t.Hurt(b, t.HP(b)) }, 0,
			engine.Sums[float64]{Dealt: []float64{3.75, taken}, Taken: []float64{taken + 0.75, 3.75}},
		},
		"recoil in a plain duel": {
			func(t sim.Table, a, b sim.Who) { t.Hurt(a, 1); t.Hurt(b, 5) }, 0,
			engine.Sums[float64]{Taken: []float64{taken + 0.75, 3.75}},
		},
	} {
		got := totalsOf(t, coinFight(c.heads), engine.Settings{Fights: 2000, MaxRounds: c.rounds})
		if !reflect.DeepEqual(*got.Exact, c.want) { // quarters are exact in binary
			t.Errorf("%s: got %+v, want %+v", name, *got.Exact, c.want)
		}
		checkTotals(t, name, got)
	}
}

func checkTotals(t *testing.T, name string, got *engine.Totals) {
	t.Helper()
	x, s := got.Exact, got.Simulated
	for figure, simulated := range [][]engine.Estimate{s.Dealt, s.Taken, s.PutOut} {
		for who, want := range [][]float64{x.Dealt, x.Taken, x.PutOut}[figure] {
			if !agrees(simulated[who], want) {
				t.Errorf("%s: figure %d of member %d is %v by dice, and %v solved", name, figure, who, simulated[who], want)
			}
		}
	}
}

func TestTotalsAgreeInEachSystem(t *testing.T) {
	for _, c := range []struct {
		system *keys.System
		a, b   string
	}{
		{bx.System(), "hp=2d6 hurt=2 weapon=sword", "hp=7 ac=5"},
		{bx.System(), "hp=6 offhand=dagger stance=best", "hp=6"},
		{bx.System(), "hp=6 heal=1d4 | hp=4", "hp=8 on-hit=poison"},
		{d20.System(), "hp=12 weapon=longsword", "hp=9 natural=1d6,1d4"},
		{d6.System(), "", ""},
		{fifth.System(), "hp=9 smite=1d4 smite-on=best death-saves", "hp=9"},
	} {
		duel, err := c.system.Example()
		if c.a != "" {
			duel, err = c.system.Parse(c.a, c.b)
		}
		if err != nil {
			t.Fatal(err)
		}
		got := totalsOf(t, duel, engine.Settings{Fights: 2000})
		if len(got.Exact.Dealt) == 0 || got.Exact.Dealt[0] <= 0 {
			t.Errorf("%s deals %v", c.a, got.Exact.Dealt)
		}
		checkTotals(t, c.a, got)
	}
}

func TestTotalsSurviveShards(t *testing.T) {
	fight, o := coinFight(slay), engine.Options{Settings: engine.Settings{Fights: 40_000}}
	want := totalsOf(t, fight, o.Settings)
	for i := range 3 {
		shard := engine.Options{Settings: o.Settings, Shard: engine.Shard{Index: i, Of: 3}, Record: func(p engine.Part) {
			text, _ := p.MarshalJSON()
			if err := p.UnmarshalJSON(text); err != nil {
				t.Error(err)
			}
			o.Resume = append(o.Resume, p)
		}}
		if _, err := engine.Run(t.Context(), fight, shard); !errors.Is(err, engine.ErrShardDone) {
			t.Fatal(err)
		}
	}
	o.Record = func(engine.Part) { t.Error("the merge had work left to do") }
	if r, err := engine.Run(t.Context(), fight, o); err != nil || !reflect.DeepEqual(r.Totals, want) {
		t.Errorf("merged: %+v (%v), want %+v", r.Totals, err, want)
	}
}

func TestMarkAtTheEnd(t *testing.T) {
	read := func(mark engine.MarkName) engine.Result {
		job := engine.Job{Matchup: coinFight(slay), Settings: engine.Settings{Fights: 8000}, Brief: true, Mark: mark}
		results, err := engine.RunAll(t.Context(), []engine.Job{job}, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return results[0]
	}
	// There is one tails in a quarter of the fights, and two in another quarter.
	got := read(engine.MarkName{Owner: "A", Name: "luck"}).Totals
	if *got.Exact.Mark != -0.75 || !agrees(*got.Simulated.Mark, -0.75) || got.Fights != 8000 {
		t.Errorf("got %v, and %v in %d fights, want -0.75", *got.Exact.Mark, *got.Simulated.Mark, got.Fights)
	}
	for mark, want := range map[engine.MarkName]string{{Owner: "B", Name: "luck"}: `it has "luck" of A`, {Owner: "A", Name: "winded"}: "goes back to 0"} {
		if err := read(mark).Err; !errors.Is(err, engine.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", mark, err, want)
		}
	}
	if r := read(engine.MarkName{}); r.Totals != nil {
		t.Errorf("a job that asked for no totals has %+v", r.Totals)
	}
}

// Each of B's two deals 2, and the second is there in half of the fights.
func TestTheAbsentDealNothingInRoundOne(t *testing.T) {
	f, coin := &sim.Fight{}, dice.D(1, 2)
	a, first, second := f.Join(sim.A, "", dice.Number(4)), f.Join(sim.B, "", dice.Number(1)), f.Join(sim.B, "", dice.Number(1))
	f.Opening(f.Step("number appearing", func(t sim.Table) {
		if t.Roll("coin", coin).AtLeast(2) {
			t.Remove(second, sim.Absent)
		}
	}))
	strike := func(t sim.Table) { t.Hurt(a, 2) }
	f.EachRound(f.Action(first, "strikes", strike), f.Action(second, "strikes", strike))
	r, err := engine.Run(t.Context(), f, engine.Options{Settings: engine.Settings{Fights: 1000}})
	if err != nil {
		t.Fatal(err)
	}
	if x, s := r.FirstRound.Exact.B.Damage, r.FirstRound.Simulated.B.Damage; x != 3 || !agrees(s, 3) {
		t.Errorf("side B deals %v, and %v by dice, want 3", x, s)
	}
}
