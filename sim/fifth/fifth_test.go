package fifth_test

import (
	"math"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/fifth"
)

var system = fifth.System()

const idle = " weapon=none"

func solve(t *testing.T, a, b string, rounds int) engine.Result {
	t.Helper()
	duel, err := system.Parse(a, b)
	if err != nil {
		t.Fatal(err)
	}
	result, err := engine.Run(t.Context(), duel, engine.Options{Settings: engine.Settings{Method: engine.Exact, MaxRounds: rounds}})
	if err != nil {
		t.Fatalf("%v: %v", duel, err)
	}
	return result
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s: got %.12f, want %.12f", what, got, want)
	}
}

// advantaged is the chance that the better of two dice succeeds.
func advantaged(p float64) float64 { return 1 - (1-p)*(1-p) }

// mean is the damage of an attack, by its chances to hit and to be critical.
func mean(hit, crit, dice, flat float64) float64 { return hit*(dice+flat) + crit*dice }

// The first four are published figures, and the rest closed forms.
func TestDamageInRoundOne(t *testing.T) {
	plain, keen := mean(0.55, 0.05, 3.5, 0), mean(advantaged(0.55), advantaged(0.05), 3.5, 0)
	for _, c := range []struct {
		a, b string
		want float64
	}{
		{"hit=5 weapon=1d12+3 power=on", "ac=16", 5.200},
		{"hit=5 weapon=1d12+3", "ac=16", 5.075},
		{"hit=5 weapon=1d12+3 power=on", "ac=17", 4.225},
		{"weapon=greatsword style=great-weapon", "", mean(0.55, 0.05, 25.0/3, 0)},

		{"weapon=greatsword style=great-weapon-2024", "", mean(0.55, 0.05, 8, 0)},
		{"level=17 mod=2 plus=1", "ac=18", mean(0.55, 0.05, 3.5, 3)},
		{"hit=-50 crit=18", "", mean(0.15, 0.15, 3.5, 0)},
		{"hit=50", "", mean(0.95, 0.05, 3.5, 0)},
		{"weapon=1d6/1d6 hit=0/5", "", plain + mean(0.8, 0.05, 3.5, 0)},
		{"mod=3 offhand=dagger", "ac=13", mean(0.55, 0.05, 3.5, 3) + mean(0.55, 0.05, 2.5, 0)},
		{"mod=3 offhand=dagger style=two-weapon", "ac=13", mean(0.55, 0.05, 3.5, 3) + mean(0.55, 0.05, 2.5, 3)},
		{"mod=-1 offhand=dagger", "ac=9", mean(0.55, 0.05, 3.5, -1) + mean(0.55, 0.05, 2.5, -1)},
		{"offhand=1d6 power=on", "", mean(0.3, 0.05, 3.5, 10) + plain},
		{"advantage", "", keen},
		{"reckless=on", "", keen},
		{"disadvantage", "", mean(0.55*0.55, 0.05*0.05, 3.5, 0)},
		{"advantage reckless=on disadvantage", "", plain},
		{"pack", "", plain},
		{"pack count=2", "", 2 * keen},
		{"bless", "", mean(0.55+2.5/20, 0.05, 3.5, 0)},
		{"extra=1d4", "", mean(0.55, 0.05, 6, 0)},
		{"attacks=2 sneak=1d6", "", 2*plain + (1+0.45)*plain},
		{"attacks=2 smite=1d6", "", 2*plain + (1+0.45)*plain},
		{"smite=1d6 smite-on=crit", "", plain + 0.05*7},
		{"mod=3 mastery=graze", "ac=13", mean(0.55, 0.05, 3.5, 3) + 0.45*3},
		{"mod=3 mastery=graze", "ac=13 needs=magic", 0},
		{"offhand=1d6 mastery=vex", "", plain + 0.55*keen + 0.45*plain},
		// The save is against 8, which fails 7 times in 20.
		{"attacks=2 mastery=topple", "", plain + 0.55*0.35*keen + (1-0.55*0.35)*plain},
		{"attacks=2 on-hit=prone dc=16", "save=5/0/0/0/0/0", plain + 0.55/2*keen + (1-0.55/2)*plain},
		{"attacks=2 on-hit=paralyse dc=11", "", plain + 0.55/2*advantaged(0.55)*7 + (1-0.55/2)*plain},
	} {
		got := solve(t, "hp=9 "+c.a, "hp=9 "+c.b+idle, 1).FirstRound.Exact.A.Damage
		near(t, c.a+" against "+c.b, got, c.want)
	}
}

// A acts first, and B needs one hit to win.
func TestWhatLastsIntoTheFoesTurn(t *testing.T) {
	for _, c := range []struct {
		a    string
		want float64
	}{
		{"reckless=on", advantaged(0.55)},
		{"mastery=sap", 0.55*0.55*0.55 + 0.45*0.55},
		{"on-hit=paralyse dc=11", (1 - 0.55/2) * 0.55},
		{"on-hit=prone dc=11", 0.55},
		{"on-hit=petrify dc=11", 0.55/2*0.55*0.55 + (1-0.55/2)*0.55},
	} {
		near(t, c.a, solve(t, "hp=1 init=50 weapon=1 "+c.a, "hp=9 weapon=1", 1).Exact.BWins, c.want)
	}
	near(t, "turned to stone", solve(t, "hp=1 init=50 weapon=1 on-hit=petrify dc=11", "hp=9"+idle, 1).Exact.AWins, 0.55/4)
}

func TestDying(t *testing.T) {
	const victim, blast = "hp=4 hurt=3 death-saves" + idle, "hp=1 init=50 area=1 dc=99" + idle + " blast="
	bystander := victim + " | hp=1" + idle

	// The published chance to survive three death saves.
	near(t, "surviving", 1-solve(t, bystander, blast+"1", 9).Exact.Dead[0], 0.595125)
	near(t, "rising on a 20", solve(t, bystander, blast+"1", 1).Exact.Survival[0], 0.05)
	near(t, "4 left over of 4", solve(t, bystander, blast+"5", 1).Exact.Dead[0], 1)
	if dead := solve(t, bystander, blast+"4", 1).Exact.Dead; dead != nil {
		t.Errorf("with 3 left over of 4, the chances of dying are %v", dead)
	}
	healer := victim + " | hp=1 heal=3 heals=9" + idle
	near(t, "healing the dying", solve(t, healer, blast+"1", 1).Exact.Survival[0], 1)
	near(t, "healing the dead", solve(t, healer, blast+"5", 3).Exact.Survival[0], 0)
}

func TestBestPlayIsNeverWorseThanAFixedChoice(t *testing.T) {
	const hero, foes = "hp=12 ac=14 level=3 mod=3 weapon=1d4 target=random ", "hp=12 ac=15 hit=4 weapon=4 | hp=2 ac=8 weapon=2"
	for key, fixed := range map[string][]string{
		"power=": {"off", "on"}, "reckless=": {"off", "on"}, "smite=6 smite-on=": {"hit", "crit"},
	} {
		best := solve(t, hero+key+"best", foes, 0).Exact.AScore
		for _, value := range fixed {
			// Each of these fights has states in which either option is right.
			if score := solve(t, hero+key+value, foes, 0).Exact.AScore; best < score+1e-6 {
				t.Errorf("%sbest scores %v, and %s%s scores %v", key, best, key, value, score)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for side, want := range map[string]string{
		"weapon=1d6/1d6/1d6 hit=5/3":       "hit has 2 modifiers",
		"smites=2":                         "without smite",
		"weapon=none offhand=dagger":       "makes no attack",
		"offhand=1d4/1d4":                  "several attacks",
		"weapon=1/1 attacks=11":            "the limit is 20",
		"weapon=longsord":                  "did you mean longsword",
		"weapon=2d6ro1 style=great-weapon": "with its style",
	} {
		duel, err := system.Parse("hp=5 "+side, "hp=5")
		if err == nil {
			_, err = duel.Fight()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want %q", side, err, want)
		}
	}
}
