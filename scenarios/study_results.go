package scenarios

import (
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
)

// Results are what [Run] or [Verify] found.
type Results struct {
	Settings engine.Settings `json:"settings"`
	Studies  []StudyResult   `json:"studies"`
	Claims   []ClaimResult   `json:"claims"` // of all the studies, in order
	// Kernel is the one that ran, if any. It changes no figure.
	Kernel engine.Kernel `json:"-"`
}

// Failures lists the claims that failed. A refutation that its study expects is
// not among them.
func (r *Results) Failures() []ClaimResult {
	var failed []ClaimResult
	for _, c := range r.Claims {
		if c.Failure != "" {
			failed = append(failed, c)
		}
	}
	return failed
}

// A StudyResult is what was found in one study.
type StudyResult struct {
	Name     string        `json:"name"`
	Title    string        `json:"title"`
	Source   string        `json:"source,omitempty"`
	Counts   Counts        `json:"counts"`
	Findings []Finding     `json:"findings"`
	Tables   []TableResult `json:"tables,omitempty"`
	Duels    []NamedResult `json:"duels,omitempty"`    // from Run only
	Readings []string      `json:"readings,omitempty"` // the system's, then what the study assumes
}

// Counts are the size of a study. Its own questions are counted apart from the
// claims, so that Refuted counts only what somebody asserted.
type Counts struct {
	Claims       int `json:"claims"`
	Holds        int `json:"holds"`
	Refuted      int `json:"refuted"`
	Inconclusive int `json:"inconclusive"`
	Questions    int `json:"questions"`
	Failed       int `json:"failed"` // claims and questions

	Solved int   `json:"solved"` // matchups solved exactly
	Fights int64 `json:"fights"` // whole fights simulated
	Rounds int64 `json:"rounds"` // rounds simulated, in fights and alone
}

// A Finding is one thing learned, in plain words.
type Finding struct {
	Headline string `json:"headline"` // one line
	Text     string `json:"text"`     // two or three sentences that can be quoted alone
	// Verdict is the worst among Claims that are not questions, and empty if there
	// are none. It judges them, and not the Headline, which is true either way.
	Verdict Verdict  `json:"verdict,omitempty"`
	Claims  []string `json:"claims,omitempty"` // the IDs of those that it rests on
	Tables  []string `json:"tables,omitempty"` // the IDs of its printed tables
	Figures []Figure `json:"charts,omitempty"` // from Run only
	// Detail is true if a short summary may leave the finding out.
	Detail bool `json:"detail,omitempty"`
}

// A ClaimResult is a claim and its verdict. The figures of a claim with several
// cases are those of its worst. Percentages are given as fractions, and D6
// codes in pips, three to a die.
type ClaimResult struct {
	ID    string `json:"id"` // the study's name, a slash, and the claim's ID
	Study string `json:"study"`
	Kind  Kind   `json:"kind"`
	Says  string `json:"says"`
	Over  string `json:"over,omitempty"`
	// Rounds is how many first rounds it counts, if it measures damage, hits or rolls.
	// If its measures differ in that, it is the most.
	Rounds int `json:"rounds,omitempty"`
	// Question is true if only the study put the claim: see [Claim].
	Question bool `json:"question,omitempty"`

	Printed   *float64         `json:"printed,omitempty"`
	Exact     *float64         `json:"exact,omitempty"`
	Simulated *engine.Estimate `json:"simulated,omitempty"`
	// Wanted and Found are for reading: "5.26%" and "0.00%", or "45% to 55%"
	// and "43.3%".
	Wanted string `json:"wanted"`
	Found  string `json:"found"`

	Cases int    `json:"cases"`
	Held  int    `json:"held"`            // the cases that are as wanted
	Worst string `json:"worst,omitempty"` // the name of the worst

	Verdict  Verdict `json:"verdict"`
	Recorded Verdict `json:"recorded"`
	Note     string  `json:"note"` // the result in a sentence
	// Failure says that the verdict is not the recorded one, or that a simulation
	// disagrees with its exact value, and is otherwise empty. For a table's cell it
	// starts with the table, the row, the column, and the printed and true values.
	Failure string `json:"failure,omitempty"`
}

// A NamedResult is the outcome of one of a study's duels, without its curves.
type NamedResult struct {
	Name    string      `json:"name"`
	Matchup sim.Matchup `json:"-"`
	// Args is the duel as arguments of the duel command, if the study has a
	// System that can write it.
	Args []string `json:"args,omitempty"`
	engine.Result
}
