package ask_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
)

func tournamentOf(t *testing.T, entrants ...string) ask.Tournament {
	t.Helper()
	q := ask.Tournament{System: bx.System()}
	for _, text := range entrants {
		side, err := q.System.ParseSide(text)
		if err != nil {
			t.Fatal(err)
		}
		q.Entrants = append(q.Entrants, side)
	}
	return q
}

// tournamentWith makes up a tournament of P, Q, R and S, from the results of
// each against itself and those after it.
func tournamentWith(t *testing.T, results ...engine.Result) *ask.TournamentResult {
	t.Helper()
	r, err := tournamentOf(t, "name=P hp=1", "name=Q hp=1", "name=R hp=1", "name=S hp=1").Answer(results)
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, r)
	return r
}

func TestTournamentGivesTheClosedForm(t *testing.T) {
	hits := []int{0, 3, -2, 3}
	r, err := tournamentOf(t, "hp=1", "name=Ace hp=1 hit=3", `name="Ace #2" hp=1 hit=-2`, "name=Ace hp=1 hit=3").Run(t.Context(), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, r)
	for i, a := range hits {
		for j, b := range hits {
			wantNear(t, fmt.Sprint("score ", i, j), r.Scores[i][j], firstBloodScore(a, b))
		}
	}
	if want := []string{"hp=1", "Ace #2 #2", "Ace #2", "Ace #4"}; !slices.Equal(r.Names, want) {
		t.Errorf("names %q, want %q", r.Names, want)
	}
	var got []string
	for _, s := range r.Ranking {
		got = append(got, fmt.Sprint(s.Rank, s.Entrant, s.Wins, s.Losses, s.DominatedBy))
	}
	if want := []string{"1 1 2 0 []", "1 3 2 0 []", "3 0 1 2 [1 3]", "4 2 0 3 [0 1 3]"}; !slices.Equal(got, want) {
		t.Errorf("rank, entrant, wins, losses, dominated by = %q, want %q", got, want)
	}
	if len(r.Cycles) > 0 || r.Low != nil || r.About().Warnings != nil {
		t.Errorf("cycles %v, intervals %v, warnings %q; want none", r.Cycles, r.Low, r.About().Warnings)
	}
	wantFindings(t, r, "share first place")
}

func TestTournamentChartOpensWithTheRanking(t *testing.T) {
	// Each later entrant scores 0.6 against each earlier one.
	even, loses := solvedAt(0.5), solvedAt(0.4)
	chart := tournamentWith(t, even, loses, loses, loses, even, loses, loses, even, loses, even).Charts()[0].(plots.Heatmap)
	if got := fmt.Sprint(chart.Y.Names, chart.X.Names); got != "[S R Q P] [Mean of all S R Q P]" {
		t.Errorf("rows and columns are %s", got)
	}
	for column, want := range []float64{(0.4 + 0.6 + 0.6) / 3, 0.4, 0.5, 0.6, 0.6} {
		wantNear(t, "R against "+chart.X.Names[column], chart.Cells[1][column].Value, want)
	}
}

func TestTournamentFindsCycles(t *testing.T) {
	even, wins, loses := solvedAt(0.5), solvedAt(0.6), solvedAt(0.4)
	r := tournamentWith(t, even, wins, loses, wins, even, wins, wins, even, wins, even)
	if got := fmt.Sprint(r.Cycles); got != "[[0 1 2]]" {
		t.Errorf("cycles %s, want P, Q, R", got)
	}
	wantFindings(t, r, "P beats Q (60.0%), Q beats R (60.0%) and R beats P (60.0%)", "S (by P)")

	// With even pairs across it, a cycle of four holds none of three.
	r = tournamentWith(t, even, wins, even, loses, even, wins, even, even, wins, even)
	if got := fmt.Sprint(r.Cycles); got != "[[0 1 2 3]]" {
		t.Errorf("cycles %s, want all four", got)
	}
}

func TestTournamentCallsNothingFromNoise(t *testing.T) {
	even, wins := simulatedAt(0.51), simulatedAt(0.6)
	r := tournamentWith(t, even, wins, simulatedAt(0.49), wins, even, wins, simulatedAt(0.7), even, wins, even)
	if len(r.Cycles) > 0 || fmt.Sprint(r.TooClose) != "[[0 2]]" || r.About().Warnings != nil {
		t.Errorf("cycles %v, too close %v, warnings %q; want only P and R too close", r.Cycles, r.TooClose, r.About().Warnings)
	}
	wantNear(t, "low end of Q against P", r.Low[1][0], 0.38)
	wantFindings(t, r, "First place is too close to call between Q and P", "Too close to call: P against R")
}

func TestTournamentWarnsOfRulesThatFavourASide(t *testing.T) {
	r := tournamentWith(t, slices.Repeat([]engine.Result{solvedAt(0.58)}, 10)...)
	if w := r.About().Warnings; len(w) != 1 || !strings.Contains(w[0], "against itself, P scores 58.0%") {
		t.Errorf("warnings %q, want one about sides", w)
	}
}

func TestTournamentRefusals(t *testing.T) {
	for says, entrants := range map[string][]string{
		"this has 1":      {"hp=1"},
		"2 to 200":        slices.Repeat([]string{"hp=1"}, ask.MaxEntrants+1),
		"entrant 2 (Orc)": {"hp=1", "name=Orc"},
	} {
		_, err := tournamentOf(t, entrants...).Jobs(engine.Settings{})
		wantRefusal(t, err, says)
	}
	_, err := tournamentOf(t, "hp=1", "hp=2").Answer([]engine.Result{solvedAt(0.5), {Err: engine.ErrTooLarge}, solvedAt(0.5)})
	if !errors.Is(err, engine.ErrTooLarge) || !strings.Contains(err.Error(), "hp=1 against hp=2") {
		t.Errorf("error %v, want the pair that is too large", err)
	}
}

func TestATournamentNamesKeysThatDoNothing(t *testing.T) {
	r, err := tournamentOf(t, "hp=1", "hp=1 morale=7", "hp=2 morale=8").Run(t.Context(), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := r.About().Warnings; len(got) != 1 || !strings.Contains(got[0], "morale=on") {
		t.Errorf("got the warnings %q, want one that morale does nothing", got)
	}
}
