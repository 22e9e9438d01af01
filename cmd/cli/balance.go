package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

func (s *session) balanceQuestion() question {
	return question{
		cmd: s.fightCommand(&cobra.Command{
			Use:   "balance SYSTEM A B --vary a.KEY=LO..HI",
			Short: "The value of a key at which a fight is fair",
			Long: `Finds where A's score (wins, plus half of draws) crosses 50% as one key varies. It says so if
the score never does, or does more than once.

` + varyHelp,
			Example: s.examples(
				`balance bx "hp=10 weapon=dagger" "hp=10 weapon=sword" --vary a.hit=0..12`,
				`balance bx "level=4 ac=5 weapon=sword" "hp=4 ac=7 count=3" --vary a.hp=1..40 --chart fair.png`),
		}),
		takes: varyFlag | ruleFlag | simulating | answering,
		read:  s.readSweep,
		solve: func(ctx context.Context, j job.Job, o engine.Options) (result, error) {
			duel, err := s.duelOf(j)
			if err != nil {
				return nil, err
			}
			if len(j.Vary) != 1 {
				return nil, refuse("balance varies one key: give one --vary, or use sweep")
			}
			return answered(ask.Balance{Duel: duel, Vary: j.Vary[0]}.Run(ctx, o))
		},
	}
}
