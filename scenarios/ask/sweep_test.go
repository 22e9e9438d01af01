package ask_test

import (
	"fmt"
	"reflect"
	"strconv"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

func runSweep(t *testing.T, d keys.Duel, method engine.Method, vary ...string) *ask.SweepResult {
	t.Helper()
	r, err := ask.Sweep{Duel: d, Vary: vary}.Run(t.Context(), byMethod(method))
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, r)
	return r
}

func numberIn(t *testing.T, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestSweepGivesTheClosedFormInEveryPlace(t *testing.T) {
	r := runSweep(t, firstBlood(t), engine.Auto, "a.hit=-2..2", "b.hit=0,3")
	if len(r.Cells) != 10 {
		t.Fatalf("%d cells, want 10", len(r.Cells))
	}
	for _, cell := range r.Cells {
		wantNear(t, fmt.Sprint(cell.At), cell.Exact.AScore, firstBloodScore(numberIn(t, cell.At["a.hit"]), numberIn(t, cell.At["b.hit"])))
		if cell.Simulated != nil || cell.Exact.AStanding != nil {
			t.Errorf("%v was simulated or has curves, though it could be solved", cell.At)
		}
	}
	chart, grid := r.Charts()[0].(plots.Heatmap), r.Sheets()[0]
	for row, b := range []int{0, 3} {
		for column := range 5 {
			wantNear(t, "heat map", chart.Cells[row][column].Value, firstBloodScore(column-2, b))
			wantNear(t, "grid", grid.Rows[row][1+column].Number, firstBloodScore(column-2, b))
		}
	}
	wantFindings(t, r, "(at a.hit=-2, b.hit=3) to 55.9% (at a.hit=2, b.hit=0)", "A is ahead in 2, B is ahead in 7 and the fight is exactly even in 1")
}

func TestSweepPanelsTakeTheShortAxis(t *testing.T) {
	for _, vary := range [][]string{
		{"a.hit=-6..6", "a.name=x,y,z", "b.hit=0..1"},
		{"b.hit=0..1", "a.hit=-6..6", "a.name=a,b,c,d,e,f,g,h,i,j,k,l,m"},
	} {
		panels := runSweep(t, firstBlood(t), engine.Exact, vary...).Charts()[0].(plots.Panels)
		for b, panel := range panels.Charts {
			chart := panel.(plots.Heatmap)
			if want := fmt.Sprint("b.hit=", b); chart.Title != want {
				t.Fatalf("panel %q, want %q", chart.Title, want)
			}
			for column, cell := range chart.Cells[2] {
				wantNear(t, chart.Title, cell.Value, firstBloodScore(column-6, b))
			}
		}
	}
	if charts := runSweep(t, firstBlood(t), engine.Exact, "a.hit=0,1", "b.hit=0,1", "a.ac=8,9", "b.ac=8,9").Charts(); charts != nil {
		t.Errorf("four axes give %d charts", len(charts))
	}
}

func TestACellDoesNotDependOnTheOthers(t *testing.T) {
	d := typedDuel(t, bx.System(), "hp=6", "hp=7")
	alone, err := engine.Run(t.Context(), typedDuel(t, bx.System(), "hp=6 ac=4", "hp=7"), byMethod(engine.Sim))
	if err != nil {
		t.Fatal(err)
	}
	few := runSweep(t, d, engine.Sim, "a.ac=4").Cells[0]
	many := runSweep(t, d, engine.Sim, "b.hp=6..7", "a.ac=2..5").Cells[6]
	if !reflect.DeepEqual(few.Simulated, many.Simulated) || few.Simulated.AScore != alone.Simulated.AScore {
		t.Errorf("scores %v, %v and, as a duel, %v; want all equal", few.Simulated.AScore, many.Simulated.AScore, alone.Simulated.AScore)
	}
}

func TestSweepShowsCellsThatHaveNoClearScore(t *testing.T) {
	d := typedDuel(t, bx.System(), "hp=3 shield", "hp=3")
	r := runSweep(t, d, engine.Auto, "a.weapon=sword,two-handed-sword,mace")
	if _, scored := r.Cells[1].Score(); scored || r.Cells[1].Forbidden == "" || r.Cells[2].Exact == nil {
		t.Errorf("cells %+v, want only the second forbidden", r.Cells)
	}
	wantFindings(t, r, "The rules forbid 1 cell. At a.weapon=two-handed-sword")
	wantFindings(t, runSweep(t, d, engine.Auto, "a.weapon=two-handed-sword"), "The rules forbid")

	r, err := ask.Sweep{Duel: d, Vary: []string{"a.hp=1,2", "b.hp=1,2"}}.Answer([]engine.Result{
		simulatedAt(0.51), simulatedAt(0.53), solvedAt(0.5), {Err: engine.ErrTooLarge},
	})
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, r)
	if c := r.Cells; !c[0].TooClose || c[1].TooClose || c[2].TooClose || c[3].TooLarge == "" {
		t.Errorf("cells %+v, want the first too close and the last too large", c)
	}
	wantFindings(t, r, "too close to call in 1", "too little to call with b.hp", "rules out 1 cell")
}

// BenchmarkSweepOverhead is all that a sweep of 10,000 cells costs but the engine.
func BenchmarkSweepOverhead(b *testing.B) {
	q := ask.Sweep{Duel: firstBlood(b), Vary: []string{"a.hp=1..100", "b.hp=1..100"}}
	results := make([]engine.Result, 10_000)
	for i := range results {
		results[i] = solvedAt(float64(i) / 10_000)
	}
	for b.Loop() {
		if _, err := q.Jobs(engine.Settings{}); err != nil {
			b.Fatal(err)
		}
		r, err := q.Answer(results)
		if err != nil {
			b.Fatal(err)
		}
		r.Findings()
	}
}
