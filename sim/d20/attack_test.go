package d20_test

import (
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/dice"
)

var exact = engine.Settings{Method: engine.Exact}

func firstRound(t *testing.T, m sim.Matchup) engine.Offense[float64] {
	t.Helper()
	return runJob(t, engine.Job{Matchup: m, Settings: exact, FirstRound: true}).FirstRound.Exact.A
}

func TestMeanDamage(t *testing.T) {
	// With h the chance to hit and c that of a threat, a plain attack deals
	// h(1 + c(MULT-1)) times its mean damage.
	for _, c := range []struct {
		a, b string
		want float64
	}{
		{"bab=11 str=4 weapon=longsword", "ac=20", (.8 + .55 + .3) * 1.1 * 8.5},
		{"bab=11 str=4 weapon=greatsword", "ac=20", (.8 + .55 + .3) * 1.1 * 13},
		{"bab=11 str=4 weapon=longsword offhand=short-sword", "ac=20", 1.1 * ((.7+.45+.2)*8.5 + .6*5.5)},
		{"bab=11 str=4 weapon=longsword offhand=short-sword routine=0,0,0,1", "ac=20", 1.1 * ((.7+.7+.45)*8.5 + .1*5.5)},
		{"str=3 weapon=greataxe", "ac=15", .5 * 1.1 * 10.5},
		{"str=3 hands=3 weapon=dagger offhand=greataxe bonus=0 routine=1", "ac=7", .5 * 1.1 * 7.5},
		{"weapon=rapier", "ac=100", .05 * 1.05 * 3.5}, // only a 20 hits, so only a 20 threatens
		{"weapon=rapier", "ac=0", .95 * 1.15 * 3.5},
		{"weapon=4/1/x3", "ac=0", .95 * (1 + .95*2) * 4},
		{"str=-9 weapon=dagger extra=1d6", "ac=3", .5 * (1 + 3.5)},      // at least 1 in total, even on a critical
		{"str=-2 weapon=greatsword", "ac=10 dr=19", .5 * .1 * 1 / 1296}, // only 4d6-4 = 20 gets through
		{"weapon=5 extra=2", "ac=12 dr=3", .5 * (.95*4 + .05*9)},

		// B loses initiative with 1d20+10 against 1d20 in 45 of 400 rolls: a tie goes to B.
		{"weapon=10/20/x1", "ac=17 flat=12 init=10", 10 * (45./400*.5 + 355./400*.25)},
	} {
		near(t, c.a+" against "+c.b, firstRound(t, parse(t, "hp=1 "+c.a, "hp=1 weapon=none "+c.b)).Damage, c.want)
	}
}

func TestFlatFootedEndsAtTheFirstTurn(t *testing.T) {
	// A always goes first: 95% to hit in round 1, and 5% in each round after.
	got := run(t, parse(t, "hp=1 init=20", "hp=1 ac=100 flat=0 weapon=none"), exact).Exact
	near(t, "B standing after round 1", got.BStanding[1], .05)
	near(t, "B standing after round 3", got.BStanding[3], .05*.95*.95)
}

func TestHouseRulesReachEveryHook(t *testing.T) {
	advantage, double := dice.Of("2d20kh1"), dice.Number(20)
	for name, c := range map[string]struct {
		hooks d20Hooks
		want  float64
	}{
		"none": {d20Hooks{}, .5 * 1.05 * 10},
		"bonus": {d20Hooks{AttackRoll: func(_ sim.Table, _ d20Foe, roll dice.Expr) (dice.Expr, int) { return roll, 2 }},
			.6 * 1.05 * 10},
		"advantage, on the confirmation too": {d20Hooks{AttackRoll: func(sim.Table, d20Foe, dice.Expr) (dice.Expr, int) { return advantage, 0 }},
			.75 * (1 + (1 - .95*.95)) * 10},
		"damage": {d20Hooks{Damage: func(sim.Table, d20Foe, dice.Expr) dice.Expr { return double }}, .5 * 20},
		"hit":    {d20Hooks{Struck: func(_ sim.Table, _ d20Foe, damage int) int { return damage - 12 }}, .5 * .05 * 8},
	} {
		duel := parse(t, "hp=1 weapon=10", "hp=1 ac=12 weapon=none").(d20.Duel)
		duel.Rules.House = []sim.HouseRule[d20.Fighter]{{Name: "test", Hooks: func(*sim.Fight, d20Foe) d20Hooks { return c.hooks }}}
		near(t, name, firstRound(t, duel).Damage, c.want)
	}
}

func TestHouseRulesStartTheRound(t *testing.T) {
	bleed := func(_ *sim.Fight, me d20Foe) d20Hooks {
		return d20Hooks{RoundStart: func(t sim.Table) { t.Hurt(me.Who, 1) }}
	}
	duel := parse(t, "hp=9 weapon=none", "hp=4 weapon=none").(d20.Duel)
	duel.Rules.House = []sim.HouseRule[d20.Fighter]{{Name: "bleed", Hooks: bleed}}
	near(t, "mean rounds", run(t, duel, exact).Exact.MeanRounds, 4)
}

type (
	d20Hooks = sim.Hooks[d20.Fighter]
	d20Foe   = sim.Combatant[d20.Fighter]
)

func BenchmarkBattle(b *testing.B) {
	for _, count := range []string{"1", "10", "100"} {
		side := "hp=30 ac=18 flat=14 bab=6 str=3 weapon=longsword offhand=dagger target=random count=" + count
		battle := parse(b, side, side)
		b.Run(count, func(b *testing.B) {
			for b.Loop() {
				run(b, battle, engine.Settings{Method: engine.Dice, Fights: 1000})
			}
		})
	}
}

// A hit for 10, less 4 and halved, is 3; a critical hit is 8. Of 400 pairs of
// rolls at +100, 380 hit, and 19 of those are critical.
func TestResistanceHalvesWhatReductionLeaves(t *testing.T) {
	m := parse(t, "hp=9 hit=100 weapon=1d1 str=9", "hp=99 weapon=none dr=4 resist")
	near(t, "damage", firstRound(t, m).Damage, (361*3+19*8)/400.0)
}
