package scenarios

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
)

const (
	// evenScore is the score of a fight that favours neither side.
	evenScore = 0.5
	// sameScore is how close two exact figures are when only rounding parts them.
	sameScore = 1e-9
)

// fairBand is the scores that charts shade, and findings call fair.
var fairBand = plots.Band{Label: "fair, 45% to 55%", Low: 0.45, High: 0.55}

// A lean is which side a score favours.
type lean int

const (
	leansToB lean = iota
	leansToA
	leansNowhere // the exact score is even
	leanUnknown  // the interval holds an even score: too close to call
)

func leanOf(score engine.Estimate) lean {
	switch {
	case score.Low > evenScore+sameScore:
		return leansToA
	case score.High < evenScore-sameScore:
		return leansToB
	case isPoint(score):
		return leansNowhere
	}
	return leanUnknown
}

// exactly gives an exact figure as an estimate of no width, so that one piece
// of code serves both.
func exactly(x float64) engine.Estimate { return engine.Estimate{Value: x, Low: x, High: x} }

// foeScore gives the other side's score.
func foeScore(e engine.Estimate) engine.Estimate {
	return engine.Estimate{Value: 1 - e.Value, Low: 1 - e.High, High: 1 - e.Low}
}

type estimatedOdds = engine.Odds[engine.Estimate]

func exactOdds(o *engine.Odds[float64]) *estimatedOdds {
	// What is all but certain can round to 1 while another outcome is possible.
	possible := 0
	for _, p := range []float64{o.AWins, o.BWins, o.BothDown, o.Unresolved} {
		if p > 0 {
			possible++
		}
	}
	outcome := exactly
	if possible > 1 {
		outcome = func(p float64) engine.Estimate { return exactly(min(p, math.Nextafter(1, 0))) }
	}
	return &estimatedOdds{
		AWins: outcome(o.AWins), BWins: outcome(o.BWins), BothDown: outcome(o.BothDown),
		Unresolved: outcome(o.Unresolved), AScore: outcome(o.AScore),
		MeanRounds: exactly(o.MeanRounds), MedianRounds: exactly(o.MedianRounds),
		P10Rounds: exactly(o.P10Rounds), P90Rounds: exactly(o.P90Rounds), P99Rounds: exactly(o.P99Rounds),
		AMeanLeft: exactOrNil(o.AMeanLeft), BMeanLeft: exactOrNil(o.BMeanLeft),
		AStanding: exactList(o.AStanding), BStanding: exactList(o.BStanding), LastRound: exactList(o.LastRound),
		ALeft: exactList(o.ALeft), BLeft: exactList(o.BLeft),
		Survival: exactList(o.Survival), ASurvivors: exactList(o.ASurvivors), BSurvivors: exactList(o.BSurvivors),
	}
}

func exactOrNil(x *float64) *engine.Estimate {
	if x == nil {
		return nil
	}
	return new(exactly(*x))
}

func exactList(xs []float64) []engine.Estimate {
	list := make([]engine.Estimate, len(xs))
	for i, x := range xs {
		list[i] = exactly(x)
	}
	return list
}

// surestOdds gives the exact odds if there are any, else the simulated, else nil.
func surestOdds(exact *engine.Solved, simulated *engine.Simulated) *estimatedOdds {
	switch {
	case exact != nil:
		return exactOdds(&exact.Odds)
	case simulated != nil:
		return &simulated.Odds
	}
	return nil
}

// pointAt plots an estimate, with no interval if it is exact.
func pointAt(x float64, e engine.Estimate) plots.Point {
	if isPoint(e) {
		return plots.Point{X: x, Y: e.Value}
	}
	return plots.Point{X: x, Y: e.Value, Low: e.Low, High: e.High}
}

// dotAt is pointAt for a chart of intervals.
func dotAt(label, series string, e engine.Estimate) plots.Estimate {
	p := pointAt(0, e)
	return plots.Estimate{Label: label, Series: series, Value: p.Y, Low: p.Low, High: p.High}
}

// briefJob is one job of many, for which Auto means to solve where that fits.
func briefJob(s engine.Settings) engine.Job {
	if s.Method == engine.Auto {
		s.Method = engine.Either
	}
	return engine.Job{Settings: s, Brief: true}
}

// methodOf says how one matchup was worked out.
func methodOf(exact *engine.Solved, simulated *engine.Simulated) string {
	if simulated == nil {
		return "Exact odds"
	}
	text := fmt.Sprintf("%s (seed %d, 95%% intervals)", counted(simulated.Fights, "simulated fight"), simulated.Seed)
	if exact != nil {
		return "Exact odds, and " + text
	}
	return text
}

// methodOfAll says how many matchups were worked out, each of which is a noun.
func methodOfAll(results []engine.Result, noun string) string {
	var (
		solved int
		fights []int64
		seed   uint64
	)
	for _, r := range results {
		switch {
		case r.Exact != nil:
			solved++
		case r.Simulated != nil:
			fights, seed = append(fights, r.Simulated.Fights), r.Simulated.Seed
		}
	}
	exact := counted(solved, noun) + " solved exactly"
	if len(fights) == 0 {
		return exact
	}
	each := counted(slices.Max(fights), "fight")
	if least := slices.Min(fights); least < slices.Max(fights) {
		each = FormatNumber(float64(least)) + " to " + each
	}
	simulated := fmt.Sprintf("%s simulated, at %s each (seed %d, 95%% intervals)", counted(len(fights), noun), each, seed)
	if solved == 0 {
		return simulated
	}
	return exact + ", and " + simulated
}

// stalls counts the matchups whose scores owe much to the round limit, since a
// stalemate scores as an even fight does.
type stalls struct {
	count int
	most  engine.Estimate
	where string
}

func (s *stalls) add(exact *engine.Solved, simulated *engine.Simulated, name func() string) {
	const noticeable = 0.01
	var unresolved engine.Estimate
	if exact != nil {
		unresolved = exactly(exact.Unresolved)
	} else if simulated != nil {
		unresolved = simulated.Unresolved
	}
	if unresolved.Value <= noticeable {
		return
	}
	if s.count++; byValue(unresolved, s.most) > 0 {
		s.most, s.where = unresolved, name()
	}
}

func (s *stalls) findings(noun string) []string {
	if s.count == 0 {
		return nil
	}
	return []string{fmt.Sprintf("In %s, over 1%% of fights reach the round limit and count as draws: %s for %s.",
		counted(s.count, noun), FormatChanceEstimate(s.most), s.where)}
}

// byValue orders estimates, and takes those that only rounding parts as equal.
func byValue(x, y engine.Estimate) int {
	return cmp.Compare(math.Round(x.Value/sameScore), math.Round(y.Value/sameScore))
}

// scoreCell is a score on a heat map, marked if it is too close to call.
func scoreCell(score engine.Estimate) plots.Cell {
	cell := plots.Cell{Value: score.Value, Marked: leanOf(score) == leanUnknown}
	switch {
	case isPoint(score):
	case score.Value <= 0 || score.Value >= 1:
		cell.Text = FormatChanceEstimate(score)
	default:
		margin := 100 * (score.High - score.Low) / 2
		cell.Note = "± " + withDecimals(margin, marginDecimals(margin))
	}
	return cell
}

// tooCloseSign follows a score in a grid that has no room for words.
const tooCloseSign = " ?"

// gridEntry is a score in a grid, with a sign if it is too close to call.
func gridEntry(score engine.Estimate) plots.Entry {
	entry := chanceEntry(score)
	entry.Text = formatScore(score)
	if leanOf(score) == leanUnknown {
		entry.Text += tooCloseSign
	}
	return entry
}

// gridTitle explains the sign, if a grid has one.
func gridTitle(title string, tooClose bool) string {
	if tooClose {
		return title + " (?: " + tooCloseLabel + ")"
	}
	return title
}
