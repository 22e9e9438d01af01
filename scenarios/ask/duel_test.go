package ask_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
)

func runDuel(t *testing.T, q ask.Duel, o engine.Options) *ask.DuelResult {
	t.Helper()
	r, err := q.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, r)
	return r
}

func TestDuelDrawsTheClosedForm(t *testing.T) {
	d := typedDuel(t, bx.System(), "name=Ana hp=1", "name=Bo hp=1 hit=2", "ties=reroll")
	r := runDuel(t, ask.Duel{Matchup: d}, byMethod(engine.Auto))
	series := r.Charts()[0].(plots.Lines).Series
	if len(series) != 4 || series[0].BandOnly || !series[2].BandOnly || len(series[0].Points) < 4 {
		t.Fatalf("series %+v, want two exact lines of some rounds, and two bands", series)
	}
	wins := firstBloodScore(0, 2)
	for round, p := range series[0].Points {
		fighting := math.Pow(0.45*0.35, float64(round))
		wantNear(t, fmt.Sprint("Ana after round ", round), p.Y, fighting+(1-fighting)*wins)
	}
	wantNear(t, "the first record", r.Records().Rows[0][2].Number, wins)
	wantFindings(t, r, "Ana wins 44.1% of fights, and Bo 55.9%.", "Bo is favoured, and scores 55.9%", "1.19 rounds")
}

func TestDuelNeverCallsARareWinImpossible(t *testing.T) {
	q := ask.Duel{Matchup: typedDuel(t, bx.System(), "hp=1", "hp=60")}
	o := byMethod(engine.Sim)
	o.Fights = 1000
	wantFindings(t, runDuel(t, q, o), "A wins below 0.5% of fights, and B above 99.5%")
	wantFindings(t, runDuel(t, q, byMethod(engine.Exact)), "A wins below 0.0001% of fights, and B above 99.9999%")
}

func TestDuelOfGroups(t *testing.T) {
	d := typedDuel(t, bx.System(), "name=Ana hp=4", "name=Rat hp=1 count=2")
	r := runDuel(t, ask.Duel{Matchup: d}, byMethod(engine.Auto))
	if got := r.About().Title; got != "Ana against Rat ×2" {
		t.Errorf("title %q", got)
	}
	sheets := r.Sheets()
	survival := sheets[slices.IndexFunc(sheets, func(s ask.Sheet) bool { return s.Title == "Standing at the end" })]
	for i, row := range survival.Rows {
		wantNear(t, row[0].Text, row[1].Number, r.Exact.Survival[i])
		wantNear(t, row[0].Text, row[2].Number, r.Simulated.Survival[i].Value)
	}
	if len(survival.Rows) != 3 || len(r.Charts()) != 6 {
		t.Errorf("%d members and %d charts, want 3 and 6", len(survival.Rows), len(r.Charts()))
	}
}

func TestDuelThatNeverEnds(t *testing.T) {
	o := byMethod(engine.Auto)
	o.MaxRounds = 5
	r := runDuel(t, ask.Duel{Matchup: typedDuel(t, bx.System(), "hp=1 weapon=none", "hp=1 weapon=none")}, o)
	wantFindings(t, r, "leaves 100% unresolved", "No fight was decided")
	if points := r.Charts()[0].(plots.Lines).Series[0].Points; len(points) != 6 {
		t.Errorf("the curve is %v, want it to reach the limit", points)
	}
}

func TestDuelShowsATinyEdge(t *testing.T) {
	r := &ask.DuelResult{Result: solvedAt(0.4998)}
	wantFindings(t, r, "Side B has a slight edge, and scores 50.02%")
}

func TestSheetsDoNotGrowWithTheRounds(t *testing.T) {
	allocations := func(rounds int) float64 {
		curve := make([]float64, rounds)
		var r ask.DuelResult
		r.Exact = &engine.Solved{Odds: engine.Odds[float64]{AStanding: curve, BStanding: curve, LastRound: curve}}
		return testing.AllocsPerRun(1, func() { r.Sheets() })
	}
	if short, long := allocations(10), allocations(100_000); long > 2*short {
		t.Errorf("%g allocations for 100,000 rounds, and %g for 10", long, short)
	}
}
