package ask

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Dice returns the distribution of a dice expression.
func Dice(e dice.Expr) (*DiceResult, error) {
	if err := e.Err(); err != nil {
		return nil, wording.BadInputf("%w", err)
	}
	d := e.Distribution()
	r := &DiceResult{Dice: e.String(), Mean: e.Mean(), Cut: d.Cut}
	var variance float64
	for i, p := range d.P {
		if p > 0 {
			r.Distribution = append(r.Distribution, DiceTotal{Value: d.Min + i, P: p})
			gap := float64(d.Min+i) - r.Mean
			variance += p * gap * gap
		}
	}
	r.Deviation = math.Sqrt(variance)
	// Summed from the top, a tiny tail keeps its digits.
	var tail float64
	for i := len(r.Distribution) - 1; i > 0; i-- {
		tail += r.Distribution[i].P
		r.Distribution[i].AtLeast = min(tail, almostOne)
	}
	r.Distribution[0].AtLeast = 1
	if len(r.Distribution) > 1 {
		for i, total := range r.Distribution {
			r.Distribution[i].P = min(total.P, almostOne)
		}
	}
	return r, nil
}

// A DiceResult is a distribution, as an [Answer].
type DiceResult struct {
	Dice         string      `json:"dice"`
	Mean         float64     `json:"mean"`
	Deviation    float64     `json:"standard_deviation"`
	Distribution []DiceTotal `json:"distribution"` // each total that can come up, the least first
	// Cut bounds the chance in the far tails of exploding dice, which is counted
	// at their last value.
	Cut float64 `json:"cut,omitempty"`
}

// A DiceTotal is a total and its chance.
type DiceTotal struct {
	Value   int     `json:"value"`
	P       float64 `json:"p"`
	AtLeast float64 `json:"at_least"` // the chance of this total or more
}

// About implements [Answer].
func (r *DiceResult) About() About {
	return About{Title: "The totals of " + r.Dice, Setup: []keys.Pair{{Key: "Dice", Value: r.Dice}}, Method: "Exact odds"}
}

// Findings implements [Answer].
func (r *DiceResult) Findings() []string {
	switch len(r.Distribution) {
	case 0:
		return nil
	case 1:
		return []string{fmt.Sprintf("%s is always %d.", r.Dice, r.Distribution[0].Value)}
	}
	reach := fmt.Sprintf("It runs from %d to %d", r.Distribution[0].Value, r.Distribution[len(r.Distribution)-1].Value)
	if r.Cut > 0 {
		reach = "Exploding dice have no bound"
	}
	middle := r.trimmed(0.05 + estimate.Roundoff)
	return []string{
		fmt.Sprintf("%s has a mean of %s, and a standard deviation of %s.", r.Dice, r.meanText(), wording.Number(r.Deviation)),
		fmt.Sprintf("%s, and at least nine rolls in ten give %d to %d.", reach, middle[0].Value, middle[len(middle)-1].Value),
	}
}

// meanText keeps the half that a large mean such as 150.5 would lose to rounding.
func (r *DiceResult) meanText() string {
	if math.Abs(r.Mean) < 1 {
		return wording.Number(r.Mean)
	}
	return strings.TrimSuffix(strings.TrimRight(phrase.Fixed(r.Mean, 2), "0"), ".")
}

// trimmed leaves off the totals at each end whose chances sum to less than tail.
func (r *DiceResult) trimmed(tail float64) []DiceTotal {
	totals := r.Distribution
	for len(totals) > 1 && totals[len(totals)-1].AtLeast < tail {
		totals = totals[:len(totals)-1]
	}
	for len(totals) > 1 && 1-totals[1].AtLeast < tail {
		totals = totals[1:]
	}
	return totals
}

// shown returns the totals that people see, and what to say if that is not all.
func (r *DiceResult) shown() (totals []DiceTotal, note string) {
	const shortList, unseenTail = 40, 1e-4
	if totals = r.trimmed(unseenTail); len(totals) == len(r.Distribution) || r.Cut == 0 && len(r.Distribution) <= shortList {
		return r.Distribution, ""
	}
	return totals, ", without tails of under 0.01%"
}

// Charts implements [Answer].
func (r *DiceResult) Charts() []plots.Chart {
	totals, note := r.shown()
	chart := plots.Bars{
		Title:    r.About().Title,
		Subtitle: "Exact odds" + note + ".",
		X:        plots.Axis{Label: "Total"},
		Y:        plots.Axis{Label: "Chance", Unit: plots.Percent},
		Marks:    []plots.Mark{{X: r.Mean, Label: "mean " + r.meanText()}},
	}
	for _, t := range totals {
		chart.Points = append(chart.Points, plots.Point{X: float64(t.Value), Y: t.P})
	}
	return []plots.Chart{chart}
}

// Sheets implements [Answer].
func (r *DiceResult) Sheets() []Sheet {
	totals, note := r.shown()
	return []Sheet{{Title: "Totals" + note, Table: diceTable(totals, "Total", "Chance", "At least")}}
}

// Records implements [Answer].
func (r *DiceResult) Records() plots.Table {
	return diceTable(r.Distribution, "value", "p", "at_least")
}

func diceTable(totals []DiceTotal, headers ...string) plots.Table {
	table := plots.Table{Headers: headers}
	for _, t := range totals {
		table.Rows = append(table.Rows, []plots.Entry{
			valueEntry(strconv.Itoa(t.Value)), exactChance(t.P), exactChance(t.AtLeast),
		})
	}
	return table
}
