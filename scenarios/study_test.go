package scenarios_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// duelAt is decided by the first hit. A hits on 11 + bonus faces, and B on 11.
func duelAt(bonus int) bx.Duel {
	return bx.Duel{A: bx.Fighter{HP: dice.Number(1), Hit: bonus}, B: bx.Fighter{HP: dice.Number(1)}}
}

// scoreAt is its score in closed form: with one hit point, the order of blows
// evens out.
func scoreAt(bonus int) float64 {
	a, b := float64(11+bonus)/20, 11.0/20
	return (a - a*b/2) / (a + b - a*b)
}

func studyOf(claims ...scenarios.Claim) scenarios.Study {
	for i := range claims {
		claims[i].Says = "It is so"
	}
	return scenarios.Study{Name: "trial", System: bx.System(), Claims: claims}
}

func withSettings(s engine.Settings) engine.Options { return engine.Options{Settings: s} }

func runStudy(t *testing.T, s engine.Settings, study scenarios.Study) *scenarios.Results {
	t.Helper()
	results, err := scenarios.Run(t.Context(), withSettings(s), study)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

var fewFights = engine.Settings{Fights: 2000, Seed: 1}

func TestVerdictsRestOnExactValuesByAnyMethod(t *testing.T) {
	score := scenarios.Score(duelAt(4))
	study := studyOf(
		scenarios.Claim{Measure: score, Want: scenarios.Above(scoreAt(4) - 1e-6)},
		scenarios.Claim{Measure: score, Want: scenarios.Above(scoreAt(4)), Recorded: scenarios.Refuted},
		scenarios.Claim{Measure: scenarios.Damage(duelAt(4)).Over(scenarios.HitChance(duelAt(4))), Want: scenarios.Printed("3.500")},
	)
	for _, s := range []engine.Settings{
		{Fights: 1}, {Fights: 3, Method: engine.Sim}, {Fights: 50, Method: engine.Dice}, {Method: engine.Exact}, {Within: 0.05},
	} {
		results := runStudy(t, s, study)
		if failed := results.Failures(); len(failed) > 0 {
			t.Errorf("%+v: %+v", s, failed)
		}
		c := results.Claims[0]
		wantNear(t, "exact score", *c.Exact, scoreAt(4))
		if (c.Simulated == nil) != (s.Method == engine.Exact) {
			t.Errorf("%+v: simulated = %v", s, c.Simulated)
		}
	}
}

func TestAClaimOverCasesReportsItsWorst(t *testing.T) {
	var cases []scenarios.Case
	for name, bonus := range []int{0, 8, 1, 5} {
		cases = append(cases, scenarios.Case{Name: string(rune('a' + name)), Measure: scenarios.Score(duelAt(bonus))})
	}
	results := runStudy(t, fewFights, studyOf(scenarios.Claim{Cases: cases, Want: scenarios.Fair()}))
	c := results.Claims[0]
	if c.Verdict != scenarios.Refuted || c.Held != 2 || c.Cases != 4 || c.Worst != "b" || c.Failure == "" {
		t.Errorf("got %+v", c)
	}
	wantNear(t, "worst score", *c.Exact, scoreAt(8))
	if counts := results.Studies[0].Counts; counts.Failed != 1 || counts.Refuted != 1 || counts.Fights != 4*fewFights.Fights {
		t.Errorf("counts = %+v", counts)
	}
}

func TestAFightThatIsOnlySimulated(t *testing.T) {
	claim := func(bonus int, want scenarios.Want) scenarios.Study {
		return studyOf(scenarios.Claim{Measure: scenarios.Score(scenarios.ByDice(duelAt(bonus))), Want: want})
	}
	for _, test := range []struct {
		name    string
		study   scenarios.Study
		fights  int64
		verdict scenarios.Verdict
		fails   bool
	}{
		{"clear", claim(8, scenarios.Above(0.5)), 2000, scenarios.Holds, false},
		{"too few fights to tell", claim(8, scenarios.Above(0.5)), 2, scenarios.Inconclusive, false},
		{"on the bound", claim(0, scenarios.Above(0.5)), 0, scenarios.Inconclusive, true},
		{"clearly wrong", claim(8, scenarios.Below(0.5)), 2000, scenarios.Refuted, true},
	} {
		c := runStudy(t, engine.Settings{Fights: test.fights, Seed: 1}, test.study).Claims[0]
		if c.Exact != nil || c.Verdict != test.verdict || (c.Failure != "") != test.fails {
			t.Errorf("%s: got %+v", test.name, c)
		}
	}
}

func TestTheIntervalOfADerivedMeasureCoversItsExactValue(t *testing.T) {
	damage := scenarios.Damage(duelAt(0))
	study := studyOf(
		scenarios.Claim{Measure: scenarios.Damage(duelAt(4)).Minus(damage).Over(damage), Want: scenarios.Printed("36.36%")},
		scenarios.Claim{Measure: damage.Minus(scenarios.Damage(duelAt(0))), Want: scenarios.Between(0, 0)},
	)
	covered := 0
	for seed := range uint64(200) {
		claims := runStudy(t, engine.Settings{Fights: 500, Seed: seed}, study).Claims
		if s := claims[0].Simulated; s.Low < 4.0/11 && 4.0/11 < s.High && s.High-s.Low < 0.5 {
			covered++
		}
		if s := claims[1].Simulated; *s != (engine.Estimate{}) {
			t.Fatalf("a figure less itself is %+v", s)
		}
	}
	if covered < 178 {
		t.Errorf("the 95%% interval covers the truth on %d seeds of 200", covered)
	}
}

func TestFightsShareWorkOnlyIfEqual(t *testing.T) {
	withRule := func(bonus int) bx.Duel {
		d := duelAt(0)
		d.Rules.House = []sim.HouseRule[bx.Fighter]{{Name: "keen", Hooks: func(_ *sim.Fight, me sim.Combatant[bx.Fighter]) (h sim.Hooks[bx.Fighter]) {
			if me.Who == 0 {
				h.AttackRoll = func(_ sim.Table, _ sim.Combatant[bx.Fighter], roll dice.Expr) (dice.Expr, int) { return roll, bonus }
			}
			return h
		}}}
		return d
	}
	var claims []scenarios.Claim
	for _, d := range []bx.Duel{duelAt(0), duelAt(0), withRule(2), withRule(6)} {
		claims = append(claims, scenarios.Claim{Measure: scenarios.Score(d), Want: scenarios.Between(0, 1)})
	}
	study := studyOf(claims...)
	study.System = bx.System(withRule(0).Rules.House...)
	results := runStudy(t, fewFights, study)
	for i, bonus := range []int{0, 0, 2, 6} {
		wantNear(t, "score", *results.Claims[i].Exact, scoreAt(bonus))
	}
	if solved := results.Studies[0].Counts.Solved; solved != 3 {
		t.Errorf("solved %d fights, want 3", solved)
	}
}

func damageTable(printed string) scenarios.PrintedTable {
	return scenarios.PrintedTable{
		ID: "damage", Title: "Damage", Rows: []string{"d6"}, Columns: []string{"+0", "+1", "+2"}, Printed: printed,
		Measure: func(_, column int) scenarios.Measure { return scenarios.Damage(duelAt(column)) },
	}
}

func fullStudy() scenarios.Study {
	study := studyOf(scenarios.Claim{ID: "ahead", Measure: scenarios.Score(duelAt(4)), Want: scenarios.Above(0.5)})
	study.Duels = []scenarios.NamedDuel{{Name: "even", Matchup: duelAt(0)}}
	length := scenarios.MeanRounds(duelAt(2))
	study.Topics = []scenarios.Topic{
		{Tables: []scenarios.PrintedTable{damageTable("1.925 2 2.275")}},
		{
			Needs:   []scenarios.Measure{length},
			Explain: func(e *scenarios.Evidence) (string, string) { return "Length", e.Words(length) },
			Draw: func(e *scenarios.Evidence) []scenarios.Figure {
				return []scenarios.Figure{{Name: "ahead", Chart: e.ScoreChart("Even", scenarios.ScoreRow{Duel: "even", Label: "even"})}}
			},
		},
	}
	return study
}

func TestRunGivesTablesFindingsAndCharts(t *testing.T) {
	study := runStudy(t, fewFights, fullStudy()).Studies[0]
	// 2.1 rounds to 2, but not in a table that prints three decimals.
	if cell := study.Tables[0].Cells[0][1]; cell.Printed != "2" || cell.Found != "2.1" || cell.Verdict != scenarios.Refuted {
		t.Errorf("cell = %+v", cell)
	}
	var names []string
	for _, f := range study.Findings {
		for _, figure := range f.Figures {
			names = append(names, figure.Name)
			if _, err := plots.Write(io.Discard, figure.Chart, plots.SVG); err != nil {
				t.Errorf("%s: %v", figure.Name, err)
			}
		}
	}
	if diff := cmp.Diff([]string{"trial-ahead", "trial-damage", "trial-ahead-2"}, names); diff != "" {
		t.Error(diff)
	}
	if got, want := study.Findings[2].Text, scenarios.FormatNumber(1/(1-0.35*0.45)); got != want {
		t.Errorf("mean length = %s, want %s", got, want)
	}
	if args := study.Duels[0].Args; len(args) != 3 || args[0] != "bx" {
		t.Errorf("duel's arguments = %q", args)
	}
}

func TestVerifyDoesOnlyWhatClaimsNeed(t *testing.T) {
	results, err := scenarios.Verify(t.Context(), withSettings(fewFights), fullStudy())
	if err != nil {
		t.Fatal(err)
	}
	study := results.Studies[0]
	if study.Counts.Solved != 4 || len(study.Duels) != 0 || len(study.Findings) != 2 || len(study.Findings[0].Figures) != 0 {
		t.Errorf("got %+v", study)
	}
}

func TestShardsAddUpToTheWholeRun(t *testing.T) {
	asJSON := func(o engine.Options) string {
		results, err := scenarios.Run(t.Context(), o, fullStudy())
		if err != nil {
			t.Fatal(err)
		}
		text, err := json.Marshal(results)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	merged := withSettings(fewFights)
	for i := range 3 {
		o := withSettings(fewFights)
		o.Shard, o.Record = engine.Shard{Index: i, Of: 3}, func(p engine.Part) { merged.Resume = append(merged.Resume, p) }
		if _, err := scenarios.Run(t.Context(), o, fullStudy()); !errors.Is(err, engine.ErrShardDone) || errors.Unwrap(err) != nil {
			t.Fatalf("shard %d: %v", i, err)
		}
	}
	merged.Record = func(p engine.Part) { t.Errorf("job %d was done again", p.Job()) }
	if diff := cmp.Diff(asJSON(withSettings(fewFights)), asJSON(merged)); diff != "" {
		t.Error(diff)
	}
}

func TestBadStudiesAreRefused(t *testing.T) {
	score := scenarios.Score(duelAt(0))
	sound := scenarios.Claim{ID: "x", Measure: score, Want: scenarios.Fair()}
	unarmed := duelAt(0)
	unarmed.A.Weapon = bx.None
	for says, study := range map[string]scenarios.Study{
		"its Name must":     {Name: "../up", Claims: []scenarios.Claim{sound}},
		"it is empty":       {Name: "trial"},
		"no Says":           {Name: "trial", Claims: []scenarios.Claim{sound}},
		"another claim":     studyOf(sound, sound),
		"no Want":           studyOf(scenarios.Claim{Measure: score}),
		"lacks a Measure":   studyOf(scenarios.Claim{Measure: score.Minus(scenarios.Score(nil)), Want: scenarios.Fair()}),
		"lower bound first": studyOf(scenarios.Claim{Measure: score, Want: scenarios.Between(1, 0)}),
		`figure "NaN"`:      studyOf(scenarios.Claim{Measure: score, Want: scenarios.Printed("NaN")}),
		"claim x: side A":   studyOf(scenarios.Claim{ID: "x", Measure: scenarios.HitChance(unarmed), Want: scenarios.Fair()}),
		"hp":                studyOf(scenarios.Claim{Measure: scenarios.Score(bx.Duel{}), Want: scenarios.Fair()}),
		"2 figures for 3":   {Name: "trial", Topics: []scenarios.Topic{{Tables: []scenarios.PrintedTable{damageTable("1 2")}}}},
		"needs a Matchup":   {Name: "trial", Duels: []scenarios.NamedDuel{{Name: "none"}}},
	} {
		_, err := scenarios.Run(t.Context(), withSettings(fewFights), study)
		wantRefusal(t, err, says)
	}
}

func TestMistakesInATopicAreErrors(t *testing.T) {
	for says, ask := range map[string]func(*scenarios.Evidence){
		"list it in the topic's Needs": func(e *scenarios.Evidence) { e.Value(scenarios.Score(duelAt(7))) },
		"divide by 0": func(e *scenarios.Evidence) {
			e.Value(scenarios.Score(duelAt(0)).Over(scenarios.Derive(func([]float64) float64 { return 0 })))
		},
		`claim "lost"`: func(e *scenarios.Evidence) { e.Claim("lost") },
		`duel "lost"`:  func(e *scenarios.Evidence) { e.ScoreChart("", scenarios.ScoreRow{Duel: "lost"}) },
	} {
		study := studyOf(scenarios.Claim{Measure: scenarios.Score(duelAt(0)), Want: scenarios.Fair()})
		study.Topics = []scenarios.Topic{{Explain: func(e *scenarios.Evidence) (string, string) { ask(e); return "", "" }}}
		if _, err := scenarios.Run(t.Context(), withSettings(fewFights), study); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("error = %v, want %q", err, says)
		}
	}
}

func TestRunStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := scenarios.Run(ctx, engine.Options{}, fullStudy()); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}

func TestATableWithAnErrorIsColouredByIt(t *testing.T) {
	truth := []float64{10, 2}
	results, err := scenarios.Verify(t.Context(), engine.Options{}, scenarios.Study{Name: "sums", Topics: []scenarios.Topic{{
		Tables: []scenarios.PrintedTable{{
			ID: "sums", Title: "Sums", Rows: []string{"row"}, Columns: []string{"right", "wrong"}, Printed: "10 3",
			Measure: func(_, column int) scenarios.Measure {
				return scenarios.Computed(func() (float64, error) { return truth[column], nil })
			},
		}},
	}}})
	if err != nil {
		t.Fatal(err)
	}
	if row := results.Studies[0].Tables[0].Chart().Cells[0]; row[0].Value != 0 || row[1].Value != -1 || !row[1].Marked {
		t.Errorf("cells %+v, want only the second coloured, by -1, and marked", row)
	}
}

func TestAFailedCellIsNamedWithItsValues(t *testing.T) {
	study := scenarios.Study{Name: "trial", Topics: []scenarios.Topic{{Tables: []scenarios.PrintedTable{damageTable("1.925 2 2.275")}}}}
	failed := runStudy(t, fewFights, study).Failures()
	// A d6 that hits on 12 faces of 20 deals 0.6 × 3.5.
	if want := "Table “Damage”, row “d6”, column “+1”: printed 2, true 2.1."; len(failed) != 1 || !strings.HasPrefix(failed[0].Failure, want) {
		t.Errorf("failures = %+v, want one that starts %q", failed, want)
	}
}

func TestARefutationIsNeverADetail(t *testing.T) {
	score := scenarios.Score(duelAt(4))
	study := scenarios.Study{Name: "trial", Topics: []scenarios.Topic{{Detail: true, Claims: []scenarios.Claim{
		{Says: "A is ahead", Measure: score, Want: scenarios.Above(0.5)},
		{Says: "B is ahead", Measure: score, Want: scenarios.Below(0.5), Recorded: scenarios.Refuted},
	}}}}
	if f := runStudy(t, fewFights, study).Studies[0].Findings; !f[0].Detail || f[1].Detail {
		t.Errorf("findings = %+v, want only the first as a detail", f)
	}
}
