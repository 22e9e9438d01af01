package ask_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/keys"
)

func runTactics(t *testing.T, d keys.Duel) *ask.TacticsResult {
	t.Helper()
	r, err := ask.Tactics{Duel: d}.Run(t.Context(), byMethod(engine.Auto))
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, r)
	return r
}

func scoreWith(t *testing.T, d keys.Duel, path, value string) float64 {
	t.Helper()
	d, err := d.With(path, value)
	if err != nil {
		t.Fatal(err)
	}
	r, err := engine.Run(t.Context(), d, byMethod(engine.Exact))
	if err != nil {
		t.Fatal(err)
	}
	return r.Exact.AScore
}

func TestTheRuleOfThumbCanBeTyped(t *testing.T) {
	d := typedDuel(t, bx.System(), "hp=9 ac=7 weapon=sword", "hp=10 ac=7 weapon=sword offhand=dagger stance=best")
	r := runTactics(t, d)
	key, value, _ := strings.Cut(r.RulesOfThumb[0], "=")
	if key != "parry-at" {
		t.Fatalf("rule of thumb %q, want parry-at", r.RulesOfThumb[0])
	}
	rows := r.Sheets()[0].Rows
	wantNear(t, "rule of thumb", rows[1][1].Number, 1-scoreWith(t, d, "b."+key, value))
	wantNear(t, "always strike", rows[2][1].Number, 1-scoreWith(t, d, "b.stance", "strike"))
	wantNear(t, "always parry", rows[3][1].Number, 1-scoreWith(t, d, "b.stance", "parry"))
}

func TestTheMapShowsEachDecision(t *testing.T) {
	r := runTactics(t, typedDuel(t, bx.System(),
		"hp=6 ac=7 weapon=sword offhand=dagger stance=best", "hp=9 ac=5 weapon=mace offhand=dagger stance=best"))
	seen := map[string]bool{}
	for i, tactic := range r.Choices {
		chart := r.Charts()[i].(plots.CategoryMap)
		for _, d := range tactic.Decisions {
			want := "mixed at random"
			if option := slices.Index(d.Take, 1); option >= 0 {
				want = tactic.Options[option]
			}
			own, foe := d.HP[tactic.Chooser], d.HP[1-tactic.Chooser]
			if got := chart.Categories[chart.Cells[own-1][foe-1]].Name; got != want {
				t.Errorf("%s at %d against %d shows %q, want %q", chart.Title, own, foe, got, want)
			}
			seen[want] = true
		}
	}
	if len(seen) != 3 {
		t.Errorf("the fight has only %v", seen)
	}
	wantFindings(t, r, "must mix")
}

func TestMapsComeMostVisitedFirst(t *testing.T) {
	r := runTactics(t, typedDuel(t, bx.System(), "hp=12 offhand=dagger stance=best", "hp=20 shield", "sunder"))
	visits := map[string]float64{}
	for _, d := range r.Choices[0].Decisions {
		visits[d.When] += d.Visits
	}
	first, _ := r.Charts()[0].(plots.Panels).Charts[0].Caption()
	if len(visits) != 2 || visits[first] <= visits[""] {
		t.Errorf("the first map is %q, and the visits are %v", first, visits)
	}
}

func TestTacticsOfAGroupAndOfAHouseRule(t *testing.T) {
	group := runTactics(t, typedDuel(t, bx.System(), "hp=5 offhand=dagger stance=best", "hp=3 count=2"))
	if chart := group.Charts()[0].(plots.CategoryMap); len(chart.X.Names) != 6 {
		t.Errorf("%s runs over %q, want 1 to 6", chart.X.Label, chart.X.Names)
	}

	// A choice of many options, none with a key, by one whose map needs bands.
	gamble := sim.HouseRule[bx.Fighter]{Name: "gamble", About: "pick a wound", Hooks: func(f *sim.Fight, me sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
		if me.Who != 0 {
			return sim.Hooks[bx.Fighter]{}
		}
		choice := f.Choice(me.Who, "wound", strings.Fields("five four three two one none")...)
		return sim.Hooks[bx.Fighter]{RoundStart: func(t sim.Table) { t.Hurt(me.Who, 5-t.Choose(choice)) }}
	}}
	r := runTactics(t, typedDuel(t, bx.System(gamble), "hp=250", "hp=1 weapon=120", "gamble"))
	if rule := r.RulesOfThumb[0]; strings.Contains(rule, "=") || !strings.Contains(rule, "none") {
		t.Errorf("rule of thumb %q, want words that take no wound", rule)
	}
}

func TestTacticsTellsAKeySettledBeforeTheFight(t *testing.T) {
	d := typedDuel(t, d20.System(), "hp=6 count=2", "name=Ranger hp=9 bab=6 weapon=1d2/20/x2/small offhand=short-sword routine=best")
	r := runTactics(t, d)
	s := r.Settled[0]
	if r.Members[s.Member].Name != "Ranger" || s.Key != "routine" || len(s.Actions) != 3 || slices.Equal(s.Actions, s.Others[0].Actions) {
		t.Fatalf("got %+v, want the ranger's three attacks, and not the usual ones", s)
	}
	wantNear(t, "best", s.Score.Value, 1-scoreWith(t, d, "b.routine", "best"))
	wantNear(t, "usual", s.Others[0].Score.Value, 1-scoreWith(t, d, "b.routine", "usual"))
	wantNear(t, "typed", s.Score.Value, 1-scoreWith(t, d, "b.routine", s.Value))
	wantFindings(t, r, "comes to routine=1,1,1", "off-hand short-sword", "points less")
}

func TestTacticsRefusesAFightWithNoChoice(t *testing.T) {
	_, err := ask.Tactics{Duel: typedDuel(t, bx.System(), "name=best hp=1", "hp=1")}.Run(t.Context(), engine.Options{})
	wantRefusal(t, err, "give a side stance=best")
}
