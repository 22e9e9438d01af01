package ask_test

import (
	"fmt"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
)

func TestBalanceInterpolatesTheClosedForm(t *testing.T) {
	d := typedDuel(t, bx.System(), "hp=1", "hp=1 hit=1")
	r, err := ask.Balance{Duel: d, Vary: "a.hit=4,-2,0,8"}.Run(t.Context(), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, r)
	below, above := firstBloodScore(0, 1), firstBloodScore(4, 1)
	if len(r.Crossings) != 1 || r.Below.At != "0" || r.Above.At != "4" {
		t.Fatalf("crossings %+v, want one between 0 and 4", r.Crossings)
	}
	wantNear(t, "below", r.Below.AScore, below)
	wantNear(t, "above", r.Above.AScore, above)
	wantNear(t, "fair", *r.Fair, 4*(0.5-below)/(above-below))
}

func TestBalanceTellsEachShapeOfCurve(t *testing.T) {
	solved := func(scores ...float64) (results []engine.Result) {
		for _, score := range scores {
			results = append(results, solvedAt(score))
		}
		return results
	}
	noisy := func(scores ...float64) (results []engine.Result) {
		for _, score := range scores {
			results = append(results, simulatedAt(score))
		}
		return results
	}
	for _, c := range []struct {
		name    string
		results []engine.Result
		want    string // each crossing's below, above and fair
		says    string
	}{
		{"rising", solved(0.3, 0.45, 0.65), "[2 3 2.25]", "fair at about a.hp=2.25"},
		{"falling", solved(0.6, 0.4, 0.1), "[2 1 1.5]", "60.0% at a.hp=1, and 40.0% at a.hp=2"},
		{"by a hair", solved(0.4998, 0.6), "[1 2 1.002]", "49.98% at a.hp=1"},
		{"always behind", solved(0.1, 0.3, 0.2), "", "never crosses 50%: B is ahead"},
		{"always ahead", solved(0.9, 0.6), "", "60.0% at a.hp=2"},
		{"twice", solved(0.4, 0.6, 0.2), "[1 2 1.5][3 2 2.25]", "more than once"},
		{"at a value", solved(0.4, 0.5+1e-13, 0.7), "[1 2 2]", "exactly fair at a.hp=2"},
		{"at the first", solved(0.5-1e-13, 0.7), "[1 1 1]", "exactly fair at a.hp=1"},
		{"touching", solved(0.6, 0.5, 0.7), "[2 2 2]", "exactly fair at a.hp=2"},
		{"over a stretch", solved(0.4, 0.5, 0.5, 0.6), "[1 2 2.5]", "exactly fair from a.hp=2 to 3"},
		{"noise", noisy(0.4, 0.51, 0.49, 0.51, 0.6), "[3 2 2.5]", "too close to call from a.hp=2 to 4"},
		{"only near", noisy(0.4, 0.49), "[- - -]", "too close to call at a.hp=2"},
		{"across a gap", []engine.Result{solvedAt(0.4), {Err: engine.ErrInput}, solvedAt(0.6)}, "[1 3 2]", "The rules forbid 1 cell"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, err := ask.Balance{Duel: firstBlood(t), Vary: fmt.Sprint("a.hp=1..", len(c.results))}.Answer(c.results)
			if err != nil {
				t.Fatal(err)
			}
			checkAnswer(t, r)
			got := ""
			for _, x := range r.Crossings {
				if x.Fair == nil {
					got += "[- - -]"
				} else {
					got += fmt.Sprintf("[%s %s %.4g]", x.Below.At, x.Above.At, *x.Fair)
				}
			}
			if got != c.want {
				t.Errorf("crossings %s, want %s", got, c.want)
			}
			wantFindings(t, r, c.says)
		})
	}
}

func TestBalanceOverWords(t *testing.T) {
	r, err := ask.Balance{Duel: firstBlood(t), Vary: "a.weapon=dagger,sword"}.Answer([]engine.Result{solvedAt(0.4), solvedAt(0.6)})
	if err != nil || r.Fair != nil {
		t.Fatalf("got %+v, %v; want no value to be interpolated", r, err)
	}
	wantFindings(t, r, "between a.weapon=dagger and sword")

	d := typedDuel(t, bx.System(), "hp=1 shield", "hp=1")
	_, err = ask.Balance{Duel: d, Vary: "a.weapon=two-handed-sword"}.Run(t.Context(), engine.Options{})
	wantRefusal(t, err, "no value of a.weapon has a score")
}

func TestBalanceNamesNoValueAmidNoise(t *testing.T) {
	r, err := ask.Balance{Duel: firstBlood(t), Vary: "a.hp=1..3"}.Answer([]engine.Result{simulatedAt(0.51), simulatedAt(0.49), simulatedAt(0.51)})
	if err != nil {
		t.Fatal(err)
	}
	if findings, marks := r.Findings(), r.Charts()[0].(plots.Lines).Marks; len(findings) != 1 || len(marks) != 0 {
		t.Errorf("findings %q and marks %v, want only that it is too close to call", findings, marks)
	}
}
