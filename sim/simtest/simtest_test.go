package simtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/simtest"
)

// A recorder is a test that keeps its failures.
type recorder struct {
	testing.TB
	failures strings.Builder
}

func (r *recorder) Errorf(format string, args ...any) { fmt.Fprintf(&r.failures, format+"\n", args...) }

// shoving is a system in which the higher of two d6 deals 1 damage. Ties go to
// side A if it is unfair, and otherwise hurt nobody.
type shoving struct {
	a, b   int // hit points
	unfair bool
}

func (s shoving) Fight() (*sim.Fight, error) {
	f, die := &sim.Fight{}, dice.D(1, 6)
	a, b := f.Join(sim.A, "", dice.Number(s.a)), f.Join(sim.B, "", dice.Number(s.b))
	f.EachRound(f.Step("shove", func(t sim.Table) {
		switch margin := t.Margin("shove", die, die); {
		case !margin.AtLeast(0):
			t.Hurt(a, 1)
		case s.unfair || margin.AtLeast(1):
			t.Hurt(b, 1)
		}
	}))
	return f, nil
}

func TestMirrorFailsASystemThatFavoursASide(t *testing.T) {
	for _, unfair := range []bool{false, true} {
		r := &recorder{TB: t}
		simtest.Mirror(r, shoving{2, 3, unfair}, shoving{3, 2, unfair}, engine.Settings{})
		if got := r.failures.String(); strings.Contains(got, "swapped: outcome") != unfair || !unfair && got != "" {
			t.Errorf("unfair %v: %q", unfair, got)
		}
	}
}

// drifting remembers how often it was declared, so each way gets another fight.
type drifting struct{ shoving }

func (d *drifting) Fight() (*sim.Fight, error) {
	d.a++
	return d.shoving.Fight()
}

func TestCheckFailsASystemWhoseWaysDisagree(t *testing.T) {
	simtest.Check(t, shoving{a: 2, b: 3}, engine.Settings{})
	r := &recorder{TB: t}
	simtest.Check(r, &drifting{shoving{b: 3}}, engine.Settings{})
	if got := r.failures.String(); !strings.Contains(got, "tables: outcome") || !strings.Contains(got, "dice: outcome") {
		t.Errorf("got %q", got)
	}
}
