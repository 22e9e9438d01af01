package ask_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

const veteran = "name=Veteran hp=3 ac=5"

func rateQuestion(t *testing.T, yardstick string, entrants ...string) ask.Rate {
	t.Helper()
	q := ask.Rate{System: bx.System(), Arena: yardstick == ""}
	read := func(text string) keys.Side {
		side, err := q.System.ParseSide(text)
		if err != nil {
			t.Fatal(err)
		}
		return side
	}
	if !q.Arena {
		q.Against = read(yardstick)
	}
	for _, text := range entrants {
		q.Entrants = append(q.Entrants, read(text))
	}
	return q
}

func rated(t *testing.T, q ask.Rate, s engine.Settings) *ask.RateResult {
	t.Helper()
	r, err := q.Run(t.Context(), engine.Options{Settings: s})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// fairCount tries every count, and solves each.
func fairCount(t *testing.T, entrant, vary string) float64 {
	t.Helper()
	d, err := bx.System().Parse(entrant, veteran)
	if err != nil {
		t.Fatal(err)
	}
	r, err := ask.Balance{Duel: d, Vary: vary}.Run(t.Context(), engine.Options{Settings: engine.Settings{Method: engine.Exact}})
	if err != nil || r.Fair == nil {
		t.Fatalf("%s has no fair %s: %v", entrant, vary, err)
	}
	return *r.Fair
}

func TestARatingIsWhatBalanceGives(t *testing.T) {
	entrants := []string{"hp=1 weapon=1", "hp=14 ac=5 thac0=15", veteran, "hp=24 ac=2 weapon=1d8/1d8", "hp=1 weapon=1 count=2", "hp=4 ac=5"}
	want := []float64{
		1 / fairCount(t, entrants[0], "a.count=1..6"), fairCount(t, entrants[1], "b.count=1..5"), 1,
		fairCount(t, entrants[3], "b.count=3..9"), 2 / fairCount(t, entrants[4], "a.count=2,4,6"), fairCount(t, entrants[5], "b.count=1..3"),
	}
	q := rateQuestion(t, veteran, entrants...)
	exact := rated(t, q, engine.Settings{})
	if exact.Low != nil || !slices.Equal(exact.Ranking, []int{3, 1, 5, 2, 4, 0}) {
		t.Errorf("got the intervals %v and the ranking %v", exact.Low, exact.Ranking)
	}
	held, all := 0, 0
	for i, got := range exact.Ratings {
		if math.Abs(*got-want[i]) > 1e-9 {
			t.Errorf("%s is rated %v, want %v", entrants[i], *got, want[i])
		}
	}
	for seed := range uint64(5) {
		r := rated(t, q, engine.Settings{Method: engine.Dice, Fights: 1000, Seed: seed})
		for i := range want {
			if all++; *r.Low[i] <= want[i] && want[i] <= *r.High[i] {
				held++
			}
			if width := *r.High[i] - *r.Low[i]; width <= 0 || width > 0.2*want[i] {
				t.Errorf("%s has the interval %v to %v", entrants[i], *r.Low[i], *r.High[i])
			}
		}
	}
	if held < all*9/10 {
		t.Errorf("only %d of %d intervals hold the exact rating", held, all)
	}
}

func TestABudgetOfStatesMakesARatingSimulated(t *testing.T) {
	const ogre = "hp=14 ac=5 thac0=15"
	r := rated(t, rateQuestion(t, "hp=1d12 ac=5", ogre), engine.Settings{Fights: 500, MaxStates: 10})
	if r.Low == nil {
		t.Errorf("%v was solved within 10 states", *r.Ratings[0])
	}
}

// A stalemate scores as an even fight does, and must not pass for a fair one.
func TestWhatIsOffTheScaleIsMarkedInEveryFormat(t *testing.T) {
	q := rateQuestion(t, veteran, "name=Lamb hp=1 weapon=none", "name=Titan hp=9000 weapon=9/9/9/9/9/9/9/9 thac0=2", "name=Wisp hp=1 needs=magic weapon=none", "name=Siren hp=3 ac=5")
	q.LeftOut = [][]string{3: {"charm"}}
	r := rated(t, q, engine.Settings{MaxRounds: 40})
	if want := []ask.OffScale{ask.UnderScale, ask.OverScale, ask.Unhurt, ask.OnScale}; !slices.Equal(r.OffScale, want) || !slices.Equal(r.Ranking, []int{2, 1, 3, 0}) {
		t.Fatalf("got %q ranked %v, want %q", r.OffScale, r.Ranking, want)
	}
	text := func(table plots.Table) (all string) {
		for _, row := range table.Rows {
			for _, entry := range row {
				all += entry.Text + ","
			}
		}
		return all
	}
	var svg bytes.Buffer
	document, err := json.Marshal(r)
	_, drawn := plots.Write(&svg, r.Charts()[0], plots.SVG)
	if err := errors.Join(err, drawn); err != nil {
		t.Fatal(err)
	}
	words := []string{"cannot be hurt", "over 100", "under 0.01", "Siren *"}
	for got, wants := range map[string][]string{
		text(r.Sheets()[0].Table):   words,
		text(r.Charts()[0].Table()): words,
		svg.String():                words,
		text(r.Records()):           {"Lamb,,,0.0100,under,", "Titan,,100,,over,", "Wisp,,,,unhurt,", "Siren,1,,,,charm,"},
		string(document):            {`"ratings":[null,null,null,1]`, `"low":[null,100,null,1]`, `"off_scale":["under","over","unhurt",""]`, `"left_out":[[],[],[],["charm"]]`},
	} {
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%q is not in %.400s", want, got)
			}
		}
	}
}

func TestARatingThatTheRoundLimitMovesSaysSo(t *testing.T) {
	r := rated(t, rateQuestion(t, veteran, "hp=6"), engine.Settings{MaxRounds: 2})
	if !r.Stalls[0] || !strings.Contains(strings.Join(r.Findings(), " "), "round limit") {
		t.Errorf("got %q", r.Findings())
	}
}

// The fighters are written out here from the manual, and rated one level at a time.
func TestArenasScaleIsTheHarmonicMeanOverLevels(t *testing.T) {
	const wight = "hp=13 ac=5 thac0=17 needs=magic"
	s := engine.Settings{Method: engine.Dice, Fights: 500}
	var sum float64
	for i, fighter := range []string{
		"level=4 hp=4d8 str=1", "level=5 hp=5d8 str=1", "level=6 hp=6d8 str=1", "level=7 hp=7d8 str=1", "level=8 hp=8d8 str=1",
		"level=9 hp=9d8 str=1", "level=10 hp=9d8+2 str=2", "level=11 hp=9d8+4 str=2", "level=12 hp=9d8+6 str=2",
	} {
		sum += 1 / (float64(i+4) * *rated(t, rateQuestion(t, fighter+" ac=5 shield weapon=sword magic", wight), s).Ratings[0])
	}
	r := rated(t, rateQuestion(t, "", wight), s)
	if math.Abs(*r.Ratings[0]-12/sum) > 1e-9 || !slices.Equal(r.OffScaleLevels[0], []int{1, 2, 3}) {
		t.Errorf("got %v, off the scale at %v; want %v, and levels 1 to 3", *r.Ratings[0], r.OffScaleLevels[0], 12/sum)
	}
}

func TestAYardstickOfSeveralIsNotCalledByOneOfThem(t *testing.T) {
	r := rated(t, rateQuestion(t, veteran+" | hp=1", "name=Orc hp=4"), engine.Settings{Method: engine.Exact})
	if title := r.About().Title; !strings.HasSuffix(title, "against the yardstick group") {
		t.Errorf("the title is %q", title)
	}
}
