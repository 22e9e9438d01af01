package ask

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// An Answer is the result of a question, such as a [Duel] or a [Sweep], or of [Dice]
// or [CompareDice]. Each also marshals as JSON, to an object.
type Answer interface {
	// About says what was asked, and how it was worked out.
	About() About
	// Findings returns the answer as a few plain sentences, the main one first.
	Findings() []string
	// Charts draws the answer, the main chart first. It is empty when there is
	// nothing to draw, as for a sweep of more than MaxChartAxes axes.
	Charts() []plots.Chart
	// Sheets returns the numbers for people, the main table first.
	Sheets() []Sheet
	// Records returns the numbers for programs, as one flat table for CSV: headers
	// as in JSON, and an interval in columns of its own. Write Entry.Number where
	// Entry.IsNumber, and otherwise Entry.Text, which may be a user's.
	Records() plots.Table
}

// About is what an answer rests on.
type About struct {
	Title    string      // such as "Duelist against Guard"
	Setup    []keys.Pair // what was understood: the system, each side, rules, what is varied
	Warnings []string    // what was in the text but is not modelled, and ways that the fight was too large for
	Method   string      // such as "Exact odds, and 1,000,000 simulated fights (seed 1, 95% intervals)"
	Readings []string    // how the system reads its rules where they leave a choice
}

// warn adds the warnings that a lacks, each after a prefix.
func (a *About) warn(prefix string, warnings []string) {
	for _, w := range warnings {
		if !slices.Contains(a.Warnings, prefix+w) {
			a.Warnings = append(a.Warnings, prefix+w)
		}
	}
}

// A Sheet is a table with a title. People read each Entry.Text.
type Sheet struct {
	Title string
	plots.Table
	// Detail marks a long table that a terminal may leave out.
	Detail bool
	// Marked, if set, says which entries are refuted, by row and then column.
	Marked [][]bool
}

// scoreMeaning explains a score to a reader who has not met one.
const scoreMeaning = "A score is the chance of winning, plus half the chance of a draw."

// aboutDuel describes a duel that was read from text.
func aboutDuel(d keys.Duel) About {
	about := About{
		Title:    duelTitle(d),
		Warnings: append(d.Warnings(), d.Notes()...),
		Readings: d.System().Readings(),
		Setup: []keys.Pair{
			systemPair(d.System()),
			{Key: "A", Value: d.Side(sim.A).String()},
			{Key: "B", Value: d.Side(sim.B).String()},
		},
	}
	about.Setup = append(about.Setup, rulesPair(d.Rules())...)
	return about
}

func systemPair(s *keys.System) keys.Pair {
	if title := s.Title(); title != "" && title != s.Name() {
		return keys.Pair{Key: "System", Value: s.Name() + " (" + title + ")"}
	}
	return keys.Pair{Key: "System", Value: s.Name()}
}

// rulesPair returns one line for the rules, or none if no rule was set.
func rulesPair(rules []keys.Pair) []keys.Pair {
	if len(rules) == 0 {
		return nil
	}
	texts := make([]string, len(rules))
	for i, rule := range rules {
		texts[i] = rule.Key + "=" + rule.Value
	}
	return []keys.Pair{{Key: "Rules", Value: strings.Join(texts, " ")}}
}

// sideNames returns what sentences call the sides of a duel.
func sideNames(d keys.Duel) [2]string {
	var names [2]string
	for side := range names {
		members := d.Side(sim.Side(side)).Members()
		if len(members) == 1 && copies(members[0]) == 1 {
			names[side] = d.Side(sim.Side(side)).Name()
		} else {
			names[side] = groupName(sim.Side(side))
		}
		names[side] = cmp.Or(names[side], sim.Side(side).String())
	}
	if names[sim.A] == names[sim.B] {
		return [2]string{names[sim.A] + " 1", names[sim.B] + " 2"}
	}
	return names
}

// duelTitle is like "Duelist against Guard", or "Ana and Bo against Orc ×6".
func duelTitle(d keys.Duel) string {
	titles := sideTitles(d)
	return titles[sim.A] + " against " + titles[sim.B]
}

func sideTitles(d keys.Duel) [2]string {
	titles := sideNames(d)
	for side := range titles {
		if title := sideTitle(d.Side(sim.Side(side))); title != "" && titles[side] == groupName(sim.Side(side)) {
			titles[side] = title
		}
	}
	return titles
}

// sideTitle is like "Ana and Bo" or "Orc ×6". It is empty unless every member has a name.
func sideTitle(side keys.Side) string {
	var names []string
	for _, member := range side.Members() {
		name := valueOf(member, "name")
		if name == "" {
			return ""
		}
		if n := copies(member); n > 1 {
			name = fmt.Sprintf("%s ×%s", name, valueOf(member, "count"))
		}
		names = append(names, name)
	}
	return listed(names)
}

func groupName(side sim.Side) string { return "Side " + side.String() }

// copies returns how many combatants a listed member stands for, at most.
func copies(member []keys.Pair) int { return max(1, dice.Of(valueOf(member, "count")).Max()) }

func valueOf(member []keys.Pair, key string) string {
	for _, pair := range member {
		if pair.Key == key {
			return pair.Value
		}
	}
	return ""
}

// listed joins words as "a, b and c", and cuts a long list short.
func listed(words []string) string { return phrase.Some(words, 6) }

var errNoSystem = wording.BadInputf("the question has no rule system: read its sides with a keys.System")

func textEntry(text string) plots.Entry { return plots.Entry{Text: text} }

func numberEntry(x float64) plots.Entry {
	return plots.Entry{Text: wording.Number(x), Number: x, IsNumber: true}
}

func chanceEntry(e engine.Estimate) plots.Entry {
	return plots.Entry{Text: wording.ChanceEstimate(e), Number: e.Value, IsNumber: true}
}

func meanEntry(e engine.Estimate) plots.Entry {
	entry := plots.Entry{Text: wording.NumberEstimate(e), Number: e.Value, IsNumber: true}
	if e.Value > 0 && e.High < wording.LeastChance {
		entry.Text = "below 0.000001" // the solver's cut may be as large as the figure
	}
	return entry
}

// intervalEntries returns the ends of an interval, or two blanks for an exact figure.
func intervalEntries(e engine.Estimate, simulated bool) []plots.Entry {
	if !simulated {
		return make([]plots.Entry, 2)
	}
	return []plots.Entry{numberEntry(e.Low), numberEntry(e.High)}
}
