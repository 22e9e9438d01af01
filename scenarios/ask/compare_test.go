package ask_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

var damage = ask.Measure{Metric: ask.Damage}

func compareOf(t testing.TB, system *keys.System, against string, builds ...string) ask.Compare {
	t.Helper()
	q := ask.Compare{System: system, Measure: damage}
	for _, text := range append(builds, against) {
		side, err := system.ParseSide(text)
		if err != nil {
			t.Fatal(err)
		}
		q.Builds = append(q.Builds, side)
	}
	q.Builds, q.Against = q.Builds[:len(builds)], q.Builds[len(builds)]
	return q
}

func runCompare(t *testing.T, q ask.Compare, method engine.Method) *ask.CompareResult {
	t.Helper()
	r, err := q.Run(t.Context(), byMethod(method))
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, r)
	return r
}

// In B/X a THAC0 of 19 hits armour class c with the chance (c + 2 + hit) / 20. So the
// lines are 5.5 (c + 2) / 20 and 3.5 (c + 6) / 20, and they meet at c = 5.
func TestCompareFindsTheBreakEvenPoint(t *testing.T) {
	q := compareOf(t, bx.System(), "hp=9", "name=Heavy hp=9 weapon=1d10", "name=Keen hp=9 weapon=1d6 hit=4")
	for vary, says := range map[string]string{
		"b.ac=0..9":    "Keen at b.ac=0 to 4; Heavy and Keen (tied) at b.ac=5; Heavy at b.ac=6 to 9.",
		"b.ac=9,0,4,7": "Keen at b.ac=0 and 4; Heavy at b.ac=7 and 9.",
	} {
		q.Vary = vary
		r := runCompare(t, q, engine.Auto)
		for i, value := range r.Values {
			class := float64(numberIn(t, value))
			wantNear(t, "Heavy at "+value, *r.Figures[0][i], 5.5*(class+2)/20)
			wantNear(t, "Keen at "+value, *r.Figures[1][i], 3.5*(class+6)/20)
		}
		if len(r.Crossings) != 1 || r.Crossings[0].Builds != [2]int{1, 0} {
			t.Fatalf("crossings = %+v", r.Crossings)
		}
		wantNear(t, "the break-even point", *r.Crossings[0].At, 5)
		wantNear(t, "the damage there", r.Crossings[0].Figure, 5.5*7/20)
		wantFindings(t, r, says, "Heavy passes Keen at b.ac=5.")
	}
}

func TestCompareDoesNotRankNoise(t *testing.T) {
	// Both deal 7 on a hit, on average.
	q := compareOf(t, bx.System(), "hp=9", "hp=9 weapon=2d6", "hp=9 weapon=2d4+2", "hp=9 weapon=1")
	wantFindings(t, runCompare(t, q, engine.Exact), "a tie for the highest damage in round 1, 3.85, between “weapon=2d6” and “weapon=2d4+2”")
	r := runCompare(t, q, engine.Dice)
	wantFindings(t, r, "too close to call")
	if ranks := []int{r.Ranking[0].Rank, r.Ranking[1].Rank, r.Ranking[2].Rank}; !slices.Equal(ranks, []int{1, 1, 3}) || r.Intervals == nil {
		t.Errorf("ranks = %v, intervals = %v", ranks, r.Intervals)
	}
	q.Vary = "b.ac=2..9"
	if r := runCompare(t, q, engine.Dice); len(r.Crossings) > 0 {
		t.Errorf("equal builds cross: %+v", r.Crossings)
	}
}

func TestCompareRanksFewerLossesFirst(t *testing.T) {
	q := compareOf(t, bx.System(), "hp=1", "hp=1", "hp=1 hit=3")
	q.Measure = ask.Measure{Metric: ask.Losses}
	r := runCompare(t, q, engine.Exact)
	wantNear(t, "losses", *r.Figures[1][0], 1-*mustMeasure(t, "hp=1 hit=3", ask.Wins))
	wantFindings(t, r, "“hit=3” has the lowest chance of losses")
}

func mustMeasure(t *testing.T, build string, metric ask.Metric) *float64 {
	t.Helper()
	q := compareOf(t, bx.System(), "hp=1", build)
	q.Measure = ask.Measure{Metric: metric}
	return runCompare(t, q, engine.Exact).Figures[0][0]
}

func TestEachMeasureHasItsClosedForm(t *testing.T) {
	// Each hits 55% of the time. A sixth of rounds are simultaneous, and then both may fall.
	const ends, both = 1 - 0.45*0.45, 0.55 * 0.55 / 6
	wins := (1 - both/ends) / 2
	for metric, want := range map[ask.Metric]float64{
		ask.Score: 0.5, ask.Wins: wins, ask.Losses: 1 - wins, ask.Rounds: 1 / ends, ask.Hit: 0.55, ask.Damage: 0.55 * 3.5,
	} {
		wantNear(t, string(metric), *mustMeasure(t, "hp=1", metric), want)
		for _, method := range []engine.Method{engine.Exact, engine.Sim} {
			q := ask.Sweep{Duel: firstBlood(t), Vary: []string{"a.hit=0,1", "b.hit=0,1"}, Measure: ask.Measure{Metric: metric}}
			r, err := q.Run(t.Context(), byMethod(method))
			if err != nil {
				t.Fatal(err)
			}
			checkAnswer(t, r)
			if cell := r.Cells[0]; method == engine.Exact {
				wantNear(t, "the sweep's "+string(metric), *cell.Measure, want)
			} else if width := cell.Interval[1] - cell.Interval[0]; *cell.Measure < want-width || *cell.Measure > want+width {
				t.Errorf("%s is simulated as %v, want %v", metric, *cell.Interval, want)
			}
		}
	}
}

// Against a foe who cannot win, every choice scores the same, and the first is "off".
func TestBestSeeksDamage(t *testing.T) {
	const build = "hp=9 hit=7 weapon=2d6+4 attacks=2 power="
	q := compareOf(t, fifth.System(), "hp=1 weapon=none", build+"off", build+"on", build+"best")
	q.Vary, q.Measure.Over = "b.ac=10,20", 3
	r := runCompare(t, q, engine.Auto)
	wantNear(t, "best at 10", *r.Figures[2][0], *r.Figures[1][0])
	wantNear(t, "best at 20", *r.Figures[2][1], *r.Figures[0][1])
	if notes := strings.Join(r.About().Warnings, "\n"); !strings.Contains(notes, "highest damage a round in rounds 1 to 3") {
		t.Errorf("no note says what best means: %q", notes)
	}
}

func TestDamageByRoundAndTotal(t *testing.T) {
	q := compareOf(t, fifth.System(), "hp=9 ac=11 weapon=none", "hp=9 weapon=1 mastery=vex", "hp=9 weapon=1")
	q.Measure.Over, q.By = 2, ask.ByTotal
	r := runCompare(t, q, engine.Auto)
	// Half of attacks hit, and three quarters of those that follow a hit.
	for i, want := range []float64{0.25, 0.5*0.25 + 0.5*0.5, 0.5 * 0.75} {
		wantNear(t, fmt.Sprint("the chance of ", i), r.Records().Rows[i][2].Number, want)
	}
	q.By = ask.ByRound
	wantNear(t, "round 2", runCompare(t, q, engine.Exact).Records().Rows[1][2].Number, 0.625)
	runCompare(t, q, engine.Sim)
}

func TestABuildWithoutAFigureIsNotRanked(t *testing.T) {
	q := compareOf(t, bx.System(), "hp=9", "hp=9 weapon=none", "hp=9")
	q.Measure = ask.Measure{Metric: ask.Hit}
	r := runCompare(t, q, engine.Auto)
	if r.Figures[0][0] != nil || len(r.Ranking) != 1 {
		t.Errorf("figures %v, ranking %v", r.Figures, r.Ranking)
	}
	wantFindings(t, r, "makes no attacks")
}

func TestManyBuildsAreRanked(t *testing.T) {
	var builds []string
	for plus := range 50 {
		builds = append(builds, fmt.Sprintf("hp=9 weapon=1d4+%d", plus*7%50))
	}
	q := compareOf(t, bx.System(), "hp=9", builds...)
	for _, q.Vary = range []string{"", "b.ac=2..4"} {
		if top := runCompare(t, q, engine.Auto).Ranking[0]; top.Build != 7 {
			t.Errorf("the top is %+v, want the one with +49", top)
		}
	}
}

func TestCompareRefuses(t *testing.T) {
	for says, change := range map[string]func(*ask.Compare){
		"1 to 2,000 builds, and this has 0":     func(q *ask.Compare) { q.Builds = nil },
		"1 to 2,000 builds, and this has 2,002": func(q *ask.Compare) { q.Builds = slices.Repeat(q.Builds, 1001) },
		"100,000 figures":                       func(q *ask.Compare) { q.Vary = "b.hp=1..60000" },
		"build 2":                               func(q *ask.Compare) { q.Builds[1] = compareOf(t, q.System, "ac=3").Against },
		"no member 2":                           func(q *ask.Compare) { q.Vary = "a2.ac=1..3" },
		"wins is of the whole fight":            func(q *ask.Compare) { q.Measure = ask.Measure{Metric: ask.Wins, Over: 1} },
		"is not a measure":                      func(q *ask.Compare) { q.Measure.Metric = "dpr" },
		"the measure is score":                  func(q *ask.Compare) { q.Measure, q.By = ask.Measure{}, ask.ByRound },
		"takes the place of a varied key":       func(q *ask.Compare) { q.Vary, q.By = "b.ac=1..3", ask.ByTotal },
	} {
		q := compareOf(t, bx.System(), "hp=9", "hp=9", "hp=8")
		change(&q)
		_, err := q.Run(t.Context(), engine.Options{})
		wantRefusal(t, err, says)
	}
}

func TestVaryOneMember(t *testing.T) {
	const foes = "name=Chief hp=6 | name=Goblin hp=1"
	d := typedDuel(t, bx.System(), "hp=9", foes)
	one, want := runSweep(t, d, engine.Exact, "b2.count=3"), runSweep(t, typedDuel(t, bx.System(), "hp=9", foes+" count=3"), engine.Exact, "a.hp=9")
	if wantNear(t, "score", *one.Cells[0].Measure, *want.Cells[0].Measure); len(one.About().Warnings) > 0 {
		t.Errorf("warnings = %q", one.About().Warnings)
	}
	if all := runSweep(t, d, engine.Exact, "b.count=2").About().Warnings; len(all) != 1 || !strings.Contains(all[0], "b2.count") {
		t.Errorf("warnings = %q, want one that names b2.count", all)
	}
	runSweep(t, d, engine.Exact, "b1.hp=2", "b2.hp=2")
	_, err := ask.Sweep{Duel: d, Vary: []string{"both.hp=2", "b2.hp=2"}}.Axes()
	wantRefusal(t, err, "set the same thing")
}

func TestAVariedValueThatMayBeMisreadIsNotedOnce(t *testing.T) {
	for _, weapon := range []string{"blaster-pistol", "4D"} {
		for _, vary := range []string{"a.weapon=blaster-pistol,4D", "a.weapon=4D,5D", "a.weapon=4D"} {
			d := typedDuel(t, d6.System(), "skill=5D weapon="+weapon, "skill=4D dodge=4D weapon=blaster-pistol")
			notes := runSweep(t, d, engine.Exact, vary).About().Warnings
			if strings.Count(strings.Join(notes, ""), "weapon=4D is a melee weapon") != 1 {
				t.Errorf("%s from %s has the notes %q", vary, weapon, notes)
			}
		}
	}
}

func TestAKeyWithoutEffectIsNotedIfThatHoldsThroughout(t *testing.T) {
	for _, test := range []struct {
		foe, vary string
		noted     bool
	}{
		{"hp=2 morale=7", "a.hp=1,2", true}, {"hp=2", "b.morale=6,8", true},
		{"hp=2 morale=7", "rule.morale=off,on", false}, {"hp=2", "a.hp=1,2", false},
	} {
		d, q := typedDuel(t, bx.System(), "hp=2", test.foe), compareOf(t, bx.System(), test.foe, "hp=2", "hp=3")
		q.Vary = test.vary
		balance, err := ask.Balance{Duel: d, Vary: test.vary}.Run(t.Context(), byMethod(engine.Exact))
		if err != nil {
			t.Fatal(err)
		}
		for _, a := range []ask.Answer{runSweep(t, d, engine.Exact, test.vary), balance, runCompare(t, q, engine.Exact)} {
			if notes := a.About().Warnings; strings.Contains(strings.Join(notes, ""), "morale does nothing") != test.noted {
				t.Errorf("%T of %+v has the notes %q", a, test, notes)
			}
		}
	}
}

func TestUnnamedBuildsAreLabelledByWhatSetsThemApart(t *testing.T) {
	for _, test := range [][2][]string{
		{{"hp=9 shield", "hp=9", "name=Ann hp=9 hit=1"}, {"shield", "no shield or hit", "Ann"}},
		{{"hp=9 ac=3", "hp=9 ac=3"}, {"hp=9 ac=3 #1", "hp=9 ac=3 #2"}},
		{{"hp=9 | hp=2 count=2", "hp=9 | hp=2 count=3"}, {"count=2", "count=3"}},
		{{"hp=9 shield | hp=2", "hp=9 shield | hp=2 shield"}, {"hp=9 shield | hp=2", "shield"}},
	} {
		if got := runCompare(t, compareOf(t, bx.System(), "hp=1", test[0]...), engine.Exact).Names; !reflect.DeepEqual(got, test[1]) {
			t.Errorf("labels = %q, want %q", got, test[1])
		}
	}
}

// BenchmarkCompare times 10 builds over 20 armour classes, on one thread.
func BenchmarkCompare(b *testing.B) {
	var builds []string
	for _, keys := range []string{
		"weapon=greatsword", "weapon=greatsword style=great-weapon", "weapon=greatsword power=best", "weapon=greataxe reckless=on",
		"weapon=maul mastery=topple", "weapon=greatsword mastery=graze", "weapon=shortsword offhand=scimitar mastery=vex",
		"weapon=rapier sneak=3d6", "weapon=longsword smite=2d8 smites=2", "weapon=longsword bless",
	} {
		builds = append(builds, "hp=5d10+10 level=5 mod=4 attacks=2 "+keys)
	}
	q := compareOf(b, fifth.System(), "hp=8d10+16 weapon=none", builds...)
	q.Vary = "b.ac=8..27"
	for _, q.Measure.Over = range []int{1, 3} {
		b.Run(fmt.Sprint("over=", q.Measure.Over), func(b *testing.B) {
			for b.Loop() {
				if _, err := q.Run(b.Context(), engine.Options{Workers: 1}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
