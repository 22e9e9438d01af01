package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

func (s *session) tacticsQuestion() question {
	cmd := s.fightCommand(&cobra.Command{
		Use:   "tactics SYSTEM A B",
		Short: "What best play does in each state, and what it gains",
		Long: `Solves the choices that a side leaves to best play, such as stance=best. It gives the gain
over each fixed choice, and the best rule of thumb. The chart maps the choice over both sides'
hit points.`,
		Example: s.examples(
			`tactics bx "hp=10 weapon=sword offhand=dagger stance=best" "hp=10 weapon=sword" --chart stance.png`),
	})
	return question{
		cmd:   cmd,
		takes: ruleFlag | working | answering,
		read:  s.readDuel,
		solve: func(ctx context.Context, j job.Job, o engine.Options) (result, error) {
			duel, err := s.duelOf(j)
			if err != nil {
				return nil, err
			}
			return answered(ask.Tactics{Duel: duel}.Run(ctx, o))
		},
	}
}
