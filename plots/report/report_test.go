package report_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/plots/report"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

const (
	markup  = `<script>alert(1)</script>`
	escaped = `&lt;script&gt;alert(1)&lt;/script&gt;`
	limit   = 5_000_000
)

var (
	origin  = report.Origin{Version: "riposte 9.9", Command: "riposte " + markup}
	options = engine.Options{Settings: engine.Settings{Fights: 1000, Seed: 4242}}
	// outside matches whatever would run, or load or lead to anything but the page.
	outside = regexp.MustCompile(`<script|<iframe|@import|url\(|\son\w+=|(src|href)="[^#d]|ZgotmplZ`)
)

func duelOf(t *testing.T, a, b string) keys.Duel {
	t.Helper()
	d, err := bx.System().Parse(a, b)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func answerPage(t *testing.T, a ask.Answer) string {
	t.Helper()
	var page strings.Builder
	if err := report.WriteAnswer(&page, a, origin); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func studiesPage(t *testing.T, r *scenarios.Results) string {
	t.Helper()
	var page strings.Builder
	if err := report.WriteStudies(&page, r, origin); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

// checkPage wants a page that stands alone, with the parts in this order.
func checkPage(t *testing.T, page string, parts ...string) {
	t.Helper()
	if found := outside.FindString(page); found != "" {
		t.Errorf("the page has %q", found)
	}
	if len(page) >= limit {
		t.Errorf("the page has %d bytes", len(page))
	}
	for _, link := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(page, -1) {
		if strings.Count(page, ` id="`+link[1]+`"`) != 1 {
			t.Errorf("the link to %s has no single target", link[1])
		}
	}
	_, rest, _ := strings.Cut(page, "<body>")
	for _, part := range append(parts, "riposte 9.9", "riposte "+escaped) {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order", part)
		}
	}
}

func TestEachQuestionMakesAPage(t *testing.T) {
	d := duelOf(t, `name="`+markup+`" hp=4 offhand=dagger stance=best`, "hp=4")
	check := func(a ask.Answer, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		page := answerPage(t, a)
		checkPage(t, page, `class="findings"`, escaped, "<svg", "<table>", "The numbers</h2>", "nobody flees unless", "xact")
		if page != answerPage(t, a) {
			t.Error("two pages of one answer differ")
		}
	}
	check(ask.Duel{Matchup: d}.Run(t.Context(), options))
	check(ask.Sweep{Duel: d, Vary: []string{"a.hp=1..2", "b.name=Bo," + markup}}.Run(t.Context(), options))
	check(ask.Balance{Duel: d, Vary: "a.hp=1..6"}.Run(t.Context(), options))
	check(ask.Tournament{System: d.System(), Entrants: []keys.Side{d.Side(0), d.Side(1)}}.Run(t.Context(), options))
	check(ask.Tactics{Duel: d}.Run(t.Context(), options))
}

func TestStudiesShowRefutedCellsBesideTheTruth(t *testing.T) {
	// At level 1, armour classes 9 and 7 are hit on 10 and 12.
	armor := []string{"hp=4 ac=9", "hp=4 ac=7"}
	r, err := scenarios.Run(t.Context(), options, scenarios.Study{
		Name: "hits", Title: markup, System: bx.System(),
		Duels:  []scenarios.NamedDuel{{Name: "mirror " + markup, Matchup: duelOf(t, "hp=4", "hp=4")}},
		Claims: []scenarios.Claim{{Says: "Size is nothing", Measure: scenarios.Score(duelOf(t, "hp=9", "hp=1")), Want: scenarios.Fair()}},
		Topics: []scenarios.Topic{{Tables: []scenarios.PrintedTable{{
			ID: "to-hit", Title: "Chance to hit", Rows: []string{markup}, Columns: []string{"AC 9", "AC 7"}, Printed: "55% 40%",
			Measure: func(_, column int) scenarios.Measure { return scenarios.HitChance(duelOf(t, "hp=4", armor[column])) },
		}}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	page := studiesPage(t, r)
	checkPage(t, page, "Not as the studies expect", "✗ claim refuted", "Size is nothing", "<svg",
		"<td>55%</td>", "<small>✗ 40%</small> <b>45%</b>", "mirror "+escaped, "nobody flees unless", "Fights simulated", "4242")
	checkPage(t, page, `<a href="#how-worked-out">`, "</nav>", `id="how-worked-out"`)
	if page != studiesPage(t, r) {
		t.Error("two pages of one run differ")
	}
}

func TestATournamentShowsItsRankingFirst(t *testing.T) {
	d := duelOf(t, "hp=4 ac=5", "hp=4 ac=7")
	r, err := ask.Tournament{System: d.System(), Entrants: []keys.Side{d.Side(0), d.Side(1)}}.Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := report.WriteAnswer(&page, r, report.Origin{}); err != nil {
		t.Fatal(err)
	}
	_, first, _ := strings.Cut(page.String(), "<figcaption>")
	if !strings.HasPrefix(first, "<b>The entrants, ranked") || !strings.Contains(page.String(), "“ac=5” ranks first") {
		t.Errorf("the first chart is %.60s", first)
	}
}

func TestAQuestionIsNotShownAsARefutedClaim(t *testing.T) {
	r, err := scenarios.Run(t.Context(), options, scenarios.Study{Name: "size", Claims: []scenarios.Claim{{
		Says: "Size is nothing", Measure: scenarios.Score(duelOf(t, "hp=9", "hp=1")), Want: scenarios.Fair(),
		Question: true, Recorded: scenarios.Refuted,
	}}})
	if err != nil {
		t.Fatal(err)
	}
	page := studiesPage(t, r)
	checkPage(t, page, "1 question was put", "answer: no")
	if _, body, _ := strings.Cut(page, "<body>"); strings.Contains(body, "refuted") {
		t.Error("the page calls something refuted")
	}
}

func TestTheLargestSweepFits(t *testing.T) {
	// Noise is the picture that packs worst.
	random := rand.New(rand.NewPCG(1, 2))
	axis := func(path string, values int) ask.Axis {
		a := ask.Axis{Path: path}
		for i := range values {
			a.Values = append(a.Values, strconv.Itoa(i+1))
		}
		return a
	}
	a := &ask.SweepResult{Axes: []ask.Axis{axis("a.hp", 400), axis("b.hp", 250)}, Cells: make([]ask.SweepCell, ask.MaxCells)}
	for i := range a.Cells {
		a.Cells[i].Exact = &engine.Solved{Odds: engine.Odds[float64]{AScore: random.Float64()}}
	}
	checkPage(t, answerPage(t, a), `<img src="data:image/png`, "the first 40 of its 401 columns", "the first 500 of its 100,000 rows")
}

func TestChartsThatDoNotFitAreLeftOutAloud(t *testing.T) {
	chart := plots.Intervals{Title: "Many"}
	for i := range 300 {
		chart.Estimates = append(chart.Estimates, plots.Estimate{Label: scenarios.FormatNumber(float64(i)), Value: float64(i)})
	}
	finding := scenarios.Finding{Headline: "Many charts", Figures: slices.Repeat([]scenarios.Figure{{Chart: chart}}, 100)}
	r := &scenarios.Results{Studies: []scenarios.StudyResult{{Name: "many", Findings: []scenarios.Finding{finding}}}}
	checkPage(t, studiesPage(t, r), "<svg", "the chart “Many” is left out", "the first 0 of its 300 rows")
}
