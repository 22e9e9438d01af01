package d6_test

import (
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

var exact = engine.Settings{Method: engine.Exact}

func TestMarginBands(t *testing.T) {
	// 1D+4 against 1D has margins from -1 to 9, in 1, 2, ... 6, ... 2, 1 of 36.
	const stun, wound, down = 14. / 36, 20. / 36, 1. / 36
	const a = "difficulty=0 weapon=1D+4"
	frail := run(t, parse(t, a, "weapon=none strength=1D", "wild=off"), exact).Exact
	near(t, "down in round 1, where one stun is enough", frail.LastRound[1], stun+down)
	const goesOn = 1 - stun - down
	near(t, "standing after three rounds", frail.BStanding[3], goesOn*goesOn*goesOn-wound*wound*wound)
}

func TestWeaponDamage(t *testing.T) {
	for named, bare := range map[string]string{
		"strength=2D+2 weapon=knife":       "weapon=3D+2 difficulty=5",
		"strength=2D+2 weapon=STR+1":       "weapon=3D",
		"strength=4D+1 weapon=vibrodagger": "weapon=6D",
		"strength=3D+2 weapon=vibroblade":  "weapon=6D+2 difficulty=15",
		"strength=4D weapon=vibroblade":    "weapon=6D+2 difficulty=15",
		"weapon=blaster-rifle":             "weapon=5D ranged",
		"weapon=knife offhand=3D":          "weapon=3D offhand=3D difficulty=5 offdifficulty=5",
		"difficulty=15 offhand=knife":      "weapon=2D offhand=3D difficulty=15 offdifficulty=5",
	} {
		rounds := func(keys string) float64 {
			return run(t, parse(t, "skill=5D "+keys, "weapon=none strength=3D dodge=3D"), exact).Exact.MeanRounds
		}
		near(t, named, rounds(named), rounds(bare))
	}
}

func TestNobodyAttacks(t *testing.T) {
	got := run(t, parse(t, "react=full dodge=3D", "skill=1D actions=2"), engine.Settings{Method: engine.Exact, MaxRounds: 5})
	near(t, "unresolved", got.Exact.Unresolved, 1)
}

type (
	d6Hooks = sim.Hooks[d6.Fighter]
	d6Foe   = sim.Combatant[d6.Fighter]
)

// Each hook is made to do what a key does, and must give that key's odds.
func TestHouseRulesReachEveryHook(t *testing.T) {
	fourDice := dice.Code{Dice: 4}.Roll(dice.WildAdd)
	for _, b := range []string{"", "parry=3D", "parry=1D react=full"} {
		for same, hooks := range map[string]d6Hooks{
			"skill=3D+2": {AttackRoll: func(_ sim.Table, _ d6Foe, roll dice.Expr) (dice.Expr, int) { return roll, 2 }},
			"skill=4D":   {AttackRoll: func(sim.Table, d6Foe, dice.Expr) (dice.Expr, int) { return fourDice, 0 }},

			"skill=3D weapon=4D": {Damage: func(sim.Table, d6Foe, dice.Expr) dice.Expr { return fourDice }},
		} {
			duel := parse(t, "skill=3D", "weapon=none "+b).(d6.Duel)
			duel.Rules.House = house(hooks)
			want := run(t, parse(t, same, "weapon=none "+b), exact).Exact.MeanRounds
			near(t, same+" against "+b, run(t, duel, exact).Exact.MeanRounds, want)
		}
	}
}

func TestHouseRulesChangeWounds(t *testing.T) {
	for name, hooks := range map[string]d6Hooks{
		"one wound at a time": {Struck: func(_ sim.Table, _ d6Foe, wounds int) int { return min(wounds, 1) }},
		"bleeding, and no other harm": {
			Struck:     func(sim.Table, d6Foe, int) int { return 0 },
			RoundStart: func(t sim.Table) { t.Hurt(1, 1) },
		},
	} {
		duel := parse(t, "difficulty=0 weapon=30D", "weapon=none strength=1D", "wild=off").(d6.Duel)
		duel.Rules.House = []sim.HouseRule[d6.Fighter]{{Name: "test", Hooks: func(_ *sim.Fight, me d6Foe) d6Hooks {
			if me.Who == 1 {
				return hooks
			}
			return d6Hooks{}
		}}}
		near(t, name, run(t, duel, exact).Exact.MeanRounds, 3)
	}
}

func house(hooks d6Hooks) []sim.HouseRule[d6.Fighter] {
	return []sim.HouseRule[d6.Fighter]{{Name: "test", Hooks: func(*sim.Fight, d6Foe) d6Hooks { return hooks }}}
}

func BenchmarkSolve(b *testing.B) {
	for _, r := range references {
		duel := parse(b, r.a, r.b, r.rule)
		b.Run(r.name, func(b *testing.B) {
			for b.Loop() {
				runJob(b, engine.Job{Matchup: duel, Settings: exact})
			}
		})
	}
}

func BenchmarkBattle(b *testing.B) {
	for _, count := range []string{"1", "10", "100"} {
		side := "skill=6D dodge=5D weapon=blaster-pistol offhand=blaster-pistol target=random count=" + count
		battle := parse(b, side, side)
		b.Run(count, func(b *testing.B) {
			for b.Loop() {
				run(b, battle, engine.Settings{Method: engine.Dice, Fights: 1000})
			}
		})
	}
}
