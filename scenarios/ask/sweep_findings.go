package ask

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
)

// Findings implements [Answer].
func (r *SweepResult) Findings() []string {
	var scored []int
	for i, cell := range r.Cells {
		if _, ok := cell.figure(); ok {
			scored = append(scored, i)
		}
	}
	var findings []string
	if len(scored) > 0 {
		findings = append(findings, r.extremes(scored))
	}
	if len(scored) > 0 && r.ofScore() {
		findings = append(findings, r.leans(scored))
	}
	if len(scored) > 1 && len(r.Axes) > 1 {
		findings = append(findings, r.axisEffects())
	}
	return append(findings, r.caveats()...)
}

// extremes names the lowest and the highest cell.
func (r *SweepResult) extremes(scored []int) string {
	byFigure := func(i, j int) int {
		x, _ := r.Cells[i].figure()
		y, _ := r.Cells[j].figure()
		return byValue(x, y)
	}
	lowest, highest := slices.MinFunc(scored, byFigure), slices.MaxFunc(scored, byFigure)
	low, _ := r.Cells[lowest].figure()
	high, _ := r.Cells[highest].figure()
	m, opening := r.Measure, r.names[sim.A]+" scores"
	if !r.ofScore() {
		opening = r.names[sim.A] + "'s " + m.phrase() + " is"
	}
	switch {
	case len(scored) == 1:
		return fmt.Sprintf("%s %s at %s.", opening, m.format(low), r.where(lowest))
	case high.Value-low.Value < estimate.Roundoff:
		return fmt.Sprintf("%s %s throughout.", opening, m.format(low))
	}
	return fmt.Sprintf("%s from %s (at %s) to %s (at %s).", opening, m.format(low), r.where(lowest), m.format(high), r.where(highest))
}

// leans counts the cells by whom they favour.
func (r *SweepResult) leans(scored []int) string {
	var counts [leanUnknown + 1]int
	fair, doubt := 0, ""
	for _, i := range scored {
		score, _ := r.Cells[i].figure()
		counts[leanOf(score)]++
		if score.Low >= estimate.FairBand.Low && score.High <= estimate.FairBand.High {
			fair++
		}
		if !estimate.IsExact(score) {
			doubt = " clearly"
		}
	}
	var parts []string
	for _, part := range []struct {
		lean lean
		says string
	}{
		{leansToA, r.names[sim.A] + " is ahead"},
		{leansToB, r.names[sim.B] + " is ahead"},
		{leansNowhere, "the fight is exactly even"},
		{leanUnknown, "it is too close to call"},
	} {
		if n := counts[part.lean]; n > 0 {
			parts = append(parts, part.says+" in "+shareOf(n, len(scored)))
		}
	}
	return fmt.Sprintf("Of %s, %s. The score is%s within 45%% to 55%% in %s.",
		wording.Count(len(scored), "cell"), listed(parts), doubt, shareOf(fair, len(scored)))
}

func shareOf(n, all int) string {
	switch {
	case n == 0:
		return "none"
	case n == all && n > 1:
		return "all"
	}
	return wording.Number(float64(n))
}

// axisEffects says how far each axis can move the measure while the others are held.
func (r *SweepResult) axisEffects() string {
	type sway struct {
		path string
		most float64
		sure bool // some difference is larger than its intervals
	}
	sways := make([]sway, len(r.Axes))
	for a, axis := range r.Axes {
		s := sway{path: axis.Path}
		for first := range r.Cells {
			if r.place(first, a) == 0 {
				spread, sure := r.spread(first, a)
				s.most, s.sure = max(s.most, spread), s.sure || sure
			}
		}
		sways[a] = s
	}
	slices.SortStableFunc(sways, func(x, y sway) int { return cmp.Compare(y.most, x.most) })
	upTo := "up to "
	if slices.ContainsFunc(r.Cells, func(c SweepCell) bool { figure, ok := c.figure(); return ok && !estimate.IsExact(figure) }) {
		upTo = "up to about "
	}
	parts := make([]string, len(sways))
	for i, s := range sways {
		switch {
		case s.sure:
			parts[i] = upTo + r.Measure.formatGap(s.most) + " with " + s.path
		case s.most < estimate.Roundoff:
			parts[i] = "nothing with " + s.path
		default:
			parts[i] = "too little to call with " + s.path
		}
	}
	return "Changing one thing at a time moves the " + r.Measure.noun() + " by " + listed(parts) + "."
}

// spread returns the range of the figures along an axis from its first cell, and
// whether their intervals lie apart.
func (r *SweepResult) spread(first, axis int) (spread float64, sure bool) {
	least, most, leastHigh, mostLow := math.Inf(1), 0.0, math.Inf(1), 0.0
	stride := r.stride(axis)
	for i := range r.Axes[axis].Values {
		if score, ok := r.Cells[first+i*stride].figure(); ok {
			least, most = min(least, score.Value), max(most, score.Value)
			leastHigh, mostLow = min(leastHigh, score.High), max(mostLow, score.Low)
		}
	}
	return max(0, most-least), mostLow-leastHigh >= estimate.Roundoff
}

func (r *SweepResult) caveats() []string { return caveatsOf(r.Cells, "cell", r.where) }

// caveatsOf counts the cells that reach the round limit, and those that have no
// figure, with the first reason of each kind.
func caveatsOf(cells []SweepCell, noun string, where func(cell int) string) []string {
	var stalled stalemates
	for i, cell := range cells {
		stalled.add(cell.Exact, cell.Simulated, func() string { return where(i) })
	}
	findings := stalled.findings(noun)
	for _, kind := range []struct {
		says string
		why  func(SweepCell) string
	}{
		{"The rules forbid", func(c SweepCell) string { return c.Forbidden }},
		{"The solver's budget rules out", func(c SweepCell) string { return c.TooLarge }},
		{"There is no figure for", func(c SweepCell) string { return c.Undefined }},
	} {
		first, count := 0, 0
		for i, cell := range slices.Backward(cells) {
			if kind.why(cell) != "" {
				first, count = i, count+1
			}
		}
		if count > 0 {
			findings = append(findings, fmt.Sprintf("%s %s. At %s: %s.", kind.says, wording.Count(count, noun), where(first), kind.why(cells[first])))
		}
	}
	return findings
}
