// Package studytest holds the built-in studies to what they all promise.
package studytest

import (
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
)

const longestHeadline = 90

// Run runs a whole study on few fights. No claim may fail, each finding must be
// in words and fit its line, and each chart must draw.
func Run(t *testing.T, study scenarios.Study) *scenarios.Results {
	t.Helper()
	results, err := scenarios.Run(t.Context(), engine.Options{Settings: engine.Settings{Fights: 1000, Seed: 1}}, study)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range results.Failures() {
		t.Errorf("%s: %s %s", c.ID, c.Failure, c.Note)
	}
	for _, c := range results.Claims {
		if c.Kind == scenarios.BalanceClaim && c.Over == "" {
			t.Errorf("%s does not say what it was tried on", c.ID)
		}
	}
	for _, f := range results.Studies[0].Findings {
		if utf8.RuneCountInString(f.Headline) > longestHeadline || !strings.HasSuffix(f.Text, ".") || strings.Contains(f.Headline+f.Text, "%!") {
			t.Errorf("badly worded: %q: %q", f.Headline, f.Text)
		}
		for _, figure := range f.Figures {
			if warnings, err := plots.Write(io.Discard, figure.Chart, plots.SVG); err != nil || len(warnings) > 0 {
				t.Errorf("%s: %v %q", figure.Name, err, warnings)
			}
		}
	}
	for _, d := range results.Studies[0].Duels {
		if len(d.Args) == 0 || d.Simulated == nil {
			t.Errorf("duel %q has no command, or was not simulated", d.Name)
		}
	}
	return results
}

// VerifyPrinted verifies only what the text prints, on few rounds.
func VerifyPrinted(t *testing.T, study scenarios.Study, seed uint64) *scenarios.Results {
	t.Helper()
	study.Topics = slices.DeleteFunc(slices.Clone(study.Topics), func(topic scenarios.Topic) bool {
		return len(topic.Tables) == 0 && (len(topic.Claims) == 0 || topic.Claims[0].Kind != scenarios.ProseClaim)
	})
	results, err := scenarios.Verify(t.Context(), engine.Options{Settings: engine.Settings{Fights: 2000, Seed: seed}}, study)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

// Tally counts the claims of a kind, and returns the IDs of those that do not hold.
func Tally(results *scenarios.Results, kind scenarios.Kind) (all int, refuted []string) {
	for _, c := range results.Claims {
		if c.Kind != kind {
			continue
		}
		if all++; c.Verdict != scenarios.Holds {
			refuted = append(refuted, strings.TrimPrefix(c.ID, c.Study+"/"))
		}
	}
	return all, refuted
}

// Says checks that one finding has all these words.
func Says(t *testing.T, results *scenarios.Results, words ...string) {
	t.Helper()
	for _, f := range results.Studies[0].Findings {
		if !slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(f.Headline+" "+f.Text, w) }) {
			return
		}
	}
	t.Errorf("no finding says %q", words)
}
