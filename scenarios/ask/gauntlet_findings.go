package ask

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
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
