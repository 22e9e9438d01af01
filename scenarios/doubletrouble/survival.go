package doubletrouble

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
)

// A drop is the round on which the text says that a first-level attacker fells a
// character in leather with 10 hit points.
type drop struct {
	die      die
	column   int
	printed  int
	recorded scenarios.Verdict
}

var drops = []drop{
	{d6, leatherColumn, 7, scenarios.Holds},
	{d8, leatherColumn, 5, scenarios.Holds},
	{d10, leatherColumn, 5, scenarios.Holds},
	{d6, leatherColumn + 1, 8, scenarios.Holds},
	{d8, leatherColumn + 1, 6, scenarios.Holds},
	{d10, leatherColumn + 1, 6, scenarios.Refuted},
}

func (d drop) id() string {
	return "drop-" + d.die.name + prose.If(d.column == leatherColumn, "", "-shield")
}

func (d drop) name() string {
	return d.die.name + " against leather" + prose.If(d.column == leatherColumn, "", " and shield")
}

func (d drop) duelName() string { return "Survival: " + d.name() }

func (g game) survivalDuels() []scenarios.NamedDuel {
	var duels []scenarios.NamedDuel
	for _, d := range drops {
		duels = append(duels, scenarios.NamedDuel{Name: d.duelName(), Matchup: g.duel(attacker(0, d.die), target(d.column), bx.Rules{})})
	}
	return duels
}

// roundCounts checks the rounds by the text's own method: hit points over mean
// damage, rounded up.
func (g game) roundCounts() scenarios.Topic {
	var claims []scenarios.Claim
	for _, d := range drops {
		hp := target(d.column).HP.Mean()
		rounds := scenarios.Derive(func(damage []float64) float64 { return math.Ceil(hp / damage[0]) }, g.damage(attacker(0, d.die), d.column))
		claim := prose.Figure(d.id(), "The round on which 10 hit points fall to a "+d.name(), strconv.Itoa(d.printed), rounds)
		claim.Recorded = d.recorded
		claims = append(claims, claim)
	}
	return scenarios.Topic{Claims: claims, Explain: func(e *scenarios.Evidence) (string, string) {
		held, _ := prose.Audit(e, claims)
		text := fmt.Sprintf("The text counts the rounds to fell 10 hit points by dividing by mean damage and rounding up, and %s counts are right.",
			prose.Share(held, len(claims)))
		headline := fmt.Sprintf("The round counts hold in %s cases", prose.Share(held, len(claims)))
		if i := slices.IndexFunc(drops, func(d drop) bool { return e.Claim(d.id()).Verdict != scenarios.Holds }); i >= 0 {
			d, c := drops[i], e.Claim(drops[i].id())
			text += fmt.Sprintf(" A %s deals %s a round, which by that method makes it round %s and not the printed %s.",
				d.name(), e.Words(g.damage(attacker(0, d.die), d.column)), c.Found, c.Wanted)
			if held == len(claims)-1 {
				headline = fmt.Sprintf("One round count is wrong: a %s takes %s rounds, not %s", d.name(), c.Found, c.Wanted)
			}
		}
		return headline, text
	}}
}

func (game) survival() scenarios.Topic {
	return scenarios.Topic{Detail: true, Explain: explainSurvival, Draw: func(e *scenarios.Evidence) []scenarios.Figure {
		chart := plots.Panels{Title: "How long 10 hit points last against a first-level attacker", Subtitle: "Exact odds."}
		for _, d := range drops {
			r := e.Duel(d.duelName())
			chart.Charts = append(chart.Charts, survivalCurve(d, r, e.Claim(d.id()).Verdict))
			if r.Simulated != nil {
				chart.Subtitle = fmt.Sprintf("Lines are exact; rings are %s simulated fights each.", scenarios.FormatNumber(float64(r.Simulated.Fights)))
			}
		}
		return figure("survival", chart)
	}}
}

func explainSurvival(e *scenarios.Evidence) (headline, text string) {
	var chances []float64
	var first *engine.Solved
	medians := 0
	for _, d := range drops {
		exact := e.Duel(d.duelName()).Exact
		if exact == nil || len(exact.BStanding) <= d.printed {
			return "The survival curves stop short of the printed rounds", "The fights could not be solved as far as the rounds that the text prints."
		}
		if first == nil {
			first = exact
		}
		if exact.MedianRounds == float64(d.printed) {
			medians++
		}
		chances = append(chances, exact.BStanding[d.printed-1]-exact.BStanding[d.printed])
	}
	span := fmt.Sprintf("%.0f%% to %.0f%%", 100*slices.Min(chances), 100*slices.Max(chances))
	return fmt.Sprintf("The printed round is the median in %s examples, but single fights vary widely", prose.Share(medians, len(drops))),
		fmt.Sprintf("The text works its rounds from average damage, and does not claim that every fight takes that long. "+
			"In its six examples the character falls on exactly the printed round in %s of fights. "+
			"With a %s the median is round %.0f and the mean %.1f, but the quickest tenth of fights end by round %.0f, and the slowest tenth reach round %.0f.",
			span, drops[0].name(), first.MedianRounds, first.MeanRounds, first.P10Rounds, first.P90Rounds)
}

// shownRounds is how far the survival curves are drawn.
const shownRounds = 18

func survivalCurve(d drop, r engine.Result, verdict scenarios.Verdict) plots.Lines {
	label := fmt.Sprintf("printed: %d", d.printed) + prose.If(verdict == scenarios.Refuted, ", refuted", "")
	chart := plots.Lines{
		Title: d.name(), Steps: true,
		X:     plots.Axis{Label: "Round"},
		Y:     plots.Axis{Label: "Still standing", Unit: plots.Percent, Max: 1},
		Marks: []plots.Mark{{X: float64(d.printed), Label: label}},
	}
	if r.Exact != nil {
		line := plots.Series{Name: "still standing"}
		for round, p := range r.Exact.BStanding[:min(len(r.Exact.BStanding), shownRounds+1)] {
			line.Points = append(line.Points, plots.Point{X: float64(round), Y: p})
		}
		chart.Series = append(chart.Series, line)
	}
	if r.Simulated != nil {
		band := plots.Series{Name: "still standing", BandOnly: true}
		for round, p := range r.Simulated.BStanding[:min(len(r.Simulated.BStanding), shownRounds+1)] {
			band.Points = append(band.Points, plots.Point{X: float64(round), Y: p.Value, Low: p.Low, High: p.High})
		}
		chart.Series = append(chart.Series, band)
	}
	return chart
}
