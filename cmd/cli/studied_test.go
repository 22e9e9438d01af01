package cli

import (
	"bytes"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/d6twoweapon"
	"github.com/riposte-sim/riposte/scenarios/doubletrouble"
	"github.com/riposte-sim/riposte/scenarios/fifthweapons"
	"github.com/riposte-sim/riposte/scenarios/multiweapon"
)

func summaryOf(t *testing.T, studies ...scenarios.Study) (studied, string) {
	t.Helper()
	results, err := scenarios.Run(t.Context(), engine.Options{Settings: engine.Settings{Fights: 1000, Seed: 1}}, studies...)
	if err != nil {
		t.Fatal(err)
	}
	var page textout.Page
	studied{results}.setOut(&page)
	return studied{results}, string(bytes.TrimSpace(page.Bytes()))
}

func TestTheSummaryOfRunFitsThirtyLines(t *testing.T) {
	if testing.Short() {
		t.Skip("solves 1,900 fights")
	}
	_, summary := summaryOf(t, doubletrouble.Study(), multiweapon.Study(), d6twoweapon.Study(), fifthweapons.Study())
	const onStandardError = 1 // the time taken and the files written
	if lines := strings.Count(summary, "\n") + 1 + onStandardError; lines > 30 {
		t.Errorf("%d lines:\n%s", lines, summary)
	}
	for _, want := range []string{"one column off", "5.26%", "5 rounds, not 6", "4D+2", "more findings"} {
		if !strings.Contains(summary, want) {
			t.Errorf("the summary lacks %q:\n%s", want, summary)
		}
	}
}

func TestAFailedCellIsNamedInTheSummaryAndTheError(t *testing.T) {
	result, summary := summaryOf(t, scenarios.Study{Name: "sums", Topics: []scenarios.Topic{{Tables: []scenarios.PrintedTable{{
		ID: "t", Title: "Sums", Rows: []string{"one"}, Columns: []string{"plus one"}, Printed: "3",
		Measure: func(int, int) scenarios.Measure {
			return scenarios.Computed(func() (float64, error) { return 2, nil })
		},
	}}}}})
	const want = "Table “Sums”, row “one”, column “plus one”: printed 3, true 2."
	for _, text := range []string{summary, result.failure().Error()} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}
