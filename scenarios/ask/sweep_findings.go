package ask

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
)

// Findings implements [Answer].
func (r *SweepResult) Findings() []string {
	var scored []int
	for i, cell := range r.Cells {
		if _, ok := cell.Score(); ok {
			scored = append(scored, i)
		}
	}
	var findings []string
	if len(scored) > 0 {
		findings = append(findings, r.scoreRange(scored), r.leans(scored))
	}
	if len(scored) > 1 && len(r.Axes) > 1 {
		findings = append(findings, r.axisEffects())
	}
	return append(findings, r.caveats()...)
}

// scoreRange names the worst and the best cell.
func (r *SweepResult) scoreRange(scored []int) string {
	byScore := func(i, j int) int {
		x, _ := r.Cells[i].Score()
		y, _ := r.Cells[j].Score()
		return byValue(x, y)
	}
	worst, best := slices.MinFunc(scored, byScore), slices.MaxFunc(scored, byScore)
	low, _ := r.Cells[worst].Score()
	high, _ := r.Cells[best].Score()
	switch {
	case len(scored) == 1:
		return fmt.Sprintf("%s scores %s at %s.", r.names[sim.A], formatScore(low), r.where(worst))
	case high.Value-low.Value < estimate.Roundoff:
		return fmt.Sprintf("%s scores %s throughout.", r.names[sim.A], formatScore(low))
	}
	return fmt.Sprintf("%s scores from %s (at %s) to %s (at %s).", r.names[sim.A],
		formatScore(low), r.where(worst), formatScore(high), r.where(best))
}

// leans counts the cells by whom they favour.
func (r *SweepResult) leans(scored []int) string {
	var counts [leanUnknown + 1]int
	fair, doubt := 0, ""
	for _, i := range scored {
		score, _ := r.Cells[i].Score()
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

// axisEffects says how far each axis can move the score while the others are held.
func (r *SweepResult) axisEffects() string {
	type sway struct {
		path string
		most float64
		sure bool // some difference is larger than its intervals
	}
	axisEffects := make([]sway, len(r.Axes))
	for a, axis := range r.Axes {
		s := sway{path: axis.Path}
		for first := range r.Cells {
			if r.place(first, a) == 0 {
				spread, sure := r.spread(first, a)
				s.most, s.sure = max(s.most, spread), s.sure || sure
			}
		}
		axisEffects[a] = s
	}
	slices.SortStableFunc(axisEffects, func(x, y sway) int { return cmp.Compare(y.most, x.most) })
	upTo := "up to "
	if slices.ContainsFunc(r.Cells, func(c SweepCell) bool { return c.Exact == nil && c.Simulated != nil }) {
		upTo = "up to about "
	}
	parts := make([]string, len(axisEffects))
	for i, s := range axisEffects {
		switch {
		case s.sure:
			parts[i] = upTo + wording.Points(s.most) + " with " + s.path
		case s.most < estimate.Roundoff:
			parts[i] = "nothing with " + s.path
		default:
			parts[i] = "too little to call with " + s.path
		}
	}
	return "Changing one thing at a time moves the score by " + listed(parts) + "."
}

// spread returns the range of the scores along an axis from its first cell, and
// whether their intervals lie apart.
func (r *SweepResult) spread(first, axis int) (spread float64, sure bool) {
	least, most, leastHigh, mostLow := 1.0, 0.0, 1.0, 0.0
	stride := r.stride(axis)
	for i := range r.Axes[axis].Values {
		if score, ok := r.Cells[first+i*stride].Score(); ok {
			least, most = min(least, score.Value), max(most, score.Value)
			leastHigh, mostLow = min(leastHigh, score.High), max(mostLow, score.Low)
		}
	}
	return max(0, most-least), mostLow-leastHigh >= estimate.Roundoff
}

// caveats counts the cells that stall, and those that have no score, with the
// first reason of each kind.
func (r *SweepResult) caveats() []string {
	var stalled stalemates
	for i, cell := range r.Cells {
		stalled.add(cell.Exact, cell.Simulated, func() string { return r.where(i) })
	}
	findings := stalled.findings("cell")
	for _, kind := range []struct {
		says string
		why  func(SweepCell) string
	}{
		{"The rules forbid", func(c SweepCell) string { return c.Forbidden }},
		{"The solver's budget rules out", func(c SweepCell) string { return c.TooLarge }},
	} {
		first, count := 0, 0
		for i, cell := range slices.Backward(r.Cells) {
			if kind.why(cell) != "" {
				first, count = i, count+1
			}
		}
		if count > 0 {
			findings = append(findings, fmt.Sprintf("%s %s. At %s: %s.", kind.says, wording.Count(count, "cell"), r.where(first), kind.why(r.Cells[first])))
		}
	}
	return findings
}
