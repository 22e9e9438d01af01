package dice_test

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/sim/dice"
)

type random struct{ *rand.Rand }

func seeded() random { return random{rand.New(rand.NewPCG(1, 2))} }

func (r random) Face(sides int) int { return r.IntN(sides) + 1 }

// script is a Source that gives these faces.
type script []int

func (s *script) Face(int) int {
	face := (*s)[0]
	*s = (*s)[1:]
	return face
}

func TestRollsReadAsAtTheTable(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces script
		shown string
	}{
		{"3", nil, "3"},
		{"1d6", script{5}, "5"},
		{"3d6", script{3, 5, 1}, "3+5+1 = 9"},
		{"1d8-2d4-1", script{7, 1, 2}, "7-(1+2)-1 = 3"},
		{"10-1d4", script{3}, "10-3 = 7"},
		{"2d6x10", script{3, 4}, "(3+4)x10 = 70"},
		{"4d6kh3", script{4, 2, 6, 2}, "4+2+6+[2] = 12"},
		{"2d20kl1", script{17, 4}, "[17]+4 = 4"},
		{"2d6!", script{6, 6, 1, 3}, "6!+6!+1+3 = 16"},
		{"best(1d8,1d4+1)", script{2, 3}, "best(2,3+1) = 4"},
		{"worst(1d8,1d4+1)", script{2, 3}, "worst(2,3+1) = 2"},
		{"wild(3D+2)", script{1, 5, 6}, "1+5+6+2 = 14"},
		{"wild-drop(3D+2)", script{1, 5, 3}, "[1]+[5]+3+2 = 5"},
		{"wild-drop(2D)", script{6, 1, 4}, "6!+1+4 = 11"},
		{"wild-drop(1D+1)", script{1}, "[1]+1 = 1"},
		{"2d6ro<=2", script{1, 2, 5}, "(1 reroll 2)+5 = 7"},
		{"1d6rr<=2", script{1, 2, 5}, "(1 reroll 2 reroll 5) = 5"},
		{"2d6min3", script{1, 3}, "(1 min 3)+3 = 6"},
		{"4d12dh1kh2", script{7, 12, 2, 9}, "7+[12]+[2]+9 = 16"},
		{"3d10>=8!", script{8, 10, 3, 7}, "count(8*,10*!,3,7) = 2"},
		{"2d20kh1>=15", script{3, 14}, "count([3],14) = 0"},
		{"1d6!>=5", script{5, 6, 2}, "5!+6!+2 = 13"},
		{"2d6/2+1", script{3, 4}, "(3+4)/2+1 = 4"},
		{"3dF", script{1, 2, 3}, "(-1)+0+1 = 0"},
		{"d66", script{3, 5}, "3x10+5 = 35"},
	} {
		if _, shown := dice.Of(c.text).Tell(&c.faces); shown != c.shown || len(c.faces) > 0 {
			t.Errorf("%s is told as %s with %v left over, want %s", c.text, shown, c.faces, c.shown)
		}
	}
}

func TestTellRollsTheSameFaces(t *testing.T) {
	checkTell(t, dice.Expr{})
	for _, text := range allKinds {
		checkTell(t, dice.Of(text))
	}
}

func checkTell(t *testing.T, e dice.Expr) {
	t.Helper()
	rolled, told := seeded(), seeded()
	for range 30 {
		want := e.Roll(rolled)
		if got, shown := e.Tell(told); got != want || rolled.Uint64() != told.Uint64() {
			t.Fatalf("%v is told as %s, but rolled %d", e, shown, want)
		}
	}
}

func TestLargePoolsRollAsTheirOddsSay(t *testing.T) {
	const rolls = 20_000
	src := seeded()
	for _, text := range []string{
		"30d6", "12d4!", "20d10kh5", "15d6!kl9", "wild-drop(9D+1)", "best(5d8,3d12!)-4d4",
		"8d6rr<=2!>=5", "12d10ro<=3dh2dl3", "15d10>=7!>=9",
	} {
		e := dice.Of(text)
		d := e.Distribution()
		counts := make([]float64, len(d.P))
		for range rolls {
			counts[e.Roll(src)-d.Min]++
		}
		var chi2, bins, seen, expected float64
		for i, p := range d.P {
			if seen, expected = seen+counts[i], expected+p*rolls; expected >= 20 {
				chi2 += (seen - expected) * (seen - expected) / expected
				bins, seen, expected = bins+1, 0, 0
			}
		}
		if p := (distuv.ChiSquared{K: bins - 1}).Survival(chi2); p < 1e-4 {
			t.Errorf("%s: chi-square is %.1f over %v bins (p = %.2g)", text, chi2, bins, p)
		}
	}
}

func TestStepsAllocateNothing(t *testing.T) {
	var src dice.Source = seeded()
	for _, text := range allKinds {
		e := dice.Of(text)
		if n := testing.AllocsPerRun(20, func() { e.Roll(src); e.Exploding(); e.Distribution() }); n > 0 {
			t.Errorf("%s allocates %v times", text, n)
		}
	}
}

func BenchmarkRoll(b *testing.B) {
	var src dice.Source = seeded()
	for _, text := range []string{"1d20", "2d6+3", "1d8+1d6", "2d6!", "2d6ro<=2", "2d20kh1", "4d6kh3", "wild-drop(5D+2)"} {
		e := dice.Of(text)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				e.Roll(src)
			}
		})
	}
}
