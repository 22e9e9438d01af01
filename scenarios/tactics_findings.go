package scenarios

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
)

// Findings implements [Answer].
func (r *TacticsResult) Findings() []string {
	var findings []string
	for i, t := range r.Choices {
		findings = append(findings, r.gains(t), r.thumbFinding(t, r.RulesOfThumb[i]))
		if habits := r.habits(t); habits != "" {
			findings = append(findings, habits)
		}
	}
	if len(r.Choices) > 0 && r.Simulated != nil {
		who := r.Choices[0].Chooser
		findings = append(findings, fmt.Sprintf("In %s of best play, %s scores %s.", counted(r.Simulated.Fights, "simulated fight"),
			r.Members[who].Name, FormatChanceEstimate(r.scoreFor(who, r.Simulated.AScore))))
	}
	for _, s := range r.Settled {
		findings = append(findings, r.settledFindings(s)...)
	}
	return findings
}

func (r *TacticsResult) gains(t engine.Tactic) string {
	parts := make([]string, len(t.Options))
	for i, option := range t.Options {
		gain := "nothing"
		if t.Score-t.Fixed[i] >= sameScore {
			gain = FormatPoints(t.Score - t.Fixed[i])
		}
		parts[i] = fmt.Sprintf("%s over “always %s” (%s)", gain, option, FormatChance(t.Fixed[i]))
	}
	return fmt.Sprintf("With the best %s, %s scores %s. That gains %s.", t.Name, r.Members[t.Chooser].Name, FormatChance(t.Score), listed(parts))
}

func (r *TacticsResult) thumbFinding(t engine.Tactic, rule string) string {
	if words := thumbWords(t, r.Unit); words != rule {
		rule += " (" + words + ")"
	} else {
		rule = "“" + rule + "”"
	}
	gap := "as good as best play"
	if t.Score-t.Thumb.Score >= sameScore {
		gap = FormatPoints(t.Score-t.Thumb.Score) + " short of best play"
	}
	return fmt.Sprintf("The best rule of thumb for %s is %s. It scores %s, %s.", r.Members[t.Chooser].Name, rule, FormatChance(t.Thumb.Score), gap)
}

// habits says how often each option is taken, and where the choice is mixed.
func (r *TacticsResult) habits(t engine.Tactic) string {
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
	for i, option := range t.Options {
		parts[i] = option + " in " + FormatChance(taken[i]/total)
	}
	text := fmt.Sprintf("Playing best, %s takes %s of its decisions.", r.Members[t.Chooser].Name, listed(parts))
	if mixed > 0 {
		text += " In " + counted(mixed, "state") + " it must mix them at random, so that the foe cannot predict it."
	}
	return text
}

func isMixed(d engine.Decision) bool { return slices.Max(d.Take) < 1-sameScore }

func (r *TacticsResult) settledFindings(s Settled) []string {
	name := r.Members[s.Member].Name
	findings := []string{fmt.Sprintf("With %s=%s, which is settled before the fight, %s scores %s, and %s.",
		s.Key, bestWord, name, FormatChanceEstimate(s.Score), strings.Join(s.Actions, ", "))}
	for _, other := range s.Others {
		gain := s.Score.Value - other.Score.Value
		var verdict string
		switch {
		case slices.Equal(s.Actions, other.Actions):
			verdict = "is the same as"
		case s.Score.Low-other.Score.High >= sameScore:
			verdict = "gains " + FormatPoints(gain) + " over"
		case other.Score.Low-s.Score.High >= sameScore:
			verdict = "loses " + FormatPoints(gain) + " to"
		case isPoint(s.Score) && isPoint(other.Score):
			verdict = "scores the same as"
		default:
			verdict = "is too close to call against"
		}
		findings = append(findings, fmt.Sprintf("That %s %s=%s (%s).", verdict, s.Key, other.Value, FormatChanceEstimate(other.Score)))
	}
	return findings
}

// A way to play, and the score of the player's side.
type play struct {
	name  string
	score engine.Estimate
}

// A comparison is one member's ways to play, best play first.
type comparison struct {
	title string
	plays []play
}

func (r *TacticsResult) comparisons() []comparison {
	var all []comparison
	for i, t := range r.Choices {
		c := comparison{title: r.Members[t.Chooser].Name + "'s " + t.Name}
		c.plays = []play{{"Best play", exactly(t.Score)}, {"Rule of thumb: " + r.RulesOfThumb[i], exactly(t.Thumb.Score)}}
		for j, option := range t.Options {
			c.plays = append(c.plays, play{"Always " + option, exactly(t.Fixed[j])})
		}
		all = append(all, c)
	}
	for _, s := range r.Settled {
		c := comparison{title: r.Members[s.Member].Name + "'s " + s.Key, plays: []play{{s.Key + "=" + bestWord, s.Score}}}
		for _, other := range s.Others {
			c.plays = append(c.plays, play{s.Key + "=" + other.Value, other.Score})
		}
		all = append(all, c)
	}
	return all
}

// Sheets implements [Answer]: the score of each way to play, and then the maps.
func (r *TacticsResult) Sheets() []Sheet {
	var sheets []Sheet
	for _, c := range r.comparisons() {
		sheet := Sheet{Title: c.title, Table: plots.Table{Headers: []string{"Play", "Score", "Against best, in points"}}}
		for i, p := range c.plays {
			var gap plots.Entry
			if i > 0 {
				gap = numberEntry(math.Round((p.score.Value-c.plays[0].score.Value)/sameScore) * sameScore * 100)
			}
			sheet.Rows = append(sheet.Rows, []plots.Entry{textEntry(p.name), chanceEntry(p.score), gap})
		}
		sheets = append(sheets, sheet)
	}
	for _, t := range r.Choices {
		sheets = append(sheets, r.mapSheets(t)...)
	}
	return sheets
}

// Records implements [Answer]. It has a row for each option in each state, or
// for each word of a settled key.
func (r *TacticsResult) Records() plots.Table {
	if len(r.Settled) > 0 {
		return r.settledRecords()
	}
	table := plots.Table{Headers: []string{"chooser", "choice", "when"}}
	for _, m := range r.Members {
		table.Headers = append(table.Headers, "hp "+m.Name)
	}
	table.Headers = append(table.Headers, "visits", "option", "take", "score")
	for _, t := range r.Choices {
		for _, d := range t.Decisions {
			state := []plots.Entry{textEntry(r.Members[t.Chooser].Name), textEntry(t.Name), textEntry(d.When)}
			for _, hp := range d.HP {
				state = append(state, numberEntry(float64(hp)))
			}
			for i, option := range t.Options {
				table.Rows = append(table.Rows, append(slices.Clip(state),
					numberEntry(d.Visits), textEntry(option), numberEntry(d.Take[i]), numberEntry(d.Scores[i])))
			}
		}
	}
	return table
}

func (r *TacticsResult) settledRecords() plots.Table {
	table := plots.Table{Headers: []string{"member", "key", "value", "actions", "score", "low", "high"}}
	for _, s := range r.Settled {
		for _, a := range append([]Alternative{{Value: bestWord, Actions: s.Actions, Score: s.Score}}, s.Others...) {
			row := []plots.Entry{
				textEntry(r.Members[s.Member].Name), textEntry(s.Key), textEntry(a.Value),
				textEntry(strings.Join(a.Actions, "; ")), numberEntry(a.Score.Value),
			}
			table.Rows = append(table.Rows, append(row, intervalEntries(a.Score, !isPoint(a.Score))...))
		}
	}
	return table
}
