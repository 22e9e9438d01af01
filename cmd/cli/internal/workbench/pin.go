package workbench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A comparison sets a duel beside the pinned one.
type comparison struct {
	Changes []string  `json:"changes,omitempty"` // such as "a.hp: 10 → 12"
	Wins    [2]string `json:"wins"`              // how each side's chance has changed
	Table   table     `json:"table"`
}

var errPinned = errors.New("the pinned duel cannot be fought")

func (w *answerer) fightPinned(ctx context.Context, pin address, o engine.Options) (keys.Duel, *ask.DuelResult, error) {
	var result *ask.DuelResult
	duel, _, err := pin.duel(w.config.Systems)
	if err == nil {
		result, err = w.fight(ctx, duel, o)
	}
	if err != nil {
		return duel, nil, fmt.Errorf("%w: %w", errPinned, err)
	}
	return duel, result, nil
}

func compare(changed []string, before, now odds) *comparison {
	c := &comparison{
		Changes: changed,
		Wins:    [2]string{difference(before.aWins, now.aWins), difference(before.bWins, now.bWins)},
		Table:   table{Title: "Against the pinned duel", Headers: []string{"", "Pinned", "Now", "Change"}},
	}
	for _, pair := range [][2]figure{
		{before.aWins, now.aWins}, {before.bWins, now.bWins}, {before.bothDown, now.bothDown},
		{before.unresolved, now.unresolved}, {before.score, now.score}, {before.rounds, now.rounds},
	} {
		if was, is := pair[0], pair[1]; was.Value > 0 || is.Value > 0 {
			c.Table.Rows = append(c.Table.Rows, []string{is.Label, was.Text, is.Text, difference(was, is)})
		}
	}
	return c
}

// withPinned adds the pinned duel to a duel's records, with a last column to tell them apart.
type withPinned struct {
	ask.Answer
	pinned ask.Answer
}

func (w withPinned) Records() plots.Table {
	now := w.Answer.Records()
	both := plots.Table{Headers: append(now.Headers, "duel")}
	for _, row := range now.Rows {
		both.Rows = append(both.Rows, append(row, plots.Entry{Text: "now"}))
	}
	for _, row := range w.pinned.Records().Rows {
		both.Rows = append(both.Rows, append(row, plots.Entry{Text: "pinned"}))
	}
	return both
}

// difference writes a change, unless rounding or sampling error could explain it.
func difference(was, is figure) string {
	const rounding = 1e-10
	change := is.Value - was.Value
	size, margin := math.Abs(change), math.Hypot(was.margin, is.margin)
	switch {
	case size <= margin && margin > 0:
		return "too close to call"
	case size < rounding:
		return "no change"
	}
	sign, format := "+", scenarios.FormatNumber
	if change < 0 {
		sign = "−"
	}
	if is.chance {
		format = scenarios.FormatPoints
	}
	if margin > 0 {
		return sign + format(size) + " ± " + format(margin)
	}
	return sign + format(size)
}

// overlay adds the pinned duel's survival curves, its first chart, to the other's.
func overlay(charts, pinned []plots.Chart, swapped bool) []plots.Chart {
	both, isLines := charts[0].(plots.Lines)
	before, wasLines := pinned[0].(plots.Lines)
	if !isLines || !wasLines {
		return charts
	}
	both.Series = slices.Clone(both.Series)
	for i, series := range before.Series {
		if swapped && len(before.Series) == 2 { // each curve takes the name that its side has now
			series = before.Series[1-i]
			series.Name = both.Series[i].Name
		}
		series.Name += ", pinned"
		both.Series = append(both.Series, series)
	}
	if before.Subtitle != both.Subtitle {
		both.Subtitle = "Now: " + both.Subtitle + " · Pinned: " + before.Subtitle
	}
	return append([]plots.Chart{both}, charts[1:]...)
}
