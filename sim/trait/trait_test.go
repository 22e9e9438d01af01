package trait_test

import (
	"math"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/simtest"
)

var systems = map[string]*keys.System{"bx": bx.System(), "d20": d20.System(), "5e": fifth.System()}

// In bx, THAC0 19 hits AC 9 on 10 or more. A first-level fighter saves against
// death on 12, and against paralysis on 14.
const (
	hit       = 11.0 / 20
	poisoned  = 11.0 / 20
	paralysed = 13.0 / 20
	flees     = 15.0 / 36 // 2d6 above 7
)

func aWins(o *engine.Solved) float64  { return o.AWins }
func bWins(o *engine.Solved) float64  { return o.BWins }
func losses(o *engine.Solved) float64 { return *o.BLosses }

func stands(who int) func(*engine.Solved) float64 {
	return func(o *engine.Solved) float64 { return o.Survival[who] }
}

// Each value is a closed form, from the rule as the manual words it.
func TestTraitsAgainstClosedForms(t *testing.T) {
	const idle = " weapon=none"
	for _, c := range []struct {
		system, a, b string
		rounds       int
		figure       func(*engine.Solved) float64
		want         float64
	}{
		{"bx", "hp=1 weapon=1", "hp=5 hurt=9" + idle, 1, aWins, hit},
		{"bx", "hp=1 weapon=1", "hp=1d4 hurt=1" + idle, 1, aWins, hit / 2},

		{"bx", "hp=1 weapon=1", "hp=2 regen=1" + idle, 50, aWins, 0},
		{"bx", "hp=1 weapon=2", "hp=3 regen=1" + idle, 2, aWins, hit * hit},
		{"bx", "hp=1 weapon=2", "hp=3 hurt=1 regen=1" + idle, 1, aWins, 0},
		// It regenerates only if its turn comes first.
		{"5e", "hp=1 weapon=2", "hp=3 hurt=1 regen=1" + idle, 1, aWins, hit / 2},

		{"bx", "hp=4 hurt=2 heal=2 weapon=1", "hp=1" + idle, 1, aWins, 0},
		{"bx", "hp=4 hurt=2 heal=2 weapon=1", "hp=1" + idle, 2, aWins, hit},
		{"bx", "hp=4 hurt=1 heal=2 weapon=1", "hp=1" + idle, 1, aWins, hit},
		{"bx", "hp=4 hurt=2 heal=2 weapon=1 quick-heal", "hp=1" + idle, 1, aWins, hit},
		{"bx", "hp=9 hurt=8 heal=1 heals=2 weapon=1", "hp=1" + idle, 3, aWins, hit},
		// The patient is the one with fewer hit points, who is then out of reach.
		{"bx", "hp=8 hurt=6" + idle + " | hp=8 hurt=5 heal=3" + idle, "hp=1 weapon=2 slow", 1, stands(0), 1},

		{"bx", "hp=1 blast=10", "hp=6 save=11 count=3" + idle, 1, stands(2), 0.5},
		{"bx", "hp=1 blast=10", "hp=6 save=11 count=3" + idle, 1, stands(3), 1},
		{"bx", "hp=1 blast=10 target=random", "hp=6 save=11 count=3" + idle, 1, stands(3), 1 - 2.0/3/2},
		{"bx", "hp=1 blast=10 area=1 target=weakest", "hp=7 save=11" + idle + " | hp=6 save=11" + idle, 1, stands(2), 0.5},
		{"bx", "hp=7 hurt=2 blast=hp", "hp=5 save=1/1/1/16/1" + idle, 1, aWins, 0.75},
		{"bx", "hp=7 hurt=3 blast=hp", "hp=5" + idle, 1, aWins, 0},
		{"bx", "hp=1 blast=1 recharge=5" + idle, "hp=2 save=21" + idle, 2, aWins, 1.0 / 3},
		{"bx", "hp=1 blast=1", "hp=1 save=21 needs=magic resist" + idle, 1, aWins, 1},

		{"bx", "hp=1 weapon=1 on-hit=poison", "hp=99" + idle, 1, aWins, hit * poisoned},
		{"bx", "hp=1 weapon=1 on-hit=poison", "hp=99 level=13" + idle, 1, aWins, hit * 3 / 20},
		{"bx", "hp=1 weapon=1/1 on-hit=none/petrify", "hp=99" + idle, 1, aWins, hit * paralysed},
		{"bx", "hp=1 weapon=1 on-hit=paralysis", "hp=99" + idle, 1, aWins, hit * paralysed},
		{"bx", "hp=1 weapon=1 on-hit=5", "hp=6" + idle, 1, aWins, hit * poisoned},
		{"d20", "hp=1 weapon=1 bab=0 on-hit=poison dc=15", "hp=99 save=4/0/0" + idle, 1, aWins, hit / 2},
		{"d20", "hp=1 weapon=1 bab=0 on-hit=poison dc=40", "hp=99" + idle, 1, aWins, hit * 19 / 20},
		{"5e", "hp=1 weapon=1 on-hit=4 dc=0", "hp=3" + idle, 1, aWins, hit},
		{"5e", "hp=1 weapon=1 on-hit=4 dc=11", "hp=4" + idle, 1, aWins, hit / 2},

		{"bx", "hp=1 weapon=1 on-hit=drain", "hp=99" + idle, 1, aWins, hit},
		{"bx", "hp=1 weapon=1/1 on-hit=double-drain", "hp=99 level=4" + idle, 1, aWins, hit * hit},
		{"bx", "hp=1 weapon=1 on-hit=drain", "hp=20 hurt=14 level=4" + idle, 1, aWins, hit},
		{"bx", "hp=1 weapon=1 on-hit=drain", "hp=20 hurt=13 level=4" + idle, 1, aWins, 0},
		// Level 4 hits on 8, and level 3 on 10.
		{"bx", "hp=1 weapon=1 on-hit=drain", "hp=20 level=4 slow", 1, bWins, hit*hit + (1-hit)*13/20},

		{"bx", "hp=1 weapon=1/1 rend=5", "hp=7" + idle, 1, aWins, hit * hit},
		{"bx", "hp=1 weapon=1/1 rend=5 target=spread", "hp=3 count=2" + idle, 1, losses, 0},
		{"bx", "hp=1 weapon=1 ongoing=3", "hp=7" + idle, 3, aWins, hit},
		{"bx", "hp=1 weapon=1 ongoing=3", "hp=4 count=2" + idle, 4, aWins, hit * hit},

		{"bx", "hp=1 on-hit=poison", "hp=1 needs=silver" + idle, 9, aWins, 0},
		{"bx", "hp=1 silver", "hp=1 needs=silver" + idle, 1, aWins, hit},
		{"bx", "hp=1 magic", "hp=1 needs=silver" + idle, 1, aWins, hit},
		{"bx", "hp=1 silver", "hp=1 needs=magic" + idle, 9, aWins, 0},
		{"bx", "hp=1 weapon=1d2", "hp=1 resist" + idle, 1, aWins, hit / 2},
		{"bx", "hp=1 weapon=1d2 magic", "hp=1 resist" + idle, 1, aWins, hit},

		{"bx", "hp=1 surprises=4" + idle, "hp=1", 1, bWins, hit / 3},
		{"d20", "hp=1 surprises=4" + idle, "hp=1 bab=0", 1, bWins, hit / 3},
		{"5e", "hp=1 surprises=4" + idle, "hp=1 weapon=1 surprises=3", 1, bWins, hit * (1 - 2.0/3/2)},
		{"5e", "hp=1 surprises=6" + idle, "hp=1 weapon=1", 2, bWins, hit},
		// One who is also paralysed in round 1 loses only that turn to surprise.
		{"5e", "hp=1 weapon=1 surprises=6 init=99 on-hit=paralyse dc=11", "hp=99 weapon=1", 2, bWins, (1 - hit/4) * (1 - hit/2) * hit},
		// The surprised are flat-footed until their turn in round 2, and the others until their first.
		{"d20", "hp=1 weapon=1 bab=0 surprises=6", "hp=1 ac=20 flat=10 init=99" + idle, 2, aWins, hit + (1-hit)/20},
		{"d20", "hp=1 weapon=1 bab=0 surprises=6", "hp=1 ac=20 flat=10 init=-99" + idle, 2, aWins, hit + (1-hit)*hit},
		{"d20", "hp=1 ac=20 flat=10 surprises=3 init=-99 heal=1" + idle, "hp=1 bab=0", 2, bWins, hit/2 + (1-hit/2)/20},

		{"bx morale=on", "hp=1 weapon=1", "hp=1 count=3 morale=7" + idle, 1, aWins, hit * flees},
		{"bx", "hp=1 weapon=1", "hp=1 count=3 morale=7" + idle, 1, aWins, 0},
		{"bx morale=on", "hp=1 weapon=1", "hp=1 count=4 morale=7" + idle, 2, aWins, hit * flees * (1 + (1 - hit) + hit*(1-flees))},
		// Two of five are not half, and two down at once are one check.
		{"bx morale=on", "hp=1 weapon=1", "hp=1 count=5 morale=7" + idle, 2, aWins, hit * flees * (2 - hit)},
		{"bx morale=on", "hp=1 weapon=1/1", "hp=1 count=4 morale=7" + idle, 1, aWins, (1 - (1-hit)*(1-hit)) * flees},
		{"bx morale=on", "hp=1 weapon=1", "hp=2 morale=7" + idle, 1, aWins, hit * flees},
		{"bx morale=on", "hp=1 weapon=1", "hp=2 morale=7" + idle, 1, losses, 0},
		{"bx morale=on", "hp=1 weapon=1", "hp=2 morale=7" + idle, 1, func(o *engine.Solved) float64 { return o.Fled[1] }, hit * flees},
	} {
		name, rules, _ := strings.Cut(c.system, " ")
		duel, err := systems[name].Parse(c.a, c.b, rules)
		if err != nil {
			t.Fatal(err)
		}
		result, err := engine.Run(t.Context(), duel, engine.Options{Settings: engine.Settings{Method: engine.Exact, MaxRounds: c.rounds}})
		if err != nil {
			t.Fatalf("%v: %v", duel, err)
		}
		if got := c.figure(result.Exact); !(math.Abs(got-c.want) < 1e-12) {
			t.Errorf("%v, in %d rounds: got %v, want %v", duel, c.rounds, got, c.want)
		}
	}
}

// The hero acts last, and falls to the second foe's blast unless that foe is surprised.
// The first foe's blast, if it has one, kills the scout.
func TestTheFallenSurpriseNobody(t *testing.T) {
	for _, c := range []struct {
		system, hero, firstFoe string
		want                   float64
	}{
		{"bx", "slow", "", hit},
		{"bx", "slow", "blast=2 area=1", 0},
		{"bx surprise=roll", "slow", "blast=2 area=1", 2.0 / 6 * 4 / 6 * hit},
		{"d20", "init=-99 bab=0", "blast=2 area=1", 0},
		{"5e", "init=-99", "", hit},
		{"5e", "init=-99", "blast=2 area=1", 0},
	} {
		name, rules, _ := strings.Cut(c.system, " ")
		var row []sim.Matchup
		for _, foe := range []string{"hp=5 weapon=none " + c.firstFoe, "hp=1 blast=2"} {
			duel, err := systems[name].Parse("hp=1 weapon=none surprises=6 | hp=1 weapon=1 "+c.hero, foe, rules)
			if err != nil {
				t.Fatal(err)
			}
			row = append(row, duel)
		}
		fights, err := sim.InARow(dice.Expr{}, row...)
		if err != nil {
			t.Fatal(err)
		}
		if got := simtest.Check(t, fights[1], engine.Settings{}).Exact.AWins; !(math.Abs(got-c.want) < 1e-9) {
			t.Errorf("%v: got %v, want %v", row[0], got, c.want)
		}
	}
}

func TestTraitsThatCouldDoNothingAreRefused(t *testing.T) {
	for _, c := range []struct{ system, side, want string }{
		{"bx", "heals=2", "heals does nothing without heal"},
		{"bx", "recharge=5", "recharge does nothing without blast"},
		{"bx", "weapon=1d4/1d4/1d8 on-hit=none/poison", "on-hit has 2 entries"},
		{"bx", "weapon=none on-hit=poison", "without an attack"},
		{"bx", "weapon=1d4 rend=2d8", "without two attacks"},
		{"bx", "save=12/13", "save has 2 numbers"},
		{"bx", "dc=12", "unknown key"},
		{"bx", "on-hit=prone", "on-hit cannot be"},
		{"5e", "on-hit=poison", "on-hit cannot be"},
		{"d20", "on-hit=poison/", "each side of a /"},
	} {
		duel, err := systems[c.system].Parse("hp=5 "+c.side, "hp=5")
		if err == nil {
			_, err = duel.Fight()
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s: got error %v, want %q", c.system, c.side, err, c.want)
		}
	}
}

func TestMoraleWithoutItsRuleIsNoted(t *testing.T) {
	for rule, notes := range map[string]int{"morale=off": 1, "morale=on": 0} {
		duel, err := systems["bx"].Parse("hp=5 morale=7", "hp=5 morale=8", rule)
		if err != nil || len(duel.Notes()) != notes {
			t.Errorf("with %s the notes are %q (%v)", rule, duel.Notes(), err)
		}
	}
}

func TestTraitsAreWrittenAsGo(t *testing.T) {
	duel, err := systems["bx"].Parse("hp=5 weapon=1/1 on-hit=poison/2d4 needs=magic blast=hp heal=1d4 heals=0", "hp=5")
	if err != nil {
		t.Fatal(err)
	}
	source, err := duel.Go()
	const want = `trait.Set{Heal: dice.Of("1d4"), Heals: new(0), Blast: trait.Blast{HP: true}, ` +
		`OnHit: []trait.Effect{trait.Poison, trait.Venom(dice.Of("2d4"))}, Needs: trait.NeedsMagic}`
	if err != nil || !strings.Contains(source.Expr, want) || !strings.Contains(strings.Join(source.Imports, " "), "sim/trait") {
		t.Errorf("got %v (%v), want it to have %s", source, err, want)
	}
}

// Whatever is accepted must read back as itself, and fight or be refused.
func FuzzKeys(f *testing.F) {
	for _, seed := range []string{
		"hp=5 weapon=1d4/1d4 on-hit=paralyze/2d4 ongoing=none/1d3 rend=2d6",
		"hp=5 blast=HP blasts=0 recharge=5 area=3 save=1/2/3", "hp=5 heal=d6+1 quick-heal needs=silver hurt=2",
		"hp=5 hit=6/+4 weapon=Great Sword attacks=2 style=great-weapon smite=2d8 smite-on=best",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, system := range systems {
			duel, err := system.Parse(text, "hp=5")
			if err != nil {
				continue
			}
			if again, err := system.Parse(duel.Side(0).String(), "hp=5"); err != nil || again.String() != duel.String() {
				t.Errorf("%v reads back as %v (%v)", duel, again, err)
			}
			if fight, err := duel.Fight(); (fight == nil) == (err == nil) {
				t.Errorf("%v gives the fight %v and the error %v", duel, fight, err)
			}
		}
	})
}
