package ask_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// The rat hits on a 20, and needs 14 hits in a row to win. So either side can win,
// but the rat's chance is too small to change a float64 that is near 1.
func TestANearCertaintyIsNotWrittenAsOne(t *testing.T) {
	const hero, rat = "name=Hero hp=14 level=10 ac=-3 weapon=sword offhand=dagger", "name=Rat hp=1 weapon=1"
	extreme := regexp.MustCompile(`(^|[ (])(0|100)(\.0*)?%`)
	check := func(a ask.Answer, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		texts := a.Findings()
		for _, row := range a.Sheets()[0].Rows {
			for _, entry := range row {
				if row[0].Text != "Unresolved" {
					texts = append(texts, entry.Text)
				}
			}
		}
		for _, text := range texts {
			// The share of decisions that go one way is truly 100%.
			if extreme.MatchString(text) && !strings.Contains(text, "of its decisions") {
				t.Errorf("%T for %s: %q reads as impossible or certain", a, a.About().Title, text)
			}
		}
	}
	ctx, o := t.Context(), byMethod(engine.Exact)
	for _, d := range []keys.Duel{typedDuel(t, bx.System(), hero, rat), typedDuel(t, bx.System(), rat, hero)} {
		check(ask.Duel{Matchup: d}.Run(ctx, o))
		check(ask.Sweep{Duel: d, Vary: []string{"both.hit=0,1"}}.Run(ctx, o))
		check(ask.Balance{Duel: d, Vary: "both.hit=0,1"}.Run(ctx, o))
		check(ask.Tournament{System: d.System(), Entrants: []keys.Side{d.Side(sim.A), d.Side(sim.B)}}.Run(ctx, o))
	}
	check(ask.Tactics{Duel: typedDuel(t, bx.System(), hero+" stance=best", rat)}.Run(ctx, o))
	check(ask.Tactics{Duel: typedDuel(t, bx.System(), rat, hero+" stance=best")}.Run(ctx, o))
}

// The squire is hit only once the knight is down, which takes the rat at least 17 hits.
func TestATinyMeanIsNotWrittenAsZero(t *testing.T) {
	for rat, want := range map[string]string{"hp=1": "below 0.000001", "hp=1 weapon=none": "0"} {
		r, err := ask.Duel{Matchup: typedDuel(t, bx.System(), "hp=100 level=13 | name=Squire hp=1", rat)}.Run(t.Context(), byMethod(engine.Exact))
		if err != nil {
			t.Fatal(err)
		}
		sheets := r.Sheets()
		means := sheets[slices.IndexFunc(sheets, func(s ask.Sheet) bool { return strings.HasPrefix(s.Title, "Means over a fight") })]
		if got := means.Rows[1][slices.Index(means.Headers, "Damage taken")].Text; got != want {
			t.Errorf("against %s the squire takes %s, want %s", rat, got, want)
		}
	}
}

// Twenty sixes come up once in 6^20 rolls.
func TestANearlyCertainTotalIsNotWrittenAsCertain(t *testing.T) {
	r, err := ask.Dice(dice.Of("(20d6=6)/20"))
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Sheets()[0].Rows[0][1].Text; got != "above 99.9999%" {
		t.Errorf("the chance of 0 is %s", got)
	}
}
