package engine

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/sim"
)

// A Story is one fight, told.
type Story struct {
	Opening []string   `json:"opening"` // hit points, and what came before round 1
	Rounds  [][]string `json:"rounds"`
	Ending  string     `json:"ending"`
}

// Log plays fight number n, from 1, of the dice way, and tells it blow by blow.
// It is the very fight that the method Dice counts with the same seed.
func Log(ctx context.Context, matchup sim.Matchup, s Settings, n int64) (Story, error) {
	if err := s.check(Shard{}); err != nil {
		return Story{}, err
	}
	if n < 1 || n > MaxFights {
		return Story{}, refuse("there is no fight %d to log: the limit is 1 to %.0e", n, float64(MaxFights))
	}
	m, err := declare(matchup, s)
	if err == nil {
		err = m.choose(ctx)
	}
	if err != nil {
		return Story{}, err
	}
	rounds, ending, err := m.diceWay().Log(ctx, n-1)
	if err != nil {
		return Story{}, blame(err)
	}
	return Story{Opening: rounds[0], Rounds: rounds[1:], Ending: ending}, nil
}

// String sets the story out as indented lines.
func (s Story) String() string {
	var b strings.Builder
	for _, line := range s.Opening {
		fmt.Fprintln(&b, line)
	}
	for i, lines := range s.Rounds {
		fmt.Fprintf(&b, "Round %d\n  %s\n", i+1, cmp.Or(strings.Join(lines, "\n  "), "Nothing happens."))
	}
	fmt.Fprintln(&b, s.Ending)
	return b.String()
}
