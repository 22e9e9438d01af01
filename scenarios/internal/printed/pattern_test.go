package printed_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/printed"
)

type surface func(row, column int) float64

// table prints one surface to two decimals, and judges it against another.
func table(rows, columns int, truth, shown surface) printed.Table {
	t := printed.Table{Beyond: map[printed.Place]engine.Estimate{}}
	for r := range rows {
		t.Cells = append(t.Cells, nil)
		for c := range columns {
			f, _ := printed.Parse(fmt.Sprintf("%.2f", shown(r, c)))
			cell := printed.Cell{Figure: f, Wanted: f.Rounding(), True: new(estimate.Exact(truth(r, c))), Swapped: new(estimate.Exact(truth(c, r)))}
			cell.Verdict = cell.Wanted.Judge(*cell.True)
			if x, ok := printed.Uncapped(truth(r, c), truth(r, c)); ok {
				cell.Uncapped = []float64{x}
			}
			t.Cells[r] = append(t.Cells[r], cell)
		}
		for _, c := range []int{-1, columns} {
			t.Beyond[printed.Place{Row: r, Column: c}] = estimate.Exact(truth(r, c))
		}
	}
	return t
}

func curved(r, c int) float64 { return math.Sqrt(float64(30+7*r+3*c)) - 6 }

// faces is the chance that a d20 hits, between two bounds.
func faces(least, most int) surface {
	return func(r, c int) float64 { return float64(min(max(5+5*r-c, least), most)) / 20 }
}

func TestEachMistakeIsFound(t *testing.T) {
	for want, c := range map[string]struct{ truth, shown surface }{
		"one column off: each figure belongs further right": {curved, func(r, c int) float64 { return curved(r, c+1) }},
		"2 columns off: each figure belongs further left":   {curved, func(r, c int) float64 { return curved(r, c-2) }},
		"one row off: each figure belongs further up":       {curved, func(r, c int) float64 { return curved(r-1, c) }},
		"transposed":         {curved, func(r, c int) float64 { return curved(c, r) }},
		"left to right":      {curved, func(r, c int) float64 { return curved(r, 7-c) }},
		"top to bottom":      {curved, func(r, c int) float64 { return curved(4-r, c) }},
		"cut off":            {curved, func(r, c int) float64 { return math.Trunc(100*curved(r, c)) / 100 }},
		"natural 1s and 20s": {faces(1, 19), faces(0, 20)},
	} {
		for typos := range 2 {
			p := table(5, 8, c.truth, func(r, col int) float64 {
				if typos > 0 && r == 2 && col == 3 {
					return 9
				}
				return c.shown(r, col)
			}).Explain()
			if p == nil || !strings.Contains(p.String(), want) || printed.Explains(p, printed.Place{Row: 2, Column: 3}) && typos > 0 {
				t.Errorf("with %d typos, got %v, want %q", typos, p, want)
			}
		}
	}
}

func TestMistakesThatLookAlikeAreBothNamed(t *testing.T) {
	slope := func(r, c int) float64 { return float64(r-c) / 10 }
	judged := table(4, 4, slope, func(r, c int) float64 { return slope(r, c+1) })
	for c := range 4 {
		judged.Beyond[printed.Place{Row: -1, Column: c}] = estimate.Exact(slope(-1, c))
	}
	if p := judged.Explain(); p == nil || !strings.Contains(p.String(), "one column off") || !strings.Contains(p.String(), "just as well if it is one row off") {
		t.Errorf("got %v", p)
	}
}

// The hard cases are errors of just the size that a mistake would make.
func TestRandomErrorsAreNotExplained(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sign := func() float64 { return float64(2*random.IntN(2) - 1) }
	errors := map[string]struct {
		truth surface
		size  func() float64
	}{
		"any size":   {curved, func() float64 { return random.NormFloat64() }},
		"last digit": {curved, func() float64 { return sign() / 100 }},
		"one step":   {faces(1, 19), func() float64 { return sign() / 20 }},
	}
	for _, name := range []string{"any size", "last digit", "one step"} {
		const tables = 2000
		e, explained := errors[name], 0
		for range tables {
			share := random.Float64()
			judged := table(3+random.IntN(5), 3+random.IntN(6), e.truth, func(r, c int) float64 {
				if random.Float64() < share {
					return e.truth(r, c) + e.size()
				}
				return e.truth(r, c)
			})
			// Now and then, chance makes the very table that a mistake would.
			if p := judged.Explain(); p != nil {
				explained++
				t.Log(name, p)
			}
		}
		if explained > tables/200 || name == "any size" && explained > 0 {
			t.Errorf("%s: %d of %d random tables are explained", name, explained, tables)
		}
	}
}

func TestAnIntervalAcrossABoundIsInconclusive(t *testing.T) {
	f, _ := printed.Parse("55%")
	for e, want := range map[engine.Estimate]printed.Verdict{
		{Low: 0.545, High: 0.555}: printed.Holds,
		{Low: 0.553, High: 0.557}: printed.Inconclusive,
		{Low: 0.5, High: 0.6}:     printed.Inconclusive,
		{Low: 0.556, High: 0.56}:  printed.Refuted,
	} {
		if got := f.Rounding().Judge(e); got != want {
			t.Errorf("%v: got %s, want %s", e, got, want)
		}
	}
}
