package ask

import (
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Duel asks who wins one fight, how soon, and how badly hurt.
type Duel struct {
	Matchup sim.Matchup // a keys.Duel, or a system's own struct
}

// Run fights the duel, with one call of [engine.Run].
func (q Duel) Run(ctx context.Context, o engine.Options) (*DuelResult, error) {
	r, err := engine.Run(ctx, q.Matchup, o)
	if err != nil {
		return nil, err
	}
	return &DuelResult{Result: keepUncertain(r), asked: q}, nil
}

// A DuelResult is the [Answer] to a [Duel]. Its first chart is the survival curves.
type DuelResult struct {
	engine.Result
	asked Duel
}

// About implements [Answer].
func (r *DuelResult) About() About {
	names := r.names()
	about := About{Title: names[sim.A] + " against " + names[sim.B]}
	if d, ok := r.asked.Matchup.(keys.Duel); ok {
		about = aboutDuel(d)
	}
	about.Warnings = append(about.Warnings, r.Notes...)
	about.Method = methodOf(r.Exact, r.Simulated)
	return about
}

// names returns what sentences call the sides: a lone member's name, or "Side A".
func (r *DuelResult) names() [2]string {
	var names [2]string
	for side := range names {
		names[side] = groupName(sim.Side(side))
		if members := r.membersOf(sim.Side(side)); len(members) == 1 {
			names[side] = r.Members[members[0]].Name
		}
	}
	return names
}

func (r *DuelResult) membersOf(side sim.Side) []int { return membersOf(r.Members, side) }

// membersOf returns the indexes of a side's members.
func membersOf(all []engine.Member, side sim.Side) []int {
	var members []int
	for i, m := range all {
		if m.Side == side {
			members = append(members, i)
		}
	}
	return members
}

// Findings implements [Answer].
func (r *DuelResult) Findings() []string {
	odds := preferredOdds(r.Exact, r.Simulated)
	if odds == nil {
		return nil
	}
	names := r.names()
	findings := append([]string{whoWins(odds, names)}, whoRouts(odds, names)...)
	findings = append(findings, r.memberFindings(odds)...)
	findings = append(findings, whoIsFavoured(odds, names), howLong(odds))
	for side, left := range []*engine.Estimate{odds.AMeanLeft, odds.BMeanLeft} {
		if left != nil && (side == int(sim.A)) == (leanOf(odds.AScore) != leansToB) {
			findings = append(findings, fmt.Sprintf("On winning, %s is %s %s from going down, on average.",
				names[side], wording.NumberEstimate(*left), r.Unit))
		}
	}
	return append(findings, r.effectFindings()...)
}

func whoWins(odds *estimatedOdds, names [2]string) string {
	text := fmt.Sprintf("%s wins %s of fights, and %s %s.",
		names[sim.A], wording.ChanceEstimate(odds.AWins), names[sim.B], wording.ChanceEstimate(odds.BWins))
	if odds.BothDown.Value > 0 {
		draw := " Both go down in "
		if drawsByRout(odds) {
			draw = " Both sides are down or have fled in "
		}
		text += draw + wording.ChanceEstimate(odds.BothDown) + "."
	}
	if odds.Unresolved.Value >= wording.LeastChance {
		text += " The round limit leaves " + wording.ChanceEstimate(odds.Unresolved) + " unresolved."
	}
	return text
}

// drawsByRout reports whether "both down" would be untrue of some draws.
func drawsByRout(odds *estimatedOdds) bool { return odds.Routs != nil && odds.Routs.BothDown.Value > 0 }

// whoRouts says how much of each side's winning is by a rout.
func whoRouts(odds *estimatedOdds, names [2]string) (findings []string) {
	if odds.Routs == nil {
		return nil
	}
	for side, routs := range []engine.Estimate{odds.Routs.AWins, odds.Routs.BWins} {
		if routs.Value > 0 {
			findings = append(findings, fmt.Sprintf("%s wins by a rout, with a foe fled and not down, in %s of all fights.", names[side], wording.ChanceEstimate(routs)))
		}
	}
	return findings
}

func whoIsFavoured(odds *estimatedOdds, names [2]string) string {
	if odds.Unresolved.Value >= 1 {
		return "No fight was decided, so each counts as a draw."
	}
	favoured, score := names[sim.A], odds.AScore
	switch leanOf(score) {
	case leansNowhere:
		return "The fight is exactly even."
	case leanUnknown:
		return fmt.Sprintf("It is too close to call: %s scores %s, counting a draw as half a win.", favoured, wording.ChanceEstimate(score))
	case leansToB:
		favoured, score = names[sim.B], foeScore(score)
	case leansToA:
	}
	how := "is favoured"
	if score.High <= estimate.FairBand.High {
		how = "has a slight edge"
	}
	return fmt.Sprintf("%s %s, and scores %s when a draw counts as half a win.", favoured, how, formatScore(score))
}

func howLong(odds *estimatedOdds) string {
	if estimate.IsExact(odds.MeanRounds) && odds.MeanRounds.Value == 1 {
		return "No fight goes beyond round 1."
	}
	text := "A fight lasts " + wording.NumberEstimate(odds.MeanRounds) + " rounds on average"
	if odds.Unresolved.Value >= wording.LeastChance {
		return text + ", counting one that is unresolved as the round limit."
	}
	return text + ", and nine in ten are over by round " + wording.NumberEstimate(odds.P90Rounds) + "."
}
