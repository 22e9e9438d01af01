package steps

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/state/statetest"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

type counts = tally.Counts[int64]

// A typed is a fight as it is typed. In its sides, @ stands for target=random.
type typed struct {
	name, system, a, b, rules string
}

func (c typed) declare(t testing.TB) *state.Rules {
	t.Helper()
	return statetest.Rules(t, c.matchup(t))
}

func (c typed) matchup(t testing.TB) sim.Matchup {
	t.Helper()
	system := map[string]*keys.System{"bx": bx.System(), "d20": d20.System(), "d6": d6.System(), "5e": fifth.System()}[c.system]
	expand := strings.NewReplacer("@", "target=random").Replace
	m, err := system.Parse(expand(c.a), expand(c.b), strings.Fields(c.rules)...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func compiled(t testing.TB, rules *state.Rules, maxRounds int, l limits) *Program {
	t.Helper()
	var earlier *Program
	if rules.Follows() {
		earlier = compiled(t, statetest.Rules(t, rules.Row.Earlier), maxRounds, l)
	}
	p, err := compile(t.Context(), rules, earlier, maxRounds, l)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func play(t testing.TB, r *Runner, p *Program, k lanes.Kernel, fights int) *counts {
	t.Helper()
	var seeds stream.Stream
	seeds.Seed(1, 0)
	var c counts
	if err := r.Run(t.Context(), p, k, seeds.Uint64, fights, &c); err != nil {
		t.Fatal(err)
	}
	return &c
}

const heroes = "hp=14 ac=2 str=1 weapon=1d8 @ | hp=12 ac=4 weapon=1d8 @ | hp=9 ac=4 weapon=1d6 @ | hp=6 ac=7 weapon=1d8 @"

// parties are too large to solve.
var parties = []typed{
	{"brawl", "bx", heroes, "hp=1d8 ac=6 weapon=1d6 count=6 @", ""},
	{"focus", "bx", strings.ReplaceAll(heroes, "@", ""), "hp=1d8 ac=6 weapon=1d6 count=6", ""},
	{"skirmish", "d20", "hp=30 ac=17 bab=6 str=3 init=2 weapon=longsword count=4 @", "hp=4d8+8 ac=15 bab=4 str=3 weapon=1d8 count=6 @", ""},
	{"crypt", "bx", heroes + " heal=1d6+1 heals=2", "hp=2d8 thac0=18 ac=6 weapon=1d3/1d3 on-hit=paralyse morale=9 count=3 @", "morale=on"},
	{"warband", "5e", "hp=44 ac=18 level=5 mod=4 weapon=longsword attacks=2 smite=2d8 smites=3 | hp=38 ac=15 level=5 mod=4 weapon=rapier sneak=3d6 mastery=vex | " +
		"hp=50 ac=14 level=5 mod=4 weapon=greataxe attacks=2 reckless=on | hp=38 ac=17 hit=5 heal=1d8+4 heals=3",
		"hp=5d8+10 ac=14 hit=5 weapon=2d6+3 pack count=6 @", ""},
}
