package doubletrouble

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/studytest"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

func TestTheErrorsAreFoundOnAnySeed(t *testing.T) {
	for _, seed := range []uint64{0, 7, math.MaxUint64} {
		results := studytest.VerifyPrinted(t, Study(), seed)
		if failed := results.Failures(); len(failed) > 0 {
			t.Errorf("seed %d: %+v", seed, failed)
		}
		if all, refuted := studytest.Tally(results, scenarios.TableClaim); all != 364 || len(refuted) != 118 || !slices.Contains(refuted, "gain-r5-c1") {
			t.Errorf("seed %d: %d of %d cells are refuted, want 118 of 364", seed, len(refuted), all)
		}
		if _, refuted := studytest.Tally(results, scenarios.ProseClaim); !slices.Equal(refuted, []string{"drop-d10-shield"}) {
			t.Errorf("seed %d: refuted in the prose: %q", seed, refuted)
		}
		for _, c := range results.Claims {
			if c.Exact == nil || c.Simulated == nil {
				t.Errorf("%s was not both solved and simulated", c.ID)
			}
		}
		studytest.Says(t, results, "one column off", "117 of 120", "we infer AC 9 to 2", "all 120 would be right under the headings AC 8 to 1",
			"-0.225 where its table prints -0.175",
			"Of the 3 printed cells", "1 is real: d8 at +1 against d10, THAC0 19 against AC 2, by 0.025")
		studytest.Says(t, results, "THAC0 10 against AC 9 prints 5.26%, and is 0.00%", "already hits 95")
		studytest.Says(t, results, "d10 against leather and shield takes 5 rounds, not 6")
	}
}

func TestAWrongRuleFailsVerification(t *testing.T) {
	strikeAtTwo := sim.HouseRule[bx.Fighter]{Name: "strike-at-two", Hooks: func(_ *sim.Fight, me sim.Combatant[bx.Fighter]) (h sim.Hooks[bx.Fighter]) {
		if me.Fighter.Stance == bx.Strike {
			h.AttackRoll = func(_ sim.Table, _ sim.Combatant[bx.Fighter], roll dice.Expr) (dice.Expr, int) { return roll, 1 }
		}
		return h
	}}
	results := studytest.VerifyPrinted(t, Study(strikeAtTwo), 1)
	var failed []string
	for _, c := range results.Failures() {
		failed = append(failed, strings.TrimPrefix(c.ID, "double-trouble/"))
	}
	if !slices.Contains(failed, "strike-bonus") || !slices.Contains(failed, "gain-r1-c1") || slices.Contains(failed, "hit-r1-c1") {
		t.Errorf("failed: %q, want those about strikers and no others", failed)
	}
	for _, f := range results.Studies[0].Findings {
		if strings.Contains(f.Text, "all 120 would be right") {
			t.Errorf("the shift is still asserted: %s", f.Text)
		}
	}
}

func TestTheWholeStudy(t *testing.T) {
	if testing.Short() {
		t.Skip("solves 1,700 fights")
	}
	results := studytest.Run(t, Study())
	studytest.Says(t, results, "exactly the printed round in 10% to 14%", "median is round 7 and the mean 7.4")
	studytest.Says(t, results, "sword and shield in all 20", "never changes stance scores 50.0%.")
	// The ranges and counts of the control and the axe were worked out independently of the engine.
	studytest.Says(t, results, "Against a two-handed sword, two weapons score 26.2%", "are fair (45% to 55%) in 6 of 20",
		"in the same fights, scores 26.2% to 56.5% and is fair in 6 of 20", "the base game's")
	studytest.Says(t, results, "Against a battle axe, two weapons score 56.9% to 66.1%")
	studytest.Says(t, results, "sword alone in all 38 cases", "two-handed sword in all 39", "the text notes")
	for _, c := range results.Claims {
		if c.Kind == scenarios.BalanceClaim && !c.Question && c.Verdict != scenarios.Holds {
			t.Errorf("%s faults the text, whose claims about balance all hold as it words them: %s", c.ID, c.Note)
		}
	}
	for _, table := range results.Studies[0].Tables {
		if _, subtitle := table.Chart().Caption(); strings.Contains(subtitle, "We infer") != strings.HasPrefix(table.ID, "net-") {
			t.Errorf("%s: only the net tables have inferred columns, and its chart says %q", table.ID, subtitle)
		}
	}
	// A parrier who sacrifices is the mirror of a shield bearer who sunders, so the gain starts from 50%.
	studytest.Says(t, results, "7.7 points over the better fixed stance, for a score of 57.7%")

	means := map[string]float64{
		"d6 against leather": 7.386, "d6 against leather and shield": 8.309,
		"d8 against leather": 6.137, "d8 against leather and shield": 6.904,
		"d10 against leather": 5.240, "d10 against leather and shield": 5.895,
	}
	for _, d := range results.Studies[0].Duels {
		if name, ok := strings.CutPrefix(d.Name, "Survival: "); ok {
			if math.Abs(d.Exact.MeanRounds-means[name]) > 5e-4 {
				t.Errorf("%s lasts %v rounds, want %v", name, d.Exact.MeanRounds, means[name])
			}
			delete(means, name)
		}
	}
	if len(means) > 0 {
		t.Errorf("no survival curve for %v", means)
	}
}

// A claim without its exceptions must fail in just those cases, or they excuse too much.
func TestTheExceptionsAreNoWiderThanNeeded(t *testing.T) {
	var g game
	for _, test := range []struct {
		exception
		claim scenarios.Claim
	}{
		{alreadySure, scenarios.Claim{Cases: cells(g.net(d8, d8)), Want: scenarios.Above(0)}},
		{bestArmor, scenarios.Claim{Cases: cells(g.net(d8, d10)), Want: scenarios.Below(0)}},
		{alreadySure, scenarios.Claim{Want: scenarios.Below(0), Cases: grid(func(p pairing) scenarios.Measure {
			return g.hitOn(p, d8, parrier).Minus(g.hitOn(p, d8, twoHanded))
		})}},
	} {
		test.claim.Says = "With no exception"
		results, err := scenarios.Verify(t.Context(), engine.Options{Settings: engine.Settings{Method: engine.Exact}},
			scenarios.Study{Name: "trial", Claims: []scenarios.Claim{test.claim}})
		if err != nil {
			t.Fatal(err)
		}
		if c, kept := results.Claims[0], len(test.from(test.claim).Cases); c.Held != kept || kept == c.Cases {
			t.Errorf("%s: %d of %d cases hold, and %d are kept", test.words, c.Held, c.Cases, kept)
		}
	}
}

// The scores were worked out independently of the engine.
func TestBearings(t *testing.T) {
	var g game
	var claims []scenarios.Claim
	add := func(level int, stance bx.Stance, kind foe, rules bx.Rules, want scenarios.Want) {
		claims = append(claims, scenarios.Claim{Says: "against " + kind.name, Measure: g.score(pairing{level, bx.Leather}, stance, kind, rules), Want: want})
	}
	for level, scores := range map[int][2]string{1: {"0.4854", "0.5599"}, 4: {"0.4331", "0.4845"}} {
		add(level, bx.Strike, twoHander, bx.Rules{NoSlow: true}, scenarios.Printed(scores[0]))
		add(level, bx.Strike, twoHander, bx.Rules{}, scenarios.Printed(scores[1]))
		add(level, bx.Strike, shield, bx.Rules{}, scenarios.Between(0.5, 0.5))
		add(level, bx.Parry, shield, bx.Rules{}, scenarios.Between(0.5, 0.5))
		add(level, bx.Best, shield, bx.Rules{}, scenarios.Between(0.5001, 0.51))
	}
	scenarios.Test(t, scenarios.Study{Name: "bearings", Claims: claims})
}

func TestNamedDuelsGetAMillionFights(t *testing.T) {
	study := Study()
	study.Topics, study.Duels = nil, study.Duels[:len(stances)]
	results, err := scenarios.Run(t.Context(), engine.Options{}, study)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := results.Studies[0].Counts.Fights, int64(len(stances))*1e6; got != want {
		t.Errorf("%d fights, want %d", got, want)
	}
}

// Every command declares the built-in studies as it starts.
func BenchmarkDeclare(b *testing.B) {
	for b.Loop() {
		Study()
	}
}
