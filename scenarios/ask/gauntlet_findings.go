package ask

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
)

// About implements [Answer].
func (r *GauntletResult) About() About { return r.about }

// odds returns the exact odds if there are any, and otherwise the simulated.
func (f GauntletFight) odds() *GauntletOdds[engine.Estimate] {
	x := f.Exact
	if x == nil {
		return f.Simulated
	}
	return &GauntletOdds[engine.Estimate]{
		AWins: estimate.Exact(x.AWins), Unresolved: estimate.Exact(x.Unresolved), ALosses: estimate.Exact(x.ALosses),
		AMeanLeft: exactOrNil(x.AMeanLeft), ALeft: exactList(x.ALeft), Survival: exactList(x.Survival),
	}
}

func (r *GauntletResult) partyName() string {
	if len(r.Party) == 1 && r.Party[0] != sim.A.String() {
		return r.Party[0]
	}
	return "The party"
}

func (r *GauntletResult) label(fight int) string {
	return strconv.Itoa(fight+1) + ": " + r.Fights[fight].Foes
}

// stopped returns the chance that a fight is the first that the party does not win.
// Each fight is simulated apart, so the interval is Newcombe's, for a difference.
func (r *GauntletResult) stopped(fight int) engine.Estimate {
	after := r.Fights[fight].odds().AWins
	if fight == 0 {
		return foeScore(after)
	}
	before := r.Fights[fight-1].odds().AWins
	drop := before.Value - after.Value
	if estimate.IsExact(before) && estimate.IsExact(after) {
		if after.Value > 0 && after.Value < 1 && drop < estimate.Roundoff { // rounding hides whether it can happen at all
			return estimate.Exact(wording.LeastChance / 2)
		}
		return estimate.Exact(drop)
	}
	high := drop + math.Hypot(before.High-before.Value, after.Value-after.Low)
	return engine.Estimate{
		Value: max(0, drop),
		Low:   max(0, drop-math.Hypot(before.Value-before.Low, after.High-after.Value)),
		High:  min(1, max(high, high-drop)),
	}
}

// Findings implements [Answer].
func (r *GauntletResult) Findings() []string {
	n := len(r.Fights)
	end := r.Fights[n-1].odds()
	all := [...]string{"the fight", "both fights", fmt.Sprintf("all %d fights", n)}[min(n, 3)-1]
	findings := []string{fmt.Sprintf("%s wins %s %s of the time.", r.partyName(), all, wording.ChanceEstimate(end.AWins))}
	if n > 1 && end.AWins.Value < 1-wording.LeastChance {
		findings = append(findings, r.worstFight())
	}
	if end.AMeanLeft != nil {
		findings = append(findings, fmt.Sprintf("When it gets through, it has %s of its %s %s left, on average.",
			wording.NumberEstimate(*end.AMeanLeft), wording.Number(r.Full), r.Unit))
	}
	if len(r.Party) > 1 {
		findings = append(findings, "The chance that at least one member is down by the end is "+wording.ChanceEstimate(end.ALosses)+".")
	}
	for i, fight := range r.Fights {
		if unresolved := fight.odds().Unresolved; unresolved.Value >= leastPlotted {
			findings = append(findings, fmt.Sprintf("Fight %d reaches the round limit %s of the time, and the party goes no further.", i+1, wording.ChanceEstimate(unresolved)))
		}
	}
	return findings
}

// worstFight names the fight that stops the party most often, or those that cannot be told apart.
func (r *GauntletResult) worstFight() string {
	stops := make([]engine.Estimate, len(r.Fights))
	for i := range stops {
		stops[i] = r.stopped(i)
	}
	worst := slices.Index(stops, slices.MaxFunc(stops, byValue))
	var near []string
	for i, stop := range stops {
		if stop.High >= stops[worst].Low-estimate.Roundoff {
			near = append(near, strconv.Itoa(i+1))
		}
	}
	if len(near) > 1 {
		return "No one fight is clearly the worst: fights " + listed(near) + " stop it about as often as each other."
	}
	return fmt.Sprintf("Fight %d (%s) stops it most often: %s of the time.", worst+1, r.Fights[worst].Foes, wording.ChanceEstimate(stops[worst]))
}

// Sheets implements [Answer].
func (r *GauntletResult) Sheets() []Sheet {
	fights := Sheet{Title: "After each fight"}
	fights.Headers = []string{"Fight", "Won so far", "Stopped here", "Someone is down", "Mean " + r.Unit + " left, if won"}
	members := Sheet{Title: "Still standing after each fight", Detail: len(r.Fights) > 6}
	members.Headers = []string{"Member"}
	for _, name := range r.Party {
		members.Rows = append(members.Rows, []plots.Entry{textEntry(name)})
	}
	for i, fight := range r.Fights {
		o := fight.odds()
		row := []plots.Entry{textEntry(r.label(i)), chanceEntry(o.AWins), chanceEntry(r.stopped(i)), chanceEntry(o.ALosses), {}}
		if o.AMeanLeft != nil {
			row[4] = meanEntry(*o.AMeanLeft)
		}
		fights.Rows, members.Headers = append(fights.Rows, row), append(members.Headers, "Fight "+strconv.Itoa(i+1))
		for who, stands := range o.Survival {
			members.Rows[who] = append(members.Rows[who], chanceEntry(stands))
		}
	}
	if len(r.Party) == 1 {
		return []Sheet{fights}
	}
	return []Sheet{fights, members}
}

// Records implements [Answer], with a row for each fight. A figure is exact unless it has an interval.
func (r *GauntletResult) Records() plots.Table {
	table := plots.Table{Headers: []string{"fight", "foes"}}
	for _, name := range []string{"a_wins", "unresolved", "a_losses", "a_mean_left"} {
		table.Headers = append(table.Headers, name, name+"_low", name+"_high")
	}
	for i, fight := range r.Fights {
		o := fight.odds()
		row := []plots.Entry{numberEntry(float64(i + 1)), textEntry(fight.Foes)}
		for _, e := range []*engine.Estimate{&o.AWins, &o.Unresolved, &o.ALosses, o.AMeanLeft} {
			if e == nil {
				row = append(row, make([]plots.Entry, 3)...)
			} else {
				row = append(append(row, numberEntry(e.Value)), intervalEntries(*e, fight.Exact == nil)...)
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// Charts implements [Answer]: how far the party gets and what it has left, and then
// the hit points left after each fight.
func (r *GauntletResult) Charts() []plots.Chart {
	charts := []plots.Chart{r.progressChart()}
	if left := r.leftChart(); len(left.Series) > 0 {
		charts = append(charts, left)
	}
	return charts
}

// chartMethod says how the figures that charts show were found.
func (r *GauntletResult) chartMethod() string {
	if r.Fights[len(r.Fights)-1].Exact != nil {
		return "Exact odds."
	}
	return r.about.Method + "."
}

func (r *GauntletResult) progressChart() plots.Lines {
	start := []plots.Point{{Y: 1}}
	won := plots.Series{Name: "Has won every fight so far", Points: slices.Clone(start)}
	whole := plots.Series{Name: "Has nobody down", Points: slices.Clone(start)}
	left := plots.Series{Name: "Share of " + r.Unit + " left, if it has won"}
	names := []string{"Start"}
	for i, fight := range r.Fights {
		o, x := fight.odds(), float64(i+1)
		names = append(names, r.label(i))
		won.Points = append(won.Points, estimate.Point(x, o.AWins))
		whole.Points = append(whole.Points, estimate.Point(x, foeScore(o.ALosses)))
		if e := o.AMeanLeft; e != nil {
			left.Points = append(left.Points, estimate.Point(x, engine.Estimate{Value: e.Value / r.Full, Low: e.Low / r.Full, High: e.High / r.Full}))
		}
	}
	chart := plots.Lines{
		Title: r.about.Title + ": how far it gets, and what it has left", Subtitle: r.chartMethod(),
		X:      plots.Axis{Label: "After fight", Names: names},
		Y:      plots.Axis{Label: "Chance, or share of " + wording.Number(r.Full) + " " + r.Unit, Unit: plots.Percent, Max: 1},
		Series: []plots.Series{won},
	}
	if len(left.Points) > 0 {
		chart.Series = append(chart.Series, left)
	}
	if len(r.Party) > 1 {
		chart.Series = append(chart.Series, whole)
	}
	return chart
}

func (r *GauntletResult) leftChart() plots.Lines {
	const mostLines = 6 // more cannot be told apart
	chart := plots.Lines{
		Title: "What the party has left after each fight", Subtitle: r.chartMethod(),
		X: plots.Axis{Label: "The party's " + r.Unit + " left"},
		Y: plots.Axis{Label: "Chance of having won with that many", Unit: plots.Percent, Max: leastPlotted},
	}
	if len(r.Fights) > mostLines {
		chart.Title = fmt.Sprintf("What the party has left after each of the last %d fights", mostLines)
	}
	for i := max(0, len(r.Fights)-mostLines); i < len(r.Fights); i++ {
		series, left := plots.Series{Name: r.label(i)}, r.Fights[i].odds().ALeft
		for hp := 1; hp < len(left); hp++ {
			series.Points = append(series.Points, estimate.Point(float64(hp), left[hp]))
		}
		if len(series.Points) > 0 {
			chart.Series = append(chart.Series, series)
		}
	}
	return chart
}
