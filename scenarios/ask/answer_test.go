package ask_test

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

func typedDuel(t testing.TB, system *keys.System, a, b string, rules ...string) keys.Duel {
	t.Helper()
	d, err := system.Parse(a, b, rules...)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// firstBlood is a B/X duel that the first hit ends.
func firstBlood(t testing.TB) keys.Duel { return typedDuel(t, bx.System(), "hp=1", "hp=1") }

// firstBloodScore is its closed form, given each side's modifier to attack. A
// side hits armour class 9 on a 10, and when both would hit, it is even.
func firstBloodScore(hitA, hitB int) float64 {
	a, b := 0.55+0.05*float64(hitA), 0.55+0.05*float64(hitB)
	return a * (1 - b/2) / (1 - (1-a)*(1-b))
}

func byMethod(method engine.Method) engine.Options {
	return engine.Options{Settings: engine.Settings{Method: method, Fights: 2000, Seed: 1}}
}

func solvedAt(score float64) engine.Result {
	return engine.Result{Exact: &engine.Solved{Odds: engine.Odds[float64]{AScore: score, AWins: score, BWins: 1 - score}}}
}

func simulatedAt(score float64) engine.Result {
	const margin = 0.02
	e := engine.Estimate{Value: score, Low: score - margin, High: score + margin}
	return engine.Result{Simulated: &engine.Simulated{Fights: 1000, Odds: engine.Odds[engine.Estimate]{AScore: e}}}
}

func wantNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func wantFindings(t *testing.T, a ask.Answer, parts ...string) {
	t.Helper()
	text := strings.Join(a.Findings(), "\n")
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("the findings lack %q:\n%s", part, text)
		}
	}
}

func wantRefusal(t *testing.T, err error, says string) {
	t.Helper()
	if !errors.Is(err, engine.ErrInput) || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "\n") {
		t.Errorf("error = %v, want bad input on one line with %q", err, says)
	}
}

// checkAnswer holds an answer to what every caller relies on.
func checkAnswer(t *testing.T, a ask.Answer) {
	t.Helper()
	if about := a.About(); about.Title == "" || about.Method == "" || len(a.Findings()) == 0 {
		t.Errorf("about %+v, findings %q: want a title, a method and a finding", about, a.Findings())
	}
	for _, chart := range a.Charts() {
		if _, err := plots.Write(io.Discard, chart, plots.SVG); err != nil {
			t.Error(err)
		}
	}
	for _, sheet := range append(a.Sheets(), ask.Sheet{Title: "records", Table: a.Records()}) {
		for _, row := range sheet.Rows {
			if len(row) != len(sheet.Headers) {
				t.Fatalf("%s has a row of %d under %d headers", sheet.Title, len(row), len(sheet.Headers))
			}
		}
	}
	if text, err := json.Marshal(a); err != nil || strings.Contains(string(text), ":null") {
		t.Errorf("JSON = %.500s, %v; want no null", text, err)
	}
}

func TestQuestionsPassOnTheEndOfAShard(t *testing.T) {
	d := typedDuel(t, bx.System(), "hp=4 offhand=dagger stance=best", "hp=4")
	o := byMethod(engine.Sim)
	o.Shard, o.Record = engine.Shard{Index: 0, Of: 2}, func(engine.Part) {}
	_, duel := ask.Duel{Matchup: d}.Run(t.Context(), o)
	_, sweep := ask.Sweep{Duel: d, Vary: []string{"a.hp=1..3"}}.Run(t.Context(), o)
	_, balance := ask.Balance{Duel: d, Vary: "a.hp=1..3"}.Run(t.Context(), o)
	_, tournament := tournamentOf(t, "hp=1", "hp=2").Run(t.Context(), o)
	_, tactics := ask.Tactics{Duel: d}.Run(t.Context(), o)
	for i, err := range []error{duel, sweep, balance, tournament, tactics} {
		if !errors.Is(err, engine.ErrShardDone) {
			t.Errorf("question %d gave %v, want the end of the shard", i, err)
		}
	}
}

func TestEmptyQuestionsAreRefused(t *testing.T) {
	var o engine.Options
	_, duel := ask.Duel{}.Run(t.Context(), o)
	_, sweep := ask.Sweep{}.Run(t.Context(), o)
	_, balance := ask.Balance{}.Run(t.Context(), o)
	_, tournament := ask.Tournament{}.Run(t.Context(), o)
	_, tactics := ask.Tactics{}.Run(t.Context(), o)
	for _, err := range []error{duel, sweep, balance, tournament, tactics} {
		wantRefusal(t, err, "")
	}
}

func TestAStalemateDoesNotPassForAnEvenFight(t *testing.T) {
	o := byMethod(engine.Exact)
	o.MaxRounds = 5
	d := typedDuel(t, bx.System(), "hp=1 weapon=none", "hp=1 weapon=none")
	says := func(a ask.Answer, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		wantFindings(t, a, "reach the round limit and count as draws: 100% for")
	}
	says(ask.Sweep{Duel: d, Vary: []string{"a.hp=1..2"}}.Run(t.Context(), o))
	says(ask.Balance{Duel: d, Vary: "a.hp=1..2"}.Run(t.Context(), o))
	says(tournamentOf(t, "hp=1 weapon=none", "hp=2 weapon=none").Run(t.Context(), o))
}
