package roll

import (
	"context"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// A Game is all that decides the dice way's fights. Each has its own stream, so
// any one can be played alone.
type Game struct {
	Rules     *state.Rules
	Policy    *state.Policy // nil if there are no choices
	Key       uint64        // names the family of streams
	MaxRounds int
	Earlier   *Game // the fight before this one in a row; its Key is not used
}

// step plays the next step, showing it the table as face.
func (t *table) step(face sim.Table) {
	if t.policy != nil {
		t.decide()
	}
	t.thrown = 0
	t.Open().Do(face)
	t.Close()
}

// play plays out the agenda, and calls after for each step.
func (t *table) play(face sim.Table, after func()) {
	for steps := 0; t.Ready(); steps++ {
		state.CheckSteps(steps)
		t.step(face)
		after()
	}
	t.EndRound()
}

// playUnwatched is play with step written out, for fights that nobody watches.
func (t *table) playUnwatched() {
	for steps := 0; t.Ready(); steps++ {
		state.CheckSteps(steps)
		if t.policy != nil {
			t.decide()
		}
		t.thrown = 0
		t.Open().Do(t)
		t.Close()
	}
	t.EndRound()
}

// nextRound begins a round.
func (t *table) nextRound() {
	t.dice.Draw()
	t.BeginRound()
}

func (t *table) goesOn(maxRounds int) bool {
	return t.Outcome() == tally.Unresolved && t.Round < maxRounds
}

func (t *table) begin(key uint64, fight int64) {
	t.dice.Seed(key, fight)
	if t.Restart(); t.earlier != nil {
		t.playEarlier()
	}
}

// guard is deferred, to make an error of a step's panic.
func (t *table) guard(err *error) {
	if recovered := recover(); recovered != nil {
		*err = t.Blame(recovered)
	}
}

// Fights plays the fights numbered from up to to, and counts them.
func (g Game) Fights(ctx context.Context, from, to int64, into *tally.Counts[int64]) (err error) {
	t := g.newTable()
	defer t.guard(&err)
	for fight := from; fight < to; fight++ {
		t.begin(g.Key, fight)
		if t.Pending() {
			t.playUnwatched()
		}
		for t.goesOn(g.MaxRounds) {
			t.nextRound()
			t.playUnwatched()
			if t.Round&255 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
		}
		t.Tally(into)
	}
	return nil
}
