package ask_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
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
