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
	// Earlier is the fights that side A won before this one, if they are in a row.
	// The story ends with the first that it did not win.
	Earlier []Story `json:"earlier,omitempty"`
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
	ctx = yielding(ctx)
	m, err := declare(matchup, s)
	if err == nil {
		err = m.choose(ctx)
	}
	if err != nil {
		return Story{}, err
	}
	told, err := m.diceWay().Log(ctx, n-1)
	if err != nil {
		return Story{}, blame(err)
	}
	stories := make([]Story, len(told))
	for i, t := range told {
		stories[i] = Story{Opening: t.Rounds[0], Rounds: t.Rounds[1:], Ending: t.Ending}
		if m.rules.Row != nil {
			stories[i].Opening = append([]string{fmt.Sprintf("Fight %d of the row.", i+1)}, t.Rounds[0]...)
		}
	}
	story := stories[len(told)-1]
	story.Earlier = append(story.Earlier, stories[:len(told)-1]...)
	return story, nil
}

// String sets the story out as indented lines.
func (s Story) String() string {
	var b strings.Builder
	for _, earlier := range s.Earlier {
		fmt.Fprintln(&b, earlier)
	}
	for _, line := range s.Opening {
		fmt.Fprintln(&b, line)
	}
	for i, lines := range s.Rounds {
		fmt.Fprintf(&b, "Round %d\n  %s\n", i+1, cmp.Or(strings.Join(lines, "\n  "), "Nothing happens."))
	}
	fmt.Fprintln(&b, s.Ending)
	return b.String()
}
