package ask_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
)

// hitChance is B/X's closed form: a d20 must reach THAC0 less AC, a 1 misses and a 20 hits.
func hitChance(thac0, ac int) float64 { return min(max(plainChance(thac0, ac), 0.05), 0.95) }

func plainChance(thac0, ac int) float64 { return min(max(float64(21-thac0+ac)/20, 0), 1) }

// byTHAC0 is a check of a table by THAC0 and armour class, whose figures come from a function.
func byTHAC0(t *testing.T, metric ask.Metric, figure func(thac0, ac int) string) ask.Check {
	t.Helper()
	d, err := bx.System().Parse("hp=3 weapon=1d8", "hp=3")
	if err != nil {
		t.Fatal(err)
	}
	table := "THAC0,9,6,3,0,-3\n"
	for _, thac0 := range []int{19, 17, 14, 12, 8} {
		table += fmt.Sprint(thac0)
		for ac := 9; ac >= -3; ac -= 3 {
			table += "," + figure(thac0, ac)
		}
		table += "\n"
	}
	return ask.Check{Duel: d, Table: table, Rows: "a.thac0", Columns: "b.ac", Measure: ask.Measure{Metric: metric}}
}

func runCheck(t *testing.T, q ask.Check, o engine.Options) (r *ask.CheckResult, findings string) {
	t.Helper()
	r, err := q.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return r, strings.Join(r.Findings(), "\n")
}

func d8Damage(thac0, ac int) string { return fmt.Sprintf("%.3f", 4.5*hitChance(thac0, ac)) }

func TestCheckNamesEachMistake(t *testing.T) {
	for want, figure := range map[string]func(thac0, ac int) string{
		"all 25 cells hold": d8Damage,
		"one column off: each figure belongs further right": func(thac0, ac int) string { return d8Damage(thac0, ac-3) },
		"transposed":         func(thac0, ac int) string { return d8Damage(max(ac, 1), thac0) },
		"cut off":            func(thac0, ac int) string { return strings.TrimRight(d8Damage(thac0, ac)[:3], ".") },
		"natural 1s and 20s": func(thac0, ac int) string { return fmt.Sprintf("%.3f", 4.5*plainChance(thac0, ac)) },
		"No one mistake":     func(thac0, ac int) string { return fmt.Sprintf("%.3f", 3.5*hitChance(thac0, ac)) },
		"1 cell is refuted and 23 cells hold.\nRefuted: row a.thac0=14, column b.ac=3: printed 2.520, true 2.25.": func(thac0, ac int) string {
			return cmp.Or(map[[2]int]string{{14, 3}: "2.520", {8, 9}: "-"}[[2]int{thac0, ac}], d8Damage(thac0, ac))
		},
	} {
		r, findings := runCheck(t, byTHAC0(t, ask.Damage, figure), engine.Options{})
		if !strings.Contains(findings, want) || (r.Failure() == nil) != strings.HasPrefix(want, "all") {
			t.Errorf("want %q, got %s\nand the failure %v", want, findings, r.Failure())
		}
		if strings.HasPrefix(want, "1 cell") {
			checkAnswer(t, r)
		}
	}
}

func TestCheckSubtractsAnotherSide(t *testing.T) {
	q := byTHAC0(t, ask.Damage, func(thac0, ac int) string {
		return fmt.Sprintf("%+.3f", 4.5*hitChance(thac0, ac)-3.5*hitChance(thac0-2, ac))
	})
	other, err := q.Duel.System().ParseSide("hp=3 weapon=1d6 hit=2")
	if err != nil {
		t.Fatal(err)
	}
	q.Minus = &other
	if _, findings := runCheck(t, q, engine.Options{}); !strings.Contains(findings, "all 25 cells hold") {
		t.Error(findings)
	}
}

func TestCheckJudgesTheDigitsShown(t *testing.T) {
	// The true values are 2.475, 2.25 and 2.025.
	q := byTHAC0(t, ask.Damage, d8Damage)
	q.Table = "THAC0,9,8,7\n19,2.5,2.25,2.021"
	r, findings := runCheck(t, q, engine.Options{})
	if c := r.Cells; c[0].Verdict != ask.Holds || !c[0].FewDigits || c[1].FewDigits || c[2].Verdict != ask.Refuted ||
		!strings.Contains(findings, "fewer digits than the rest, at row a.thac0=19, column b.ac=9: printed 2.5, true 2.475") {
		t.Errorf("got %+v\n%s", c, findings)
	}
	q.Tolerance = new(0.004)
	if r, _ = runCheck(t, q, engine.Options{}); r.Cells[0].Verdict != ask.Refuted || r.Cells[2].Verdict != ask.Holds {
		t.Errorf("with a tolerance, got %+v", r.Cells)
	}
}

func TestChanceAloneRefutesNoCell(t *testing.T) {
	q := byTHAC0(t, ask.Hit, func(thac0, ac int) string { return fmt.Sprintf("%.2f%%", 100*hitChance(thac0, ac)) })
	o := engine.Options{Settings: engine.Settings{Method: engine.Sim, Fights: 2000, Seed: 1}}
	r, _ := runCheck(t, q, o)
	missed := func(c ask.CheckCell) bool {
		return c.Printed < c.Simulated.Low-1e-4 || c.Printed > c.Simulated.High+1e-4
	}
	if !slices.ContainsFunc(r.Cells, missed) {
		t.Error("every interval has its true value, so this tests nothing: try another seed")
	}
	for _, c := range r.Cells {
		if c.Verdict != ask.Inconclusive {
			t.Errorf("got %+v", c)
		}
	}
	q.Table = strings.Replace(q.Table, "55.00%", "65.00%", 1)
	if r, _ = runCheck(t, q, o); r.Failure() == nil || !strings.Contains(r.Failure().Error(), "printed 65.00%, simulated 5") {
		t.Errorf("the failure is %v", r.Failure())
	}
}

func TestCheckTakesListedValues(t *testing.T) {
	q := byTHAC0(t, ask.Hit, d8Damage)
	q.Table, q.Rows, q.Columns = "Robe,Mail,Plate,Mail again\n55%,35%,20%,35%", "", "b.ac=9..4:4,2,5"
	if r, findings := runCheck(t, q, engine.Options{}); !strings.Contains(findings, "all 4 cells hold") || !slices.Equal(r.Columns.Values, []string{"9", "5", "2", "5"}) {
		t.Errorf("%v: %s", r.Columns, findings)
	}
	q.Columns = "b.ac=9,5,3,5"
	if _, findings := runCheck(t, q, engine.Options{}); !strings.Contains(findings, `column "Plate" (b.ac=3): printed 20%, true 25%`) {
		t.Error(findings)
	}
}

func TestCheckRefuses(t *testing.T) {
	for want, change := range map[string]func(*ask.Check){
		"say what":           func(q *ask.Check) { q.Rows, q.Columns = "", "" },
		"has percentages":    func(q *ask.Check) { q.Measure.Metric = ask.Damage },
		"varied twice":       func(q *ask.Check) { q.Rows = "b.ac" },
		"the rows: ":         func(q *ask.Check) { q.Rows = "a.thac0=19,x" },
		"has only 6":         func(q *ask.Check) { q.Columns = "b.ac=9..2" },
		"write 2%":           func(q *ask.Check) { q.Tolerance = new(2.0) },
		"give 0 or more":     func(q *ask.Check) { q.Tolerance = new(math.NaN()) },
		"right way round":    func(q *ask.Check) { q.Table = ",THAC0 19\nAC 9,55%" },
		"a.weapon=none cann": func(q *ask.Check) { q.Table, q.Rows, q.Columns = "Weapon,Hits\nsword,55%\nnone,0%", "a.weapon", "" },
	} {
		q := byTHAC0(t, ask.Hit, func(int, int) string { return "5%" })
		change(&q)
		if _, err := q.Run(t.Context(), engine.Options{}); !errors.Is(err, engine.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
