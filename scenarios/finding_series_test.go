package scenarios_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
)

// armorCases returns a case for each armour class, whose value is that class.
func armorCases(classes ...int) []scenarios.Case {
	var cases []scenarios.Case
	for _, ac := range classes {
		value := scenarios.Computed(func() (float64, error) { return float64(ac), nil })
		cases = append(cases, scenarios.Case{Name: fmt.Sprint("AC ", ac), Measure: value})
	}
	return cases
}

func drawn(t *testing.T, draw func(*scenarios.Evidence) plots.Chart) plots.Chart {
	t.Helper()
	return runStudy(t, fewFights, scenarios.Study{Name: "trial", Topics: []scenarios.Topic{{
		Explain: func(*scenarios.Evidence) (string, string) { return "Damage", "By armour class." },
		Draw:    func(e *scenarios.Evidence) []scenarios.Figure { return []scenarios.Figure{{Name: "x", Chart: draw(e)}} },
	}}}).Studies[0].Findings[0].Figures[0].Chart
}

func TestSeriesAreDrawnAboveTheNamesOfTheirCases(t *testing.T) {
	lines := drawn(t, func(e *scenarios.Evidence) plots.Chart {
		return plots.Panels{Charts: []plots.Chart{plots.Lines{Series: []plots.Series{
			e.Series("high", armorCases(14, 16, 22)), e.Series("low", armorCases(10, 12, 14)),
		}}}}
	}).(plots.Panels).Charts[0].(plots.Lines)
	if diff := cmp.Diff([]string{"AC 10", "AC 12", "AC 14", "AC 16", "AC 22"}, lines.X.Names); diff != "" {
		t.Fatal(diff)
	}
	for _, series := range lines.Series {
		for _, p := range series.Points {
			if name := lines.X.Names[int(p.X)]; name != fmt.Sprint("AC ", p.Y) {
				t.Errorf("%s: AC %v is drawn at %s", series.Name, p.Y, name)
			}
		}
	}

	bars := drawn(t, func(e *scenarios.Evidence) plots.Chart {
		return plots.Bars{Points: e.Series("", armorCases(10, 22)).Points}
	}).(plots.Bars)
	if diff := cmp.Diff([]string{"AC 10", "AC 22"}, bars.X.Names); diff != "" {
		t.Error(diff)
	}
}

func TestAStudysOwnAxisIsKept(t *testing.T) {
	named := drawn(t, func(e *scenarios.Evidence) plots.Chart {
		return plots.Lines{X: plots.Axis{Names: []string{"cloth", "plate"}}, Series: []plots.Series{e.Series("", armorCases(10, 22))}}
	}).(plots.Lines)
	if diff := cmp.Diff([]string{"cloth", "plate"}, named.X.Names); diff != "" {
		t.Error(diff)
	}
	placed := drawn(t, func(e *scenarios.Evidence) plots.Chart {
		series := e.Series("", armorCases(10, 22))
		series.Points[0].X, series.Points[1].X = 10, 22
		return plots.Lines{Series: []plots.Series{series}}
	}).(plots.Lines)
	if placed.X.Names != nil || placed.Series[0].Points[1].X != 22 {
		t.Errorf("got %+v, want the points where the study put them", placed)
	}
}
