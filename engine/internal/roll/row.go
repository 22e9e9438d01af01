package roll

import (
	"context"

	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// An earlierFight is played before each fight of a table, with the same dice.
type earlierFight struct {
	*table
	maxRounds int
}

// newTable returns a table for the game's fights, with those before them in a row.
func (g Game) newTable() *table {
	t := newTable(g.Rules, g.Policy)
	if g.Earlier != nil {
		t.earlier = &earlierFight{g.Earlier.newTable(), g.Earlier.MaxRounds}
	}
	return t
}

// Arrive sets side A as the earlier fights left it. The probe plays none, so that
// it sees this fight even if side A seldom gets so far.
func (t *table) Arrive() {
	if t.party != nil {
		t.LoadParty(t.party)
	}
}

// playEarlier plays the earlier fights, before the opening.
func (t *table) playEarlier() {
	e := t.earlier
	defer func() {
		if recovered := recover(); recovered != nil {
			panic(e.Blame(recovered))
		}
	}()
	e.dice = t.dice
	if e.Restart(); e.earlier != nil {
		e.playEarlier()
	}
	for e.playUnwatched(); e.goesOn(e.maxRounds); e.playUnwatched() {
		e.nextRound()
	}
	t.takeOver(e.table)
}

// takeOver continues from the end of an earlier fight, with its dice and its side A.
func (t *table) takeOver(earlier *table) {
	t.dice, t.party = earlier.dice, earlier.AppendParty(t.party[:0])
}

// A Telling is the log of one fight.
type Telling struct {
	Rounds [][]string // the lines of the opening, and then of each round
	Ending string
}

// Log plays one fight, after any that come before it in a row. It returns a log of
// each, up to the first that side A does not win.
func (g Game) Log(ctx context.Context, fight int64) ([]Telling, error) {
	games := []Game{g}
	for games[0].Earlier != nil {
		games = append([]Game{*games[0].Earlier}, games...)
	}
	var dice stream.Stream
	dice.Seed(g.Key, fight)
	var told []Telling
	var last *table
	for _, game := range games {
		t := newTable(game.Rules, game.Policy)
		if t.dice = dice; last != nil {
			t.takeOver(last)
		}
		telling, err := tell(ctx, t, game.MaxRounds)
		if told, last = append(told, telling), t; err != nil || t.Outcome() != tally.AWins {
			return told, err
		}
	}
	return told, nil
}
