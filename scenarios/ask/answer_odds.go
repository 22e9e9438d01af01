package ask

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// evenScore is the score of a fight that favours neither side.
const evenScore = 0.5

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
	case score.Low > evenScore+estimate.Roundoff:
		return leansToA
	case score.High < evenScore-estimate.Roundoff:
		return leansToB
	case estimate.IsExact(score):
		return leansNowhere
	}
	return leanUnknown
}

// foeScore returns the other side's score.
func foeScore(e engine.Estimate) engine.Estimate {
	return engine.Estimate{Value: complement(e.Value), Low: complement(e.High), High: complement(e.Low)}
}

type estimatedOdds = engine.Odds[engine.Estimate]

func exactOdds(o *engine.Odds[float64]) *estimatedOdds {
	var routs *engine.Routs[engine.Estimate]
	if x := o.Routs; x != nil {
		routs = &engine.Routs[engine.Estimate]{AWins: estimate.Exact(x.AWins), BWins: estimate.Exact(x.BWins), BothDown: estimate.Exact(x.BothDown)}
	}
	return &estimatedOdds{
		AWins: estimate.Exact(o.AWins), BWins: estimate.Exact(o.BWins), BothDown: estimate.Exact(o.BothDown),
		Unresolved: estimate.Exact(o.Unresolved), AScore: estimate.Exact(o.AScore),
		MeanRounds: estimate.Exact(o.MeanRounds), MedianRounds: estimate.Exact(o.MedianRounds),
		P10Rounds: estimate.Exact(o.P10Rounds), P90Rounds: estimate.Exact(o.P90Rounds), P99Rounds: estimate.Exact(o.P99Rounds),
		AMeanLeft: exactOrNil(o.AMeanLeft), BMeanLeft: exactOrNil(o.BMeanLeft),
		AStanding: exactList(o.AStanding), BStanding: exactList(o.BStanding), LastRound: exactList(o.LastRound),
		ALeft: exactList(o.ALeft), BLeft: exactList(o.BLeft),
		Survival: exactList(o.Survival), ASurvivors: exactList(o.ASurvivors), BSurvivors: exactList(o.BSurvivors),
		Fled: exactList(o.Fled), Dead: exactList(o.Dead), Absent: exactList(o.Absent), Down: exactList(o.Down),
		ALosses: exactOrNil(o.ALosses), BLosses: exactOrNil(o.BLosses), Routs: routs,
	}
}

func exactOrNil(x *float64) *engine.Estimate {
	if x == nil {
		return nil
	}
	return new(estimate.Exact(*x))
}

func exactList(xs []float64) []engine.Estimate {
	if xs == nil {
		return nil
	}
	list := make([]engine.Estimate, len(xs))
	for i, x := range xs {
		list[i] = estimate.Exact(x)
	}
	return list
}

// preferredOdds returns the exact odds if there are any, else the simulated, else nil.
func preferredOdds(exact *engine.Solved, simulated *engine.Simulated) *estimatedOdds {
	switch {
	case exact != nil:
		return exactOdds(&exact.Odds)
	case simulated != nil:
		return &simulated.Odds
	}
	return nil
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
	text := fmt.Sprintf("%s (seed %d, 95%% intervals)", wording.Count(simulated.Fights, "simulated fight"), simulated.Seed)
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
		case r.Exact != nil || r.FirstRounds != nil && r.FirstRounds.Exact != nil:
			solved++
		case r.FirstRounds != nil:
			fights, seed = append(fights, r.FirstRounds.Fights), r.FirstRounds.Seed
		case r.Simulated != nil:
			fights, seed = append(fights, r.Simulated.Fights), r.Simulated.Seed
		}
	}
	exact := wording.Count(solved, noun) + " solved exactly"
	if len(fights) == 0 {
		return exact
	}
	each := wording.Count(slices.Max(fights), "fight")
	if least := slices.Min(fights); least < slices.Max(fights) {
		each = wording.Number(float64(least)) + " to " + each
	}
	simulated := fmt.Sprintf("%s simulated, at %s each (seed %d, 95%% intervals)", wording.Count(len(fights), noun), each, seed)
	if solved == 0 {
		return simulated
	}
	return exact + ", and " + simulated
}

// noticeableStall is the chance of reaching the round limit above which a result says so.
const noticeableStall = 0.01

// stalemates counts the matchups whose scores owe much to the round limit, since a
// stalemate scores as an even fight does.
type stalemates struct {
	count int
	most  engine.Estimate
	where string
}

func (s *stalemates) add(exact *engine.Solved, simulated *engine.Simulated, name func() string) {
	var unresolved engine.Estimate
	if exact != nil {
		unresolved = estimate.Exact(exact.Unresolved)
	} else if simulated != nil {
		unresolved = simulated.Unresolved
	}
	if unresolved.Value <= noticeableStall {
		return
	}
	if s.count++; byValue(unresolved, s.most) > 0 {
		s.most, s.where = unresolved, name()
	}
}

func (s *stalemates) findings(noun string) []string {
	if s.count == 0 {
		return nil
	}
	return []string{fmt.Sprintf("In %s, over 1%% of fights reach the round limit and count as draws: %s for %s.",
		wording.Count(s.count, noun), wording.ChanceEstimate(s.most), s.where)}
}

// byValue orders estimates, and treats those that differ only by rounding error as equal.
func byValue(x, y engine.Estimate) int {
	return cmp.Compare(math.Round(x.Value/estimate.Roundoff), math.Round(y.Value/estimate.Roundoff))
}

// scoreCell is a score on a heat map, marked if it is too close to call.
func scoreCell(score engine.Estimate) plots.Cell {
	cell := plots.Cell{Value: score.Value, Marked: leanOf(score) == leanUnknown}
	switch {
	case estimate.IsExact(score):
	case score.Value <= 0 || score.Value >= 1:
		cell.Text = wording.ChanceEstimate(score)
	default:
		margin := 100 * (score.High - score.Low) / 2
		cell.Note = "± " + phrase.Fixed(margin, wording.MarginDecimals(margin))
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

// formatScore is wording.ChanceEstimate with the digits, if it needs more, that show
// which side a score favours.
func formatScore(e engine.Estimate) string {
	edge := 100 * math.Abs(e.Value-evenScore)
	if estimate.IsExact(e) && leanOf(e) != leansNowhere && edge <= 0.05 {
		return phrase.Fixed(100*e.Value, wording.Decimals(edge, 1)) + "%"
	}
	return wording.ChanceEstimate(e)
}
