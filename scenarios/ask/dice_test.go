package ask_test

import (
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
