package ask

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

const (
	mostDice   = 8      // expressions, which one chart can still tell apart
	mostTotals = 50_000 // of them all, which bounds the tables
)

// CompareDice returns the distributions of 2 to 8 dice expressions, and the
// chance that each beats and ties each other when both are rolled.
func CompareDice(exprs ...dice.Expr) (*DiceComparison, error) {
	if len(exprs) < 2 || len(exprs) > mostDice {
		return nil, wording.BadInputf("the limit is 2 to %d dice expressions to compare, and this is %d", mostDice, len(exprs))
	}
	c, totals := new(DiceComparison), 0
	for _, e := range exprs {
		r, err := Dice(e)
		if err != nil {
			return nil, err
		}
		if totals += len(r.Distribution); totals > mostTotals {
			return nil, wording.BadInputf("the limit is %s possible totals among the dice to compare: use fewer or smaller dice", wording.Number(mostTotals))
		}
		c.Expressions = append(c.Expressions, r)
	}
	for _, mine := range c.Expressions {
		beats, ties := make([]float64, len(exprs)), make([]float64, len(exprs))
		for j, theirs := range c.Expressions {
			beats[j], ties[j] = mine.against(theirs)
		}
		c.Beats, c.Ties = append(c.Beats, beats), append(c.Ties, ties)
	}
	return c, nil
}

// A DiceComparison is several distributions, as an [Answer].
type DiceComparison struct {
	Expressions []*DiceResult `json:"expressions"`
	// Beats[i][j] is the chance that a roll of expression i is above a separate
	// roll of j, and Ties[i][j] that they are equal.
	Beats [][]float64 `json:"beats"`
	Ties  [][]float64 `json:"ties"`
}

// against returns the chances that r is above other, and equal to it.
func (r *DiceResult) against(other *DiceResult) (beats, ties float64) {
	for _, theirs := range other.Distribution {
		beats += float64(theirs.P * r.at(theirs.Value+1).AtLeast)
		ties += float64(theirs.P * r.at(theirs.Value).P)
	}
	// Roundoff must neither hide a certainty nor make one.
	if r.Distribution[0].Value > other.Distribution[len(other.Distribution)-1].Value {
		return 1, 0
	}
	return min(beats, almostOne), ties
}

// at returns the chances of any total, even one that cannot come up.
func (r *DiceResult) at(value int) DiceTotal {
	i, found := slices.BinarySearchFunc(r.Distribution, value, func(t DiceTotal, value int) int { return cmp.Compare(t.Value, value) })
	switch {
	case found:
		return r.Distribution[i]
	case i < len(r.Distribution):
		return DiceTotal{Value: value, AtLeast: r.Distribution[i].AtLeast}
	}
	return DiceTotal{Value: value}
}

// names returns the expressions, with their places where two are the same.
func (c *DiceComparison) names() []string {
	names := make([]string, len(c.Expressions))
	for i, r := range c.Expressions {
		names[i] = r.Dice
		if slices.ContainsFunc(c.Expressions, func(other *DiceResult) bool { return other != r && other.Dice == r.Dice }) {
			names[i] += fmt.Sprintf(" (#%d)", i+1)
		}
	}
	return names
}

// About implements [Answer].
func (c *DiceComparison) About() About {
	about := About{Title: "The totals of " + phrase.And(c.names()), Method: "Exact odds"}
	for i, r := range c.Expressions {
		about.Setup = append(about.Setup, keys.Pair{Key: "Dice " + strconv.Itoa(i+1), Value: r.Dice})
	}
	return about
}

// Findings implements [Answer].
func (c *DiceComparison) Findings() []string {
	names := c.names()
	if len(names) < 2 {
		return nil
	}
	means := make([]string, len(names))
	for i, r := range c.Expressions {
		means[i] = r.meanText() + " for " + names[i]
	}
	meansText := "The means are " + phrase.And(means) + "."
	if len(names) == 2 {
		return []string{fmt.Sprintf("%s beats %s in %s of rolls, ties in %s, and loses in %s.", names[0], names[1],
			exactChance(c.Beats[0][1]).Text, exactChance(c.Ties[0][1]).Text, exactChance(c.Beats[1][0]).Text), meansText}
	}
	for i, name := range names {
		if c.favouredOverAll(i) {
			return []string{name + " beats each of the others more often than it loses to it.", meansText}
		}
	}
	return []string{"No expression beats each of the others more often than it loses to it.", meansText}
}

func (c *DiceComparison) favouredOverAll(i int) bool {
	for j := range c.Expressions {
		if j != i && c.Beats[i][j] <= c.Beats[j][i]+estimate.Roundoff {
			return false
		}
	}
	return true
}

// shown returns the totals that people see, and what to say if that is not all.
func (c *DiceComparison) shown() (values []int, note string) {
	for _, r := range c.Expressions {
		totals, cut := r.shown()
		for _, t := range totals {
			values = append(values, t.Value)
		}
		note = cmp.Or(note, cut)
	}
	slices.Sort(values)
	return slices.Compact(values), note
}

// Charts implements [Answer]: the chance of each total, and of at least it.
func (c *DiceComparison) Charts() []plots.Chart {
	values, note := c.shown()
	// The totals at the ends of a gap keep a line from bridging it.
	for i := range len(values) - 1 {
		values = append(values, values[i]+1, values[i+1]-1)
	}
	slices.Sort(values)
	values = slices.Compact(values)
	chart := func(title, label string, chance func(DiceTotal) float64) plots.Chart {
		lines := plots.Lines{
			Title: title, Subtitle: "Exact odds" + note + ". " + c.Findings()[0],
			X: plots.Axis{Label: "Total"},
			Y: plots.Axis{Label: label, Unit: plots.Percent, Max: math.SmallestNonzeroFloat64}, // from 0
		}
		for i, name := range c.names() {
			series := plots.Series{Name: name}
			for _, value := range values {
				series.Points = append(series.Points, plots.Point{X: float64(value), Y: chance(c.Expressions[i].at(value))})
			}
			lines.Series = append(lines.Series, series)
		}
		return lines
	}
	if len(c.Expressions) < 2 {
		return nil
	}
	return []plots.Chart{
		chart(c.About().Title, "Chance", func(t DiceTotal) float64 { return t.P }),
		chart("The chance of reaching each total", "Chance of this total or more", func(t DiceTotal) float64 { return t.AtLeast }),
	}
}

// Sheets implements [Answer].
func (c *DiceComparison) Sheets() []Sheet {
	const longList = 60
	names := c.names()
	summary := Sheet{Title: "Each roll", Table: plots.Table{Headers: []string{"Dice", "Mean", "Standard deviation"}}}
	pairs := Sheet{Title: "One roll against another", Table: plots.Table{Headers: []string{"Dice", "Against", "Beats", "Ties", "Loses"}}}
	for i, r := range c.Expressions {
		mean := plots.Entry{Text: r.meanText(), Number: r.Mean, IsNumber: true}
		summary.Rows = append(summary.Rows, []plots.Entry{textEntry(names[i]), mean, numberEntry(r.Deviation)})
		for j := i + 1; j < len(names); j++ {
			pairs.Rows = append(pairs.Rows, []plots.Entry{
				textEntry(names[i]), textEntry(names[j]), exactChance(c.Beats[i][j]), exactChance(c.Ties[i][j]), exactChance(c.Beats[j][i]),
			})
		}
	}
	values, note := c.shown()
	headers := append([]string{"Total"}, names...)
	totals := Sheet{Title: "Chance of each total" + note, Table: plots.Table{Headers: headers}, Detail: len(values) > longList}
	atLeast := Sheet{Title: "Chance of each total or more" + note, Table: plots.Table{Headers: headers}, Detail: true}
	for _, value := range values {
		exactly, orMore := []plots.Entry{valueEntry(strconv.Itoa(value))}, []plots.Entry{valueEntry(strconv.Itoa(value))}
		for _, r := range c.Expressions {
			t := r.at(value)
			exactly, orMore = append(exactly, exactChance(t.P)), append(orMore, exactChance(t.AtLeast))
		}
		totals.Rows, atLeast.Rows = append(totals.Rows, exactly), append(atLeast.Rows, orMore)
	}
	return []Sheet{pairs, summary, totals, atLeast}
}

// Records implements [Answer]. It has a row for each total of each expression,
// which repeats that expression's chances to beat and tie the nth as beats_n and
// ties_n.
func (c *DiceComparison) Records() plots.Table {
	table := plots.Table{Headers: []string{"n", "dice", "value", "p", "at_least"}}
	for j := range c.Expressions {
		table.Headers = append(table.Headers, fmt.Sprint("beats_", j+1), fmt.Sprint("ties_", j+1))
	}
	for i, r := range c.Expressions {
		label := []plots.Entry{valueEntry(strconv.Itoa(i + 1)), textEntry(r.Dice)}
		var pairs []plots.Entry
		for j := range c.Expressions {
			pairs = append(pairs, exactChance(c.Beats[i][j]), exactChance(c.Ties[i][j]))
		}
		for _, row := range r.Records().Rows {
			table.Rows = append(table.Rows, slices.Concat(label, row, pairs))
		}
	}
	return table
}

func exactChance(p float64) plots.Entry { return chanceEntry(estimate.Exact(p)) }
