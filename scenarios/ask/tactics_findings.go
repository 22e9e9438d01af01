package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Findings implements [Answer].
func (r *TacticsResult) Findings() []string {
	var findings []string
	for i, t := range r.Choices {
		findings = append(findings, r.gains(t), r.thumbFinding(t, r.RulesOfThumb[i]))
		if shares := r.optionShares(t); shares != "" {
			findings = append(findings, shares)
		}
	}
	if len(r.Choices) > 1 {
		findings = append(findings, "Each fixed choice and rule of thumb is scored with all other choices still played at their best.")
	}
	if len(r.Choices) > 0 && r.Simulated != nil {
		who := r.Choices[0].Chooser
		findings = append(findings, fmt.Sprintf("In %s of best play, %s scores %s.", wording.Count(r.Simulated.Fights, "simulated fight"),
			r.scorer(who), wording.ChanceEstimate(r.scoreFor(who, r.Simulated.AScore))))
	}
	for _, s := range r.Settled {
		findings = append(findings, r.settledFindings(s)...)
	}
	return findings
}

// scorer names whose score a member's is: in a group, the whole side's.
func (r *TacticsResult) scorer(who sim.Who) string {
	me := r.Members[who]
	for other, m := range r.Members {
		if sim.Who(other) != who && m.Side == me.Side {
			return me.Name + "'s side"
		}
	}
	return me.Name
}

// fineScore has a decimal more than wording.Chance, as ways to play differ little.
func fineScore(p float64) string {
	if p < 0.01 || p > 0.99 {
		return wording.Chance(p)
	}
	return phrase.Fixed(100*p, 2) + "%"
}

func (r *TacticsResult) gains(t engine.Tactic) string {
	parts := make([]string, len(t.Options))
	for i := range t.Options {
		gain := "nothing"
		if t.Score-t.Fixed[i] >= estimate.Roundoff {
			gain = wording.Points(t.Score - t.Fixed[i])
		}
		parts[i] = fmt.Sprintf("%s over “always %s” (%s)", gain, optionName(t, i), fineScore(t.Fixed[i]))
	}
	return fmt.Sprintf("With the best %s, %s scores %s. That gains %s.", t.Name, r.scorer(t.Chooser), fineScore(t.Score), listed(parts))
}

func (r *TacticsResult) thumbFinding(t engine.Tactic, rule string) string {
	if words := thumbWords(t, r.Unit); words != rule {
		rule += " (" + words + ")"
	} else {
		rule = "“" + rule + "”"
	}
	gap := "as good as best play"
	if t.Score-t.Thumb.Score >= estimate.Roundoff {
		gap = wording.Points(t.Score-t.Thumb.Score) + " short of best play"
	}
	return fmt.Sprintf("The best rule of thumb for %s is %s. It scores %s, %s.", r.Members[t.Chooser].Name, rule, fineScore(t.Thumb.Score), gap)
}

// optionShares says how often each option is taken, and where the choice is mixed.
func (r *TacticsResult) optionShares(t engine.Tactic) string {
	taken, total, mixed := make([]float64, len(t.Options)), 0.0, 0
	for _, d := range t.Decisions {
		for i, chance := range d.Take {
			taken[i] += chance * d.Visits
			total += chance * d.Visits
		}
		if isMixed(d) {
			mixed++
		}
	}
	if total == 0 {
		return ""
	}
	parts := make([]string, len(t.Options))
	for i := range t.Options {
		parts[i] = optionName(t, i) + " in " + wording.Chance(taken[i]/total)
	}
	text := fmt.Sprintf("Playing best, %s takes %s of its decisions.", r.Members[t.Chooser].Name, listed(parts))
	if mixed > 0 {
		text += " In " + wording.Count(mixed, "state") + " it must mix them at random, so that the foe cannot predict it."
	}
	return text
}

func isMixed(d engine.Decision) bool { return slices.Max(d.Take) < 1-estimate.Roundoff }

func (r *TacticsResult) settledFindings(s Settled) []string {
	settled := "is settled before the fight"
	if s.Value != "" {
		settled = "comes to " + s.Key + "=" + s.Value
	}
	findings := []string{fmt.Sprintf("With %s=%s, which %s, %s scores %s. The actions of %s: %s.", s.Key, bestWord, settled,
		r.scorer(s.Member), wording.ChanceEstimate(s.Score), r.Members[s.Member].Name, strings.Join(s.Actions, "; "))}
	for _, other := range s.Others {
		text := fmt.Sprintf("With %s=%s it scores %s: %s.", s.Key, other.Value, wording.ChanceEstimate(other.Score), gapEntry(other.Score, s.Score).Text)
		if slices.Equal(s.Actions, other.Actions) {
			text = fmt.Sprintf("It does the same with %s=%s.", s.Key, other.Value)
		}
		findings = append(findings, text)
	}
	return findings
}
