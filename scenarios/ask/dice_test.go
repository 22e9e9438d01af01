package ask_test

import (
	"cmp"
	"math"
	"testing"

	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/dice"
)

func TestDiceGivesTheTriangleOfTwoDice(t *testing.T) {
	r, err := ask.Dice(dice.Of("2d6x10"))
	if err != nil || len(r.Distribution) != 11 {
		t.Fatalf("got %+v, %v; want 11 totals", r, err)
	}
	left := 36.0
	for i, total := range r.Distribution {
		ways := 6 - math.Abs(float64(i-5))
		wantNear(t, "value", float64(total.Value), float64(10*(i+2)))
		wantNear(t, "chance", total.P, ways/36)
		wantNear(t, "at least", total.AtLeast, left/36)
		left -= ways
	}
	wantNear(t, "deviation", r.Deviation, 10*math.Sqrt(35.0/6))
	wantFindings(t, r, "a mean of 70", "from 20 to 120", "give 30 to 110")
}

func TestDiceOfEveryShape(t *testing.T) {
	for text, says := range map[string]string{
		"7": "always 7", "1d6!": "no bound", "100d100": "from 100 to 10000", "1d4-1d8": "from -7 to 3",
		"1d100+100": "a mean of 150.5,", "1d20": "nine rolls in ten give 2 to 19",
	} {
		r, err := ask.Dice(dice.Of(text))
		if err != nil {
			t.Fatal(err)
		}
		checkAnswer(t, r)
		wantFindings(t, r, says)
	}
	_, err := ask.Dice(dice.Of("2d"))
	wantRefusal(t, err, "")
}

func TestCompareDiceAgainstEveryPairOfRolls(t *testing.T) {
	c, err := ask.CompareDice(dice.Of("2d6"), dice.Of("1d4x3"))
	if err != nil {
		t.Fatal(err)
	}
	var ways [3]float64 // below, equal, above
	for n := range 6 * 6 * 4 {
		ways[1+cmp.Compare(n%6+1+n/6%6+1, 3*(n/36+1))]++
	}
	wantNear(t, "loses", c.Beats[1][0], ways[0]/144)
	wantNear(t, "ties", c.Ties[0][1], ways[1]/144)
	wantNear(t, "beats", c.Beats[0][1], ways[2]/144)
	wantNear(t, "beats_2 in the records", c.Records().Rows[0][7].Number, ways[2]/144)
	checkAnswer(t, c)
}

// Each of Efron's four dice beats the next two times in three.
func TestCompareDiceFindsNoBestOfEfronsDice(t *testing.T) {
	c, err := ask.CompareDice(dice.Of("1d{4,4,4,4,0,0}"), dice.Number(3), dice.Of("1d{6,6,2,2,2,2}"), dice.Of("1d{5,5,5,1,1,1}"))
	if err != nil {
		t.Fatal(err)
	}
	for i := range 4 {
		wantNear(t, "beats the next", c.Beats[i][(i+1)%4], 2.0/3)
	}
	wantFindings(t, c, "No expression beats")
	checkAnswer(t, c)
}

func TestCompareDiceOfEveryShape(t *testing.T) {
	for says, texts := range map[string][]string{
		"1d20 (#1) beats 1d20 (#2) in 47.5": {"1d20", "1d20"},
		"in 100% of rolls, ties in 0%":      {"1d10+10", "1d10"},
		"ties in 100%":                      {"7", "7"},
		"3d6! beats each":                   {"1d6", "3d6!", "4dF"},
	} {
		var exprs []dice.Expr
		for _, text := range texts {
			exprs = append(exprs, dice.Of(text))
		}
		c, err := ask.CompareDice(exprs...)
		if err != nil {
			t.Fatal(err)
		}
		checkAnswer(t, c)
		wantFindings(t, c, says)
	}
	_, err := ask.CompareDice(make([]dice.Expr, 9)...)
	wantRefusal(t, err, "limit")
	_, err = ask.CompareDice(dice.D(1, 6), dice.Of("1d300x300+1d300"))
	wantRefusal(t, err, "50,000")
	_, err = ask.CompareDice(dice.D(1, 6), dice.D(1, 0))
	wantRefusal(t, err, "1d0")
}
