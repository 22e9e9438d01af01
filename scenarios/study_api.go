package scenarios

import (
	"context"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
)

// Signatures only: each moves to its own file with its body.

// Run checks the claims of the studies, simulates their duels and draws their
// charts, with one call of engine.RunAll, whose error it passes on untouched.
// A failed claim is no error: see [Results.Failures].
func Run(ctx context.Context, o engine.Options, studies ...Study) (*Results, error) {
	panic("unwritten")
}

// Verify is like [Run], but does only what the claims need, and draws no charts.
func Verify(ctx context.Context, o engine.Options, studies ...Study) (*Results, error) {
	panic("unwritten")
}

// T is the part of *testing.T that [Test] uses.
type T interface {
	Helper()
	Context() context.Context
	Errorf(format string, args ...any)
}

// Test fails t for each claim of the studies that fails.
func Test(t T, studies ...Study) { panic("unwritten") }

// A Verdict is what became of a claim.
type Verdict string

// The verdicts.
const (
	Holds        Verdict = "holds"
	Refuted      Verdict = "refuted"
	Inconclusive Verdict = "inconclusive"
)

// Evidence is the figures that a topic may read.
type Evidence struct{}

// A Measure is a figure that fights decide.
type Measure struct{}

// Score is side A's score.
func Score(m sim.Matchup) Measure { panic("unwritten") }

// MeanRounds is the mean length of the fight.
func MeanRounds(m sim.Matchup) Measure { panic("unwritten") }

// HitChance is the share of side A's attacks that hit, in a round.
func HitChance(m sim.Matchup) Measure { panic("unwritten") }

// Damage is the mean damage that side A deals in a round.
func Damage(m sim.Matchup) Measure { panic("unwritten") }

// Minus is m less other.
func (m Measure) Minus(other Measure) Measure { panic("unwritten") }

// A Want is the values for which a claim holds.
type Want struct{}

// Between wants a value from low to high.
func Between(low, high float64) Want { panic("unwritten") }

// Fair wants a score from 0.45 to 0.55.
func Fair() Want { panic("unwritten") }

// Above wants a value over a bound.
func Above(bound float64) Want { panic("unwritten") }

// Below wants a value under a bound.
func Below(bound float64) Want { panic("unwritten") }

// Printed wants a value that rounds to a figure as printed: "2.025", "18%" or "4D+2".
func Printed(figure string) Want { panic("unwritten") }
