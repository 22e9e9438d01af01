package scenarios

import (
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Study is claims about a game, and the fights that test them. It needs only
// a Name and Claims.
type Study struct {
	Name   string // as typed and in file names: lower-case letters, digits and hyphens
	Title  string // Name, if empty
	Source string // the text whose claims these are

	// System, if given, adds its readings of the rules to the results, and
	// lets equal fights share their work. Without it, a topic must read the
	// very Measure values that it declared.
	System *keys.System
	// Assumes is what the study takes for granted, a sentence each.
	Assumes []string

	// Duels are the study's chief fights, which [Run] simulates in full. It
	// charts their scores if there are no Topics to do so.
	Duels []NamedDuel
	// Claims each get a finding, and a chart, in standard words.
	Claims []Claim
	// Topics are claims and questions with findings in the study's own words.
	Topics []Topic
}

// A NamedDuel is a fight with a label.
type NamedDuel struct {
	Name    string
	Matchup sim.Matchup
}

// ByDice marks a study's fight as too large to solve. It is simulated by rolling
// every die, without first spending seconds on an attempt to solve it.
func ByDice(m sim.Matchup) sim.Matchup {
	if m == nil {
		return nil
	}
	return byDice{m}
}

type byDice struct{ sim.Matchup }

// unmarked removes the mark of ByDice, and reports whether there was one.
func unmarked(m sim.Matchup) (sim.Matchup, bool) {
	if marked, ok := m.(byDice); ok {
		return marked.Matchup, true
	}
	return m, false
}

// A Topic is claims, tables and questions that share one finding.
type Topic struct {
	Claims []Claim
	Tables []PrintedTable

	// Needs is what Explain and Draw read, beyond the measures of the study's
	// claims and its Duels. It is solved, and simulated only if too large.
	// If it includes whole fights, [Verify] skips them and Explain, and writes
	// standard findings.
	Needs []Measure
	// Explain writes the finding: a headline of up to 90 characters, and two or
	// three sentences. If nil, each claim and table gets a finding of its own
	// in standard words. [Verify] leaves out a topic that has neither.
	Explain func(*Evidence) (headline, text string)
	// Draw returns the finding's charts. [Verify] does not call it.
	Draw func(*Evidence) []Figure

	// Detail marks a finding that a short summary may leave out. It is ignored
	// if one of the topic's claims, other than a question, does not hold.
	Detail bool
}

// A Figure is a chart with a name.
type Figure struct {
	// Name is like a study's. In results it starts with the study's name, no
	// other figure has it, and with an extension it is safe as a file's name.
	Name  string      `json:"name"`
	Chart plots.Chart `json:"-"`
}
